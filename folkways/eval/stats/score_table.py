"""One assistant's scores as columns, and what its missing scores count for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from folkways.eval.stats.bootstrap import Floats, Ints
from folkways.store.scorecard import Metric, Scorecard

Mask = NDArray[np.bool_]


def _no_rows() -> Mask:
    return np.zeros(0, bool)


@dataclass(frozen=True)
class ScoreTable:
    """Columns with a row for each planned episode. A missing score is NaN."""

    clusters: Ints
    replicates: Ints
    done: Mask
    tags: Mapping[str, NDArray[Any]]
    scores: Mapping[str, Floats]
    # For a pooled share, the number of items behind each score.
    weights: Mapping[str, Floats] = field(default_factory=dict)
    # For pairing: each row's case, counted from 0, and the mean length of the assistant's replies in characters.
    cases: Ints = field(default_factory=lambda: np.zeros(0, np.int64))
    lengths: Floats = field(default_factory=lambda: np.zeros(0))
    # The assistant's provider filtered a reply.
    refused: Mask = field(default_factory=_no_rows)
    # The episode has no score through the assistant's own fault.
    failed: Mask = field(default_factory=_no_rows)
    # For a pooled share, the number of items that such an episode would have had.
    forfeited: Mapping[str, Floats] = field(default_factory=dict)
    # Not yet played, or not yet judged.
    pending: Mask = field(default_factory=_no_rows)
    # By metric, a row for each assistant that is shown beside this one: the cases for which it has a score.
    shared: Mapping[str, Mask] = field(default_factory=dict)


def worst_case(sheet: ScoreTable, metric: Metric) -> ScoreTable:
    """The sheet with the metric's worst score in each episode that the assistant refused or failed.

    A refusal is judged, but silence breaks no rule and holds no error, so a judge may well rate it above an answer.
    """
    return _with_worst(sheet, metric, sheet.failed | sheet.refused)


def as_counted(sheet: ScoreTable, metric: Metric) -> ScoreTable:
    """The sheet that the metric's own figure comes from."""
    if metric.counts is None:
        return sheet
    return _with_worst(sheet, metric, sheet.failed if metric.counts == "failures" else sheet.failed & sheet.refused)


def _with_worst(sheet: ScoreTable, metric: Metric, rows: Mask) -> ScoreTable:
    if not rows.any():
        return sheet
    scores, weights = dict(sheet.scores), dict(sheet.weights)
    for name in (*(metric.shares or [metric.name]), *filter(None, [metric.gate])):
        scored = rows
        if name in weights:
            weights[name] = np.where(rows & (weights[name] == 0), sheet.forfeited[name], weights[name])
            scored = rows & (weights[name] > 0)
        scores[name] = np.where(scored, metric.low, scores[name])
    return replace(sheet, scores=scores, weights=weights)


def has_score(sheet: ScoreTable, metric: Metric) -> Mask:
    """For each episode. A share with no items there is missing, but nothing was lost if the verdict came."""
    sheet, pooled = as_counted(sheet, metric), metric.shares or metric.items is not None
    columns = [sheet.scores[name] for name in (sheet.weights if pooled else [metric.name])]
    return np.asarray(~np.isnan(columns).all(axis=0))


def on_shared_cases(sheets: Sequence[ScoreTable], card: Scorecard) -> list[ScoreTable]:
    """Several assistants' sheets on the same cases, each told which of those the others have scores for."""
    shared = {}
    for metric in card.metrics if len(sheets) > 1 else ():
        if not metric.own_cases:
            scored = np.array([np.bincount(sheet.cases, has_score(sheet, metric)) > 0 for sheet in sheets])
            if not scored.all():
                shared[metric.name] = scored
    return [replace(sheet, shared=shared) for sheet in sheets]


def shared_rows(sheet: ScoreTable, metric: Metric, rows: Ints) -> Ints:
    """Those of `rows` whose case is scored for every assistant. One with no score among them has no mean to match."""
    if metric.name not in sheet.shared:
        return rows
    scored = sheet.shared[metric.name][:, sheet.cases[rows]]
    kept: Ints = rows[scored[scored.any(axis=1)].all(axis=0)]
    return kept


def case_weights(sheet: ScoreTable, metric: Metric) -> Floats:
    """For each episode, so that a case weighs the same however many of its replicates were scored."""
    if not (len(sheet.cases) and sheet.replicates.any()):
        return np.ones(len(sheet.done))
    scored = np.maximum(np.bincount(sheet.cases, has_score(sheet, metric)), 1)
    weights: Floats = (np.bincount(sheet.cases) / scored)[sheet.cases]
    return weights
