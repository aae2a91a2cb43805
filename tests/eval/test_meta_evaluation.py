"""Meta-evaluation, against published values, scipy, and counting every pair."""

import itertools
import json

import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st

from folkways.eval.stats import meta_evaluation

PAIRS = st.lists(st.tuples(st.sampled_from([0, -1, -5]), st.integers(-8, 4)), min_size=2, max_size=14)


def arrays(gold, scores):
    return np.array(gold, float), np.array(scores, float), np.arange(len(gold))


def accuracy_by_counting(gold, scores, epsilon):
    pairs = list(itertools.combinations(zip(gold, scores, strict=True), 2))
    return sum(np.sign(a - b) == np.sign(x - y) * (abs(x - y) > epsilon) for (a, x), (b, y) in pairs) / len(pairs)


def noisy(n, seed):
    random = np.random.default_rng(seed)
    gold = random.choice([0.0, -1.0, -5.0], n, p=[0.5, 0.2, 0.3])
    return gold, gold + random.normal(0, 2, n), np.arange(n) // 2


def test_the_published_vectors(samples):
    vectors = json.loads((samples / "metric_vectors/kendall_tie_calibration.json").read_text())
    for row in (row for row in vectors["kendall"] if row["variant"] != "c"):
        data = arrays(row["human"], row["metric"])
        accuracy = meta_evaluation.pairwise_accuracy(*data, row["epsilon"]).value
        ours = {"b": meta_evaluation.kendall_tau_b(*data).value, "acc23": accuracy, "23": 2 * accuracy - 1}
        assert ours[row["variant"]] == pytest.approx(row["expected"])
    for row in vectors["tie_calibration"]:
        data = arrays(row["human"], row["metric"])
        epsilon = meta_evaluation.tie_threshold(*data[:2])
        assert epsilon == row.get("best_threshold", epsilon)
        assert meta_evaluation.pairwise_accuracy(*data, epsilon).value == pytest.approx(row["best_value"])
        values = [meta_evaluation.pairwise_accuracy(*data, tie).value for tie in row.get("thresholds", ())]
        assert values == pytest.approx(row.get("values", []))


@given(PAIRS)
def test_tau_is_scipys(pairs):
    data = arrays(*zip(*pairs, strict=True))
    expected = scipy.stats.kendalltau(*data[:2]).statistic
    assert meta_evaluation.kendall_tau_b(*data).value == (None if np.isnan(expected) else pytest.approx(expected))


@given(PAIRS)
def test_the_threshold_is_the_smallest_of_the_best(pairs):
    gold, scores, clusters = arrays(*zip(*pairs, strict=True))
    best = max(range(13), key=lambda epsilon: accuracy_by_counting(gold, scores, epsilon))
    assert meta_evaluation.tie_threshold(gold, scores) == best
    assert meta_evaluation.pairwise_accuracy(gold, scores, clusters, best).value == pytest.approx(
        accuracy_by_counting(gold, scores, best)
    )


def test_the_interval_is_a_jackknife_over_questions():
    gold, scores, clusters = noisy(600, 0)
    jackknife = [scipy.stats.kendalltau(gold[clusters != c], scores[clusters != c]).statistic for c in range(300)]
    margin = scipy.stats.t.ppf(0.975, 299) * np.sqrt(299 * np.var(jackknife))
    tau = meta_evaluation.kendall_tau_b(gold, scores, clusters)
    assert (tau.value - tau.low, tau.high - tau.value) == pytest.approx((margin, margin), rel=0.06)


def test_five_thousand_items():
    gold, scores, clusters = noisy(5000, 1)
    epsilon = meta_evaluation.tie_threshold(gold, scores)
    best, *near = (meta_evaluation.pairwise_accuracy(gold, scores, clusters, epsilon * x).value for x in (1, 0.9, 1.1))
    assert best > max(near)
    assert meta_evaluation.kendall_tau_b(gold, scores, clusters).value == pytest.approx(
        scipy.stats.kendalltau(gold, scores).statistic
    )


def test_the_report_sets_a_judge_beside_the_baselines_for_each_source(run_excam, server):
    server.reply = lambda request: {"error_free": True} if request.kind == "whether" else None
    # The judge sees every error of "seen", and none of "missed".
    rows = [
        {"instruction": f"{source} {n}?", "output": output, "gold": gold, "source": source}
        for source, wrong in (("seen", "A BLUNDER."), ("missed", "Quite wrong."))
        for n in range(6)
        for output, gold in (("Right.", 0), (wrong, -5))
    ]
    table = run_excam(*rows, options={"baselines": True}).report()["excam"][0]["rows"]
    by_method = {(row["source"], row["method"]): row for row in table}
    assert {key: row["scaled_accuracy"] for key, row in by_method.items()} == {
        (source, method): 0 if method == "binary" else value
        for source, value in (("(all)", 0.5), ("seen", 1), ("missed", 0))
        for method in ("excam", "binary", "count")
    }
    both = by_method["(all)", "excam"]
    assert both["scaled_accuracy_low"] < 0.5 < both["scaled_accuracy_high"]
    assert both["kendall"] == pytest.approx(3**-0.5)
    assert (by_method["seen", "excam"]["tie_calibrated"], by_method["missed", "excam"]["kendall"]) == (1, None)
