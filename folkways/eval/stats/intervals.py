"""95% confidence intervals for bounded scores: Korn-Graubard intervals on a delete-one-cluster jackknife.

They keep their coverage when the scores are skewed and the clusters are few. Nothing here draws random numbers.
"""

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
    """A point estimate, its 95% interval and the number of clusters behind it. What cannot be estimated is None."""

    value: float | None
    low: float | None
    high: float | None
    clusters: int


def estimate_mean(
    values: Floats, clusters: Ints, bounds: tuple[float, float], weights: Floats | None = None
) -> Estimate:
    """The mean of the values that are not NaN, with a Korn-Graubard interval if there are `MIN_CLUSTERS` or more.

    Args:
        clusters: Each value's cluster. Values of one cluster need not be independent.
        bounds: The ends of the scale.
        weights: Each value's weight, by default 1.
    """
    totals = group_totals(_mean_terms(values, weights), dense_ids(clusters))
    sums, counts = totals[totals[:, 1] > 0].T
    n = len(counts)
    mean = float(sums.sum() / counts.sum()) if n else None
    if mean is None or n < MIN_CLUSTERS:
        return Estimate(mean, None, None, n)
    jackknife = (sums.sum() - sums) / (counts.sum() - counts)
    if _is_constant(jackknife):
        # A variance of zero would claim certainty.
        unseen = unseen_share(n)
        return Estimate(mean, mean - unseen * (mean - bounds[0]), mean + unseen * (bounds[1] - mean), n)
    # No scores vary more than those that are all at the scale's ends, with each cluster as one binomial trial.
    kish_size = float(counts.sum() ** 2 / (counts**2).sum())
    # A scale around zero holds differences, and either of their sides can fall far.
    return korn_graubard(mean, jackknife, bounds, min_size=kish_size, both_tails=bounds[0] == -bounds[1])


def korn_graubard(
    value: float, jackknife: Floats, bounds: tuple[float, float], *, min_size: float = 0, both_tails: bool = False
) -> Estimate:
    """The Korn-Graubard interval of `value`. `jackknife` is the value with each cluster left out.

    The value is read as a share of its scale. It gets the Clopper-Pearson interval for the effective sample size: the
    number of binomial trials that would be as precise as the clusters are, by Student's t, and at least `min_size`.

    A sample that missed a long tail looks too sure. So the variance on that side gains one cluster out in the tail,
    weighted by the chance of such a miss. A score's tail is as long as the extra room that its scale leaves on one
    side. With `both_tails`, each reaches the scale's end.
    """
    n, width = len(jackknife), bounds[1] - bounds[0]
    margin = float(stdtrit(n - 1, 1 - _TAIL) * np.sqrt((n - 1) * jackknife.var()))
    if not (bounds[0] < value < bounds[1] and np.isfinite(width)):
        low, high = value - margin, value + margin
        if bounds[0] <= value <= bounds[1]:
            low, high = max(low, bounds[0]), min(high, bounds[1])
        return Estimate(value, low, high, n)
    share = (value - bounds[0]) / width

    def effective_size(room: float) -> float:
        tail = room if both_tails else max(room - (1 - room), 0)
        missed = (1 - _RARE) ** n * (tail / n) ** 2
        return max(share * (1 - share) / ((margin / width / _Z) ** 2 + missed), min_size)

    below, above = effective_size(share), effective_size(1 - share)
    low, high = clopper_pearson(share * below, below)[0], clopper_pearson(share * above, above)[1]
    return Estimate(value, bounds[0] + width * low, bounds[0] + width * high, n)


def clopper_pearson(successes: float, n: float) -> tuple[float, float]:
    """The exact binomial 95% interval of a rate."""
    low = float(betaincinv(successes, n - successes + 1, _TAIL)) if successes > 0 else 0.0
    high = float(betaincinv(successes + 1, n - successes, 1 - _TAIL)) if successes < n else 1.0
    return low, high


def estimate_columns(**estimates: Estimate) -> dict[str, Any]:
    """Each estimate as the columns NAME, NAME_low and NAME_high of a row."""
    fields = {"": "value", "_low": "low", "_high": "high"}
    return {name + suffix: getattr(e, field) for name, e in estimates.items() for suffix, field in fields.items()}


def unseen_share(n: int) -> float:
    """The largest share of clusters that could differ although all of `n` agreed: the Clopper-Pearson upper bound."""
    return float(1 - _TAIL ** (1 / n))


