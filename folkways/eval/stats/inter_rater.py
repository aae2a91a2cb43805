"""Inter-rater reliability: Krippendorff's alpha, Fleiss' kappa and Cohen's kappa.

Each coefficient is a function of totals over items, so its jackknife costs little. An item is a list of its labels.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from folkways.core.records import Row
from folkways.eval.stats.intervals import Estimate, Floats, Ints, estimate_columns, estimate_mean, estimate_statistic
from folkways.eval.stats.meta_evaluation import kendall_tau_b

# More distinct numbers than this are a continuous measure, on which hitting the same one means nothing.
_MAX_POINTS = 20


@dataclass(frozen=True)
class RatingScale:
    """The numbers that labels can be. Where it is not `ordered`, they only stand for categories."""

    points: tuple[float, ...]
    ordered: bool

    @property
    def discrete(self) -> bool:
        return not self.ordered or (len(self.points) <= _MAX_POINTS and all(p == round(p) for p in self.points))

    def consensus(self, labels: Sequence[float]) -> float:
        """The mean of ordered labels. Of categories it is the commonest, which is NaN after a tied vote."""
        if self.ordered:
            return sum(labels) / len(labels)
        (commonest, votes), *others = Counter(labels).most_common(2)
        return np.nan if others and others[0][1] == votes else commonest


def inter_rater_agreement(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Row:
    """Krippendorff's alpha, pairwise agreement and Fleiss' kappa, on the items that two or more people rated.

    The last two need a discrete scale, and Fleiss' kappa needs the same number of raters for each item.
    """
    shared = [position for position, labels in enumerate(items) if len(labels) > 1]
    items, clusters = [items[position] for position in shared], clusters[shared]
    estimates = {"alpha": _krippendorff_alpha(items, clusters, scale)} if items else {}
    if items and scale.discrete:
        counts = _label_counts(items, scale.points)
        raters = counts.sum(axis=1)
        agreeing = (counts * (counts - 1)).sum(axis=1) / (raters * (raters - 1))
        estimates["pairs_agreeing"] = estimate_mean(agreeing, clusters, (0, 1))
        if len(set(raters)) == 1:
            columns = np.column_stack([np.ones(len(items)), agreeing, counts])
            estimates["fleiss"] = estimate_statistic(columns, clusters, _fleiss_kappa, (-1, 1))
    return estimate_columns(**estimates) | {"items": len(items)}


def agreement_with_consensus(labels: Floats, consensus: Floats, clusters: Ints, scale: RatingScale) -> Row:
    """How well one rater's labels agree with the people's consensus. Either is NaN for an item that has none.

    Every scale gets Krippendorff's alpha. An ordered one gets the mean absolute error, the bias and Kendall's tau-b,
    and a discrete one gets Cohen's kappa.
    """
    both = ~(np.isnan(labels) | np.isnan(consensus))
    if not both.any():
        return {"scored": 0}
    labels, consensus, clusters = labels[both], consensus[both], clusters[both]
    estimates = {"alpha": _krippendorff_alpha(np.column_stack([labels, consensus]).tolist(), clusters, scale)}
    if scale.ordered:
        errors, width = labels - consensus, scale.points[-1] - scale.points[0]
        estimates["within_one"] = estimate_mean((np.abs(errors) <= 1 + 1e-9).astype(float), clusters, (0, 1))
        estimates["mae"] = estimate_mean(np.abs(errors), clusters, (0, width))
        estimates["bias"] = estimate_mean(errors, clusters, (-width, width))
        estimates["kendall"] = kendall_tau_b(consensus.round(9), labels, clusters)
    if scale.discrete:
        first, second = np.floor(labels + 0.5), np.floor(consensus + 0.5)
        same, points = (first == second).astype(float), np.union1d(first, second)
        estimates["exact"] = estimate_mean(same, clusters, (0, 1))
        columns = np.column_stack([np.ones(len(labels)), same, first[:, None] == points, second[:, None] == points])
        estimates["cohen"] = estimate_statistic(columns, clusters, _cohen_kappa, (-1, 1))
    return estimate_columns(**estimates) | {"scored": len(labels)}


def leave_one_out_agreement(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Row:
    """Each person's agreement with the consensus of the others, which is the mark for a judge to reach.

    It is a little low, since a judge is held against one more person.
    """
    rows = [
        (label, scale.consensus([*item[:position], *item[position + 1 :]]), cluster)
        for item, cluster in zip(items, clusters, strict=True)
        if len(item) > 1
        for position, label in enumerate(item)
    ]
    labels, consensus, ids = np.array(rows, float).reshape(-1, 3).T
    figures = agreement_with_consensus(labels, consensus, ids.astype(np.int64), scale)
    # Their bias is zero by construction.
    return {key: value for key, value in figures.items() if "bias" not in key}


def _label_counts(items: Sequence[Sequence[float]], points: Sequence[float]) -> Floats:
    return np.array([[labels.count(point) for point in points] for labels in items], float)


def _kappa(observed: Any, by_chance: Any) -> Any:
    return (observed - by_chance) / (1 - by_chance)


def _cohen_kappa(totals: Floats) -> Any:
    """From the totals of items, of agreements, and of each label by the first rater and then by the second."""
    shares = totals[..., 1:] / totals[..., :1]
    first, second = np.split(shares[..., 1:], 2, axis=-1)
    return _kappa(shares[..., 0], (first * second).sum(axis=-1))


def _fleiss_kappa(totals: Floats) -> Any:
    """From the totals of items, of their shares of agreeing pairs, and of each label."""
    shares = totals[..., 2:] / totals[..., 2:].sum(axis=-1, keepdims=True)
    return _kappa(totals[..., 1] / totals[..., 0], (shares**2).sum(axis=-1))


def _krippendorff_alpha(items: Sequence[Sequence[float]], clusters: Ints, scale: RatingScale) -> Estimate:
    """With the interval metric for numbers, and the nominal one for categories."""
    if scale.ordered:
        moments = np.array([(len(item), sum(item), sum(label**2 for label in item)) for item in items], float)
    else:
        moments = _label_counts(items, scale.points)
    raters, within_items = _disagreement(moments, scale.ordered)

    def alpha(totals: Floats) -> Any:
        n, overall = _disagreement(totals[..., 1:], scale.ordered)
        return np.where(overall > 1e-9, 1 - (n - 1) * totals[..., 0] / overall, np.nan)

    return estimate_statistic(np.column_stack([within_items / (raters - 1), moments]), clusters, alpha, (-1, 1))


def _disagreement(moments: Floats, ordered: bool) -> tuple[Any, Any]:
    """The number of labels, and their distances summed over all ordered pairs."""
    if ordered:
        n, total, squares = np.moveaxis(moments, -1, 0)
        return n, 2 * (n * squares - total**2)
    n = moments.sum(axis=-1)
    return n, n**2 - (moments**2).sum(axis=-1)
