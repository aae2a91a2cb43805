"""Key terms with their one rendering in a language: finding them in a text, and reading a user's table of them."""

import functools
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow, column_key
from folkways.core.files.tables import read_fixed_table
from folkways.core.records import FrozenModel
from folkways.core.text import user_path
from folkways.knowledge.languages import code_for, language
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.words import one_line
from folkways.recipes.cucu.terminology.phrases import Phrase, contains, is_unspaced, normalised, phrase, spelling

log = logging.getLogger("folkways")

_ALIASES = {
    **dict.fromkeys(("source", "source_term", "name"), "term"),
    **dict.fromkeys(("translation", "target", "target_term"), "rendering"),
    **dict.fromkeys(("target_language", "lang"), "language"),
}


class Term(FrozenModel):
    """A term of the source language, and how one target language writes it.

    Attributes:
        forms: Forms of the rendering that its spelling does not show, such as an irregular plural.
        avoid: Other names of the same thing. A text may mention one only beside the rendering.
    """

    term: str
    rendering: str
    forms: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Glossary:
    """The terms of a data set in one target language.

    Attributes:
        source: The code of the curriculum's language.
        target: The code of the target language.
        user_terms: Those of the user's glossary, which overrule.
        settled: Those of the glossary stage.
    """

    source: str
    target: str
    user_terms: Sequence[Term] = ()
    settled: Sequence[Term] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles it without its cached searches, since it goes to a Ray worker with each case."""
        return Glossary, (self.source, self.target, self.user_terms, self.settled)

    @functools.cached_property
    def terms(self) -> dict[str, Term]:
        """All terms by their spelling. A user's term replaces a settled one, whose rendering is then to be avoided."""
        terms = {spelling(term.term): term for term in self.settled}
        overruling = {}
        for term in self.user_terms:
            key = spelling(term.term)
            if settled := terms.get(key):
                rivals = (name for name in (*settled.avoid, settled.rendering) if not self._has_rendering(name, term))
                term = term.model_copy(update={"avoid": tuple(dict.fromkeys((*term.avoid, *rivals)))})
            terms[key] = overruling[key] = term

        def is_overruled(key: str) -> bool:
            return any(part in key and self._contradicts(terms[key], term) for part, term in overruling.items())

        return {key: term for key, term in terms.items() if key in overruling or not is_overruled(key)}

    def terms_in(self, text: str, listed: Iterable[str] = ()) -> tuple[Term, ...]:
        """The terms that a source text has. Those `listed` for it are searched for less strictly."""
        text, loose = normalised(text), set(map(spelling, listed))
        matches = [(start, -end, key) for key, search in self._searches(loose) for start, end in search.spans(text)]
        # Of two that overlap, the first and then the longer is meant: 東京都 holds no 京都.
        kept, reached = {}, 0
        for start, minus_end, key in sorted(matches):
            if start >= reached:
                kept[key], reached = self.terms[key], -minus_end
        return tuple(kept.values())

    def missing_terms(self, text: str, required: Sequence[Term]) -> list[Term]:
        """The required terms whose rendering a target text lacks, and any that it calls only by another name."""
        plain = normalised(text)
        misnamed = [
            term
            for search, term in self._rivals
            if search.needle in plain and any(not self._is_within_a_rendering(plain, at) for at in search.spans(plain))
        ]
        return [term for term in dict.fromkeys((*required, *misnamed)) if not self._has_rendering(text, term)]

    def _has_rendering(self, text: str, term: Term) -> bool:
        return any(contains(text, form, self.target) for form in (term.rendering, *term.forms))

    def _contradicts(self, longer: Term, user_term: Term) -> bool:
        """Whether a settled term holds one of the user's, and renders it otherwise."""
        is_within = contains(longer.term, user_term.term, self.source, strict=True)
        if not is_within or self._has_rendering(longer.rendering, user_term):
            return False
        # Without spaces, the user's term may be there by chance.
        has_rival = any(contains(longer.rendering, name, self.target) for name in user_term.avoid)
        return has_rival or not is_unspaced(user_term.term)

    def _searches(self, loose: set[str]) -> Iterator[tuple[str, Phrase]]:
        yield from ((key, phrase(self.terms[key].term, self.source)) for key in loose if key in self.terms)
        yield from self._strict_searches

    @functools.cached_property
    def _strict_searches(self) -> list[tuple[str, Phrase]]:
        # One character is too often another word, unless the user asks for it.
        user_keys = {spelling(term.term) for term in self.user_terms}
        keys = (key for key in self.terms if len(key) > 1 or key in user_keys)
        return [(key, phrase(self.terms[key].term, self.source, strict=True)) for key in keys]

    @functools.cached_property
    def _rivals(self) -> list[tuple[Phrase, Term]]:
        return [(phrase(name, self.target, strict=True), term) for term in self.terms.values() for name in term.avoid]

    def _is_within_a_rendering(self, text: str, span: tuple[int, int]) -> bool:
        places = (at for term in self.terms.values() for at in phrase(term.rendering, self.target).spans(text))
        return any(start <= span[0] and span[1] <= end for start, end in places)


