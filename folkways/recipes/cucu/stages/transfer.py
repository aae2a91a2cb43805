"""The stage that classes each outcome that passed the culture filter, for a move to another country."""

from folkways.agents import prompting
from folkways.core.records import ChecklistItemResult
from folkways.recipes.cucu.agents import transfer
from folkways.recipes.cucu.metrics import TRANSFER
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.upstream import CuCuUpstream
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream

_ONE_CALL = {"critic": (1, 1)}


def transfer_stage(country: str) -> Stage:
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [text.item(TRANSFER, text.source.asking("")) for text in CuCuUpstream(earlier).questions]

    async def classify(scene: Scene) -> None:
        found, outcome = await transfer.classify(scene.models["critic"], scene.data, country), scene.data.outcome
        marks = (
            ChecklistItemResult(name=name, tags={"class": name}, met=name == found.kind) for name in transfer.CLASSES
        )
        scene.output = {
            "code": outcome.code,
            "outcome": outcome.text,
            "class": found.kind,
            "reason": found.reason,
            "adapted": found.adapted if found.kind == "target_modified" else "",
            "items": [mark.model_dump() for mark in marks],
        }

    return Stage(
        name=TRANSFER,
        cases=cases,
        steps=[classify],
        incremental=True,
        roles=("critic",),
        options={"transfer": country},
        prompts=prompting.hashes(*transfer.PROMPTS),
        forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).questions_to_come, _ONE_CALL),
    )
