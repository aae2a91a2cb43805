"""Listing a question's key terms, settling how a language writes one, and the check that a text keeps to them."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex
from pydantic import Field, InstanceOf

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft, StructuredOutput, list_length
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.core.records import FrozenModel
from folkways.knowledge.languages import Language, has_script, language
from folkways.models.client import RoleClient
from folkways.recipes.cucu.agents import inputs
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.agents.questions import Line
from folkways.recipes.cucu.glossary import Glossary, Term
from folkways.recipes.cucu.phrases import contains, spelling

LIST_PROMPTS = ("cucu/aim", "cucu/outcome", "cucu/terms")
RENDERING_PROMPTS = (*inputs.PROMPTS, "cucu/term", "cucu/own_names", "cucu/rendering", "cucu/rendering_review")
MOST_TERMS = 6
# The name of the check, and so the cause of a row that is dropped for it.
WRONG_TERM = "wrong_term"
_LONGEST_TERM = 100


class TranslationCase(FrozenModel):
    """A text to be written in the language `target`. `source.original` is the question."""

    source: QuestionInput
    target: str
    # Those in the question, which the text must use.
    terms: tuple[Term, ...] = ()
    # The whole set's, which is too large to store with each case. None in the curriculum's own language.
    glossary: InstanceOf[Glossary] | None = Field(default=None, exclude=True)

    def check_terms(self, text: str) -> Problems:
        feedback = [
            f'Write "{term.rendering}" for "{term.term}", changed only as grammar needs.'
            + (f" Do not put {' or '.join(map(repr, term.avoid))} in its place." if term.avoid else "")
            for term in (self.glossary.misses(text, self.terms) if self.glossary else ())
        ]
        return {WRONG_TERM: " ".join(feedback)} if feedback else {}


class KeyTerms(StructuredOutput):
    terms: list[Line] = list_length(0, MOST_TERMS)


class Rendering(StructuredOutput):
    rendering: Line
    avoid: list[Line] = Field(min_length=0, max_length=5)


async def list_terms(client: RoleClient, source: QuestionInput) -> list[str]:
    """Distinct terms, those in the question first."""
    found = await client.generate_structured([prompting.user("cucu/terms", source=source, most=MOST_TERMS)], KeyTerms)
    usable = (term for term in found.terms if any(map(str.isalpha, term)) and len(term) <= _LONGEST_TERM)
    terms = {spelling(term): term for term in usable}.values()
    return sorted(terms, key=lambda term: not contains(source.original, term, source.language))[:MOST_TERMS]


class TermCase(FrozenModel):
    """A term to be rendered. `source.original` is a question that it was listed for."""

    source: QuestionInput
    term: str
    target: str


@dataclass(frozen=True)
class Terminologist:
    """Settles one term's rendering in one language."""

    author: RoleClient
    critic: RoleClient
    case: TermCase

    @property
    def _target(self) -> Language:
        return language(self.case.target)

    async def write(self, rounds: Sequence[RejectedDraft]) -> Rendering:
        task = prompting.user("cucu/rendering", source=self.case.source, term=self.case.term, target=self._target)
        return await write_draft(self.author, [task], rounds, Rendering)

    def check(self, draft: Rendering) -> Problems:
        if not spelling(draft.rendering):
            return {"empty": "The rendering is empty."}
        if not has_script(draft.rendering, self._target):
            return {"wrong_language": f"The rendering is not in the script of {self._target.full_name}."}
        if len(draft.rendering) > _LONGEST_TERM or regex.search(r"[(（\[/|;]", draft.rendering):
            return {"several_forms": "Give one short rendering, with no gloss, brackets or alternative."}
        return {}

    async def review(self, draft: Rendering) -> dict[str, Grade]:
        values = {"source": self.case.source, "term": self.case.term, "target": self._target, "draft": draft}
        return await grade(self.critic, "cucu/rendering_review", ("own_name", "accuracy", "avoid"), **values)
