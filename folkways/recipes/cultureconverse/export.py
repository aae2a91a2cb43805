"""Dialogues as training data."""

from typing import Any

from folkways.agents import prompting
from folkways.agents.leak_check import HiddenTexts
from folkways.knowledge.scenarios import Scenario
from folkways.recipes.cultureconverse.metrics import SCORECARD
from folkways.simulations.recipe.export import ExportSpec


def _hidden(case: dict[str, Any]) -> HiddenTexts:
    scenario = Scenario.model_validate(case["scenario"])
    oracle, private, shards = scenario.oracle, scenario.private, scenario.shards
    rules = (text for shard in shards for text in (shard.directive, *shard.success, *shard.failure))
    facts = (text for shard in shards for text in (shard.goal, *shard.cues))
    notes = (*oracle.tripwires, *oracle.taboos, *oracle.success, *oracle.failure, oracle.rationale)
    return HiddenTexts(
        always=(*notes, *rules, private.style, scenario.persona.description, prompting.source("gold")),
        until_told=(*facts, private.situation, private.goal, *private.cues),
        labels=(scenario.persona.identity, *scenario.persona.labels),
    )


# The paper keeps gold dialogues with all three H scores at 5.
EXPORT = ExportSpec(
    SCORECARD.stage, SCORECARD.metrics[0].parts, 5, _hidden, ("language", "domain", "tier"), "user", has_gold=True
)
