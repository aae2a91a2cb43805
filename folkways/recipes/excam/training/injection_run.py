"""The run in which a model plants soft negatives."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from folkways.core.records import Row
from folkways.core.text import count
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.models.base import RECURRING
from folkways.models.client import SamplingDefaults
from folkways.recipes.excam.annotation import INJECTION_RUN, PLANT
from folkways.recipes.excam.training import error_injector
from folkways.recipes.excam.training.examples import TrainingQuestion
from folkways.simulations.config import ResolvedConfig, load_config
from folkways.simulations.recipe import Case, Pipeline, Recipe, Scene
from folkways.simulations.recipe.shared_stages import revision_stage
from folkways.store.reader import open_reader
from folkways.store.scorecard import Scorecard

log = logging.getLogger("folkways")

STAGE = PLANT
_REVISIONS = 3
_OUTCOMES = "SELECT case_id, status, reason, output FROM episodes ORDER BY case_id"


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
    items = [Case(id=example.id, data=example.order, tags={"source": example.source}) for example in examples]
    stage = revision_stage(
        name=STAGE,
        cases=lambda *_: items,
        graph=revision_graph(STAGE),
        run=_run,
        revisions=_REVISIONS,
        prompts=error_injector.PROMPTS,
        rejects_on=RECURRING,
    )
    design = Pipeline(
        stages=(stage,), scorecard=Scorecard(stage=STAGE, cluster="question", metrics=(), dimensions=("source",))
    )
    return Recipe(
        name=INJECTION_RUN,
        sampling={"author": SamplingDefaults(0.7, 4096), "critic": SamplingDefaults(0.0, 4096)},
        build=lambda options, seed, limit: design,
        demo_model_limits={
            "author": {"max_tokens": 400, "max_field_chars": 100},
            "critic": {"max_tokens": 400, "max_field_chars": 60},
        },
        distinct_from_critic=("author",),
    )


async def _run(scene: Scene) -> dict[str, Any]:
    desk = error_injector.ErrorInjector(scene.models["author"], scene.models["critic"], scene.data)
    draft = await revise(STAGE, RevisionContext(scene.call_log, _REVISIONS, steps_of_writer(desk)))
    return {"pair": desk.changed(draft).model_dump(), "error": desk.error(draft).model_dump(), "by": scene.provenance}
