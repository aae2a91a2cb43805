"""The cases that are written in a target language, each with the terms that its text must use."""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field, InstanceOf

from folkways.agents.turn_checks import Problems
from folkways.core.hashing import digest
from folkways.core.records import FrozenModel, Row
from folkways.knowledge.languages import language
from folkways.recipes.cucu.inputs import QuestionInput
from folkways.recipes.cucu.metrics import GLOSSARY
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.terminology.glossary import Glossary, Term
from folkways.recipes.cucu.terminology.phrases import spelling
from folkways.recipes.cucu.upstream import CuCuUpstream, QuestionDraft
from folkways.simulations.recipe import Case

# By target language, the terms of the user's glossary.
UserTerms = Mapping[str, Sequence[Term]]

# The name of the check, and so the cause of an episode that is rejected for it.
_WRONG_TERM = "wrong_term"
_STORED_TEXTS = """
SELECT case_hash, coalesce(output ->> 'question', turns[2].text) AS text, NULL AS data
FROM stored.episodes
WHERE stage = $1 AND status = 'done' AND tags['language'] <> $3 AND NOT list_contains(flags, 'filtered')
UNION ALL
SELECT case_hash, NULL, data FROM stored.episodes JOIN stored.cases ON hash = case_hash
WHERE stage = $1 AND status = 'rejected' AND cause = $2"""


class TranslationCase(FrozenModel):
    """A text to be written in the language `target`. `source.original` is the question.

    Attributes:
        terms: Those in the question, which the text must use.
        glossary: The whole data set's, which is too large to store with each case. None in the curriculum's language.
    """

    source: QuestionInput
    target: str
    terms: tuple[Term, ...] = ()
    glossary: InstanceOf[Glossary] | None = Field(default=None, exclude=True)

    @property
    def prompt_values(self) -> dict[str, Any]:
        return {"source": self.source, "target": language(self.target), "terms": self.terms}

    def check_terms(self, text: str) -> Problems:
        """Checks that a text uses the rendering of each term, and no rival name in its place."""
        feedback = []
        for term in self.glossary.missing_terms(text, self.terms) if self.glossary else ():
            feedback.append(f'Write "{term.rendering}" for "{term.term}", changed only as grammar needs.')
            if term.avoid:
                feedback.append(f"Do not put {' or '.join(map(repr, term.avoid))} in its place.")
        return {_WRONG_TERM: " ".join(feedback)} if feedback else {}


@dataclasses.dataclass(frozen=True)
class Terminology:
    """The data set's terms, as far as the earlier stages have settled them."""

    upstream: CuCuUpstream
    options: Options
    user_terms: UserTerms

    def translation_case(self, query: QuestionDraft, target: str) -> TranslationCase:
        glossary = self._glossaries[target]
        terms = glossary.terms_in(query.source.original, self.upstream.key_terms.get(query.id, ()))
        return TranslationCase(source=query.source, target=target, terms=terms, glossary=glossary)

    def related_terms(self, query: QuestionDraft, case: TranslationCase) -> tuple[Term, ...]:
        """The terms that an answer may need beside the question's: those listed with it, and its outcome's."""
        glossary, outcome = self._glossaries[case.target], query.source.outcome
        listed = (glossary.terms.get(spelling(term)) for term in self.upstream.key_terms.get(query.id, ()))
        terms = (*filter(None, listed), *glossary.terms_in(f"{outcome.text} {outcome.standard}"))
        return tuple(term for term in dict.fromkeys(terms) if term not in case.terms)

    def with_fingerprints(self, stage: str, cases: Sequence[Case], version: object = None) -> Iterator[Case]:
        """Gives each case the first of a chain of hashes under which no stored text is at odds with the terms.

        A hash leaves the terms out. So a new or changed term costs only the finished texts that break it.
        """
        stored = self._stored_texts(stage)
        for case in cases:
            data = case.data.model_dump(mode="json", exclude_defaults=True, exclude={"terms", "related"})
            key = digest(case.id, data, version)
            while any(_is_outdated(case.data, row) for row in stored.get(key, ())):
                key = digest(key)
            yield dataclasses.replace(case, fingerprint=key)

    def _stored_texts(self, stage: str) -> dict[str, list[Row]]:
        by_hash = defaultdict(list)
        for row in self.upstream.earlier.query(_STORED_TEXTS, [stage, _WRONG_TERM, self.options.language]):
            by_hash[row["case_hash"]].append(row)
        return by_hash

    @functools.cached_property
    def _glossaries(self) -> dict[str, Glossary]:
        settled = defaultdict(list)
        for row in self.upstream.earlier.outputs(GLOSSARY):
            settled[row["language"]].append(Term(term=row["term"], rendering=row["rendering"], avoid=row["avoid"]))
        source = self.options.language or ""
        return {target: Glossary(source, target, terms, settled[target]) for target, terms in self.user_terms.items()}


def _is_outdated(case: TranslationCase, stored: Row) -> bool:
    """Whether a stored text breaks a term, or an episode was rejected for terms that have changed since."""
    if stored["text"] is not None:
        return bool(case.check_terms(stored["text"]))
    before = {(term["term"], term["rendering"], *term["forms"]) for term in stored["data"]["terms"]}
    return before != {(term.term, term.rendering, *term.forms) for term in case.terms}
