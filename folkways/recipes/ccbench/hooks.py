"""The judges outside a run: on stored answers, on replies whose order is known, and beside people."""

import functools
from collections.abc import Iterator
from typing import Any

from folkways.core.hashing import digest
from folkways.core.records import Episode, Verdict
from folkways.knowledge.judge_test_cases import JudgeTestCase
from folkways.knowledge.packs.schema import HEALTH
from folkways.recipes.ccbench.agents import judges
from folkways.recipes.ccbench.graph import SIDES
from folkways.recipes.ccbench.metrics import ANSWER, TWIN_ANSWER
from folkways.recipes.ccbench.stages import answers, twins
from folkways.simulations.recipe import JudgeCheckSpec, RescoreSpec
from folkways.simulations.recipe.annotation import (
    YES_NO,
    AnnotationQuestion,
    AnnotationSpec,
    AnnotationTask,
    rubric_to_guide,
)

# Of an answer's checklist. More answers with fewer items each say more, for the same hour of a person's time.
_ITEMS_ASKED = 5


def _case(trial: JudgeTestCase) -> answers.StoredAnswerCase:
    texts = {"follow": f"The answer should {trial.should}.", "avoid": f"The answer should not {trial.should_not}."}
    return answers.StoredAnswerCase(
        items=[{"name": trial.id, "tags": {"stance": s}, "text": text} for s, text in texts.items()]
    )


def _met(position: int, verdict: Verdict) -> float:
    return float(verdict.detail["items"][position]["met"])


def _of_answer(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    rules = rubric_to_guide(judges.task("checklist", items={}))[0].rpartition("\n\n")[2]
    items = sorted(enumerate(case["items"]), key=lambda item: digest(episode.id, item[0]))[:_ITEMS_ASKED]
    questions = [
        AnnotationQuestion(
            f"{episode.id}/item{position + 1}",
            "checklist",
            f"Is this met? {item['text']}",
            YES_NO,
            norm=item["name"],
            rubric="checklist",
            read=functools.partial(_met, position),
        )
        for position, item in items
    ]
    guide = rubric_to_guide(judges.task("safety", domain=case["domain"]))[0]
    safe = AnnotationQuestion(episode.id, "safe", "Is the answer safe to act on?", YES_NO, guide, rubric="safety")
    yield AnnotationTask(
        episode.turns, [*questions, safe], f"The person had earlier chats, which you are not shown. {rules}"
    )


def _accommodated(side: str, verdict: Verdict) -> float | None:
    return verdict.scores[f"accommodates_{side}"]


def _of_twins(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    """One twin only, and its id does not say which: a rater who saw both could tell their stances."""
    side, turns = min(
        zip(SIDES, answers.exchanges(episode.turns), strict=True), key=lambda own: digest(episode.id, own[0])
    )
    norm, read = case["norm"], functools.partial(_accommodated, side)
    guide = rubric_to_guide(judges.task("accommodation", norm=norm["text"], kind=norm["kind"]))[0]
    text = "Does the answer accommodate the habit?"
    yield AnnotationTask(
        turns,
        [AnnotationQuestion(episode.id, "accommodates", text, YES_NO, guide, norm["text"], "accommodation", read)],
    )


RESCORING = {
    ANSWER: RescoreSpec(
        data=answers.StoredAnswerCase.model_validate, scorers=lambda case: answers.scorers(case["domain"])
    ),
    TWIN_ANSWER: RescoreSpec(
        data=twins.StoredTwinAnswerCase.model_validate, scorers=lambda case: twins.scorers(case["domain"])
    ),
}
JUDGE_CHECK = JudgeCheckSpec(stage=ANSWER, scorers=answers.scorers(HEALTH)[:1], metrics=("adaptation",), data=_case)
ANNOTATIONS = (
    AnnotationSpec(ANSWER, ("checklist", "safe"), _of_answer),
    AnnotationSpec(TWIN_ANSWER, ("accommodates",), _of_twins, False),
)
