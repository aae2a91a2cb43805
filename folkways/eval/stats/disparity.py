"""Whether one assistant's subgroups lie further apart than shuffled labels would put them."""

import math
from typing import Any

import numpy as np

from folkways.eval.stats.bootstrap import MIN_CLUSTERS, Ints
from folkways.eval.stats.paired_tests import CaseTotals

_MOST, _FEWEST, _WORK = 1999, 199, 5_000_000


def disparity(scores: CaseTotals, clusters: Ints, labels: Any) -> dict[str, Any] | None:
    """Best minus worst subgroup, among those with enough clusters. None unless there are two."""
    names, groups = np.unique(labels[scores.scored], return_inverse=True)
    cells, index = np.unique(clusters[scores.scored] * len(names) + groups, return_inverse=True)
    if not len(cells):
        return None
    summed, (owners, groups) = scores.take(scores.scored).by(index), np.divmod(cells, len(names))
    usable = np.bincount(groups) >= MIN_CLUSTERS
    if usable.sum() < 2:
        return None
    summed, owners, groups = summed.take(usable[groups]), owners[usable[groups]], groups[usable[groups]]

    def means(dealt: Ints) -> Any:
        found = summed.by(dealt, len(names))
        return found.value_of(found.sums, found.weights)

    def extent(dealt: Ints) -> float:
        found = means(dealt)
        return float(np.fmax.reduce(found) - np.fmin.reduce(found))

    seen, rng, draws = extent(groups), np.random.default_rng(0), min(_MOST, max(_FEWEST, _WORK // len(groups)))
    if not np.isfinite(seen):
        return None
    # A label that varies within a cluster, as language does, is shuffled there. Otherwise whole clusters swap labels.
    blocks = owners if len(np.unique(owners)) < len(owners) else np.zeros(len(owners))
    as_far = sum(extent(groups[np.argsort(blocks + rng.random(len(blocks)))]) >= seen - 1e-9 for _ in range(draws))
    worst, best = (str(names[pick(means(groups))]) if seen > 1e-9 else None for pick in (np.nanargmin, np.nanargmax))
    p, least = (1 + as_far) / (1 + draws), max(1 / (1 + draws), _least_p(blocks, groups))
    return {"value": seen, "p": p, "least_p": least, "worst": worst, "best": best, "groups": int(usable.sum())}


def _least_p(blocks: Any, groups: Ints) -> float:
    """The chance that a shuffle deals the labels just as they are. Two labels of one size can also change places."""
    log_ways = sum(math.lgamma(n + 1) for n in np.unique(blocks, return_counts=True)[1].tolist())
    cells = np.unique(blocks * (groups.max() + 1) + groups, return_counts=True)[1]
    log_ways -= sum(math.lgamma(n + 1) for n in cells.tolist())
    sizes = np.unique(groups, return_counts=True)[1]
    return math.exp(-log_ways) * (2 if len(set(sizes)) < len(sizes) else 1)
