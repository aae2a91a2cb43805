"""Intervals against scipy and against seeded simulation, and a run's figures against its own scores."""

import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from folkways.eval.stats.intervals import Estimate, estimate_harmonic_mean, estimate_mean, estimate_range
from folkways.knowledge.builtin import load_scenarios
from tests.support.fake_openai import cooperative, error
from tests.support.runs import ROOT, overall

SCALE = (1, 5)
COVERAGE = runpy.run_path(str(ROOT / "benchmarks/interval_coverage.py"))


def mean_of(values, clusters=None, bounds=SCALE):
    return estimate_mean(np.array(values, float), np.arange(len(values)) if clusters is None else clusters, bounds)


@pytest.mark.parametrize("n", [10, 58, 5000])
def test_the_interval_agrees_with_students_t(n):
    values = np.random.default_rng(n).normal(3, 0.5, n)
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    estimate = mean_of(values)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=0.08 * (high - low))


def test_the_interval_agrees_with_scipys_bootstrap_on_skewed_scores():
    values = np.random.default_rng(0).choice([1, 2, 3, 4, 5], 300, p=[0.05, 0.05, 0.1, 0.3, 0.5])
    low, high = stats.bootstrap((values,), np.mean, method="percentile", rng=1).confidence_interval
    assert (mean_of(values).low, mean_of(values).high) == pytest.approx((low, high), abs=0.015)


@pytest.mark.parametrize("clusters", [10, 58])
def test_coverage_with_correlated_episodes(clusters):
    rng, ids = np.random.default_rng(0), np.repeat(np.arange(clusters), 3)
    estimates = [
        mean_of(3 + rng.normal(0, 0.6, clusters)[ids] + rng.normal(0, 0.3, len(ids)), ids) for _ in range(1500)
    ]
    assert 0.93 <= np.mean([e.low <= 3 <= e.high for e in estimates]) <= 0.97


def test_identical_values_do_not_claim_certainty():
    exact = stats.binomtest(10, 10).proportion_ci(method="exact")
    estimate = mean_of([1] * 10, bounds=(0, 1))
    assert (estimate.low, estimate.high) == pytest.approx((exact.low, exact.high))


def test_under_five_clusters_there_is_no_interval_however_many_episodes():
    estimate = mean_of(np.random.default_rng(0).uniform(1, 5, 400), np.arange(400) % 4)
    assert (estimate.low, estimate.high, estimate.clusters) == (None, None, 4)


@given(st.lists(st.one_of(st.integers(1, 5), st.just(np.nan)), max_size=30))
def test_missing_scores_are_left_out_and_the_interval_stays_on_the_scale(values):
    estimate, scored = mean_of(values), [value for value in values if not np.isnan(value)]
    assert estimate.value == (pytest.approx(np.mean(scored)) if scored else None)
    assert 1 <= estimate.low <= estimate.value <= estimate.high <= 5 if len(scored) >= 5 else estimate.low is None


@pytest.mark.parametrize(("gap", "lowest", "highest"), [(0, 0, 0.08), (2, 0.95, 1)])
def test_disparity_is_found_only_where_there_is_one(gap, lowest, highest):
    rng = np.random.default_rng(0)
    means = [2 + gap, *[2] * 6]
    ranges = [estimate_range([mean_of(rng.normal(mean, 0.6, 8)) for mean in means], SCALE) for _ in range(300)]
    assert lowest <= np.mean([low > 0 for _, low, _ in ranges]) <= highest
    assert np.mean([low <= gap <= high for _, low, high in ranges]) >= 0.92


