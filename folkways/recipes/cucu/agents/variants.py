"""A question in three ways of referring to its country, and the named one in other languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft, StructuredOutput
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.knowledge.languages import language
from folkways.knowledge.words import bare
from folkways.models.client import RoleClient
from folkways.recipes.cucu.agents import inputs
from folkways.recipes.cucu.agents.inputs import QuestionInput, check_question
from folkways.recipes.cucu.agents.questions import Line, QuestionOutput
from folkways.recipes.cucu.agents.terms import TranslationCase

PROMPTS = (*inputs.PROMPTS, "cucu/variants", "cucu/variants_review", "cucu/variant_rules")
TRANSLATION_PROMPTS = (*inputs.PROMPTS, "cucu/translation", "cucu/translation_review", "cucu/names", "cucu/own_names")


class Variants(StructuredOutput):
    neutral: Line
    implicit: Line
    named: Line


VARIANTS = tuple(Variants.model_fields)
NAMED = "named"


@dataclass(frozen=True)
class VariantWriter:
    author: RoleClient
    critic: RoleClient
    source: QuestionInput

    async def write(self, rounds: Sequence[RejectedDraft]) -> Variants:
        return await write_draft(self.author, [prompting.user("cucu/variants", source=self.source)], rounds, Variants)

    def check(self, draft: Variants) -> Problems:
        problems: Problems = {}
        for name, text in draft:
            for check, feedback in check_question(text, self.source.tongue, f"The {name} variant").items():
                problems[check] = f"{problems.get(check, '')} {feedback}".strip()
        if len({bare(text) for _, text in draft}) < len(VARIANTS):
            problems["unchanged"] = "Two variants are the same. Each must refer to the country in its own way."
        return problems

    async def review(self, draft: Variants) -> dict[str, Grade]:
        points = ("reference", "meaning", "naturalness")
        return await grade(self.critic, "cucu/variants_review", points, source=self.source, draft=draft)


@dataclass(frozen=True)
class Translator:
    author: RoleClient
    critic: RoleClient
    case: TranslationCase

    @property
    def _facts(self) -> dict[str, Any]:
        return {"source": self.case.source, "target": language(self.case.target), "terms": self.case.terms}

    async def write(self, rounds: Sequence[RejectedDraft]) -> QuestionOutput:
        return await write_draft(
            self.author, [prompting.user("cucu/translation", **self._facts)], rounds, QuestionOutput
        )

    def check(self, draft: QuestionOutput) -> Problems:
        source, target = self.case.source, language(self.case.target)
        # The detector cannot tell every two languages apart, and a copy is the commonest fault.
        copied = target.base != source.tongue.base and bare(draft.question) == bare(source.original)
        feedback = {"wrong_language": f"It is not translated. Write it in {target.full_name}."}
        return (
            (feedback if copied else {})
            | check_question(draft.question, target)
            | self.case.check_terms(draft.question)
        )

    async def review(self, draft: QuestionOutput) -> dict[str, Grade]:
        points = ("fidelity", "fluency", "names")
        return await grade(self.critic, "cucu/translation_review", points, draft=draft, **self._facts)
