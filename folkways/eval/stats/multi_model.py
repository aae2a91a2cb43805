"""Several assistants on the same cases: who wins, where, and at what cost in lost cases."""

import functools
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from folkways.core.records import Row
from folkways.eval.stats import aggregate, paired_tests
from folkways.eval.stats.bootstrap import Ints
from folkways.eval.stats.disparity import disparity
from folkways.eval.stats.paired_tests import CaseTotals, PairedDifference
from folkways.eval.stats.score_table import Mask, ScoreTable, has_score, worst_case
from folkways.store.scorecard import Metric, Scorecard, rate

# Shares of cases lost that differ by this much are flagged, whether or not chance could explain it.
_UNEQUAL = 0.05
# A subgroup too small for a test is still named if the winner loses all of it, by this share of the scale.
_FEWEST_FOR_A_SIGN, _LARGE = 3, 0.25
_SHARE = rate("share", "Share")
# The first assistant minus the second, on these scores.
Measure = Callable[[str, str, Mapping[str, CaseTotals]], PairedDifference]


def ahead(row: Row) -> str:
    return str(row["first" if row["difference"] > 0 else "second"])


def is_undone(row: Row) -> bool:
    """Whether a lead is gone, or no longer clear, once what the leader refused or failed gets the worst score."""
    worst = row["worst_case"]
    if row["ahead"] or not worst:
        return False
    is_turned = worst["difference"] * row["difference"] <= 0
    return bool(is_turned or (paired_tests.is_significant(row["p"]) and not paired_tests.is_significant(worst["p"])))