def read_glossary(
    places: Sequence[str], source: str, targets: Sequence[str], encoding: str | None
) -> dict[str, list[Term]]:
    """By target, the terms in these files: a row for each term and language, or a column for each language.

    Raises ConfigError for an incomplete row, for two renderings of one term, and if no target has any term.
    """
    aliases = _ALIASES | dict.fromkeys(_column_names(source, targets), "term")
    # A language's name is tried before its code, since `id` and `no` also head other columns.
    aliases |= {name: f"in {to}" for to in targets for name in _column_names(to, (source, *targets))}
    columns = ColumnSpec(("term",), ("rendering", "language", "avoid"), aliases)
    by_target: dict[str, dict[str, tuple[Term, str]]] = {target: {} for target in targets}
    for path in (path for place in places for path in tables_at(user_path(place), "glossary")):
        for row in read_fixed_table(path, columns, encoding):
            for target, term in _row_terms(row, targets):
                first, place = by_target[target].setdefault(spelling(term.term), (term, row.place))
                if first.rendering != term.rendering:
                    raise ConfigError(
                        f"{row.place}: '{term.term}' is '{term.rendering}' in {language(target).full_name}, but "
                        f"'{first.rendering}' at {place}. Keep one."
                    )
                merged = {name: (*getattr(first, name), *getattr(term, name)) for name in ("forms", "avoid")}
                merged = {name: tuple(dict.fromkeys(values)) for name, values in merged.items()}
                by_target[target][spelling(term.term)] = first.model_copy(update=merged), place
    lacking = [language(target).full_name for target in targets if not by_target[target]]
    if places and len(lacking) == len(targets):
        raise ConfigError(
            f"{', '.join(places)} has no term in {' or '.join(lacking)}. Give the columns 'term', 'language' and "
            f"'rendering', or 'term' and one for each language, such as '{targets[0]}'."
        )
    if places and lacking:
        log.warning("%s has no term in %s.", ", ".join(places), " or ".join(lacking))
    return {target: [term for term, _ in terms.values()] for target, terms in by_target.items()}


def _column_names(code: str, others: Sequence[str]) -> list[str]:
    """The headers that mean a language. Its short names count only if none of the others shares them."""
    wanted = language(code)
    names = [wanted.full_name, wanted.code]
    if all(other == code or language(other).base != wanted.base for other in others):
        names += [wanted.name, wanted.base]
    return [column_key(name) for name in names]


def _row_terms(row: TableRow, targets: Sequence[str]) -> Iterator[tuple[str, Term]]:
    cells = {target: f"in {target}" for target in targets if f"in {target}" in row.values}
    if "rendering" in row.values:
        cells |= dict.fromkeys(_targets_of(row, targets), "rendering")
    elif "rendering" in row.columns and not cells and ("language" in row.values or "avoid" in row.values):
        raise ConfigError(f"{row.place}: 'rendering' is empty. Fill it in, or remove the row.")
    for target, column in cells.items():
        term, forms = one_line(row.text("term")), _cell_values(row, column)
        if not spelling(term) or not forms:
            raise ConfigError(f"{row.place}: the {'rendering' if spelling(term) else 'term'} is empty. Fill it in.")
        yield target, Term(term=term, rendering=forms[0], forms=forms[1:], avoid=_cell_values(row, "avoid"))


def _targets_of(row: TableRow, targets: Sequence[str]) -> list[str]:
    if "language" not in row.values:
        if len(targets) > 1:
            raise ConfigError(f"{row.place}: say under 'language' which of {', '.join(targets)} this rendering is in.")
        return list(targets)
    name = column_key(row.text("language"))
    if matching := [target for target in targets if name in _column_names(target, targets)]:
        return matching
    try:
        code = code_for(row.text("language"))
    except ValueError as error:
        raise ConfigError(f"{row.place}: 'language' {error}.") from None
    return [target for target in targets if language(target).base == code]


def _cell_values(row: TableRow, column: str) -> tuple[str, ...]:
    """The values of a cell that holds a list, or texts with `|` between them."""
    value = row.values.get(column)
    parts = map(str, value) if isinstance(value, list) else row.text(column).split("|")
    return tuple(one_line(part) for part in parts if spelling(part))
