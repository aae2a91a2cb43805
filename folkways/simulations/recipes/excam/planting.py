"""The run in which a model plants soft negatives."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from folkways.agents.excam import planting
from folkways.eval.scorecard import Scorecard
from folkways.graphs.revision import Errand, revise, revision_graph, task_at
from folkways.graphs.tracing import for_good
from folkways.models.base import RECURRING
from folkways.models.voice import Sampling
from folkways.records import Row
from folkways.simulations.config import Config, load_config
from folkways.simulations.recipe import Design, Item, Recipe, Scene
from folkways.simulations.recipes.excam.examples import Example
from folkways.simulations.stages import revising
from folkways.simulations.store.reader import read
from folkways.simulations.trust.spans import PLANT
from folkways.text import count

log = logging.getLogger("folkways")

STAGE = PLANT
_REVISIONS = 3
_OUTCOMES = "SELECT case_id, status, reason, output FROM episodes ORDER BY case_id"


class Options(BaseModel):
    """It has none of its own."""


def plant(
    examples: Sequence[Example], soft_share: float, given: Mapping[str, Any], execute: Callable[[Config], object]
) -> tuple[dict[str, Row], list[str]]:
    """What was planted, by example, and why each failed planting failed. `given` are a config's keys."""
    if not (wanted := [each for each in examples if not each.question.wrong or each.luck("soft") < soft_share]):
        return {}, []
    log.info("Planting errors in %s, at 2 to 8 calls each.", count(len(wanted), "pair"))
    execute(config := load_config(planting_recipe(wanted), given, flags=True))
    with read(config.out, public=_OUTCOMES) as reader:
        rows = reader.rows(_OUTCOMES)
    planted = {row["case_id"]: row["output"] for row in rows if row["status"] == "done"}
    return planted, [row["reason"] for row in rows if row["status"] == "failed"]


def planting_recipe(examples: Sequence[Example]) -> Recipe:
    items = [Item(example.id, example.order, example.id, {"source": example.source}) for example in examples]
    stage = revising(STAGE, revision_graph(STAGE), lambda earlier: items, _play, _REVISIONS, planting.PROMPTS)
    design = Design((stage,), Scorecard(stage=STAGE, cluster="question", metrics=(), dimensions=("source",)))
    return Recipe(
        name="excam-data",
        options=Options,
        roles={"author": Sampling(0.7, 4096), "critic": Sampling(0.0, 4096)},
        design=lambda options, seed, limit: design,
        small={
            "author": {"max_tokens": 400, "max_field_chars": 100},
            "critic": {"max_tokens": 400, "max_field_chars": 60},
        },
        critic_of=("author",),
    )


async def _play(scene: Scene) -> dict[str, Any]:
    desk = planting.Planter(scene.voices["author"], scene.voices["critic"], scene.case)
    with for_good(RECURRING):
        draft = await revise(STAGE, Errand(scene.tape, _REVISIONS, task_at(desk)))
    return {"pair": desk.changed(draft).model_dump(), "error": desk.error(draft).model_dump(), "by": scene.provenance}