@dataclass(frozen=True)
class MultiModelComparison:
    card: Scorecard
    # By label. All have the same cases.
    sheets: Mapping[str, ScoreTable]

    @functools.cached_property
    def cases(self) -> ScoreTable:
        """A row for each case, of which only the clusters and tags count."""
        sheet = next(iter(self.sheets.values()))
        rows = np.unique(sheet.cases, return_index=True)[1]
        tags = {name: column[rows] for name, column in sheet.tags.items()}
        return ScoreTable(sheet.clusters[rows], sheet.replicates[rows], sheet.done[rows], tags, {})

    def scores(self, metric: Metric) -> dict[str, CaseTotals]:
        return {label: paired_tests.by_case(sheet, metric) for label, sheet in self.sheets.items()}

    def worst_scores(self, metric: Metric) -> dict[str, CaseTotals]:
        """For each assistant that refused or failed episodes, its scores with the worst one given to those."""
        failing = ((label, sheet) for label, sheet in self.sheets.items() if (sheet.failed | sheet.refused).any())
        return {label: paired_tests.by_case(worst_case(sheet, metric), metric) for label, sheet in failing}

    def pairs(self, metric: Metric) -> list[Row]:
        """Every two assistants, corrected for how many pairs there are."""
        return self._pairs(self.scores(metric), self.worst_scores(metric), self._on(self._lead_rows, metric))

    def pairs_without(self, metric: Metric, cases: Sequence[bool]) -> list[Row]:
        rows = self._lead_rows[~np.array(cases)[self._lead_rows]]
        return self._pairs(self.scores(metric), self.worst_scores(metric), self._on(rows, metric))

    def pairs_at_equal_length(self, metric: Metric) -> list[Row]:
        lengths, rows = {}, self._lead_rows
        for label, sheet in self.sheets.items():
            known = sheet.lengths > 0
            with np.errstate(invalid="ignore"):
                logs = np.bincount(sheet.cases, np.log(np.where(known, sheet.lengths, 1)))
                own = logs / np.bincount(sheet.cases, known)
            # A refused or failed episode has no length, and must not drop out for that.
            lengths[label] = np.nan_to_num(own, nan=float(np.nanmean(own))) if known.any() else own

        def measure(a: str, b: str, scores: Mapping[str, CaseTotals]) -> PairedDifference:
            sides, longer = (scores[a].take(rows), scores[b].take(rows)), (lengths[a] - lengths[b])[rows]
            return paired_tests.length_controlled_difference(
                *sides, self.cases.clusters[rows], metric.high - metric.low, longer
            )

        return self._pairs(self.scores(metric), self.worst_scores(metric), measure)

    def at_worst(self, label: str, other: str, metric: Metric) -> PairedDifference:
        """`label` minus `other`, with the worst score for each episode that `label` refused or failed."""
        scores = {label: paired_tests.by_case(worst_case(self.sheets[label], metric), metric)}
        scores[other] = paired_tests.by_case(self.sheets[other], metric)
        return self._on(self._lead_rows, metric)(label, other, scores)

    def is_lost(self, label: str, metric: Metric) -> Mask:
        """For each episode, whether it has ended with no score."""
        return ~(has_score(self.sheets[label], metric) | self.sheets[label].pending)

    def losses(self, metric: Metric) -> list[Row]:
        """Pairs as on a metric that is 1 for each lost episode, and missing for a pending one."""
        lost = {}
        for label, sheet in self.sheets.items():
            ended = np.bincount(sheet.cases, ~sheet.pending)[:, None]
            share = np.bincount(sheet.cases, self.is_lost(label, metric))[:, None] / np.maximum(ended, 1)
            lost[label] = CaseTotals(share, (ended > 0).astype(float))
        rows = self._pairs(lost, {}, self._on(self._lead_rows, _SHARE))
        return [r | {"unequal": bool(r["ahead"]) or abs(r["difference"] or 0) >= _UNEQUAL - 1e-9} for r in rows]

    def subgroups(self, metric: Metric, best: str | None = None) -> list[Row]:
        """Corrected over all subgroups and pairs together. `best` is the winner overall."""
        scores, worst = self.scores(metric), self.worst_scores(metric)
        varied = {by for by, column in self.cases.tags.items() if len(set(column)) > 1}
        found = [
            ({"by": by, "group": group} | row, difference)
            for by, group, own in aggregate.subgroups(self.cases, self.card)
            if by in varied and group
            for row, difference in self._each_pair(scores, worst, self._on(own, metric))
        ]
        rows = paired_tests.corrected([row for row, _ in found], ahead)
        return [
            row | {"reversal": _is_reversal(row, difference, best, metric)}
            for row, (_, difference) in zip(rows, found, strict=True)
        ]

    def disparities(self, metric: Metric) -> list[Row]:
        cases, own, rows = self.cases, self._lead_rows, []
        for (label, scores), by in itertools.product(self.scores(metric).items(), self.card.dimensions):
            named = own[cases.tags[by][own] != ""]
            if found := disparity(scores.take(named), cases.clusters[named], cases.tags[by][named]):
                rows.append({"assistant": label, "by": by, **found})
        adjusted = paired_tests.holm([row["p"] for row in rows])
        left = paired_tests.tests_left(adjusted)
        for row, p in zip(rows, adjusted, strict=True):
            at_best = left * row.pop("least_p")
            row |= {
                "p_adjusted": p,
                "too_few": not (paired_tests.is_significant(p) or paired_tests.is_significant(at_best)),
            }
        return rows

    @functools.cached_property
    def _lead_rows(self) -> Ints:
        return aggregate.lead_rows(self.cases, self.card)

    def _on(self, rows: Ints, metric: Metric) -> Measure:
        clusters, width = self.cases.clusters[rows], metric.high - metric.low
        return lambda a, b, scores: paired_tests.difference(scores[a].take(rows), scores[b].take(rows), clusters, width)

    def _each_pair(
        self, scores: dict[str, CaseTotals], worst: Mapping[str, CaseTotals], measure: Measure
    ) -> Iterator[tuple[Row, PairedDifference]]:
        for a, b in itertools.combinations(self.sheets, 2):
            found = measure(a, b, scores)
            row = {"first": a, "second": b, **found.as_row(), "worst_case": None}
            if found.value and (leader := ahead(row)) in worst:
                at_worst = measure(a, b, scores | {leader: worst[leader]})
                row["worst_case"] = {"of": leader, **at_worst.as_row()} if at_worst != found else None
            yield row, found

    def _pairs(self, scores: dict[str, CaseTotals], worst: Mapping[str, CaseTotals], measure: Measure) -> list[Row]:
        found = list(self._each_pair(scores, worst, measure))
        rows = paired_tests.corrected([row for row, _ in found], ahead)
        for row, (_, own) in zip(rows, found, strict=True):
            more = 0 if row["ahead"] else paired_tests.required_sample_size(own, len(rows))
            each = own.cases / own.clusters if own.clusters else 1
            row |= {"more_clusters": more, "more_cases": more and round(more * each)}
        return rows


def winner(pairs: list[Row]) -> str | None:
    """The one that is clearly ahead of every other."""
    labels = dict.fromkeys(row[side] for row in pairs for side in ("first", "second"))
    return next((label for label in labels if sum(row["ahead"] == label for row in pairs) == len(labels) - 1), None)


def _is_reversal(row: Row, found: PairedDifference, best: str | None, metric: Metric) -> bool:
    """Whether the winner loses this subgroup. No correction applies, since luck seldom works against a real lead."""
    if not found.value or best not in (row["first"], row["second"]) or ahead(row) == best:
        return False
    is_large = abs(found.value) >= _LARGE * metric.usual_range
    return paired_tests.is_significant(found.p) or (
        found.unanimous and is_large and found.clusters >= _FEWEST_FOR_A_SIGN
    )