def estimate_statistic(
    rows: Floats, clusters: Ints, statistic: Callable[[Floats], Any], bounds: tuple[float, float] = (0, 1)
) -> Estimate:
    """A function of the totals of the columns of `rows`, with a Korn-Graubard interval.

    It gets no interval if no cluster moves it, or if it is undefined once some cluster is left out.

    Args:
        statistic: Takes the totals along its last axis, and keeps any other axis.
    """
    totals = group_totals(rows, dense_ids(clusters))
    if not (n := len(totals)):
        return Estimate(None, None, None, 0)
    with np.errstate(invalid="ignore", divide="ignore"):
        value, jackknife = float(statistic(totals.sum(axis=0))), statistic(totals.sum(axis=0) - totals)
    if not np.isfinite(value):
        return Estimate(None, None, None, n)
    if n < MIN_CLUSTERS or not np.isfinite(jackknife).all() or _is_constant(jackknife):
        return Estimate(value, None, None, n)
    # A label that the sample lacks could move it either way.
    return korn_graubard(value, jackknife, bounds, both_tails=True)


def harmonic_mean(first: Any, second: Any) -> Any:
    """The harmonic mean of two rates, or of two arrays of them. It is 0 where both are."""
    return 2 * first * second / np.maximum(first + second, np.finfo(float).tiny)


def estimate_harmonic_mean(rates: Sequence[tuple[Floats, Floats]], clusters: Ints) -> Estimate:
    """The harmonic mean of two pooled rates, with a Korn-Graubard interval.

    Each rate is given as values and weights. The jackknife leaves a cluster out of both at once.
    """
    first, second = (estimate_mean(values, clusters, (0, 1), weights) for values, weights in rates)
    n = min(first.clusters, second.clusters)
    value = float(harmonic_mean(first.value, second.value)) if n else None
    if value is None or n < MIN_CLUSTERS:
        return Estimate(value, None, None, n)
    totals = group_totals(np.hstack([_mean_terms(values, weights) for values, weights in rates]), dense_ids(clusters))
    rest = totals.sum(axis=0) - totals[totals.any(axis=1)]
    shares = rest[:, 0] / rest[:, 1], rest[:, 2] / rest[:, 3]
    jackknife = harmonic_mean(*shares)
    if any(map(_is_constant, (*shares, jackknife))):
        # The mean rises with both rates, so their own ends bound it.
        low, high = harmonic_mean(first.low, second.low), harmonic_mean(first.high, second.high)
        return Estimate(value, float(low), float(high), n)
    return replace(korn_graubard(value, jackknife, (0, 1)), clusters=n)


def macro_mean(sums: Floats, weights: Floats) -> Any:
    """The unweighted mean, over the last axis, of the ratios `sums / weights` that have any weight."""
    present = weights > 1e-9
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(present, sums / weights, 0).sum(axis=-1) / present.sum(axis=-1)


def estimate_range(groups: Sequence[Estimate], bounds: tuple[float, float]) -> tuple[float, float, float]:
    """The range of the groups' means, and the two ends of its interval. Every group must have an interval of its own.

    Noise alone makes a range positive, so an interval around it would never reach zero. Instead each pair's difference
    gets one from the two groups' own (Zou and Donner's MOVER), widened to hold for all pairs at once (Tukey).
    """
    means, lows, highs = np.array([(group.value, group.low, group.high) for group in groups], float).T
    factor = _tukey_factor(len(groups))
    down, up = factor * (means - lows), factor * (highs - means)
    low = high = 0.0
    for index, mean in enumerate(means):
        others = np.arange(len(means)) != index
        low = max(low, float((mean - means - np.hypot(down[index], up))[others].max()))
        high = max(high, float((mean - means + np.hypot(up[index], down))[others].max()))
    return float(np.ptp(means)), low, min(bounds[1] - bounds[0], high)


def dense_ids(labels: Any) -> Ints:
    """Each label's position among the distinct labels, in sorted order."""
    return np.unique(labels, return_inverse=True)[1]


def group_totals(rows: Floats, groups: Ints, size: int = 0) -> Floats:
    """The sum of the rows of each group, for at least `size` groups. Groups are numbered from 0."""
    return np.column_stack([np.bincount(groups, column, size) for column in rows.T]).astype(float)


@functools.cache
def _tukey_factor(groups: int) -> float:
    """How many times wider the 95% range of this many normal errors is than that of two."""
    lowest, step = np.linspace(-8, 8, 321, retstep=True)
    ranges = np.linspace(2, 10, 401)
    density = np.exp(-(lowest**2) / 2) / np.sqrt(2 * np.pi)
    within = groups * step * (ndtr(lowest + ranges[:, None]) - ndtr(lowest)) ** (groups - 1) @ density
    return float(np.interp(1 - 2 * _TAIL, within, ranges) / (np.sqrt(2) * _Z))


def _mean_terms(values: Floats, weights: Floats | None) -> Floats:
    """Two columns, whose totals give the weighted mean of the values that are not NaN."""
    counts = np.where(np.isnan(values), 0.0, 1.0 if weights is None else weights)
    return np.column_stack([np.where(counts > 0, values, 0) * counts, counts])


def _is_constant(jackknife: Floats) -> bool:
    return bool(np.ptp(jackknife) * len(jackknife) < 1e-8)
