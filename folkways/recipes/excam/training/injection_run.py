"""The run in which a model plants soft negatives."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from folkways.core.records import Row
from folkways.core.text import count
from folkways.graphs.nodes import for_good
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.models.base import RECURRING
from folkways.models.client import SamplingDefaults
from folkways.recipes.excam.annotation import PLANT
from folkways.recipes.excam.training import error_injector
from folkways.recipes.excam.training.examples import TrainingQuestion
from folkways.simulations.config import ResolvedConfig, load_config
from folkways.simulations.recipe.stages import revision_stage
from folkways.simulations.recipe.types import Item, Pipeline, Recipe, Scene
from folkways.store.reader import open_reader
from folkways.store.scorecard import Scorecard

log = logging.getLogger("folkways")

STAGE = PLANT
_REVISIONS = 3
_OUTCOMES = "SELECT case_id, status, reason, output FROM episodes ORDER BY case_id"


class Options(BaseModel):
    """It has none of its own."""


def plant(
    examples: Sequence[TrainingQuestion],
    soft_share: float,
    given: Mapping[str, Any],
    execute: Callable[[ResolvedConfig], object],
) -> tuple[dict[str, Row], list[str]]:
    """What was planted, by example, and why each failed planting failed. `given` are a config's keys."""
    if not (wanted := [each for each in examples if not each.question.wrong or each.luck("soft") < soft_share]):
        return {}, []
    log.info("Planting errors in %s, at 2 to 8 calls each.", count(len(wanted), "pair"))
    execute(config := load_config(planting_recipe(wanted), given, flags=True))
    with open_reader(config.out, public=_OUTCOMES) as reader:
        rows = reader.rows(_OUTCOMES)
    planted = {row["case_id"]: row["output"] for row in rows if row["status"] == "done"}
    return planted, [row["reason"] for row in rows if row["status"] == "failed"]


def planting_recipe(examples: Sequence[TrainingQuestion]) -> Recipe:
    items = [Item(example.id, example.order, example.id, {"source": example.source}) for example in examples]
    stage = revision_stage(
        STAGE, revision_graph(STAGE), lambda earlier: items, _play, _REVISIONS, error_injector.PROMPTS
    )
    design = Pipeline((stage,), Scorecard(stage=STAGE, cluster="question", metrics=(), dimensions=("source",)))
    return Recipe(
        name="excam-data",
        options=Options,
        roles={"author": SamplingDefaults(0.7, 4096), "critic": SamplingDefaults(0.0, 4096)},
        design=lambda options, seed, limit: design,
        small={
            "author": {"max_tokens": 400, "max_field_chars": 100},
            "critic": {"max_tokens": 400, "max_field_chars": 60},
        },
        distinct_from_critic=("author",),
    )


async def _play(scene: Scene) -> dict[str, Any]:
    desk = error_injector.ErrorInjector(scene.models["author"], scene.models["critic"], scene.case)
    with for_good(RECURRING):
        draft = await revise(STAGE, RevisionContext(scene.call_log, _REVISIONS, steps_of_writer(desk)))
    return {"pair": desk.changed(draft).model_dump(), "error": desk.error(draft).model_dump(), "by": scene.provenance}
