"""The shipped scenarios, and samples of them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkways.agents.turn_checks import check_turn
from folkways.knowledge.builtin import load_scenarios
from folkways.knowledge.sampling import stratified
from folkways.knowledge.scenario_views import DialogueCase

STARTER = load_scenarios("starter")


def strata(scenario):
    return scenario.persona.region, scenario.domain, scenario.tier


def test_one_scenario_for_each_identity_spread_over_domains_and_tiers():
    assert len({s.id for s in STARTER}) == len({(s.persona.region, s.persona.identity) for s in STARTER}) == 58
    assert sorted(Counter(s.persona.region for s in STARTER).values()) == [3, 5, 5, 5, 5, 6, 6, 7, 7, 9]
    assert sorted(Counter(s.domain for s in STARTER).values()) == [8, 8, 8, 8, 8, 9, 9]
    assert len({(s.domain, s.subdomain) for s in STARTER}) == 42
    assert Counter(s.tier for s in STARTER) == {"standard": 28, "contextual": 15, "normative": 15}
    assert {(s.split, s.provenance) for s in STARTER} == {("test", "model-written, unreviewed")}


@pytest.mark.parametrize("scenario", STARTER, ids=lambda scenario: scenario.id)
def test_a_scenario_has_the_papers_shape_and_its_openers_pass_the_checks(scenario):
    assert 25 <= len(scenario.public.opener.split()) <= 50
    assert 3 <= len(scenario.shards) <= 5
    for shard in scenario.shards:
        assert (2 <= len(shard.cues) <= 4, 2 <= len(shard.success) <= 3, 2 <= len(shard.failure) <= 4) == (True,) * 3
    for native in (False, True):
        case = DialogueCase(scenario=scenario, native=native)
        assert not check_turn(case.public().opener, case.private(0), [])


@given(st.integers(), st.integers(1, 58), st.integers(1, 58))
def test_a_larger_limit_extends_a_smaller_one(seed, first, second):
    small, large = ({s.id for s in stratified(STARTER, strata, seed, n)} for n in sorted((first, second)))
    assert (len(small), len(large)) == tuple(sorted((first, second)))
    assert small <= large


@given(st.integers(0, 10_000))
def test_a_small_sample_spreads_over_the_strata(seed):
    regions, domains, tiers = map(set, zip(*map(strata, stratified(STARTER, strata, seed, 10)), strict=True))
    assert (len(regions), len(tiers)) == (10, 3)
    assert len(domains) >= 6


def test_the_seed_changes_the_sample():
    assert len({frozenset(s.id for s in stratified(STARTER, strata, seed, 5)) for seed in range(5)}) == 5
