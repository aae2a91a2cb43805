"""One assistant's figures under one judge: means, paired gaps and disparities, overall and by subgroup."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from folkways.eval.intervals import Estimate, Floats, Ints, estimate, harmonic, macro_mean, of_totals, spread
from folkways.eval.scorecard import Gap, Metric, Scorecard, Slice

Figure = dict[str, Any]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Sheet:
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


def means(sheet: Sheet, card: Scorecard) -> tuple[list[Figure], list[Figure]]:
    """The mean of each metric, and each headline metric's disparity along each dimension."""
    figures = []
    rated: dict[tuple[str, str], dict[str, tuple[Estimate, Figure]]] = {}
    for by, group, rows in subgroups(sheet, card):
        for metric in card.metrics:
            found, figure = _mean(sheet, metric, by, group, rows)
            figures.append(figure)
            if by and group and metric.headline and not _leads(card, by):
                rated.setdefault((metric.name, by), {})[group] = found, figure
    named = {metric.name: metric for metric in card.metrics}
    return figures, [_disparity(named[name], by, groups) for (name, by), groups in rated.items() if len(groups) > 1]


def overall(sheet: Sheet, card: Scorecard, metric: Metric) -> Figure:
    return _mean(sheet, metric, None, None, lead_rows(sheet, card))[1]


def of_slice(sheet: Sheet, card: Scorecard, part: Slice) -> list[Figure]:
    """`sheet` holds the slice's items only. A metric that is not made of items has no figure for it."""
    metrics = [metric for metric in card.metrics if metric.shares or metric.items is not None]
    return [_mean(sheet, metric, part.by, part.group, lead_rows(sheet, card))[1] for metric in metrics]


def gaps(sheet: Sheet, card: Scorecard) -> list[Figure]:
    """A pair counts only if both sides were scored, and belongs to the subgroups of its first side."""
    if card.gap is None:
        return []
    first, second = _pairs(sheet, card.gap)
    pairs = Sheet(
        clusters=sheet.clusters[first],
        replicates=sheet.replicates[first],
        done=sheet.done[first] & sheet.done[second],
        tags={name: column[first] for name, column in sheet.tags.items()},
        scores={name: column[first] - column[second] for name, column in sheet.scores.items()},
    )
    figures = []
    for by, group, rows in subgroups(pairs, card) if len(first) else ():
        for metric in card.metrics:
            values, width = pairs.scores[metric.name][rows], metric.high - metric.low
            found = estimate(values, pairs.clusters[rows], (-width, width))
            figures.append(_figure(metric, by, group, found, values, pairs.done[rows]))
    return figures


def _mean(sheet: Sheet, metric: Metric, by: str | None, group: str | None, rows: Ints) -> tuple[Estimate, Figure]:
    clusters = sheet.clusters[rows]
    if metric.harmonic:
        gate = sheet.scores[metric.gate][rows] if metric.gate else 1
        rates = [(sheet.scores[name][rows] * gate, sheet.weights[name][rows]) for name in metric.harmonic]
        # An episode is scored if it has either rate.
        found, values = harmonic(rates, clusters), np.fmax(rates[0][0], rates[1][0])
    elif metric.macro:
        every = np.stack([sheet.weights[name][rows] for name in metric.macro], axis=1)
        met = np.nan_to_num(np.stack([sheet.scores[name][rows] for name in metric.macro], axis=1)) * every
        has, values = every.any(axis=1), np.where(every.any(axis=1), 0, np.nan)
        found = of_totals(np.hstack([met, every])[has], clusters[has], lambda sums: macro_mean(*np.split(sums, 2, -1)))
    else:
        values = sheet.scores[metric.name][rows]
        weights = sheet.weights[metric.name][rows] if metric.items is not None else None
        found = estimate(values, clusters, (metric.low, metric.high), weights)
    if metric.baseline:
        found = Estimate(found.value, None, None, found.clusters)
    figure = _figure(metric, by, group, found, values, sheet.done[rows])
    if metric.items is not None:
        figure["items"] = int(sheet.weights[metric.name][rows].sum())
    return found, figure


def _pairs(sheet: Sheet, gap: Gap) -> tuple[Ints, Ints]:
    keys = sheet.clusters * (sheet.replicates.max() + 1) + sheet.replicates
    first, second = (np.flatnonzero(sheet.tags[gap.tag] == side) for side in (gap.first, gap.second))
    _, in_first, in_second = np.intersect1d(keys[first], keys[second], return_indices=True)
    return first[in_first], second[in_second]


def subgroups(sheet: Sheet, card: Scorecard) -> Iterator[tuple[str | None, str | None, Ints]]:
    leading = lead_rows(sheet, card)
    yield None, None, leading
    for by in card.dimensions:
        among = np.arange(len(sheet.done)) if _leads(card, by) else leading
        rows: dict[str, list[int]] = {}
        for row, group in zip(among.tolist(), sheet.tags[by][among], strict=True):
            rows.setdefault(group, []).append(row)
        for group in sorted(rows):
            yield by, group, np.array(rows[group])


def _leads(card: Scorecard, by: str) -> bool:
    return card.lead is not None and card.lead[0] == by


def lead_rows(sheet: Sheet, card: Scorecard) -> Ints:
    return np.flatnonzero(sheet.tags[card.lead[0]] == card.lead[1]) if card.lead else np.arange(len(sheet.done))


def _figure(metric: Metric, by: str | None, group: str | None, found: Estimate, values: Floats, done: Mask) -> Figure:
    return {
        "metric": metric.name,
        "by": by,
        "group": group,
        "value": found.value,
        "low": found.low,
        "high": found.high,
        "planned": len(values),
        "finished": int(done.sum()),
        "scored": int((~np.isnan(values)).sum()),
        "clusters": found.clusters,
    }


def _disparity(metric: Metric, by: str, groups: Mapping[str, tuple[Estimate, Figure]]) -> Figure:
    """Only subgroups with enough clusters for an interval take part."""
    usable = {name: found for name, (found, _) in groups.items() if found.low is not None}
    figure: Figure = {"metric": metric.name, "by": by, **dict.fromkeys(("value", "low", "high", "best", "worst"))}
    if len(usable) > 1:
        figure["value"], figure["low"], figure["high"] = spread(list(usable.values()), (metric.low, metric.high))
        for end, pick in (("best", max), ("worst", min)) if figure["value"] > 1e-9 else ():
            extreme = pick(found.value or 0.0 for found in usable.values())
            figure[end] = [name for name, found in usable.items() if abs((found.value or 0.0) - extreme) < 1e-9]
    counts = {key: sum(groups[name][1][key] for name in usable) for key in ("planned", "finished", "scored")}
    return figure | counts | {"groups": len(usable), "groups_left_out": len(groups) - len(usable)}
