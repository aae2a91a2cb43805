"""The stage that classes each outcome that passed the culture filter, for a move to another country."""

import functools
from typing import Any

from folkways.agents import prompting
from folkways.core.records import ChecklistItemResult
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.recipes.cucu.agents import transfer
from folkways.recipes.cucu.metrics import TRANSFER
from folkways.recipes.cucu.stages.upstream import CuCuUpstream
from folkways.simulations.recipe.types import CaseForecast, Item, Scene, Stage, Upstream

_ONE_CALL = {"critic": (1, 1)}


def transfer_stage(country: str) -> Stage:
    def cases(earlier: Upstream) -> list[Item]:
        return [text.item(TRANSFER, text.source.asking("")) for text in CuCuUpstream(earlier).questions]

    async def play(scene: Scene) -> dict[str, Any]:
        classify = functools.partial(transfer.classify, scene.models["critic"], scene.case, country)
        found, outcome = await run_sequence(scene.call_log, classify=classify), scene.case.outcome
        marks = (
            ChecklistItemResult(name=name, tags={"class": name}, met=name == found.kind) for name in transfer.CLASSES
        )
        return {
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
        graph=sequence_graph("classify"),
        play=play,
        roles=("critic",),
        calls=lambda source: _ONE_CALL,
        options={"transfer": country},
        prompts=prompting.hashes(*transfer.PROMPTS),
        outlook=lambda earlier: CaseForecast(CuCuUpstream(earlier).questions_to_come, _ONE_CALL),
    )
