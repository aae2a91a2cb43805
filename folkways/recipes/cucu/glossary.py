"""Key terms with their one rendering in a language: finding them in a text, and reading a user's table of them."""

import functools
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow, column_key
from folkways.core.files.tables import read_as_is
from folkways.core.records import FrozenModel
from folkways.core.text import user_path
from folkways.knowledge.languages import code_for, language
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.words import one_line
from folkways.recipes.cucu.phrases import Phrase, contains, is_unspaced, normalised, phrase, spelling

log = logging.getLogger("folkways")

_ALIASES = {
    **dict.fromkeys(("source", "source_term", "name"), "term"),
    **dict.fromkeys(("translation", "target", "target_term"), "rendering"),
    **dict.fromkeys(("target_language", "lang"), "language"),
}


class Term(FrozenModel):
    """A term of the source language, and how one target language writes it."""

    term: str
    rendering: str
    # Forms of the rendering that its spelling does not show, such as an irregular plural.
    forms: tuple[str, ...] = ()
    # Other names of the same thing. A text may mention one only beside the rendering.
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Glossary:
    """The terms of a data set in one target language."""

    source: str
    target: str
    # The user's, which overrule.
    given: Sequence[Term] = ()
    settled: Sequence[Term] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """It goes to a Ray worker with each case, so its cached searches stay behind."""
        return Glossary, (self.source, self.target, self.given, self.settled)

    @functools.cached_property
    def terms(self) -> dict[str, Term]:
        """By the spelling of the term."""
        found = {spelling(term.term): term for term in self.settled}
        for own in self.given:
            if other := found.get(key := spelling(own.term)):
                rivals = (name for name in (*other.avoid, other.rendering) if not self._has(name, own))
                own = own.model_copy(update={"avoid": tuple(dict.fromkeys((*own.avoid, *rivals)))})
            found[key] = own
        given = {key: found[key] for key in (spelling(own.term) for own in self.given)}
        return {
            key: term
            for key, term in found.items()
            if key in given or not any(part in key and self._contradicts(term, own) for part, own in given.items())
        }

    def terms_in(self, text: str, listed: Iterable[str] = ()) -> tuple[Term, ...]:
        """The terms that a source text has. Those `listed` for it are searched for less strictly."""
        text, loose = normalised(text), set(map(spelling, listed))
        found = [(start, -end, key) for key, search in self._searches(loose) for start, end in search.spans(text)]
        # Of two that overlap, the first and then the longer is meant: 東京都 holds no 京都.
        kept, reached = {}, 0
        for start, minus_end, key in sorted(found):
            if start >= reached:
                kept[key], reached = self.terms[key], -minus_end
        return tuple(kept.values())

    def misses(self, text: str, required: Sequence[Term]) -> list[Term]:
        """The required terms whose rendering a target text lacks, and any that it calls only by another name."""
        plain = normalised(text)
        named = [
            term
            for search, term in self._rivals
            if search.needle in plain and any(not self._is_within_a_rendering(plain, at) for at in search.spans(plain))
        ]
        return [term for term in dict.fromkeys((*required, *named)) if not self._has(text, term)]

    def _has(self, text: str, term: Term) -> bool:
        return any(contains(text, form, self.target) for form in (term.rendering, *term.forms))

    def _contradicts(self, longer: Term, own: Term) -> bool:
        """Whether a settled term holds one of the user's, and renders it otherwise."""
        if not contains(longer.term, own.term, self.source, strict=True) or self._has(longer.rendering, own):
            return False
        # Without spaces, the user's term may be there by chance.
        return not is_unspaced(own.term) or any(contains(longer.rendering, name, self.target) for name in own.avoid)

    def _searches(self, loose: set[str]) -> Iterator[tuple[str, Phrase]]:
        yield from ((key, phrase(self.terms[key].term, self.source)) for key in loose if key in self.terms)
        yield from self._strict_searches

    @functools.cached_property
    def _strict_searches(self) -> list[tuple[str, Phrase]]:
        # One character is too often another word, unless the user asks for it.
        given = {spelling(own.term) for own in self.given}
        keys = (key for key in self.terms if len(key) > 1 or key in given)
        return [(key, phrase(self.terms[key].term, self.source, True)) for key in keys]

    @functools.cached_property
    def _rivals(self) -> list[tuple[Phrase, Term]]:
        return [(phrase(name, self.target, True), term) for term in self.terms.values() for name in term.avoid]

    def _is_within_a_rendering(self, text: str, span: tuple[int, int]) -> bool:
        places = (at for term in self.terms.values() for at in phrase(term.rendering, self.target).spans(text))
        return any(start <= span[0] and span[1] <= end for start, end in places)


