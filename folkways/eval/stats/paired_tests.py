"""Two assistants on the same cases: the difference, how sure it is, and what would settle it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import ndtri, stdtr, stdtrit

from folkways.eval.stats.bootstrap import MIN_CLUSTERS, Floats, Ints, harmonic_mean, macro_mean, unseen_share
from folkways.eval.stats.score_table import ScoreTable, as_counted
from folkways.store.scorecard import Metric

ALPHA, POWER = 0.05, 0.8
# Clusters that all lean one way do so by luck once in 2 ** (n - 1), which is under ALPHA from here.
FEWEST_TO_WIN = 6
# Replies within about this share of each other's length count as equally long.
_ALIKE = 0.05
_TINY = 1e-9


@dataclass(frozen=True)
class CaseTotals:
    """A row for each case. A metric is a ratio of column totals, or a mean of several such ratios."""

    sums: Floats
    weights: Floats
    # Otherwise two columns give their harmonic mean.
    macro: bool = False

    @property
    def scored(self) -> Any:
        return self.weights.any(axis=1)

    def take(self, rows: Any) -> "CaseTotals":
        return CaseTotals(self.sums[rows], self.weights[rows], self.macro)

    def by(self, groups: Ints, size: int = 0) -> "CaseTotals":
        return CaseTotals(totals(self.sums, groups, size), totals(self.weights, groups, size), self.macro)

    @property
    def value(self) -> float:
        return float(self.value_of(self.sums.sum(axis=0), self.weights.sum(axis=0)))

    def value_of(self, sums: Floats, weights: Floats) -> Any:
        if self.macro:
            return macro_mean(sums, weights)
        with np.errstate(invalid="ignore", divide="ignore"):
            rates = np.where(weights > _TINY, sums / weights, np.nan)
        return rates[..., 0] if rates.shape[-1] == 1 else harmonic_mean(rates[..., 0], rates[..., 1])


@dataclass(frozen=True)
class PairedDifference:
    value: float | None
    cases: int
    clusters: int
    low: float | None = None
    high: float | None = None
    p: float | None = None
    # The standard error, before any widening; and the clusters with any difference.
    error: float | None = None
    differing: int = 0
    # Whether every cluster leans the same way.
    unanimous: bool = False

    def as_row(self) -> dict[str, Any]:
        ends = {"low": self.low, "high": self.high, "p": self.p}
        return {"difference": self.value, **ends, "cases": self.cases, "clusters": self.clusters}


def totals(columns: Floats, groups: Ints, size: int = 0) -> Floats:
    return np.stack([np.bincount(groups, column, size) for column in columns.T], axis=1).astype(float)


def by_case(sheet: ScoreTable, metric: Metric) -> CaseTotals:
    """A case's replicates are averaged, so that it counts once however many of them were scored."""
    sheet = as_counted(sheet, metric)
    gate = sheet.scores[metric.gate] if metric.gate else 1
    names = metric.shares or (metric.name,)
    values = np.stack([sheet.scores[name] * gate for name in names], axis=1)
    weights = np.stack([sheet.weights.get(name, np.ones(len(values))) for name in names], axis=1) * ~np.isnan(values)
    whole = CaseTotals(np.nan_to_num(values) * weights, weights)
    times = np.maximum(np.bincount(sheet.cases, whole.scored), 1)[:, None]
    summed = whole.by(sheet.cases)
    return CaseTotals(summed.sums / times, summed.weights / times, bool(metric.macro))


def difference(first: CaseTotals, second: CaseTotals, clusters: Ints, width: float) -> PairedDifference:
    """First minus second, on the cases scored for both: a t interval on a jackknife over clusters."""
    both = first.scored & second.scored
    units = np.unique(clusters[both], return_inverse=True)[1]
    sides = first.take(both).by(units), second.take(both).by(units)
    value = sides[0].value - sides[1].value
    left = [s.value_of(s.sums.sum(axis=0) - s.sums, s.weights.sum(axis=0) - s.weights) for s in sides]
    gaps = np.hstack([np.abs(sides[0].sums - sides[1].sums), np.abs(sides[0].weights - sides[1].weights)])
    found = _tested(value, left[0] - left[1], int((gaps > _TINY).any(axis=1).sum()), int(both.sum()), width)
    each = [side.value_of(side.sums, side.weights) for side in sides]
    return replace(found, unanimous=bool(((each[0] - each[1]) * np.sign(value) > _TINY).all()))


