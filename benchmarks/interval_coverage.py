"""How often the 95% intervals hold the truth, and their mean width, in seeded simulation.

The first table has a plain percentile bootstrap's coverage in brackets. The second has other scores and figures.
"""

import functools

import numpy as np
from scipy.special import expit

from folkways.eval.stats import meta_evaluation
from folkways.eval.stats.intervals import (
    Estimate,
    estimate_harmonic_mean,
    estimate_mean,
    estimate_range,
    estimate_statistic,
    macro_mean,
)

TRIALS = 2000
SIZES = (5, 10, 58)
SCORES = np.arange(1, 6)
# The values, their chances, and the scale.
POPULATIONS = {
    "even scores": (SCORES, [0.1, 0.2, 0.4, 0.2, 0.1], (1, 5)),
    "high scores": (SCORES, [0.03, 0.05, 0.12, 0.3, 0.5], (1, 5)),
    "rate of 50%": ([0, 1], [0.5, 0.5], (0, 1)),
    "rate of 70%": ([0, 1], [0.3, 0.7], (0, 1)),
    "rate of 90%": ([0, 1], [0.1, 0.9], (0, 1)),
}


def coverage(values, chances, bounds, size: int) -> str:
    rng, truth = np.random.default_rng(0), np.dot(values, chances)
    ours = plain = width = 0
    for sample in rng.choice(values, (TRIALS, size), p=chances).astype(float):
        found = estimate_mean(sample, np.arange(size), bounds)
        low, high = np.quantile(rng.choice(sample, (1000, size)).mean(axis=1), [0.025, 0.975])
        ours += found.low - 1e-9 <= truth <= found.high + 1e-9
        plain += low - 1e-9 <= truth <= high + 1e-9
        width += found.high - found.low
    return f"{ours / TRIALS:.1%} ({plain / TRIALS:.0%}), {width / TRIALS:.3f}"


def high(rng, shape):
    return rng.choice(SCORES, shape, p=POPULATIONS["high scores"][1]).astype(float)


def mean_of(draw, bounds=(1, 5)):
    return lambda rng, n: estimate_mean(draw(rng, n).astype(float), np.arange(n), bounds)


def rare_failures(rng, n):
    return np.where(rng.random(n) < 0.1, 1.3, rng.choice([3, 4, 5], (n, 3), p=[0.05, 0.35, 0.6]).mean(axis=1))


def excam(rng, n):
    return rng.choice([0.9, -1, -5, -10], n, p=[0.7, 0.12, 0.15, 0.03]) + rng.uniform(-0.1, 0.1, n)


def gap(rng, n):
    """Mostly small, but one scenario in ten falls apart in the second language."""
    return np.where(rng.random(n) < 0.1, -3, rng.choice([-1, 0, 1], (n, 3), p=[0.15, 0.7, 0.15]).mean(axis=1))


def pooled(rng, level):
    items = rng.integers(1, 13, len(level))
    return rng.binomial(items, expit(level)) / items, items.astype(float)


def pooled_rate(rng, n):
    values, weights = pooled(rng, rng.normal(2, 1.2, n))
    return estimate_mean(values, np.arange(n), (0, 1), weights)


def ccs(rng, n):
    skill = rng.normal(0, 1, n)
    return estimate_harmonic_mean([pooled(rng, skill - 2), pooled(rng, skill + 0.3)], np.arange(n))


def macro_f1(rng, n):
    """Three labels, of which one is rare, and four answers in a cluster."""
    keys, clusters = rng.choice(3, 4 * n, p=[0.6, 0.3, 0.1]), np.arange(4 * n) // 4
    right = rng.random(4 * n) < expit(rng.normal(1, 1, n))[clusters]
    keys, said = np.eye(3)[keys], np.eye(3)[np.where(right, keys, rng.integers(0, 3, 4 * n))]
    return estimate_statistic(
        np.hstack([2 * keys * said, keys + said]), clusters, lambda t: macro_mean(*np.split(t, 2, -1))
    )


def disparity(behind, rng, n):
    """Seven subgroups of that many scenarios, of which the first is squeezed toward the bottom by `behind`."""
    groups = [1 + (high(rng, n) - 1) * (1 - behind * (group == 0)) for group in range(7)]
    return Estimate(*estimate_range([estimate_mean(group, np.arange(n), (1, 5)) for group in groups], (1, 5)), n)


def tau(rng, n):
    gold = np.column_stack([np.zeros(n), rng.choice([-1.0, -5.0], n)]).ravel()
    return meta_evaluation.kendall_tau_b(
        gold, np.where(rng.random(2 * n) < 0.8, gold, rng.permutation(gold)), np.arange(2 * n) // 2
    )


# Each gives one sample's estimate. The truth is given, or else taken from a sample of the size that is given.
OTHERS = {
    "a mean of three high scores": (mean_of(lambda rng, n: high(rng, (n, 3)).mean(axis=1)), 4.19),
    "near 4.5, with one failure in ten": (mean_of(rare_failures), 4.225),
    "mostly 4": (mean_of(lambda rng, n: rng.choice(SCORES, n, p=[0.05, 0.05, 0.1, 0.7, 0.1])), 3.75),
    "narrow, around 4.4": (mean_of(lambda rng, n: rng.uniform(4, 4.8, n)), 4.4),
    "ExCAM, from -50 to 1": (mean_of(excam, (-50, 1)), -0.54),
    "rate of 97%": (mean_of(lambda rng, n: rng.random(n) < 0.97, (0, 1)), 0.97),
    "a pooled rate": (pooled_rate, 400_000),
    "CCS": (ccs, 400_000),
    "macro F1": (macro_f1, 200_000),
    "a language gap": (mean_of(gap, (-4, 4)), -0.3),
    "no disparity": (functools.partial(disparity, 0), 0.0),
    "a disparity": (functools.partial(disparity, 0.5), 1.595),
    "Kendall's tau": (tau, 6000),
}


def other_coverage(sample, truth, size: int, trials: int = TRIALS) -> tuple[float, float]:
    """Among the trials that give an interval."""
    rng = np.random.default_rng(0)
    truth = sample(rng, truth).value if isinstance(truth, int) else truth
    found = [each for each in (sample(rng, size) for _ in range(trials)) if each.low is not None]
    held = np.mean([each.low - 1e-9 <= truth <= each.high + 1e-9 for each in found])
    return held, np.mean([each.high - each.low for each in found])


if __name__ == "__main__":
    print("| Population | " + " | ".join(f"{size} scenarios" for size in SIZES) + " |")
    for name, population in POPULATIONS.items():
        print(f"| {name} | " + " | ".join(coverage(*population, size) for size in SIZES) + " |")
    sizes = (5, 10, 20, 58)
    print("\n| Figure | " + " | ".join(f"{size} clusters" for size in sizes) + " |")
    for name, other in OTHERS.items():
        print(f"| {name} | " + " | ".join("{:.1%}, {:.3f}".format(*other_coverage(*other, n)) for n in sizes) + " |")
