"""ExCAM as a criterion, which can be added to any stage that has a user's turns and their answers."""

import dataclasses
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import ASSISTANT, Episode, Row, Turn
from folkways.models.base import RECURRING, ModelCallError
from folkways.models.client import RoleClient
from folkways.models.resolve import ResolvedModel
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import Exchange, is_error_free
from folkways.recipes.excam.metrics import METRICS, ROLE
from folkways.simulations.recipe.types import JudgeCheckSpec, Pipeline, Score, Scorer


def exchanges(turns: Sequence[Turn]) -> list[Exchange]:
    return [
        Exchange(instruction=asked.text, output=said.text) for asked, said in zip(turns[::2], turns[1::2], strict=False)
    ]


async def _give(client: RoleClient, case: Any, episode: Episode) -> Score:
    """An episode's score is missing if that of any exchange is, but the other exchanges keep their reports."""
    reports, failures = [], []
    for pair in exchanges(episode.turns):
        try:
            reports.append(await judge.judge_exchange(client.new_conversation(), pair))
        except ModelCallError as error:
            if error.cause not in RECURRING:
                raise
            failures.append(error)
            reports.append(await judge.failed_report(client, error))
    if failures and len(failures) == len(reports):
        raise failures[0]
    return finding([{"exchange": number, **report} for number, report in enumerate(reports)])


def finding(reports: Sequence[Row]) -> Score:
    detail = {"reports": list(reports)}
    if not reports or any(report["score"] is None for report in reports):
        return Score(dict.fromkeys(metric.name for metric in METRICS), detail)
    clean = map(is_error_free, reports)
    return Score({"excam": fmean(report["score"] for report in reports), "error_free": fmean(clean)}, detail)


def scorer(calls: int | None = None) -> Scorer:
    return Scorer(ROLE, judge.version(), tuple(metric.name for metric in METRICS), _give, calls, ROLE)


def exam(stage: str) -> JudgeCheckSpec:
    return JudgeCheckSpec(stage, (scorer(1),), (ROLE,), lambda trial: trial)


def attach(design: Pipeline) -> Pipeline:
    """To the stage that the recipe scores, unless the recipe has it already."""
    if ROLE in design.roles:
        return design
    (scored,) = (stage for stage in design.stages if stage.name == design.scorecard.stage)
    if ASSISTANT not in scored.roles:
        raise ConfigError("The role excam has nothing to judge, since no assistant answers in this run. Remove it.")
    judged = dataclasses.replace(scored, scorers=(*scored.scorers, scorer(scored.exchanges)))
    return dataclasses.replace(design, stages=tuple(judged if stage is scored else stage for stage in design.stages))


def adapter_warnings(named: ResolvedModel) -> list[str]:
    card = named.adapter.card if named.adapter else None
    if card is None or (card.get("task"), card.get("prompt")) == (ROLE, judge.version()):
        return []
    return [
        f"The adapter {named.spec.title} has no record of being trained on this version of ExCAM's prompt, "
        "and may judge poorly under it. Train it with: folkways excam train"
    ]
