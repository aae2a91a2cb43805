"""The stage that writes three variants of each wording: with no country, with "our country", and with its name."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.graphs.revision import revision_graph
from folkways.knowledge.words import letters_and_digits
from folkways.models.client import RoleClient
from folkways.recipes.cucu.graph import run_loop
from folkways.recipes.cucu.inputs import SHARED_PROMPTS, VARIANTS, QuestionInput, Variants, check_question
from folkways.recipes.cucu.metrics import VARIANT
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.upstream import CuCuUpstream
from folkways.simulations.recipe import Stage
from folkways.simulations.recipe.shared_stages import revision_stage


def variant_stage(options: Options) -> Stage:
    return revision_stage(
        name=VARIANT,
        cases=lambda _, earlier: [wording.case(wording.source) for wording in CuCuUpstream(earlier).wordings],
        graph=revision_graph("variants", lenient=True),
        run=functools.partial(run_loop, "variants", VariantWriter, options.revisions),
        revisions=options.revisions,
        prompts=(*SHARED_PROMPTS, "cucu/variants", "cucu/variants_review", "cucu/variant_rules"),
        to_come=lambda earlier: CuCuUpstream(earlier).wordings_to_come,
    )


@dataclass(frozen=True)
class VariantWriter:
    """Writes, checks and grades the three variants of one wording together."""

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
        if len({letters_and_digits(text) for _, text in draft}) < len(VARIANTS):
            problems["unchanged"] = "Two variants are the same. Each must refer to the country in its own way."
        return problems

    async def review(self, draft: Variants) -> dict[str, Grade]:
        points = ("reference", "meaning", "naturalness")
        return await grade(self.critic, "cucu/variants_review", points, source=self.source, draft=draft)
