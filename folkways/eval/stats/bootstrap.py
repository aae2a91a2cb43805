"""95% intervals for bounded scores, which keep their coverage when the scores are skewed and the clusters are few."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, ndtr, ndtri, stdtrit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

MIN_CLUSTERS = 5
_TAIL = 0.025
_Z = float(ndtri(1 - _TAIL))
# The share of clusters in a tail that a small sample can miss altogether.
_RARE = 0.04


@dataclass(frozen=True)
class Estimate:
    value: float | None
    low: float | None
    high: float | None
    clusters: int


def bootstrap_mean(
    values: Floats, clusters: Ints, bounds: tuple[float, float], weights: Floats | None = None
) -> Estimate:
    """The mean of the values that are not NaN, with its interval."""
    totals = _by_cluster(_terms(values, weights), clusters)
    sums, counts = totals[totals[:, 1] > 0].T
    n = len(counts)
    mean = float(sums.sum() / counts.sum()) if n else None
    if mean is None or n < MIN_CLUSTERS:
        return Estimate(mean, None, None, n)
    without = (sums.sum() - sums) / (counts.sum() - counts)
    if _is_constant(without):
        # A variance of zero would claim certainty.
        unseen = unseen_share(n)
        return Estimate(mean, mean - unseen * (mean - bounds[0]), mean + unseen * (bounds[1] - mean), n)
    # No scores vary more than those that are all at the scale's ends, with each cluster as one trial (Kish's count).
    fewest = float(counts.sum() ** 2 / (counts**2).sum())
    # A scale around zero holds differences, and either of their sides can fall far.
    return from_jackknife(mean, without, bounds, fewest=fewest, both_tails=bounds[0] == -bounds[1])


def from_jackknife(
    value: float, without: Floats, bounds: tuple[float, float], *, fewest: float = 0, both_tails: bool = False
) -> Estimate:
    """Korn and Graubard's interval. `without` is the value with each cluster left out.

    The value is read as a share of its scale. It gets the exact binomial interval for the number of trials that would
    be as precise as the clusters are, by Student's t, and at least `fewest`.

    A sample that missed a long tail looks too sure. So the variance on that side gains one cluster out in the tail,
    weighted by the chance of such a miss. A score's tail is as long as the extra room that its scale leaves on one
    side. With `both_tails`, each reaches the scale's end.
    """
    n, width = len(without), bounds[1] - bounds[0]
    margin = float(stdtrit(n - 1, 1 - _TAIL) * np.sqrt((n - 1) * without.var()))
    if not (bounds[0] < value < bounds[1] and np.isfinite(width)):
        low, high = value - margin, value + margin
        if bounds[0] <= value <= bounds[1]:
            low, high = max(low, bounds[0]), min(high, bounds[1])
        return Estimate(value, low, high, n)
    share = (value - bounds[0]) / width

    def trials(room: float) -> float:
        tail = room if both_tails else max(room - (1 - room), 0)
        missed = (1 - _RARE) ** n * (tail / n) ** 2
        return max(share * (1 - share) / ((margin / width / _Z) ** 2 + missed), fewest)

    below, above = trials(share), trials(1 - share)
    low, high = exact_interval(share * below, below)[0], exact_interval(share * above, above)[1]
    return Estimate(value, bounds[0] + width * low, bounds[0] + width * high, n)


def exact_interval(hits: float, trials: float) -> tuple[float, float]:
    """Clopper and Pearson's, for a rate."""
    low = float(betaincinv(hits, trials - hits + 1, _TAIL)) if hits > 0 else 0.0
    high = float(betaincinv(hits + 1, trials - hits, 1 - _TAIL)) if hits < trials else 1.0
    return low, high


def estimate_columns(**found: Estimate) -> dict[str, Any]:
    """As the columns NAME, NAME_low and NAME_high of a row."""
    ends = {"": "value", "_low": "low", "_high": "high"}
    return {name + end: getattr(own, field) for name, own in found.items() for end, field in ends.items()}


def unseen_share(n: int) -> float:
    """The share of clusters that could differ, although all of `n` agreed."""
    return float(1 - _TAIL ** (1 / n))


