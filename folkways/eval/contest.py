"""Several assistants on the same cases: who wins, where, and at what cost in lost cases."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from folkways.eval import figures, paired
from folkways.eval.disparity import disparity
from folkways.eval.figures import Sheet
from folkways.eval.intervals import Ints
from folkways.eval.paired import Difference, Scores
from folkways.eval.scorecard import Metric, Scorecard
from folkways.records import Row

# Shares of cases lost that differ by this much are flagged, whether or not chance could explain it.
_UNEQUAL = 0.05


def ahead(row: Row) -> str:
    return str(row["first" if row["difference"] > 0 else "second"])


@dataclass(frozen=True)
class Contest:
    card: Scorecard
    # By label. All have the same cases.
    sheets: Mapping[str, Sheet]

    @property
    def cases(self) -> Sheet:
        """A row for each case, of which only the clusters and tags count."""
        sheet = next(iter(self.sheets.values()))
        rows = np.unique(sheet.cases, return_index=True)[1]
        tags = {name: column[rows] for name, column in sheet.tags.items()}
        return Sheet(sheet.clusters[rows], sheet.replicates[rows], sheet.done[rows], tags, {})

    def scores(self, metric: Metric) -> dict[str, Scores]:
        return {label: paired.by_case(sheet, metric) for label, sheet in self.sheets.items()}

    def pairs(self, metric: Metric) -> list[Row]:
        """Every two assistants, corrected for how many pairs there are."""
        return self._pairs(self.scores(metric), metric.high - metric.low)

    def pairs_without(self, metric: Metric, cases: Sequence[bool]) -> list[Row]:
        kept = ~np.array(cases)[:, None]
        rest = {
            k: replace(own, sums=own.sums * kept, weights=own.weights * kept) for k, own in self.scores(metric).items()
        }
        return self._pairs(rest, metric.high - metric.low)

    def pairs_at_equal_length(self, metric: Metric) -> list[Row]:
        lengths = {}
        for label, sheet in self.sheets.items():
            known = sheet.lengths > 0
            with np.errstate(invalid="ignore"):
                logs = np.bincount(sheet.cases, np.log(np.where(known, sheet.lengths, 1)))
                lengths[label] = logs / np.bincount(sheet.cases, known)
        scores, cases = self.scores(metric), self.cases
        rows = figures.lead_rows(cases, self.card)

        def measure(a: str, b: str) -> Difference:
            sides, longer = (scores[a].take(rows), scores[b].take(rows)), (lengths[a] - lengths[b])[rows]
            return paired.at_equal_length(*sides, cases.clusters[rows], metric.high - metric.low, longer)

        return self._each_pair(measure)

    def is_lost(self, label: str, metric: Metric) -> Any:
        """For each episode. A share with no items there is missing, but nothing was lost if the verdict came."""
        sheet, pooled = self.sheets[label], metric.shares or metric.items is not None
        return np.isnan([sheet.scores[name] for name in (sheet.weights if pooled else [metric.name])]).all(axis=0)

    def losses(self, metric: Metric) -> list[Row]:
        """Pairs as on a metric that is 1 for each episode with no score."""
        lost = {}
        for label, sheet in self.sheets.items():
            share = np.bincount(sheet.cases, self.is_lost(label, metric)) / np.bincount(sheet.cases)
            lost[label] = Scores(share[:, None], np.ones((len(share), 1)))
        rows = self._pairs(lost, 1)
        return [r | {"unequal": bool(r["ahead"]) or abs(r["difference"] or 0) >= _UNEQUAL - 1e-9} for r in rows]

    def subgroups(self, metric: Metric) -> list[Row]:
        """Corrected over all subgroups and pairs together."""
        scores, cases, width = self.scores(metric), self.cases, metric.high - metric.low
        varied = {by for by, column in cases.tags.items() if len(set(column)) > 1}
        rows = [
            {"by": by, "group": group, "first": a, "second": b} | _between(scores, a, b, cases, own, width).as_row()
            for by, group, own in figures.subgroups(cases, self.card)
            if by in varied and group
            for a, b in itertools.combinations(self.sheets, 2)
        ]
        return paired.corrected(rows, ahead)

    def disparities(self, metric: Metric) -> list[Row]:
        cases, rows = self.cases, []
        own = figures.lead_rows(cases, self.card)
        for (label, scores), by in itertools.product(self.scores(metric).items(), self.card.dimensions):
            named = own[cases.tags[by][own] != ""]
            if found := disparity(scores.take(named), cases.clusters[named], cases.tags[by][named]):
                rows.append({"assistant": label, "by": by, **found})
        return [row | {"p_adjusted": p} for row, p in zip(rows, paired.holm([row["p"] for row in rows]), strict=True)]

    def _pairs(self, scores: Mapping[str, Scores], width: float) -> list[Row]:
        cases = self.cases
        rows = figures.lead_rows(cases, self.card)
        return self._each_pair(lambda a, b: _between(scores, a, b, cases, rows, width))

    def _each_pair(self, measure: Callable[[str, str], Difference]) -> list[Row]:
        found = {pair: measure(*pair) for pair in itertools.combinations(self.sheets, 2)}
        rows = paired.corrected([{"first": a, "second": b} | own.as_row() for (a, b), own in found.items()], ahead)
        for row, own in zip(rows, found.values(), strict=True):
            more = 0 if row["ahead"] else paired.more_clusters(own, len(rows))
            each = own.cases / own.clusters if own.clusters else 1
            row |= {"more_clusters": more, "more_cases": more and round(more * each)}
        return rows


def winner(pairs: list[Row]) -> str | None:
    """The one that is clearly ahead of every other."""
    labels = dict.fromkeys(row[side] for row in pairs for side in ("first", "second"))
    return next((label for label in labels if sum(row["ahead"] == label for row in pairs) == len(labels) - 1), None)


def _between(scores: Mapping[str, Scores], a: str, b: str, cases: Sheet, rows: Ints, width: float) -> Difference:
    return paired.difference(scores[a].take(rows), scores[b].take(rows), cases.clusters[rows], width)
