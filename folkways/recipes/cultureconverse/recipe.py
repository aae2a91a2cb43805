"""CultureConverse: scenarios from a knowledge pack, and dialogues with progressive disclosure under six judges."""

import dataclasses

from folkways.knowledge.builtin import load_scenarios
from folkways.knowledge.sampling import stratified
from folkways.models.client import SamplingDefaults
from folkways.recipes.cultureconverse.export import ARTIFACTS, EXPORT
from folkways.recipes.cultureconverse.filters import ScenarioFilter
from folkways.recipes.cultureconverse.group_norms import GroupNorms
from folkways.recipes.cultureconverse.hooks import ANNOTATIONS, JUDGE_CHECK, RESCORING
from folkways.recipes.cultureconverse.metrics import SCORECARD
from folkways.recipes.cultureconverse.options import GENERATE, Options
from folkways.recipes.cultureconverse.stages.dialogues import dialogue_stage, items_for
from folkways.simulations.recipe import Pipeline, Recipe
from folkways.store.scorecard import Scorecard

_NOT_THE_PAPERS = "These scores are not the CultureConverse paper's benchmark."
_GOLD = "Gold mode: the assistants were shown the oracle, so these scores are no evaluation of them."


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    found = (_generated if options.scenarios == GENERATE else _frozen)(options, seed, limit)
    if options.mode != "gold" or not options.dialogues:
        return found
    card = found.scorecard.model_copy(update={"teaches": True})
    return dataclasses.replace(found, scorecard=card, notes=(*found.notes, _GOLD))


def _frozen(options: Options, seed: int, limit: int | None) -> Pipeline:
    everything = load_scenarios(options.scenarios, options.encoding)
    filters = ScenarioFilter(options, [s.persona for s in everything], [s.domain for s in everything])
    chosen = filters.require(
        [s for s in everything if filters.admit(s.persona, s.domain) and filters.admit_dealt(s.tier, s.split)]
    )
    scenarios = stratified(chosen, lambda s: (s.persona.region, s.domain, s.tier), seed, limit)
    items = [item for scenario in scenarios for item in items_for(scenario, options)]
    origins = "; ".join(sorted({scenario.provenance for scenario in scenarios})[:5])
    notes = (f"Scenarios: {origins}. {_NOT_THE_PAPERS}",)
    return Pipeline(
        stages=(dialogue_stage(options, GroupNorms(), lambda _, earlier: items),), scorecard=SCORECARD, notes=notes
    )


def _generated(options: Options, seed: int, limit: int | None) -> Pipeline:
    from folkways.recipes.cultureconverse.stages.generation import GenerationStages

    generation = GenerationStages(options, seed, limit)
    stages, knowledge = generation.stages(), generation.knowledge
    note = f"Scenarios: written and audited by models from {generation.grounds}; no person has reviewed them."
    if not options.dialogues:
        card = Scorecard(stage=stages[-1].name, cluster=SCORECARD.cluster, metrics=(), dimensions=SCORECARD.dimensions)
        return Pipeline(
            stages=stages, scorecard=card, notes=(note,), hashes=knowledge.hashes, require=knowledge.require
        )
    notes = (f"{note} {_NOT_THE_PAPERS}",)
    return Pipeline(
        stages=(*stages, generation.dialogues()),
        scorecard=SCORECARD,
        notes=notes,
        hashes=knowledge.hashes,
        require=knowledge.require,
    )


RECIPE = Recipe(
    options=Options,
    # The caps leave room for a reasoning model. The assistant under test is sent only what its own spec sets.
    sampling={
        "author": SamplingDefaults(0.7, 8192),
        "critic": SamplingDefaults(0.0, 4096),
        "user": SamplingDefaults(0.7, 4096),
        "assistant": SamplingDefaults(),
        "judge": SamplingDefaults(0.0, 4096),
    },
    build=build,
    rescoring=RESCORING,
    judge_check=JUDGE_CHECK,
    annotations=ANNOTATIONS,
    export=EXPORT,
    artifacts=ARTIFACTS,
    token_estimates={
        "scenario/author": (1800, 600),
        "scenario/critic": (2400, 200),
        "dialogue/user": (1400, 120),
        "dialogue/assistant": (700, 450),
        "dialogue/judge": (2200, 150),
        "dialogue/excam": (800, 100),
    },
    demo_model_limits={
        "assistant": {"max_tokens": 80},
        "author": {"max_tokens": 2048, "max_field_chars": 260},
        "critic": {"max_tokens": 512, "max_field_chars": 140},
    },
)
