"""Simulated runs of two assistants whose true gap is known."""

import numpy as np

from folkways.eval.stats.multi_model import MultiModelComparison
from folkways.eval.stats.score_table import ScoreTable
from folkways.store.scorecard import Metric, Scorecard

METRICS = {
    "scores": Metric(name="m", title="M", low=1, high=5),
    "skewed scores": Metric(name="m", title="M", low=1, high=5),
    "rate": Metric(name="m", title="M", low=0, high=1),
    "harmonic": Metric(name="m", title="M", low=0, high=1, harmonic=("follow", "avoid")),
}
CARD = Scorecard(stage="s", cluster="scenario", metrics=(), dimensions=("region", "language"))
EACH = 4


def contest(rng, kind, clusters, gap=0.0):
    """A cluster is hard for both, and also suits one more than the other, so its cases are not independent."""
    owners = np.repeat(np.arange(clusters), EACH)
    size, hardness = len(owners), rng.normal(0, 0.6, clusters)[owners]
    tags = {"region": np.array(list("abc"))[owners % 3], "language": np.array(list("xy"))[np.arange(size) % 2]}
    tables = {}
    for label, lead in (("a", gap), ("b", 0)):
        level, weights = lead + hardness + rng.normal(0, 0.4, clusters)[owners], {}
        if kind == "harmonic":
            weights = {name: rng.integers(2, 9, clusters)[owners].astype(float) for name in ("follow", "avoid")}
            chances = {"follow": 1 / (1 + np.exp(0.5 - level)), "avoid": 1 / (1 + np.exp(-1 - level))}
            scores = {name: rng.binomial(n.astype(int), chances[name]) / n for name, n in weights.items()}
        else:
            level = level + rng.normal(0, 0.7, size)
            middle = 4.5 if kind == "skewed scores" else 3
            scores = {"m": 1.0 * (level > -0.5) if kind == "rate" else np.clip(np.round(middle + level), 1, 5)}
        rows = np.arange(size)
        tables[label] = ScoreTable(
            owners, 0 * rows, rows >= 0, tags, scores, weights, rows, rng.lognormal(6, 0.4, size)
        )
    return MultiModelComparison(CARD, tables)


def rates(kind, clusters, gap, trials):
    """How often the interval holds the true gap, and how often there is a winner."""
    rng, metric = np.random.default_rng(clusters), METRICS[kind]
    truth = contest(rng, kind, 100_000, gap).pairs(metric)[0]["difference"] if gap else 0
    rows = [contest(rng, kind, clusters, gap).pairs(metric)[0] for _ in range(trials)]
    return np.mean([r["low"] <= truth <= r["high"] for r in rows]), np.mean([bool(r["ahead"]) for r in rows])