def read_glossary(
    places: Sequence[str], source: str, targets: Sequence[str], encoding: str | None
) -> dict[str, list[Term]]:
    """By target, the terms in these files: a row for each term and language, or a column for each language."""
    aliases = _ALIASES | dict.fromkeys(_column_names(source, targets), "term")
    # A language's name is tried before its code, since `id` and `no` also head other columns.
    aliases |= {name: f"in {to}" for to in targets for name in _column_names(to, (source, *targets))}
    columns = ColumnSpec(("term",), ("rendering", "language", "avoid"), aliases)
    found: dict[str, dict[str, tuple[Term, str]]] = {target: {} for target in targets}
    for path in (path for place in places for path in tables_at(user_path(place), "glossary")):
        for row in read_as_is(path, columns, encoding):
            for target, term in _terms(row, targets):
                first, place = found[target].setdefault(spelling(term.term), (term, row.place))
                if first.rendering != term.rendering:
                    raise ConfigError(
                        f"{row.place}: '{term.term}' is '{term.rendering}' in {language(target).full_name}, but "
                        f"'{first.rendering}' at {place}. Keep one."
                    )
                merged = {name: (*getattr(first, name), *getattr(term, name)) for name in ("forms", "avoid")}
                merged = {name: tuple(dict.fromkeys(values)) for name, values in merged.items()}
                found[target][spelling(term.term)] = first.model_copy(update=merged), place
    lacking = [language(target).full_name for target in targets if not found[target]]
    if places and len(lacking) == len(targets):
        raise ConfigError(
            f"{', '.join(places)} has no term in {' or '.join(lacking)}. Give the columns 'term', 'language' and "
            f"'rendering', or 'term' and one for each language, such as '{targets[0]}'."
        )
    if places and lacking:
        log.warning("%s has no term in %s.", ", ".join(places), " or ".join(lacking))
    return {target: [term for term, _ in terms.values()] for target, terms in found.items()}


def _column_names(code: str, others: Sequence[str]) -> list[str]:
    own = language(code)
    names = [own.full_name, own.code]
    if all(other == code or language(other).base != own.base for other in others):
        names += [own.name, own.base]
    return [column_key(name) for name in names]


def _terms(row: TableRow, targets: Sequence[str]) -> Iterator[tuple[str, Term]]:
    cells = {target: f"in {target}" for target in targets if f"in {target}" in row.values}
    if "rendering" in row.values:
        cells |= dict.fromkeys(_targets_of(row, targets), "rendering")
    elif "rendering" in row.columns and not cells and ("language" in row.values or "avoid" in row.values):
        raise ConfigError(f"{row.place}: 'rendering' is empty. Fill it in, or remove the row.")
    for target, column in cells.items():
        term, forms = one_line(row.text("term")), _several(row, column)
        if not spelling(term) or not forms:
            raise ConfigError(f"{row.place}: the {'rendering' if spelling(term) else 'term'} is empty. Fill it in.")
        yield target, Term(term=term, rendering=forms[0], forms=forms[1:], avoid=_several(row, "avoid"))


def _targets_of(row: TableRow, targets: Sequence[str]) -> list[str]:
    if "language" not in row.values:
        if len(targets) > 1:
            raise ConfigError(f"{row.place}: say under 'language' which of {', '.join(targets)} this rendering is in.")
        return list(targets)
    name = column_key(row.text("language"))
    if own := [target for target in targets if name in _column_names(target, targets)]:
        return own
    try:
        code = code_for(row.text("language"))
    except ValueError as error:
        raise ConfigError(f"{row.place}: 'language' {error}.") from None
    return [target for target in targets if language(target).base == code]


def _several(row: TableRow, column: str) -> tuple[str, ...]:
    """A list, or texts with `|` between them."""
    value = row.values.get(column)
    parts = map(str, value) if isinstance(value, list) else row.text(column).split("|")
    return tuple(one_line(part) for part in parts if spelling(part))
