"""The stage that branches a stored dialogue into a preference pair."""

import functools
from typing import Any

from folkways.agents.assistant import GoldAssistant
from folkways.agents.leak_check import leaks_hidden_text
from folkways.core.records import JUDGE, Turn
from folkways.graphs.nodes import for_good
from folkways.knowledge.scenario_views import DialogueCase
from folkways.recipes.cultureconverse.preferences import judge as referee
from folkways.recipes.cultureconverse.preferences.graph import PreferenceContext, run_branching
from folkways.simulations.recipe.export import ExportSpec
from folkways.simulations.recipe.types import Scene
from folkways.training.export.preferences import GOLD


async def _play(spec: ExportSpec, scene: Scene) -> dict[str, Any]:
    case = scene.case.model_dump()
    stored = tuple(map(Turn.model_validate, case.pop("dialogue")))
    view, leaks = (
        DialogueCase.model_validate(case).oracle(),
        functools.partial(leaks_hidden_text, hidden=spec.hidden(case)),
    )
    gold, judge = GoldAssistant(scene.models[GOLD], view), referee.PreferenceJudge(scene.models[JUDGE], view)
    with for_good():
        rejected = await run_branching(PreferenceContext(scene.call_log, stored, gold, judge, leaks, scene.turns))
    notes = {step.node: step.note for step in scene.call_log.steps}
    evidence = {"why_it_failed": notes["locate"]["evidence"], "why_preferred": notes["prefer"]["gold as A"]["evidence"]}
    return {"rejected": rejected.text, "evidence": evidence}
