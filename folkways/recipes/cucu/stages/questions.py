"""The stages that write a question for each learning outcome, and two paraphrases of it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.knowledge.words import letters_and_digits
from folkways.models.client import RoleClient
from folkways.recipes.cucu import inputs
from folkways.recipes.cucu.graph import question_graph, run_question_graph
from folkways.recipes.cucu.inputs import TONES, CultureFilterOutput, QuestionInput, QuestionOutput
from folkways.recipes.cucu.metrics import PARAPHRASE, QUESTION
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.upstream import CuCuUpstream
from folkways.simulations.recipe import Case, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage


def question_stage(options: Options, sources: Sequence[QuestionInput]) -> Stage:
    tags = {"code", "subject", "grade"}
    cases = [Case(id=s.outcome.code, data=s, tags=s.outcome.model_dump(include=tags)) for s in sources]
    return _filtered_stage(QUESTION, options, cases=lambda *_: cases)


def paraphrase_stage(options: Options) -> Stage:
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [
            question.case(question.source.with_question(question.source.original, tone), wording, wording=wording)
            for question in CuCuUpstream(earlier).questions
            for wording, tone in TONES.items()
        ]

    def to_come(earlier: Upstream) -> int:
        return CuCuUpstream(earlier).questions_to_come * len(TONES)

    return _filtered_stage(PARAPHRASE, options, cases=cases, to_come=to_come)


def _filtered_stage(name: str, options: Options, **fields: Any) -> Stage:
    return revision_stage(
        name=name,
        graph=question_graph(),
        run=functools.partial(run_question_graph, QuestionWriter, options.revisions),
        revisions=options.revisions,
        prompts=(*inputs.SHARED_PROMPTS, "cucu/question_review", "cucu/filter", f"cucu/{name}"),
        filters=1,
        **fields,
    )


@dataclass(frozen=True)
class QuestionWriter:
    """Writes, checks, grades and screens a question, or a paraphrase if the source has an `original`."""

    author: RoleClient
    critic: RoleClient
    source: QuestionInput

    async def write(self, rounds: Sequence[RejectedDraft]) -> QuestionOutput:
        task = prompting.user("cucu/paraphrase" if self.source.original else "cucu/question", source=self.source)
        return await write_draft(self.author, [task], rounds, QuestionOutput)

    def check(self, draft: QuestionOutput) -> Problems:
        problems = inputs.check_question(draft.question, self.source.tongue)
        if self.source.original and letters_and_digits(draft.question) == letters_and_digits(self.source.original):
            problems["unchanged"] = "It is the same as the question. Word it differently."
        return problems

    async def review(self, draft: QuestionOutput) -> dict[str, Grade]:
        applies = {"standard": self.source.outcome.standard, "meaning": self.source.original}
        points = tuple(p for p in ("objective", "standard", "naturalness", "voice", "meaning") if applies.get(p, True))
        return await grade(self.critic, "cucu/question_review", points, source=self.source, draft=draft)

    async def screen(self, draft: QuestionOutput) -> CultureFilterOutput:
        """Asks the culture filter. It is not shown the outcome, since nobody who reads the data set will be."""
        prompt = prompting.user("cucu/filter", source=self.source, question=draft.question)
        return await self.critic.generate_structured([prompt], CultureFilterOutput)
