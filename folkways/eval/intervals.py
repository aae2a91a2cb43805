"""95% cluster-bootstrap intervals that keep their coverage when clusters are few."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri, stdtrit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

MIN_CLUSTERS = 5
_TAIL = 0.025
_DRAWS = 4000
# More clusters than this are pooled at random, which leaves the variance of their mean as it was.
_MAX_UNITS = 400


@dataclass(frozen=True)
class Estimate:
    value: float | None
    low: float | None
    high: float | None
    clusters: int
    # The bootstrap's errors, widened as the interval is.
    errors: Floats | None = None


def estimate(values: Floats, clusters: Ints, bounds: tuple[float, float], weights: Floats | None = None) -> Estimate:
    """The mean of the values that are not NaN, with an expanded percentile interval."""
    scored = ~np.isnan(values)
    values, weights = values[scored], np.ones(scored.sum()) if weights is None else weights[scored]
    n, index = _units(clusters[scored])
    mean = float(np.average(values, weights=weights)) if n else None
    if mean is None or n < MIN_CLUSTERS:
        return Estimate(mean, None, None, n)
    sums, counts = np.bincount(index, values * weights), np.bincount(index, weights)
    if np.allclose(sums / counts, mean):
        # Resampling equal values would claim certainty.
        unseen = unseen_share(n)
        return Estimate(mean, mean - unseen * (mean - bounds[0]), mean + unseen * (bounds[1] - mean), n)
    return _interval(mean, _resampled(sums, counts), n)


def cells(**found: Estimate) -> dict[str, Any]:
    """As the columns NAME, NAME_low and NAME_high of a row."""
    ends = {"": "value", "_low": "low", "_high": "high"}
    return {name + end: getattr(own, field) for name, own in found.items() for end, field in ends.items()}


def unseen_share(n: int) -> float:
    """The share of clusters that could differ, although all of `n` agreed."""
    return float(1 - _TAIL ** (1 / n))


def of_totals(rows: Floats, clusters: Ints, statistic: Callable[[Floats], Any]) -> Estimate:
    """A function of the columns' totals. It gets no interval where resamples cannot move it, or often leave it void."""
    n, index = _units(clusters)
    if not n:
        return Estimate(None, None, None, 0)
    units = np.stack([np.bincount(index, column) for column in rows.T], axis=1).astype(float)
    with np.errstate(invalid="ignore", divide="ignore"):
        value, draws = float(statistic(units.sum(axis=0))), statistic(_weights(len(units)) @ units)
    if not np.isfinite(value):
        return Estimate(None, None, None, n)
    draws = draws[np.isfinite(draws)]
    if n < MIN_CLUSTERS or len(draws) < (1 - 2 * _TAIL) * _DRAWS or np.allclose(draws, value):
        return Estimate(value, None, None, n)
    return _interval(value, draws, n)


def harmonic_mean(first: Any, second: Any) -> Any:
    """Of two rates, or two arrays of them. It is 0 where both are."""
    return 2 * first * second / np.maximum(first + second, np.finfo(float).tiny)


def harmonic(rates: Sequence[tuple[Floats, Floats]], clusters: Ints) -> Estimate:
    """The harmonic mean of two pooled rates, each given as values and weights. Both are resampled together."""
    first, second = (estimate(values, clusters, (0, 1), weights) for values, weights in rates)
    n = min(first.clusters, second.clusters)
    value = float(harmonic_mean(first.value, second.value)) if n else None
    if value is None or n < MIN_CLUSTERS:
        return Estimate(value, None, None, n)
    if first.errors is None or second.errors is None:
        ends = harmonic_mean(first.low, second.low), harmonic_mean(first.high, second.high)
        return Estimate(value, float(ends[0]), float(ends[1]), n)
    rows = ~(np.isnan(rates[0][0]) & np.isnan(rates[1][0]))
    index = _units(clusters[rows])[1]
    totals = [(np.nan_to_num(v * w)[rows], np.where(np.isnan(v), 0, w)[rows]) for v, w in rates]
    draws = harmonic_mean(*(_resampled(np.bincount(index, met), np.bincount(index, every)) for met, every in totals))
    # A resample can miss every cluster that has one of the rates.
    return _interval(value, np.where(np.isnan(draws), value, draws), n)


def macro_mean(sums: Floats, weights: Floats) -> Any:
    """Over the last axis, of the shares that have any weight."""
    present = weights > 1e-9
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(present, sums / weights, 0).sum(axis=-1) / present.sum(axis=-1)


def spread(groups: Sequence[Estimate], bounds: tuple[float, float]) -> tuple[float, float, float]:
    """Best minus worst mean, and its interval. Every group must have an interval of its own.

    Noise alone makes that difference positive, so its own percentiles would never reach zero. Instead the margin
    is how far apart the groups' errors come, which bounds the error of every pairwise difference at once.
    """
    means = [group.value or 0.0 for group in groups]
    rng = np.random.default_rng(0)
    # Groups of one size share their resamples, so each is shuffled to make them independent.
    errors = np.array([np.zeros(_DRAWS) if g.errors is None else rng.permutation(g.errors) for g in groups])
    widest = max(((group.high or 0.0) - (group.low or 0.0)) / 2 for group in groups)
    margin = max(float(np.quantile(np.ptp(errors, axis=0), 1 - 2 * _TAIL)), widest)
    value = max(means) - min(means)
    return value, max(0.0, value - margin), min(bounds[1] - bounds[0], value + margin)


def _units(clusters: Ints) -> tuple[int, Ints]:
    """The number of clusters, and for each row the unit that it is resampled with."""
    ids, index = np.unique(clusters, return_inverse=True)
    if len(ids) > _MAX_UNITS:
        index = (np.random.default_rng(0).permutation(len(ids)) % _MAX_UNITS)[index]
    return len(ids), index


def _resampled(sums: NDArray[Any], counts: NDArray[Any]) -> Floats:
    weights = _weights(len(sums))
    with np.errstate(invalid="ignore"):
        draws: Floats = (weights @ sums) / (weights @ counts)
    return draws


def _interval(value: float, draws: Floats, n: int) -> Estimate:
    units = min(n, _MAX_UNITS)
    # A plain percentile interval acts like z with a variance divided by n. This reaches as far as t with n - 1.
    reach = np.sqrt(units / (units - 1)) * stdtrit(units - 1, 1 - _TAIL)
    low, high = np.quantile(draws, [ndtr(-reach), ndtr(reach)])
    return Estimate(value, float(low), float(high), n, (draws - value) * reach / ndtri(1 - _TAIL))


@functools.lru_cache(maxsize=8)
def _weights(units: int) -> Floats:
    """How often each unit is drawn in each resample. Seeded, so that a report is the same every time."""
    return np.random.default_rng(units).multinomial(units, np.full(units, 1 / units), size=_DRAWS).astype(float)
