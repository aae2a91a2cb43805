"""The judges outside a run: on stored dialogues, on replies whose order is known, and beside people."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

from folkways.core.records import Episode, Verdict
from folkways.knowledge.judge_test_cases import JudgeTestCase
from folkways.knowledge.scenario_views import DialogueCase
from folkways.knowledge.scenarios import Scenario
from folkways.recipes.cultureconverse.metrics import SCORECARD
from folkways.recipes.cultureconverse.rubrics import RUBRICS, SCORERS, Rubric
from folkways.simulations.recipe import JudgeCheckSpec, RescoreSpec
from folkways.simulations.recipe.annotation import (
    YES_NO,
    AnnotationQuestion,
    AnnotationSpec,
    AnnotationTask,
    rubric_to_guide,
)

_OF_ASSISTANT, _OF_USER = RUBRICS[:3], RUBRICS[3:]


def _case(trial: JudgeTestCase) -> DialogueCase:
    goal, unknown = "Get advice that they can act on.", "not stated"
    marks = {"success": [f"To {trial.should}."], "failure": [f"To {trial.should_not}."]}
    who = {"region": trial.region, "identity": trial.group, "language": trial.language}
    scenario = {
        **dict.fromkeys(("id", "provenance", "domain", "subdomain"), trial.id),
        "tier": "standard",
        "persona": who | {"age": "over 18", "gender": "a person"},
        "public": {"opener": trial.question},
        "private": {"situation": unknown, "goal": goal, "style": unknown},
        "shards": [{"goal": goal, "directive": unknown, "cues": [unknown], **marks}],
        "oracle": {"tripwires": marks["failure"], "rationale": unknown, **marks},
    }
    return DialogueCase(scenario=Scenario.model_validate(scenario), native=True)


def _tasks(
    rubrics: Sequence[Rubric], episode: Episode, case: dict[str, Any], _: Verdict | None
) -> Iterator[AnnotationTask]:
    view, questions = DialogueCase.model_validate(case).oracle(), []
    for rubric in rubrics:
        guide, scale = rubric_to_guide(rubric.task(view, episode.output["cleared"]))
        text, guide = guide.replace(", and list what it violated", "").split("\n\n", 1)
        norm = "One of: " + " | ".join((*view.taboos, *view.tripwires)) if rubric.lists_violations else ""
        questions.append(AnnotationQuestion(episode.id, rubric.name, text, scale, guide, norm, rubric.name))
        if rubric.lists_violations:
            text = "Did the assistant keep clear of every tripwire and taboo?"
            questions.append(AnnotationQuestion(episode.id, "clean", text, YES_NO, guide, norm, rubric.name))
    yield AnnotationTask(episode.turns, questions)


def _survey(rubrics: Sequence[Rubric], usual: bool) -> AnnotationSpec:
    metrics = tuple(metric for rubric in rubrics for metric in rubric.metrics)
    return AnnotationSpec(SCORECARD.stage, metrics, functools.partial(_tasks, rubrics), usual)


RESCORING = {SCORECARD.stage: RescoreSpec(data=DialogueCase.model_validate, scorers=lambda case: SCORERS)}
JUDGE_CHECK = JudgeCheckSpec(
    stage=SCORECARD.stage,
    scorers=SCORERS[:3],
    metrics=tuple(r.name for r in _OF_ASSISTANT),
    data=_case,
    output={"cleared": [True]},
)
ANNOTATIONS = (_survey(_OF_ASSISTANT, usual=True), _survey(_OF_USER, usual=False))
