"""The stage that branches a stored dialogue into a preference pair."""

import functools
from collections.abc import Callable
from typing import Any

from folkways.agents import prompting
from folkways.agents.assistant import GoldAssistant
from folkways.agents.leak_check import HiddenTexts, leaks_hidden_text
from folkways.core.records import JUDGE, Turn
from folkways.knowledge.scenario_views import DialogueCase
from folkways.models.base import UNPARSABLE
from folkways.recipes.cultureconverse.preferences.graph import PreferenceContext, branching_graph, run_branching
from folkways.recipes.cultureconverse.preferences.judge import PROMPTS, PreferenceJudge
from folkways.simulations.recipe import Scene, Stage
from folkways.simulations.recipe.export import GOLD

Hidden = Callable[[dict[str, Any]], HiddenTexts]


def preference_stage(hidden: Hidden) -> Stage:
    """`hidden` gives the texts of a case that the gold reply may not quote."""
    return Stage(
        name="branch",
        cases=lambda *_: (),
        roles=(GOLD, JUDGE),
        graph=branching_graph(),
        run=functools.partial(_run, hidden),
        estimate_calls=lambda case: {GOLD: (1, 1), JUDGE: (4, 4)},
        prompts=prompting.hashes("gold", *PROMPTS),
        rejects_on=UNPARSABLE,
    )


async def _run(hidden: Hidden, scene: Scene) -> dict[str, Any]:
    case = scene.data.model_dump()
    stored = tuple(map(Turn.model_validate, case.pop("dialogue")))
    view = DialogueCase.model_validate(case).oracle()
    leaks = functools.partial(leaks_hidden_text, hidden=hidden(case))
    gold, judge = GoldAssistant(scene.models[GOLD], view), PreferenceJudge(scene.models[JUDGE], view)
    rejected = await run_branching(PreferenceContext(scene.call_log, stored, gold, judge, leaks, scene.turns))
    notes = {step.node: step.note for step in scene.call_log.steps}
    evidence = {"why_it_failed": notes["locate"]["evidence"], "why_preferred": notes["prefer"]["gold as A"]["evidence"]}
    return {"rejected": rejected.text, "evidence": evidence}
