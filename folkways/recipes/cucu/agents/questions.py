"""Writing a question or a paraphrase of one, and the culture filter."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft, StructuredOutput
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.knowledge.words import bare, one_line
from folkways.models.client import RoleClient
from folkways.recipes.cucu.agents import inputs
from folkways.recipes.cucu.agents.inputs import QuestionInput, check_question

PROMPTS = (*inputs.PROMPTS, "cucu/question_review", "cucu/filter")
# By the wording's name. Each paraphrase has its own, so that greedy decoding cannot give the same one twice.
TONES = {
    "brief": "short and blunt, as typed quickly on a phone.",
    "polite": "polite and in full sentences, with a few words on what made the person wonder.",
}

Line = Annotated[str, AfterValidator(one_line)]


class QuestionOutput(StructuredOutput, title="Question"):
    question: Line


class CultureFilterOutput(BaseModel, title="Screening"):
    reason: str
    culture_specific: bool


@dataclass(frozen=True)
class QuestionWriter:
    """A source with an `original` asks for a paraphrase of it."""

    author: RoleClient
    critic: RoleClient
    source: QuestionInput

    async def write(self, rounds: Sequence[RejectedDraft]) -> QuestionOutput:
        task = prompting.user("cucu/paraphrase" if self.source.original else "cucu/question", source=self.source)
        return await write_draft(self.author, [task], rounds, QuestionOutput)

    def check(self, draft: QuestionOutput) -> Problems:
        problems = check_question(draft.question, self.source.tongue)
        if self.source.original and bare(draft.question) == bare(self.source.original):
            problems["unchanged"] = "It is the same as the question. Word it differently."
        return problems

    async def review(self, draft: QuestionOutput) -> dict[str, Grade]:
        applies = {"standard": self.source.outcome.standard, "meaning": self.source.original}
        points = tuple(p for p in ("objective", "standard", "naturalness", "voice", "meaning") if applies.get(p, True))
        return await grade(self.critic, "cucu/question_review", points, source=self.source, draft=draft)

    async def screen(self, draft: QuestionOutput) -> CultureFilterOutput:
        """The filter is not shown the outcome, since nobody who reads the data set will be."""
        return await self.critic.generate_structured(
            [prompting.user("cucu/filter", source=self.source, question=draft.question)], CultureFilterOutput
        )
