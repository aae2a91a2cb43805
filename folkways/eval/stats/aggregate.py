"""One assistant's figures under one judge: means, paired gaps and disparities, overall and by subgroup."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from folkways.eval.stats.bootstrap import (
    Estimate,
    Floats,
    Ints,
    bootstrap_mean,
    bootstrap_statistic,
    harmonic,
    macro_mean,
    spread,
)
from folkways.eval.stats.paired_tests import by_case
from folkways.eval.stats.score_table import ScoreTable, as_counted, case_weights, shared_rows, worst_case
from folkways.store.scorecard import ItemSubgroup, Metric, PairedGapSpec, Scorecard

Figure = dict[str, Any]


def means(sheet: ScoreTable, card: Scorecard) -> tuple[list[Figure], list[Figure]]:
    """The mean of each metric, and each headline metric's disparity along each dimension."""
    figures = []
    rated: dict[tuple[str, str], dict[str, tuple[Estimate, Figure]]] = {}
    columns = [_MetricColumn(sheet, metric) for metric in card.metrics]
    for by, group, rows in subgroups(sheet, card):
        for column in columns:
            found, figure = column.mean(by, group, rows)
            figures.append(figure)
            if by and group and column.metric.headline and not _leads(card, by):
                # A disparity is within one assistant, so another's losses must not hide it.
                if figure["shared"] < figure["scored"]:
                    found = column.estimate(rows)
                rated.setdefault((column.metric.name, by), {})[group] = found, figure
    named = {metric.name: metric for metric in card.metrics}
    return figures, [_disparity(named[name], by, groups) for (name, by), groups in rated.items() if len(groups) > 1]


def overall(sheet: ScoreTable, card: Scorecard, metric: Metric) -> Figure:
    return _MetricColumn(sheet, metric).mean(None, None, lead_rows(sheet, card))[1]


def of_slice(sheet: ScoreTable, card: Scorecard, part: ItemSubgroup) -> list[Figure]:
    """`sheet` holds the slice's items only. A metric that is not made of items has no figure for it."""
    metrics = [metric for metric in card.metrics if metric.shares or metric.items is not None]
    return [_MetricColumn(sheet, metric).mean(part.by, part.group, lead_rows(sheet, card))[1] for metric in metrics]


def gaps(sheet: ScoreTable, card: Scorecard) -> list[Figure]:
    """Within one assistant. A pair counts if both sides were scored, and is in the subgroups of its first side."""
    if card.gap is None or not len((pairs := _paired(sheet, card.gap)).done):
        return []
    widths = [dataclasses.replace(m, low=m.low - m.high, high=m.high - m.low) for m in card.metrics]
    columns = [_MetricColumn(pairs, metric) for metric in widths]
    return [column.mean(*subgroup)[1] for subgroup in subgroups(pairs, card) for column in columns]


def unanswered(sheet: ScoreTable, card: Scorecard) -> list[Figure]:
    """Overall and by subgroup, the shares of played episodes that the assistant refused, and that it failed."""
    found = []
    played = ~sheet.pending | sheet.done
    kinds = {"refused": sheet.refused, "failed": sheet.failed & ~sheet.refused}
    for by, group, rows in subgroups(sheet, card):
        figure: Figure = {"by": by, "group": group, "played": int(played[rows].sum())}
        for kind, column in kinds.items():
            episodes = int(column[rows].sum())
            figure |= {kind: episodes, f"{kind}_share": episodes / figure["played"] if figure["played"] else None}
        found.append(figure)
    return found


class _MetricColumn:
    """One metric of a sheet, from which the mean of any rows can be taken."""

    def __init__(self, sheet: ScoreTable, metric: Metric) -> None:
        self.metric, self._sheet, self._weights = metric, as_counted(sheet, metric), case_weights(sheet, metric)

    def mean(self, by: str | None, group: str | None, rows: Ints) -> tuple[Estimate, Figure]:
        sheet, metric = self._sheet, self.metric
        shared = shared_rows(sheet, metric, rows)
        found, scored = self.estimate(shared), self._scored(rows)
        if metric.baseline:
            found = Estimate(found.value, None, None, found.clusters)
        figure: Figure = {
            "metric": metric.name,
            "by": by,
            "group": group,
            "value": found.value,
            "low": found.low,
            "high": found.high,
            "planned": len(rows),
            "finished": int(sheet.done[rows].sum()),
            "scored": scored,
            "shared": scored if len(shared) == len(rows) else self._scored(shared),
            "clusters": found.clusters,
        }
        if metric.items is not None:
            figure["items"] = int(sheet.weights[metric.name][shared].sum())
        if by is None and metric.ranks and len(sheet.failed):
            figure["worst_case"] = self._worst_case(rows)
        return found, figure

    def estimate(self, rows: Ints) -> Estimate:
        sheet, metric = self._sheet, self.metric
        clusters, each = sheet.clusters[rows], self._weights[rows]
        if metric.harmonic:
            gate = sheet.scores[metric.gate][rows] if metric.gate else 1
            rates = [(sheet.scores[name][rows] * gate, sheet.weights[name][rows] * each) for name in metric.harmonic]
            return harmonic(rates, clusters)
        if metric.macro:
            every = np.stack([sheet.weights[name][rows] * each for name in metric.macro], axis=1)
            met = np.nan_to_num(np.stack([sheet.scores[name][rows] for name in metric.macro], axis=1)) * every
            has = every.any(axis=1)
            return bootstrap_statistic(
                np.hstack([met, every])[has], clusters[has], lambda s: macro_mean(*np.split(s, 2, -1))
            )
        weights = each if metric.items is None else sheet.weights[metric.name][rows] * each
        return bootstrap_mean(sheet.scores[metric.name][rows], clusters, (metric.low, metric.high), weights)

    def _scored(self, rows: Ints) -> int:
        """An episode is scored if it has any of the metric's shares."""
        scores, metric = self._sheet.scores, self.metric
        gate = scores[metric.gate][rows] if metric.gate else 1
        values: list[Floats] = [scores[name][rows] * gate for name in metric.shares or [metric.name]]
        return int((~np.isnan(values).all(axis=0)).sum())

    def _worst_case(self, rows: Ints) -> float | None:
        """Over all of the assistant's own cases, so that no other's loss moves it."""
        cases = by_case(worst_case(self._sheet, self.metric), self.metric)
        value = cases.take(np.unique(self._sheet.cases[rows])).value
        return value if np.isfinite(value) else None


def _paired(sheet: ScoreTable, gap: PairedGapSpec) -> ScoreTable:
    """A row for each pair, with the first side's scores minus the second's."""
    keys = sheet.clusters * (sheet.replicates.max() + 1) + sheet.replicates
    first, second = (np.flatnonzero(sheet.tags[gap.tag] == side) for side in (gap.first, gap.second))
    _, in_first, in_second = np.intersect1d(keys[first], keys[second], return_indices=True)
    first, second = first[in_first], second[in_second]
    return ScoreTable(
        clusters=sheet.clusters[first],
        replicates=sheet.replicates[first],
        done=sheet.done[first] & sheet.done[second],
        tags={name: column[first] for name, column in sheet.tags.items()},
        scores={name: column[first] - column[second] for name, column in sheet.scores.items()},
        cases=sheet.clusters[first],
    )


def subgroups(sheet: ScoreTable, card: Scorecard) -> Iterator[tuple[str | None, str | None, Ints]]:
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


def lead_rows(sheet: ScoreTable, card: Scorecard) -> Ints:
    return np.flatnonzero(sheet.tags[card.lead[0]] == card.lead[1]) if card.lead else np.arange(len(sheet.done))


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
