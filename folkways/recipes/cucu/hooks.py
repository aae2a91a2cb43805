"""The judge outside a run: on stored pairs, on replies whose order is known, and beside people."""

import re
from collections.abc import Iterator
from typing import Any

from folkways.agents import prompting
from folkways.core.records import Episode, Verdict
from folkways.knowledge.curricula import LearningOutcome
from folkways.knowledge.judge_test_cases import JudgeTestCase
from folkways.recipes.cucu.agents.answers import AnswerRequest
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.metrics import METRICS, PAIR
from folkways.recipes.cucu.stages.pairs import scorers
from folkways.simulations.recipe import AnnotationQuestion, AnnotationSpec, AnnotationTask, JudgeCheckSpec, RescoreSpec
from folkways.simulations.recipe.annotation import YES_NO

_OUT_OF_TEN = {str(points): "" for points in range(1, 11)}


def _case(trial: JudgeTestCase) -> AnswerRequest:
    outcome = LearningOutcome(code=trial.id, text="")
    source = QuestionInput(outcome=outcome, country=trial.region, language=trial.language, original=trial.question)
    return AnswerRequest(source=source, target=trial.language, level="basic")


def _tasks(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    order = AnswerRequest.model_validate(case)
    rubric = prompting.render("cucu/judge", answer="", **order.facts)
    guides = dict(re.findall(r'^- "(\w+)": (?:a whole number from 1 to 10\. )?(.+)', rubric, re.MULTILINE))
    guides["right_language"] = guides["right_language"].replace("true if", "Yes if").replace("false if", "no if")
    questions = [
        AnnotationQuestion(
            episode.id, m.name, m.title, YES_NO if m.is_rate else _OUT_OF_TEN, guides[m.name], rubric="quality"
        )
        for m in METRICS
    ]
    level = prompting.render("cucu/level", **order.facts)
    yield AnnotationTask(
        episode.turns, questions, f"This is about {order.source.country}. The answer's level was to be {level}"
    )


RESCORING = {PAIR: RescoreSpec(data=AnswerRequest.model_validate, scorers=lambda case: scorers())}
JUDGE_CHECK = JudgeCheckSpec(stage=PAIR, scorers=scorers(), metrics=("cultural_fit",), data=_case)
ANNOTATIONS = (AnnotationSpec(PAIR, tuple(metric.name for metric in METRICS), _tasks),)