def bootstrap_statistic(
    rows: Floats, clusters: Ints, statistic: Callable[[Floats], Any], bounds: tuple[float, float] = (0, 1)
) -> Estimate:
    """A function of the columns' totals. It gets no interval if no cluster moves it, or if it is void without one."""
    totals = _by_cluster(rows, clusters)
    if not (n := len(totals)):
        return Estimate(None, None, None, 0)
    with np.errstate(invalid="ignore", divide="ignore"):
        value, without = float(statistic(totals.sum(axis=0))), statistic(totals.sum(axis=0) - totals)
    if not np.isfinite(value):
        return Estimate(None, None, None, n)
    if n < MIN_CLUSTERS or not np.isfinite(without).all() or _is_constant(without):
        return Estimate(value, None, None, n)
    # A label that the sample lacks could move it either way.
    return from_jackknife(value, without, bounds, both_tails=True)


def harmonic_mean(first: Any, second: Any) -> Any:
    """Of two rates, or two arrays of them. It is 0 where both are."""
    return 2 * first * second / np.maximum(first + second, np.finfo(float).tiny)


def harmonic(rates: Sequence[tuple[Floats, Floats]], clusters: Ints) -> Estimate:
    """The harmonic mean of two pooled rates, each given as values and weights. A cluster leaves both at once."""
    first, second = (bootstrap_mean(values, clusters, (0, 1), weights) for values, weights in rates)
    n = min(first.clusters, second.clusters)
    value = float(harmonic_mean(first.value, second.value)) if n else None
    if value is None or n < MIN_CLUSTERS:
        return Estimate(value, None, None, n)
    totals = _by_cluster(np.hstack([_terms(values, weights) for values, weights in rates]), clusters)
    rest = totals.sum(axis=0) - totals[totals.any(axis=1)]
    shares = rest[:, 0] / rest[:, 1], rest[:, 2] / rest[:, 3]
    without = harmonic_mean(*shares)
    if any(map(_is_constant, (*shares, without))):
        # The mean rises with both rates, so their own ends bound it.
        ends = harmonic_mean(first.low, second.low), harmonic_mean(first.high, second.high)
        return Estimate(value, float(ends[0]), float(ends[1]), n)
    return replace(from_jackknife(value, without, (0, 1)), clusters=n)


def macro_mean(sums: Floats, weights: Floats) -> Any:
    """Over the last axis, of the shares that have any weight."""
    present = weights > 1e-9
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(present, sums / weights, 0).sum(axis=-1) / present.sum(axis=-1)


def spread(groups: Sequence[Estimate], bounds: tuple[float, float]) -> tuple[float, float, float]:
    """Best minus worst mean, and its interval. Every group must have an interval of its own.

    Noise alone makes that difference positive, so an interval around it would never reach zero. Instead each pair's
    difference gets one from the two groups' own (Zou and Donner), widened to hold for all pairs at once (Tukey).
    """
    means, lows, highs = np.array([(group.value, group.low, group.high) for group in groups], float).T
    factor = _tukey(len(groups))
    down, up = factor * (means - lows), factor * (highs - means)
    low = high = 0.0
    for index, mean in enumerate(means):
        others = np.arange(len(means)) != index
        low = max(low, float((mean - means - np.hypot(down[index], up))[others].max()))
        high = max(high, float((mean - means + np.hypot(up[index], down))[others].max()))
    return float(np.ptp(means)), low, min(bounds[1] - bounds[0], high)


@functools.cache
def _tukey(groups: int) -> float:
    """How many times wider the 95% range of this many normal errors is than that of two."""
    lowest, step = np.linspace(-8, 8, 321, retstep=True)
    ranges = np.linspace(2, 10, 401)
    density = np.exp(-(lowest**2) / 2) / np.sqrt(2 * np.pi)
    within = groups * step * (ndtr(lowest + ranges[:, None]) - ndtr(lowest)) ** (groups - 1) @ density
    return float(np.interp(1 - 2 * _TAIL, within, ranges) / (np.sqrt(2) * _Z))


def _terms(values: Floats, weights: Floats | None) -> Floats:
    """Two columns, whose totals give the weighted mean of the values that are not NaN."""
    counts = np.where(np.isnan(values), 0.0, 1.0 if weights is None else weights)
    return np.column_stack([np.where(counts > 0, values, 0) * counts, counts])


def _by_cluster(rows: Floats, clusters: Ints) -> Floats:
    index = np.unique(clusters, return_inverse=True)[1]
    return np.column_stack([np.bincount(index, column) for column in rows.T]).astype(float)


def _is_constant(without: Floats) -> bool:
    return bool(np.ptp(without) * len(without) < 1e-8)