def length_controlled_difference(
    first: CaseTotals, second: CaseTotals, clusters: Ints, width: float, longer: Floats
) -> PairedDifference:
    """The intercept of each case's difference on `longer`, the log of how much longer the first one's replies are.

    Where one assistant is longer by nearly the same factor in every case, nothing can tell its length from its merit.
    """
    both = first.scored & second.scored & np.isfinite(longer)
    plain = difference(first.take(both), second.take(both), clusters[both], width)
    x, units = longer[both], np.unique(clusters[both], return_inverse=True)[1]
    if plain.value is None or abs(x.mean()) < _ALIKE:
        return plain
    y = plain.value + len(x) * (_influence(first.take(both)) - _influence(second.take(both)))
    own = totals(np.stack([np.ones(len(x)), x, y, x * x, x * y], axis=1), units)

    def intercept(sums: Floats) -> Any:
        n, sx, sy, sxx, sxy = sums.T
        with np.errstate(invalid="ignore", divide="ignore"):
            return (sy - sx * (n * sxy - sx * sy) / (n * sxx - sx * sx)) / n

    if x.std() < max(_ALIKE / 5, abs(x.mean()) / 10):
        return PairedDifference(None, plain.cases, plain.clusters)
    differing = int((np.abs(own[:, 2]) > _TINY).sum())
    return _tested(float(intercept(own.sum(axis=0))), intercept(own.sum(axis=0) - own), differing, len(x), width)


def required_sample_size(found: PairedDifference, tests: int = 1) -> int | None:
    """For an 80% chance of a clear winner, if the true gap is the one seen. None if none was seen."""
    fewest = math.floor(math.log2(tests / ALPHA)) + 2
    if found.value is None or found.error is None:
        return max(fewest - found.clusters, 1)
    if abs(found.value) < _TINY:
        return None
    reach = stdtrit(found.clusters - 1, 1 - ALPHA / 2 / tests) + ndtri(POWER)
    factor = max((reach * found.error / found.value) ** 2, fewest / max(found.differing, 1))
    return max(math.ceil(found.clusters * factor - _TINY) - found.clusters, 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjusted so that the chance of any false finding among them stays within the level. None is no test."""
    tests = sorted((p, position) for position, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for rank, (p, position) in enumerate(tests):
        adjusted[position] = floor = min(1.0, max(floor, (len(tests) - rank) * p))
    return adjusted


def is_significant(p: float | None) -> bool:
    return p is not None and p < ALPHA


def corrected(rows: Sequence[dict[str, Any]], ahead: Callable[[dict[str, Any]], Any]) -> list[dict[str, Any]]:
    """Each row with its adjusted p, who is `ahead` if that is clear, and whether it had `too_few` clusters to be."""
    adjusted = holm([_weaker_p(row) for row in rows])
    left = tests_left(adjusted)
    return [
        row
        | {
            "p_adjusted": p,
            "ahead": ahead(row) if is_significant(p) else None,
            "too_few": not is_significant(p) and (p is None or not is_significant(left * least_p(row["clusters"]))),
        }
        for row, p in zip(rows, adjusted, strict=True)
    ]


def tests_left(adjusted: Sequence[float | None]) -> int:
    """What Holm's correction would multiply a p by, if it were the smallest of those that are not clear."""
    return sum(p is not None and not is_significant(p) for p in adjusted)


def least_p(clusters: int) -> float:
    """The chance that so many clusters all lean one way. No p is below it, since a t test trusts a few too much."""
    return 2.0 ** (1 - min(max(clusters, 1), 40))


def _weaker_p(row: dict[str, Any]) -> float | None:
    """A lead must be clear as it was scored, and also with the worst score for what the leader left unanswered."""
    p: float | None = row["p"]
    worst = row.get("worst_case")
    if p is None or worst is None:
        return p
    return max(p, worst["p"]) if worst["p"] is not None and worst["difference"] * row["difference"] > 0 else 1.0


def _tested(value: float, without: Floats, differing: int, cases: int, width: float) -> PairedDifference:
    """`without` is the value with each cluster left out, and `differing` counts the clusters with any difference."""
    n = len(without)
    if not np.isfinite(value) or n < MIN_CLUSTERS or not np.isfinite(without).all():
        return PairedDifference(value if np.isfinite(value) else None, cases, n)
    error, reach = float(np.sqrt((n - 1) * without.var())), float(stdtrit(n - 1, 1 - ALPHA / 2))
    if abs(value) < _TINY and error < _TINY:
        margin = width * unseen_share(n)
        return PairedDifference(0.0, cases, n, -margin, margin, 1.0, margin / reach)
    floor = least_p(differing)
    wide = error
    if error < _TINY or floor >= ALPHA:
        wide = max(error, abs(value) / float(stdtrit(n - 1, 1 - min(floor, 0.5) / 2)))
    p = max(floor, float(2 * stdtr(n - 1, -abs(value) / wide)))
    value, low, high = (min(max(value + side * reach * wide, -width), width) for side in (0, -1, 1))
    return PairedDifference(value, cases, n, low, high, p, error, differing)


def _influence(scores: CaseTotals) -> Floats:
    """Each case's pull on the metric, to first order."""
    weights = scores.weights.sum(axis=0)
    rates = scores.sums.sum(axis=0) / weights
    slopes = np.ones(1) if len(rates) == 1 else 2 * (rates[::-1] / max(rates.sum(), _TINY)) ** 2
    pulls: Floats = ((scores.sums - rates * scores.weights) / weights) @ slopes
    return pulls
