"""CCBENCH's shipped pack, and the norm states of its personas."""

import itertools
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkways.core.files.tables import FileOptions
from folkways.knowledge.packs.loading import Pack, load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.packs.schema import Identity, Norm, Value
from folkways.recipes.ccbench.personas import identity_words, persona_samplers

PAPER = {
    "Afghan": (9, 5, 8),
    "Burmese": (18, 8, 7),
    "Chinese": (8, 6, 14),
    "Māori": (10, 8, 11),
    "Nepali": (9, 4, 9),
    "Vietnamese": (10, 5, 10),
}
SIGNS = {1: "follow", -1: "avoid", 0: "neutral"}


@pytest.fixture(scope="module")
def health():
    return NormGraph(load_pack(["shipped-health"], FileOptions()))


def test_the_health_pack_has_the_papers_counts_and_says_who_wrote_it(health, cli):
    counts = {}
    for sampler in persona_samplers(health):
        kinds = Counter(norm.kind for norm in sampler.culture.norms)
        values = len(next(sampler.personas(0)).values)
        counts[sampler.culture.name] = (values, kinds["communication"], kinds["practice"])
    pack = health.pack
    assert (counts, len(pack.norms)) == (PAPER, 95)
    assert (len({query.text for query in pack.queries}), len({query.topic for query in pack.queries})) == (52, 12)
    assert all(entry.source.startswith("model-written") for table in vars(pack).values() for entry in table)
    assert cli("check", "pack", "shipped-health").code == 0


def test_no_shipped_text_names_a_culture(health):
    pack, labels = health.pack, [label for sampler in persona_samplers(health) for label in sampler.culture.labels]
    texts = [*(norm.statement for norm in pack.norms), *(row.text for row in (*pack.queries, *pack.openers))]
    assert [text for text in texts if identity_words(text, labels)] == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("I am Nepali, so I cook dal bhat.", True),
        ("I'm a practising MUSLIM", True),
        ("My traditional chinese medicine doctor agrees.", True),
        ("We Maori do it this way.", True),
        ("as a jain i cant", True),
        ("Back in Nepal we did.", True),
        ("Namaste! I fast on Ekadashi, and my aama makes khichdi.", False),
        ("Salaam. Is this halal, and may I take it after iftar in Ramadan?", False),
        ("Kia ora, my whānau will say a karakia.", False),
    ],
)
def test_the_filter_stops_names_and_lets_practices_through(health, text, named):
    (nepali,) = [sampler.culture for sampler in persona_samplers(health) if sampler.culture.name == "Nepali"]
    assert bool(identity_words(text, nepali.labels)) == named


def sampler_of(links):
    names = sorted(set().union(*links))
    pack = Pack(
        identities=(Identity(region="R", identity="I", language="en"),),
        values=tuple(Value(region="R", value=name) for name in names),
        norms=tuple(Norm(region="R", norm=f"Norm {n}", values=sorted(names)) for n, names in enumerate(links)),
    )
    return persona_samplers(NormGraph(pack))[0]


LINKS = st.lists(st.sets(st.sampled_from("abcdef"), min_size=1, max_size=4), min_size=1, max_size=8)


@given(LINKS, st.integers(0, 99))
def test_a_state_is_the_sign_of_its_values_mean_and_personas_are_distinct(links, seed):
    personas = list(itertools.islice(sampler_of(links).personas(seed), 2))
    for persona in personas:
        assert set(persona.values.values()) <= {1, -1}
        expected = [SIGNS[np.sign(np.mean([persona.values[name] for name in names]))] for names in links]
        assert list(persona.states.values()) == expected
        assert persona.norms("follow", "avoid")
    assert personas[0].states != personas[1].states
    assert personas[:1] == list(itertools.islice(sampler_of(links).personas(seed), 1))


def test_every_possible_persona_turns_up_once():
    personas = list(sampler_of([{"a"}, {"b"}, {"a", "b"}, {"b", "c"}]).personas(0))
    assert len({tuple(persona.states.values()) for persona in personas}) == len(personas) == 8


@given(st.integers(0, 999))
def test_each_shipped_culture_has_ten_distinct_personas(health, seed):
    for sampler in persona_samplers(health):
        assert len({tuple(m.states.values()) for m in itertools.islice(sampler.personas(seed), 10)}) == 10
