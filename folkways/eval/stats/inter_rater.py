"""How well raters agree. Each coefficient is a function of totals over items, so its jackknife costs little."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from folkways.core.records import Row
from folkways.eval.stats import meta_evaluation
from folkways.eval.stats.bootstrap import Estimate, Floats, Ints, bootstrap_mean, bootstrap_statistic, estimate_columns

# More distinct numbers than this are a measure, on which hitting the same one means nothing.
_MOST_POINTS = 20


@dataclass(frozen=True)
class RatingScale:
    """Labels are numbers. Those of categories stand for them, and have no order."""

    points: tuple[float, ...]
    ordered: bool

    @property
    def discrete(self) -> bool:
        return not self.ordered or (len(self.points) <= _MOST_POINTS and all(p == round(p) for p in self.points))

    @property
    def width(self) -> float:
        return self.points[-1] - self.points[0]

    def consensus(self, labels: Sequence[float]) -> float:
        """The mean; or of categories the commonest, which is NaN after a tied vote."""
        if self.ordered:
            return sum(labels) / len(labels)
        (first, most), *others = Counter(labels).most_common(2)
        return np.nan if others and others[0][1] == most else first


def inter_rater_agreement(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Row:
    """Of people with each other, on the items that two or more of them rated."""
    shared = [position for position, labels in enumerate(items) if len(labels) > 1]
    items, clusters, found = [items[position] for position in shared], clusters[shared], {}
    if items:
        found["alpha"] = _alpha(items, clusters, scale)
    if items and scale.discrete:
        counts = _counts(items, scale.points)
        raters = counts.sum(axis=1)
        agreeing = (counts * (counts - 1)).sum(axis=1) / (raters * (raters - 1))
        found["pairs_agreeing"] = bootstrap_mean(agreeing, clusters, (0, 1))
        if len(set(raters)) == 1:
            columns = [np.ones(len(items)), agreeing, counts]
            found["fleiss"] = bootstrap_statistic(np.column_stack(columns), clusters, _fleiss, (-1, 1))
    return estimate_columns(**found) | {"items": len(items)}


def agreement_with_consensus(said: Floats, agreed: Floats, clusters: Ints, scale: RatingScale) -> Row:
    """Of one rater with the people's consensus. Either is NaN where there is none."""
    both = ~(np.isnan(said) | np.isnan(agreed))
    said, agreed, clusters, found = said[both], agreed[both], clusters[both], {}
    if len(said):
        found["alpha"] = _alpha(list(zip(said.tolist(), agreed.tolist(), strict=True)), clusters, scale)
    if len(said) and scale.ordered:
        gaps = said - agreed
        found["within_one"] = bootstrap_mean((np.abs(gaps) <= 1 + 1e-9).astype(float), clusters, (0, 1))
        found["mae"] = bootstrap_mean(np.abs(gaps), clusters, (0, scale.width))
        found["bias"] = bootstrap_mean(gaps, clusters, (-scale.width, scale.width))
        found["kendall"] = meta_evaluation.kendall(agreed.round(9), said, clusters)
    if len(said) and scale.discrete:
        sides = np.floor(said + 0.5), np.floor(agreed + 0.5)
        same, points = 1.0 * (sides[0] == sides[1]), np.union1d(*sides)
        found["exact"] = bootstrap_mean(same, clusters, (0, 1))
        columns = [np.ones(len(said)), same, *(side[:, None] == points for side in sides)]
        found["cohen"] = bootstrap_statistic(np.column_stack(columns), clusters, _cohen, (-1, 1))
    return estimate_columns(**found) | {"scored": len(said)}


def leave_one_out_agreement(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Row:
    """The mark for a judge to reach. It is a little low, since a judge is held against one more person."""
    rows = [
        (label, scale.consensus([*labels[:position], *labels[position + 1 :]]), cluster)
        for labels, cluster in zip(items, clusters, strict=True)
        for position, label in enumerate(labels if len(labels) > 1 else ())
    ]
    said, agreed, units = np.array(rows, float).reshape(-1, 3).T
    # Their bias is zero by construction.
    return {
        key: value
        for key, value in agreement_with_consensus(said, agreed, units.astype(np.int64), scale).items()
        if "bias" not in key
    }


def _counts(items: Sequence[Sequence[float]], points: Sequence[float]) -> Floats:
    return np.array([[labels.count(point) for point in points] for labels in items], float)


def _kappa(seen: Any, by_chance: Any) -> Any:
    return (seen - by_chance) / (1 - by_chance)


def _cohen(sums: Floats) -> Any:
    shares = sums[..., 1:] / sums[..., :1]
    first, second = np.split(shares[..., 1:], 2, axis=-1)
    return _kappa(shares[..., 0], (first * second).sum(axis=-1))


def _fleiss(sums: Floats) -> Any:
    shares = sums[..., 2:] / sums[..., 2:].sum(axis=-1, keepdims=True)
    return _kappa(sums[..., 1] / sums[..., 0], (shares**2).sum(axis=-1))


def _alpha(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Estimate:
    """Krippendorff's: interval for numbers, and nominal for categories."""
    if scale.ordered:
        moments = np.array([(len(own), sum(own), sum(label**2 for label in own)) for own in items], float)
    else:
        moments = _counts(items, scale.points)
    apart = functools.partial(_apart, scale.ordered)
    within = apart(moments)[1] / (apart(moments)[0] - 1)

    def alpha(sums: Floats) -> Any:
        n, overall = apart(sums[..., 1:])
        return np.where(overall > 1e-9, 1 - (n - 1) * sums[..., 0] / overall, np.nan)

    return bootstrap_statistic(np.column_stack([within, moments]), clusters, alpha, (-1, 1))


def _apart(ordered: bool, moments: Floats) -> tuple[Any, Any]:
    """The number of labels, and their distances summed over all ordered pairs."""
    if ordered:
        n, total, squares = np.moveaxis(moments, -1, 0)
        return n, 2 * (n * squares - total**2)
    n = moments.sum(axis=-1)
    return n, n**2 - (moments**2).sum(axis=-1)