def test_every_figure_is_the_mean_of_its_stored_scores(run_cultureconverse, server):
    # Two regions, so that a region's mean is over several scenarios.
    options = {"language": "both", "max_exchanges": 1, "regions": "Malaysia,Singapore"}
    done = run_cultureconverse(options, limit=5, assistants=[server.spec("a"), server.spec("b")])
    summary = done.report()
    figures = summary["scores"]
    for by in ("NULL", "region", "identity", "domain", "tier", "language"):
        rows = done.sql(
            f"select assistant, metric, {by} as g, avg(value) as v from scores join episodes on id = episode_id "
            "group by all"
        )
        reported = {(f["assistant"], f["metric"], f["group"]): f["value"] for f in figures if (f["by"] or "NULL") == by}
        assert reported == pytest.approx({(row["assistant"], row["metric"], row["g"]): row["v"] for row in rows})
    assert overall(summary, "3h", assistant="a")["clusters"] == 5


def test_the_language_gap_is_paired_and_a_lost_side_drops_its_pair(run_cultureconverse, server):
    def reply(request):
        thai = any("\u0e01" <= letter <= "\u0e30" for letter in request.text)
        if thai and request.kind == "assistant":
            return error(400, "no")
        if request.kind == "judge":
            return cooperative(request, score=4 if "in English" in request.text.partition("</transcript>")[0] else 3)
        if request.kind == "assistant":
            return "Advice in English." if request.text in english else "Advice."
        return None

    english = {scenario.public.opener for scenario in load_scenarios("starter")}
    server.reply = reply
    summary = run_cultureconverse({"language": "both", "max_exchanges": 1}, limit=10).report()
    gap = overall(summary, "3h", "gaps")
    assert (gap["value"], gap["planned"], gap["finished"], gap["scored"]) == (-1, 10, 9, 9)
    assert overall(summary, "3h", "gaps", by="language", group="Thai")["value"] is None
    assert [overall(summary, "3h")[key] for key in ("planned", "finished", "scored")] == [20, 19, 19]


def test_a_subgroup_under_five_scenarios_is_never_named_the_worst(run_cultureconverse, server):
    def reply(request):
        scores = {"from Brunei": 1, "from Japan": 2}
        score = next((score for words, score in scores.items() if words in request.text), 5)
        return cooperative(request, score=score)

    server.reply = reply
    summary = run_cultureconverse({"max_exchanges": 1, "regions": "Brunei,Japan,Korea"}, limit=None).report()
    by_region = overall(summary, "3h", "disparities", by="region")
    assert (by_region["value"], by_region["worst"], by_region["groups_left_out"]) == (3, ["Japan"], 1)
    assert (by_region["planned"], by_region["scored"]) == (10, 10)
    assert overall(summary, "3h", "disparities", by="identity")["worst"] is None


def pooled(met, items):
    return np.divide(met, items, out=np.full(len(met), np.nan), where=items > 0), items.astype(float)


@pytest.mark.parametrize(
    ("follow", "avoid", "printed"), [(65, 517, 0.115), (103, 525, 0.172), (222, 509, 0.309), (267, 394, 0.318)]
)
def test_the_harmonic_mean_reproduces_published_scores(follow, avoid, printed):
    rng, items = np.random.default_rng(0), np.full(10, 100)
    rates = [pooled(rng.multivariate_hypergeometric(items, met), items) for met in (follow, avoid)]
    estimate = estimate_harmonic_mean(rates, np.arange(10))
    assert round(estimate.value, 3) == printed
    assert estimate.low < printed < estimate.high


