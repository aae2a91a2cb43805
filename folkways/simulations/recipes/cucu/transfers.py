"""The stage that classes each outcome that passed the culture filter, for a move to another country."""

import functools
from typing import Any

from folkways.agents import prompting
from folkways.agents.cucu import transfer
from folkways.eval.cucu import TRANSFER
from folkways.graphs.sequence import perform, sequence_graph
from folkways.records import Mark
from folkways.simulations.recipe import Earlier, Item, Outlook, Scene, Stage
from folkways.simulations.recipes.cucu.supply import Supply

_ONE_CALL = {"critic": (1, 1)}


def transfer_stage(country: str) -> Stage:
    def cases(earlier: Earlier) -> list[Item]:
        return [text.item(TRANSFER, text.source.asking("")) for text in Supply(earlier).questions]

    async def play(scene: Scene) -> dict[str, Any]:
        classify = functools.partial(transfer.classify, scene.voices["critic"], scene.case, country)
        found, outcome = await perform(scene.tape, classify=classify), scene.case.outcome
        marks = (Mark(name=name, tags={"class": name}, met=name == found.kind) for name in transfer.CLASSES)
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
        outlook=lambda earlier: Outlook(Supply(earlier).questions_to_come, _ONE_CALL),
    )
