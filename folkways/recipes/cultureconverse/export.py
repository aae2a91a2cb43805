"""What `export` saves: dialogues as training data, and generated scenarios and templates."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from folkways.agents import prompting
from folkways.agents.leak_check import HiddenTexts
from folkways.core.files.atomic import save_rows
from folkways.core.records import Row
from folkways.knowledge.packs.schema import written_templates
from folkways.knowledge.scenarios import Scenario
from folkways.recipes.cultureconverse.metrics import SCORECARD
from folkways.recipes.cultureconverse.preferences.stage import preference_stage
from folkways.simulations.recipe import ArtifactFormat, ExportSpec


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


def _save_templates(path: Path, outputs: Iterable[Row]) -> int:
    return save_rows(path, written_templates(outputs))


# The paper keeps gold dialogues with all three H scores at 5.
EXPORT = ExportSpec(
    stage=SCORECARD.stage,
    metrics=SCORECARD.metrics[0].parts,
    min_score=5,
    hidden=_hidden,
    tags=("language", "domain", "tier"),
    user_role="user",
    has_gold=True,
    preferences=preference_stage(_hidden),
)
ARTIFACTS = {
    "scenarios": ArtifactFormat(
        stage="scenario",
        noun="scenario",
        written_by="--set scenarios=generate",
        advice="Run them with --set scenarios={}",
    ),
    "templates": ArtifactFormat(
        stage="template",
        noun="template",
        written_by="--set scenarios=generate --set new_templates=DOMAIN",
        advice="Put that file in a pack's folder.",
        save=_save_templates,
    ),
}
