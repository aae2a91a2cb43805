"""Paired tests of two assistants on the same cases: jackknife t tests, power analysis and Holm's correction."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import ndtri, stdtr, stdtrit

from folkways.core.records import Row
from folkways.eval.stats import intervals
from folkways.eval.stats.intervals import MIN_CLUSTERS, Floats, Ints, dense_ids, group_totals
from folkways.eval.stats.score_table import ScoreTable, as_counted
from folkways.store.scorecard import Metric

ALPHA, POWER = 0.05, 0.8
# Clusters that all lean one way do so by luck once in 2 ** (n - 1), which is under ALPHA from here.
MIN_CLUSTERS_TO_WIN = 6
# Replies within about this share of each other's length count as equally long.
_SAME_LENGTH = 0.05
_TINY = 1e-9


@dataclass(frozen=True)
class CaseTotals:
    """A metric's numerators and denominators, with a row for each case and a column for each ratio.

    Attributes:
        macro: The metric is the plain mean of its ratios. Otherwise it is its one ratio, or the harmonic mean of two.
    """

    sums: Floats
    weights: Floats
    macro: bool = False

    @property
    def scored(self) -> Any:
        """Whether each row has any weight."""
        return self.weights.any(axis=1)

    @property
    def value(self) -> float:
        """The metric over all rows together."""
        return float(self._metric(self.sums.sum(axis=0), self.weights.sum(axis=0)))

    @property
    def row_values(self) -> Any:
        """The metric of each row alone."""
        return self._metric(self.sums, self.weights)

    @property
    def jackknife(self) -> Any:
        """The metric with each row left out."""
        return self._metric(self.sums.sum(axis=0) - self.sums, self.weights.sum(axis=0) - self.weights)

    def take(self, rows: Any) -> "CaseTotals":
        return CaseTotals(self.sums[rows], self.weights[rows], self.macro)

    def group_by(self, groups: Ints, size: int = 0) -> "CaseTotals":
        """A row for each of at least `size` groups, which are numbered from 0."""
        return CaseTotals(group_totals(self.sums, groups, size), group_totals(self.weights, groups, size), self.macro)

    def _metric(self, sums: Floats, weights: Floats) -> Any:
        if self.macro:
            return intervals.macro_mean(sums, weights)
        with np.errstate(invalid="ignore", divide="ignore"):
            rates = np.where(weights > _TINY, sums / weights, np.nan)
        return rates[..., 0] if rates.shape[-1] == 1 else intervals.harmonic_mean(rates[..., 0], rates[..., 1])


@dataclass(frozen=True)
class PairedDifference:
    """The result of a paired test: the difference, its 95% interval and its two-sided p.

    Attributes:
        standard_error: Before any widening.
        differing: The number of clusters with any difference.
        unanimous: Whether every cluster leans the same way.
    """

    value: float | None
    cases: int
    clusters: int
    low: float | None = None
    high: float | None = None
    p: float | None = None
    standard_error: float | None = None
    differing: int = 0
    unanimous: bool = False

    def as_row(self) -> Row:
        test = {"difference": self.value, "low": self.low, "high": self.high, "p": self.p}
        return test | {"cases": self.cases, "clusters": self.clusters}


def case_totals(table: ScoreTable, metric: Metric) -> CaseTotals:
    """A metric's totals by case. Replicates are averaged, so that a case counts once however many were scored."""
    table = as_counted(table, metric)
    gate = table.scores[metric.gate] if metric.gate else 1
    names = metric.shares or (metric.name,)
    values = np.stack([table.scores[name] * gate for name in names], axis=1)
    weights = np.stack([table.weights.get(name, np.ones(len(values))) for name in names], axis=1) * ~np.isnan(values)
    episodes = CaseTotals(np.nan_to_num(values) * weights, weights)
    replicates = np.maximum(np.bincount(table.cases, episodes.scored), 1)[:, None]
    cases = episodes.group_by(table.cases)
    return CaseTotals(cases.sums / replicates, cases.weights / replicates, bool(metric.macro))


def paired_difference(first: CaseTotals, second: CaseTotals, clusters: Ints, width: float) -> PairedDifference:
    """First minus second, on the cases scored for both: a paired t test on a jackknife over clusters.

    `width` is that of the metric's scale, which bounds the interval.
    """
    both = first.scored & second.scored
    ids = dense_ids(clusters[both])
    first, second = first.take(both).group_by(ids), second.take(both).group_by(ids)
    value = first.value - second.value
    gaps = np.hstack([np.abs(first.sums - second.sums), np.abs(first.weights - second.weights)])
    differing = int((gaps > _TINY).any(axis=1).sum())
    result = _jackknife_t_test(value, first.jackknife - second.jackknife, differing, len(ids), width)
    return replace(result, unanimous=bool(((first.row_values - second.row_values) * np.sign(value) > _TINY).all()))


