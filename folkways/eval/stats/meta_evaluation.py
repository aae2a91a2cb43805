"""How well a metric's scores agree with gold ones. Every pair of items is compared, a block at a time."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from folkways.eval.stats.bootstrap import MIN_CLUSTERS, Estimate, Floats, Ints, bootstrap_mean, from_jackknife

_BLOCK = 250
# The threshold is chosen on a sample of this many, which keeps its pairs within about 150 MB.
_CALIBRATED = 5000


def scaled_accuracy(gold: Floats, scores: Floats, clusters: Ints) -> Estimate:
    """Of telling whether there is an error, which a negative score says. On a balanced set, chance is 0."""
    return bootstrap_mean(2.0 * ((gold < 0) == (scores < 0)) - 1, clusters, (-1, 1))


def kendall(gold: Floats, scores: Floats, clusters: Ints) -> Estimate:
    """Tau-b. It is missing where either side is constant."""

    def kinds(truth: Any, said: Any) -> tuple[Any, ...]:
        return np.sign(truth) * np.sign(said), truth != 0, said != 0

    return _over_pairs(gold, scores, clusters, kinds, lambda net, ours, theirs: net / np.sqrt(ours * theirs), -1)


def pairwise_accuracy(gold: Floats, scores: Floats, clusters: Ints, epsilon: float) -> Estimate:
    """The share of pairs that are ranked or tied as in the gold, where scores within `epsilon` are tied."""

    def kinds(truth: Any, said: Any) -> tuple[Any, ...]:
        return np.sign(truth) == np.sign(said) * (np.abs(said) > epsilon), np.ones(truth.shape, dtype=bool)

    return _over_pairs(gold, scores, clusters, kinds, lambda right, pairs: right / pairs, 0)


def tie_threshold(gold: Floats, scores: Floats) -> float:
    """The smallest epsilon with the best pairwise accuracy (Deutsch, Foster and Freitag, arXiv 2305.14324)."""
    some = np.random.default_rng(0).permutation(len(gold))[:_CALIBRATED]
    ties, ranked = [np.zeros(0)], [np.zeros(0)]
    for _, later, truth, said in _blocks(gold[some], scores[some]):
        ties.append(np.abs(said[later & (truth == 0)]))
        ranked.append(np.abs(said[later & (np.sign(truth) * np.sign(said) > 0)]))
    # Raising epsilon past a pair's gap gains it if the gold ties it, and loses it if it was ranked rightly.
    gained, lost = np.concatenate(ties), np.concatenate(ranked)
    del ties, ranked
    gained.sort()
    lost.sort()
    best, threshold = int(np.searchsorted(gained, 0, "right")), 0.0
    for start in range(0, len(gained), 1 << 20):
        gaps = gained[start : start + (1 << 20)]
        nets = np.searchsorted(gained, gaps, "right") - np.searchsorted(lost, gaps, "right")
        if nets.max() > best:
            best, threshold = int(nets.max()), float(gaps[nets.argmax()])
    return threshold


def _blocks(gold: Floats, scores: Floats) -> Iterator[tuple[slice, Any, Floats, Floats]]:
    """Some rows against all: which of those pairs come after the row itself, and both differences."""
    index = np.arange(len(gold))
    for start in range(0, len(gold), _BLOCK):
        rows = slice(start, start + _BLOCK)
        yield rows, index[rows, None] < index, gold[rows, None] - gold, scores[rows, None] - scores


def _over_pairs(
    gold: Floats,
    scores: Floats,
    clusters: Ints,
    kinds: Callable[[Any, Any], tuple[Any, ...]],
    statistic: Callable[..., Any],
    lowest: float,
) -> Estimate:
    """A statistic of counts of pairs. Its interval comes from a jackknife over clusters."""
    ids, units = np.unique(clusters, return_inverse=True)
    n, total, touching = len(ids), np.zeros(1), np.zeros((1, len(ids)))
    if len(gold) < 2:
        return Estimate(None, None, None, n)
    for rows, later, truth, said in _blocks(gold, scores):
        counts, apart = np.array([kind * later for kind in kinds(truth, said)], np.int8), units[rows, None] != units
        total = total + counts.sum(axis=(1, 2))
        sides = zip(counts.sum(axis=2), (counts * apart).sum(axis=1), strict=True)
        touching = touching + [np.bincount(units[rows], own, n) + np.bincount(units, other, n) for own, other in sides]
    with np.errstate(invalid="ignore", divide="ignore"):
        value, without = float(statistic(*total)), statistic(*(total[:, None] - touching))
    if not np.isfinite(value):
        return Estimate(None, None, None, n)
    if n < MIN_CLUSTERS or not np.isfinite(without).all() or np.allclose(without, value, rtol=0, atol=1e-12):
        return Estimate(value, None, None, n)
    return from_jackknife(value, without, (lowest, 1))
