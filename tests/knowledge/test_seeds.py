"""Seeds: how many, their tiers, their split, and what --seed moves."""

from collections import Counter

import pytest

import folkways
from folkways.core.files.tables import FileOptions
from folkways.knowledge.packs.loading import load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.seeds import generate_seeds
from tests.support.runs import column

GRAPH = NormGraph(load_pack(["shipped"], FileOptions()))


def deal(seed, wanted=lambda who, domain: True):
    return list(generate_seeds(GRAPH, GRAPH.pack.templates, seed, wanted))


@pytest.fixture(scope="module")
def seeds():
    return deal(0)


def planned(**options):
    return folkways.plan("cultureconverse", options={"scenarios": "generate", **options})["stages"]


@pytest.mark.slow
def test_plan_counts_every_seed_and_the_dialogues_to_come(cli):
    options = "--set=scenarios=generate", "--set=split=all", "--set=language=both"
    stages = cli("plan", "cultureconverse", *options, "--json").json["stages"]
    assert [(s["stage"], s["cases"], s["expected"]) for s in stages] == [
        ("scenario", 146_160, 0),
        ("dialogue", 292_320, 292_320),
    ]


def test_each_identity_and_domain_has_its_share_of_tiers_and_of_the_test_split(seeds):
    assert len({seed.id for seed in seeds}) == len({(seed.persona, seed.template.text) for seed in seeds}) == 146_160
    tiers = Counter((seed.identity.hash, seed.template.domain, seed.tier) for seed in seeds)
    assert {(key[2], n) for key, n in tiers.items()} == {("standard", 180), ("contextual", 90), ("normative", 90)}
    tests = [seed for seed in seeds if seed.split == "test"]
    strata = Counter((seed.identity.hash, seed.template.domain) for seed in tests)
    assert (len(strata), set(strata.values())) == (58 * 7, {18})
    shares = {tier: n / len(tests) for tier, n in Counter(seed.tier for seed in tests).items()}
    assert shares == pytest.approx({"standard": 0.5, "contextual": 0.25, "normative": 0.25}, abs=0.01)


def test_only_contextual_seeds_have_a_second_region(seeds):
    abroad = [seed for seed in seeds if seed.elsewhere]
    assert {(seed.tier, seed.elsewhere == seed.persona.region) for seed in abroad} == {("contextual", False)}
    assert len(abroad) / len(seeds) == pytest.approx(1 / 8, abs=0.01)


def test_a_filter_moves_nothing_and_another_seed_moves_tiers_but_never_the_split(seeds):
    def wanted(who, domain):
        return who.region == "Japan" and domain == "Food"

    whole, again, other = [s for s in seeds if wanted(s.identity, s.template.domain)], deal(0, wanted), deal(1, wanted)
    assert again == whole
    assert {s.id: s.split for s in other} == {s.id: s.split for s in whole}
    assert {s.id: s.tier for s in other} != {s.id: s.tier for s in whole}


@pytest.mark.slow
def test_the_same_seed_gives_the_same_sample(run_cultureconverse):
    def sample(out, seed):
        run = run_cultureconverse(
            {"scenarios": "generate", "dialogues": False, "regions": "Brunei"}, limit=4, seed=seed, out=out
        )
        return column(run, "select (id, case_id, tier, output) from episodes order by id")

    assert sample("a", 1) == sample("b", 1) != sample("c", 2)


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({}, 7308),
        ({"regions": "brunei", "split": "train"}, 3 * 7 * 342),
        ({"identities": "Malay Muslim", "domains": "Food,Health"}, 2 * 2 * 18),
        ({"identities": "Hui Muslim", "tiers": "normative", "split": "all"}, 630),
    ],
)
def test_filters(options, count):
    assert planned(**options)[0]["cases"] == count
