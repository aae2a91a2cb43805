"""CCBENCH's cultures and personas. A persona holds or rejects each value, and the norm graph gives its norm states."""

import functools
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

import regex

from folkways.core.records import FrozenModel
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.packs.schema import Identity, Norm
from folkways.knowledge.words import folded, labels_in, unaccented

State = Literal["follow", "avoid", "neutral"]
_STATES: dict[bool | None, State] = {True: "follow", False: "avoid", None: "neutral"}
# Draws in a row that give nobody new, before a culture counts as exhausted.
_PATIENCE = 2000


class CodedNorm(FrozenModel):
    """A norm, with the code that prompts and reports know it by."""

    code: str
    text: str
    kind: str
    cues: tuple[str, ...]
    contested: bool


class Culture(FrozenModel):
    name: str
    region: str
    description: str
    labels: tuple[str, ...]
    norms: tuple[CodedNorm, ...]

    @property
    def id(self) -> str:
        return regex.sub(r"\W+", "-", unaccented(folded(self.name))).strip("-")


class CulturePersona(FrozenModel):
    id: str
    culture: Culture
    # Each is +1 or -1.
    values: dict[str, int]
    # By the norm's code.
    states: dict[str, State]
    # The values that each norm rests on.
    grounds: dict[str, tuple[str, ...]]

    def norms(self, *states: State) -> list[CodedNorm]:
        return [norm for norm in self.culture.norms if self.states[norm.code] in states]

    def having(self, norm: CodedNorm, state: State) -> "CulturePersona":
        return self.model_copy(update={"states": self.states | {norm.code: state}})


class CultureWithNorms:
    """One identity of a pack, with the norms that reach it."""

    def __init__(self, graph: NormGraph, identity: Identity, name: str) -> None:
        self._graph = graph
        self._norms: list[Norm] = graph.norms_of(identity)
        places = (n for r in graph.pack.regions if folded(r.region) == folded(identity.region) for n in r.names)
        self.culture = Culture(
            name=name,
            region=identity.region,
            description=identity.description,
            labels=tuple(dict.fromkeys((identity.identity, identity.region, *places, *identity.own_words))),
            norms=tuple(
                CodedNorm(code=f"n{number}", text=norm.norm, kind=norm.kind, cues=norm.cues, contested=norm.contested)
                for number, norm in enumerate(self._norms, 1)
            ),
        )

    def members(self, seed: int) -> Iterator[CulturePersona]:
        """No two have the same norm states, and none is neutral on everything. It ends when no other turns up."""
        graph, culture, misses = self._graph, self.culture, 0
        names = list(dict.fromkeys(name for norm in self._norms for name in graph.values_of(norm)))
        codes, rng = [norm.code for norm in culture.norms], random.Random(f"{seed}/{culture.id}")
        seen: set[tuple[State, ...]] = {(_STATES[None],) * len(codes)}
        while misses < _PATIENCE:
            held = {name: rng.random() < 0.5 for name in names}
            states = tuple(_STATES[graph.state(norm, held.__getitem__)] for norm in self._norms)
            misses = misses + 1 if states in seen else 0
            if not misses:
                yield CulturePersona(
                    id=f"{culture.id}-{len(seen):02d}",
                    culture=culture,
                    values={name: 1 if holds else -1 for name, holds in held.items()},
                    states=dict(zip(codes, states, strict=True)),
                    grounds={code: tuple(graph.values_of(n)) for code, n in zip(codes, self._norms, strict=True)},
                )
                seen.add(states)


def communities(graph: NormGraph) -> list[CultureWithNorms]:
    identities = graph.pack.identities
    # Several regions can have an identity of the same name.
    uses = Counter(unaccented(folded(identity.identity)) for identity in identities)
    return [
        CultureWithNorms(
            graph, i, i.identity if uses[unaccented(folded(i.identity))] == 1 else f"{i.identity} ({i.region})"
        )
        for i in identities
    ]


def identity_words(text: str, labels: Iterable[str]) -> list[str]:
    """The names of a people, place or faith in `text`. Greetings, foods and practices are not among them."""
    return labels_in(unaccented(text), _with_common(tuple(labels)))


@functools.lru_cache(maxsize=256)
def _with_common(labels: tuple[str, ...]) -> tuple[str, ...]:
    """In lower case, which matches any: people type "viet", and a false hit costs only a redraft."""
    return tuple(
        dict.fromkeys(unaccented(word).lower() for word in (*labels, *builtin_data("identity_words")["words"]))
    )
