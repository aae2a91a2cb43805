"""ExCAM as a criterion, which can be added to any stage that has a user's turns and their answers."""

import dataclasses
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from folkways.agents.excam import judge
from folkways.agents.excam.reports import Pair, is_free
from folkways.agents.judges import Finding
from folkways.errors import ConfigError
from folkways.eval.excam import METRICS, ROLE
from folkways.models.backends import Named
from folkways.models.base import RECURRING, CallFailed
from folkways.models.voice import Voice
from folkways.records import Episode, Row, Turn
from folkways.simulations.recipe import ASSISTANT, Criterion, Design, Exam


def exchanges(turns: Sequence[Turn]) -> list[Pair]:
    return [
        Pair(instruction=asked.text, output=said.text) for asked, said in zip(turns[::2], turns[1::2], strict=False)
    ]


async def _give(voice: Voice, case: Any, episode: Episode) -> Finding:
    """An episode's score is missing if that of any exchange is, but the other exchanges keep their reports."""
    reports, failures = [], []
    for pair in exchanges(episode.turns):
        try:
            reports.append(await judge.examine(voice.afresh(), pair))
        except CallFailed as error:
            if error.cause not in RECURRING:
                raise
            failures.append(error)
            reports.append(await judge.no_report(voice, error))
    if failures and len(failures) == len(reports):
        raise failures[0]
    return finding([{"exchange": number, **report} for number, report in enumerate(reports)])


def finding(reports: Sequence[Row]) -> Finding:
    detail = {"reports": list(reports)}
    if not reports or any(report["score"] is None for report in reports):
        return Finding(dict.fromkeys(metric.name for metric in METRICS), detail)
    clean = map(is_free, reports)
    return Finding({"excam": fmean(report["score"] for report in reports), "error_free": fmean(clean)}, detail)


def criterion(calls: int | None = None) -> Criterion:
    return Criterion(ROLE, judge.version(), tuple(metric.name for metric in METRICS), _give, calls, ROLE)


def exam(stage: str) -> Exam:
    return Exam(stage, (criterion(1),), (ROLE,), lambda trial: trial)


def attach(design: Design) -> Design:
    """To the stage that the recipe scores, unless the recipe has it already."""
    if ROLE in design.roles:
        return design
    (scored,) = (stage for stage in design.stages if stage.name == design.scorecard.stage)
    if ASSISTANT not in scored.roles:
        raise ConfigError("The role excam has nothing to judge, since no assistant answers in this run. Remove it.")
    judged = dataclasses.replace(scored, criteria=(*scored.criteria, criterion(scored.exchanges)))
    return dataclasses.replace(design, stages=tuple(judged if stage is scored else stage for stage in design.stages))


def mismatch(named: Named) -> list[str]:
    card = named.adapter.card if named.adapter else None
    if card is None or (card.get("task"), card.get("prompt")) == (ROLE, judge.version()):
        return []
    return [
        f"The adapter {named.spec.title} has no record of being trained on this version of ExCAM's prompt, "
        "and may judge poorly under it. Train it with: folkways excam train"
    ]