def test_the_interval_of_a_harmonic_mean_agrees_with_scipys_bootstrap():
    rng = np.random.default_rng(0)
    follows, avoids, skill = rng.integers(0, 12, 200), rng.integers(0, 12, 200), rng.uniform(0.2, 1, 200)
    met = rng.binomial(follows, 0.4 * skill), rng.binomial(avoids, skill)

    def statistic(a, b, c, d):
        return stats.hmean([a.sum() / b.sum(), c.sum() / d.sum()])

    data = (met[0], follows, met[1], avoids)
    resampled = stats.bootstrap(data, statistic, paired=True, method="percentile", n_resamples=2000, rng=1)
    estimate = estimate_harmonic_mean([pooled(met[0], follows), pooled(met[1], avoids)], np.arange(200))
    assert estimate.value == pytest.approx(statistic(*data))
    assert (estimate.low, estimate.high) == pytest.approx(tuple(resampled.confidence_interval), abs=0.005)


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 4), min_size=1, max_size=12))
def test_a_harmonic_mean_lies_between_its_rates_and_is_missing_with_either(rows):
    a, b, c, d = np.array(rows).T
    estimate = estimate_harmonic_mean([pooled(a, a + b), pooled(c, c + d)], np.arange(len(rows)))
    if not (a + b).any() or not (c + d).any():
        assert (estimate.value, estimate.low) == (None, None)
        return
    low, high = sorted((a.sum() / (a + b).sum(), c.sum() / (c + d).sum()))
    assert low - 1e-9 <= estimate.value <= high + 1e-9
    assert (estimate.low is None) == (min(np.count_nonzero(a + b), np.count_nonzero(c + d)) < 5)
    assert estimate.low is None or 0 <= estimate.low <= estimate.value + 1e-9 <= estimate.high + 2e-9 <= 1 + 3e-9


# The benchmark's populations, each with the mean width on 58 scenarios of a bootstrap that reaches as far as t.
BOOTSTRAP_WIDTHS = dict(zip(COVERAGE["POPULATIONS"], (0.573, 0.536, 0.265, 0.239, 0.154), strict=True))


@pytest.mark.parametrize("size", [5, 10, 58])
@pytest.mark.parametrize("name", BOOTSTRAP_WIDTHS)
def test_coverage_of_skewed_scores_and_rates_costs_little_width_on_many_scenarios(name, size):
    values, chances, bounds = COVERAGE["POPULATIONS"][name]
    samples = np.random.default_rng(0).choice(values, (2000, size), p=chances)
    kinds, counts = np.unique(np.sort(samples), axis=0, return_counts=True)
    estimates = [mean_of(kind, bounds=bounds) for kind in kinds]
    low, high = np.array([(estimate.low, estimate.high) for estimate in estimates]).T
    truth = np.dot(values, chances)
    assert np.average((low <= truth) & (truth <= high), weights=counts) >= 0.93
    assert size < 58 or np.average(high - low, weights=counts) <= 1.1 * BOOTSTRAP_WIDTHS[name]


@pytest.mark.parametrize(
    "name", ["near 4.5, with one failure in ten", "a pooled rate", "CCS", "macro F1", "a language gap", "a disparity"]
)
def test_coverage_of_the_other_figures_on_ten_clusters(name):
    assert COVERAGE["other_coverage"](*COVERAGE["OTHERS"][name], 10, trials=300)[0] >= 0.93


@pytest.mark.parametrize("n", [5, 12, 58])
def test_a_rate_gets_the_exact_binomial_interval(n):
    for hits in range(n + 1):
        estimate = mean_of([1] * hits + [0] * (n - hits), bounds=(0, 1))
        assert (estimate.low, estimate.high) == pytest.approx(tuple(stats.binomtest(hits, n).proportion_ci()))


def test_scores_that_nearly_agree_claim_no_more_than_those_that_do():
    assert mean_of([5, 5, 5, 5, 4.9]).low == pytest.approx(mean_of([5] * 5).low, abs=0.05)


@pytest.mark.parametrize("groups", [2, 7, 58])
def test_a_disparity_of_even_intervals_is_tukeys(groups):
    error = stats.norm.ppf(0.975) * 0.1
    estimate = estimate_range(
        [Estimate(mean, mean - error, mean + error, 99) for mean in np.linspace(2, 4, groups)], SCALE
    )
    margin = 0.1 * stats.studentized_range.ppf(0.95, groups, np.inf)
    assert estimate == pytest.approx((2, 2 - margin, 2 + margin), abs=0.001)


@pytest.mark.parametrize("bounds", [(0, 1), (0, np.inf)])
def test_scores_beyond_their_scale_or_without_one_get_students_t(bounds):
    values = [3, 4, 6, 7, 9]
    estimate = mean_of(values, bounds=bounds)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()))
