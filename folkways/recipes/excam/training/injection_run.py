"""The run in which a model plants soft negatives."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from folkways.core.records import Row
from folkways.core.text import count
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.models.base import RECURRING
from folkways.recipes.excam.annotation import INJECTION_RUN, PLANT
from folkways.recipes.excam.training import error_injector
from folkways.recipes.excam.training.examples import TrainingQuestion
from folkways.simulations.config import ResolvedConfig, load_config
from folkways.simulations.recipe import Case, Pipeline, Recipe, SamplingDefaults, Scene, Scorecard
from folkways.simulations.recipe.shared_stages import revision_stage
from folkways.store.reader import open_reader

log = logging.getLogger("folkways")

_REVISIONS = 3
_OUTCOMES = "SELECT case_id, status, reason, output FROM episodes ORDER BY case_id"


def plant(
    examples: Sequence[TrainingQuestion],
    soft_share: float,
    settings: Mapping[str, Any],
    execute: Callable[[ResolvedConfig], object],
) -> tuple[dict[str, Row], list[str]]:
    """Runs the plantings. Returns the soft negatives by example id, and the reason for each that failed.

    Args:
        soft_share: The share of the questions with wrong options that get one. All other questions do.
        settings: The keys of a run's config.
        execute: Carries out a run.
    """
    wanted = [example for example in examples if not example.question.wrong or example.draw("soft") < soft_share]
    if not wanted:
        return {}, []
    log.info("Planting errors in %s, at 2 to 8 calls each.", count(len(wanted), "pair"))
    config = load_config(_planting_recipe(wanted), settings, flags=True)
    execute(config)
    with open_reader(config.out, public=_OUTCOMES) as reader:
        rows = reader.rows(_OUTCOMES)
    planted = {row["case_id"]: row["output"] for row in rows if row["status"] == "done"}
    return planted, [row["reason"] for row in rows if row["status"] == "failed"]


def _planting_recipe(examples: Sequence[TrainingQuestion]) -> Recipe:
    cases = [Case(id=e.id, data=e.injection_request, tags={"source": e.source}) for e in examples]
    stage = revision_stage(
        name=PLANT,
        cases=lambda *_: cases,
        graph=revision_graph(PLANT),
        run=_run,
        revisions=_REVISIONS,
        prompts=error_injector.PROMPTS,
        rejects_on=RECURRING,
    )
    card = Scorecard(stage=PLANT, cluster="question", metrics=(), dimensions=("source",))
    return Recipe(
        name=INJECTION_RUN,
        sampling={"author": SamplingDefaults(0.7, 4096), "critic": SamplingDefaults(0.0, 4096)},
        build=lambda *_: Pipeline(stages=(stage,), scorecard=card),
        demo_model_limits={
            "author": {"max_tokens": 400, "max_field_chars": 100},
            "critic": {"max_tokens": 400, "max_field_chars": 60},
        },
        distinct_from_critic=("author",),
    )


async def _run(scene: Scene) -> dict[str, Any]:
    injector = error_injector.ErrorInjector(scene.models["author"], scene.models["critic"], scene.data)
    draft = await revise(PLANT, RevisionContext(scene.call_log, _REVISIONS, steps_of_writer(injector)))
    pair, error = injector.changed_pair(draft), injector.error(draft)
    return {"pair": pair.model_dump(), "error": error.model_dump(), "by": scene.provenance}
