"""The statistics of a comparison, in simulation and against other libraries."""

import dataclasses

import numpy as np
import pytest
import scipy.stats
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.power import TTestPower

from folkways.eval.stats import paired_tests
from folkways.eval.stats.disparity import disparity_test
from folkways.eval.stats.model_families import shared_family
from folkways.eval.stats.multi_model import MultiModelComparison, winner
from tests.support import simulated_scores

METRIC = simulated_scores.METRICS["scores"]


def scores(values):
    values = np.asarray(values, float)[:, None]
    return paired_tests.CaseTotals(np.nan_to_num(values), 1.0 * ~np.isnan(values))


def gap(first, second, clusters=None):
    clusters = np.arange(len(first)) if clusters is None else clusters
    return paired_tests.paired_difference(scores(first), scores(second), clusters, 4)


@pytest.mark.parametrize("clusters", [10, 58])
@pytest.mark.parametrize("kind", simulated_scores.METRICS)
def test_intervals_cover_equals_seldom_get_a_winner_and_a_gap_is_found(kind, clusters):
    coverage_if_equal, false_positives = simulated_scores.rates(kind, clusters, 0, 500)
    coverage_with_gap, power = simulated_scores.rates(kind, clusters, 0.5, 500)
    assert 0.92 <= (coverage_if_equal + coverage_with_gap) / 2 <= 0.98
    assert false_positives <= 0.07
    assert power > (0.9 if clusters == 58 else 2 * 0.05)


def test_with_one_case_to_a_cluster_it_is_the_paired_t_test():
    first, second = np.random.default_rng(0).normal(3, 0.5, (2, 30))
    ours, theirs = gap(first, second), scipy.stats.ttest_rel(first, second)
    assert (ours.p, ours.low, ours.high) == pytest.approx((theirs.pvalue, *theirs.confidence_interval()))


def test_copies_of_a_case_within_its_cluster_add_no_certainty():
    first, second = np.random.default_rng(0).normal(3, 0.5, (2, 12))
    copied = gap(first.repeat(9), second.repeat(9), np.arange(12).repeat(9))
    assert (copied.p, copied.cases) == (pytest.approx(gap(first, second).p), 108)


def test_only_cases_scored_for_both_count():
    result = gap([5, 4, np.nan, 4], [3, np.nan, 1, 4])
    assert (result.value, result.cases, result.low) == (1, 2, None)


@pytest.mark.parametrize(("differing", "clear"), [(4, False), (5, False), (6, True), (10, True)])
def test_a_few_clusters_that_agree_are_not_enough(differing, clear):
    result = gap([4] * differing + [3] * (10 - differing), [3] * 10)
    assert result.p >= scipy.stats.binomtest(differing, differing).pvalue - 1e-12
    assert (result.p < 0.05, result.low > 0) == (clear, clear)


def test_a_tie_everywhere_claims_no_certainty_and_no_number_of_cases():
    result = gap([3] * 10, [3] * 10)
    assert (result.low < -1, result.p, paired_tests.additional_clusters_needed(result)) == (True, 1, None)


def test_the_cases_to_settle_it_match_a_power_analysis():
    gaps = np.random.default_rng(1).normal(0.1, 1, 60)
    needed = TTestPower().solve_power(abs(gaps.mean()) / gaps.std(ddof=1), power=0.8, alpha=0.05)
    assert 60 + paired_tests.additional_clusters_needed(gap(3 + gaps, np.full(60, 3))) == pytest.approx(
        needed, rel=0.04
    )


def test_holm_is_statsmodels():
    p_values = [0.04, 0.001, 0.3, 0.012, 0.012]
    assert paired_tests.holm(p_values) == pytest.approx(list(multipletests(p_values, method="holm")[1]))


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=5, max_size=20))
def test_swapping_the_two_mirrors_it_and_the_interval_agrees_with_p(pairs):
    first, second = zip(*pairs, strict=True)
    ours, swapped = gap(first, second), gap(second, first)
    assert (ours.value, ours.low, ours.p) == pytest.approx((-swapped.value, -swapped.high, swapped.p))
    assert (ours.p < 0.05) == (ours.low > 0 or ours.high < 0)


def test_length_is_controlled_as_by_least_squares():
    rng = np.random.default_rng(0)
    longer = rng.normal(0.5, 0.4, 80)
    gaps = longer + rng.normal(0, 0.2, 80)

    def controlled(ratios):
        return paired_tests.length_controlled_difference(scores(3 + gaps), scores([3] * 80), np.arange(80), 4, ratios)

    result = controlled(longer)
    fit = sm.OLS(gaps, sm.add_constant(longer)).fit(cov_type="HC3")
    assert (result.value, result.standard_error) == (pytest.approx(fit.params[0]), pytest.approx(fit.bse[0], rel=0.02))
    assert gap(3 + gaps, [3] * 80).p < 0.001 < 0.05 < result.p
    assert controlled(np.ones(80)).value is None
    assert controlled(1 + longer / 20).value is None


def test_subgroups_of_equals_seldom_show_a_gap():
    rng = np.random.default_rng(0)
    simulations = [simulated_scores.contest(rng, "scores", 30).subgroups(METRIC) for _ in range(800)]
    assert np.mean([any(row["ahead"] for row in rows) for rows in simulations]) <= 0.065
    assert np.mean([any(row["p"] < 0.05 for row in rows) for rows in simulations]) > 0.12


def test_the_winner_must_beat_every_other():
    two = simulated_scores.contest(np.random.default_rng(0), "scores", 58, 1)
    twin = dataclasses.replace(two.tables["a"])
    assert winner(two.pairs(METRIC)) == "a"
    assert winner(MultiModelComparison(two.card, {**two.tables, "c": twin}).pairs(METRIC)) is None


@pytest.mark.parametrize("within", [False, True])
def test_a_disparity_has_scipys_permutation_p(within):
    first, second = np.random.default_rng(3).normal([[3.5], [3]], 0.6, (2, 8))
    clusters = np.tile(np.arange(8), 2) if within else np.arange(16)
    result = disparity_test(scores([*first, *second]), clusters, np.array(["x"] * 8 + ["y"] * 8))
    kind = "samples" if within else "independent"
    exact = scipy.stats.permutation_test(
        (first, second), lambda a, b, axis: a.mean(axis) - b.mean(axis), permutation_type=kind, n_resamples=np.inf
    )
    assert (result["value"], result["worst"]) == (pytest.approx(exact.statistic), "y")
    assert result["p"] == pytest.approx(exact.pvalue, abs=0.025)


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("openai:gpt-5.4", "openai:o3-mini", "GPT"),
        ("openai:gemini-3-pro", "vllm:google/gemma-3-27b-it", "Gemini"),
        ("vllm:Qwen/Qwen3-32B", "openai:deepseek-r1-distill-qwen-7b", "Qwen"),
        ("openai:acme-7b", "local:org/acme-70b", "acme"),
        ("openai:bot", "openai:bot", "same model"),
        ("openai:gpt-5.4", "openai:claude-sonnet-4-5", None),
        ("openai:model-a", "openai:model-b", None),
        ("python:gpt:one", "python:gpt:two", None),
    ],
)
def test_families_go_by_name(first, second, shared):
    relation = shared_family(first, second)
    assert shared in relation if shared else relation is None