def length_controlled_difference(
    first: CaseTotals, second: CaseTotals, clusters: Ints, width: float, log_length_ratio: Floats
) -> PairedDifference:
    """The difference at equal length: the least-squares intercept of each case's difference on its log length ratio.

    Where one assistant is longer by nearly the same factor in every case, nothing can tell its length from its merit,
    and there is no value.
    """
    both = first.scored & second.scored & np.isfinite(log_length_ratio)
    first, second, clusters = first.take(both), second.take(both), clusters[both]
    x = log_length_ratio[both]
    unadjusted = paired_difference(first, second, clusters, width)
    if unadjusted.value is None or abs(x.mean()) < _SAME_LENGTH:
        return unadjusted
    if x.std() < max(_SAME_LENGTH / 5, abs(x.mean()) / 10):
        return PairedDifference(None, unadjusted.cases, unadjusted.clusters)
    y = unadjusted.value + len(x) * (_influence(first) - _influence(second))
    moments = group_totals(np.stack([np.ones(len(x)), x, y, x * x, x * y], axis=1), dense_ids(clusters))
    total = moments.sum(axis=0)
    differing = int((np.abs(moments[:, 2]) > _TINY).sum())
    return _jackknife_t_test(float(_intercept(total)), _intercept(total - moments), differing, len(x), width)


def additional_clusters_needed(result: PairedDifference, tests: int = 1) -> int | None:
    """A power analysis: the further clusters that give an 80% chance of a winner, if the true gap is the one seen.

    It is None if no gap was seen. The level is Bonferroni's for this many `tests`.
    """
    fewest = math.floor(math.log2(tests / ALPHA)) + 2
    if result.value is None or result.standard_error is None:
        return max(fewest - result.clusters, 1)
    if abs(result.value) < _TINY:
        return None
    noncentrality = stdtrit(result.clusters - 1, 1 - ALPHA / 2 / tests) + ndtri(POWER)
    factor = max((noncentrality * result.standard_error / result.value) ** 2, fewest / max(result.differing, 1))
    return max(math.ceil(result.clusters * factor - _TINY) - result.clusters, 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's step-down adjusted p values, which control the family-wise error rate. None stands for no test."""
    tests = sorted((p, position) for position, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for rank, (p, position) in enumerate(tests):
        adjusted[position] = floor = min(1.0, max(floor, (len(tests) - rank) * p))
    return adjusted


def is_significant(p: float | None) -> bool:
    """Whether there was a test, and its p is under 0.05."""
    return p is not None and p < ALPHA


def underpowered(adjusted: Sequence[float | None], min_p_values: Sequence[float]) -> list[bool]:
    """Whether each test fell short, and would have under Holm's correction even with the least p that it can give."""
    multiplier = sum(p is not None and not is_significant(p) for p in adjusted)
    tests = zip(adjusted, min_p_values, strict=True)
    return [p is None or not (is_significant(p) or is_significant(multiplier * least)) for p, least in tests]


def sign_test_floor(clusters: int) -> float:
    """The sign test's p for so many clusters that all lean one way. No p is lower, as a t test trusts few too much."""
    return 2.0 ** (1 - min(max(clusters, 1), 40))


def _jackknife_t_test(value: float, jackknife: Floats, differing: int, cases: int, width: float) -> PairedDifference:
    """`jackknife` is the value with each cluster left out, and `differing` counts the clusters with any difference."""
    n = len(jackknife)
    if not np.isfinite(value) or n < MIN_CLUSTERS or not np.isfinite(jackknife).all():
        return PairedDifference(value if np.isfinite(value) else None, cases, n)
    error = float(np.sqrt((n - 1) * jackknife.var()))
    critical_t = float(stdtrit(n - 1, 1 - ALPHA / 2))
    if abs(value) < _TINY and error < _TINY:
        margin = width * intervals.unseen_share(n)
        return PairedDifference(0.0, cases, n, low=-margin, high=margin, p=1.0, standard_error=margin / critical_t)
    floor = sign_test_floor(differing)
    widened = error
    if error < _TINY or floor >= ALPHA:
        widened = max(error, abs(value) / float(stdtrit(n - 1, 1 - min(floor, 0.5) / 2)))
    p = max(floor, float(2 * stdtr(n - 1, -abs(value) / widened)))
    value, low, high = (min(max(value + side * critical_t * widened, -width), width) for side in (0, -1, 1))
    return PairedDifference(value, cases, n, low=low, high=high, p=p, standard_error=error, differing=differing)


def _intercept(moments: Floats) -> Any:
    """The least-squares intercept of y on x, from the sums of 1, x, y, x * x and x * y."""
    n, sx, sy, sxx, sxy = moments.T
    with np.errstate(invalid="ignore", divide="ignore"):
        return (sy - sx * (n * sxy - sx * sy) / (n * sxx - sx * sx)) / n


def _influence(scores: CaseTotals) -> Any:
    """The influence function: each case's pull on the metric, to first order."""
    weights = scores.weights.sum(axis=0)
    rates = scores.sums.sum(axis=0) / weights
    slopes = np.ones(1) if len(rates) == 1 else 2 * (rates[::-1] / max(rates.sum(), _TINY)) ** 2
    return ((scores.sums - rates * scores.weights) / weights) @ slopes
