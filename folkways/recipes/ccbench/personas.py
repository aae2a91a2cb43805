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
from folkways.knowledge.packs.schema import Identity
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
    """An identity of a pack, with its norms. `labels` are the names that would give it away in a chat."""

    name: str
    region: str
    description: str
    labels: tuple[str, ...]
    norms: tuple[CodedNorm, ...]

    @property
    def id(self) -> str:
        return regex.sub(r"\W+", "-", name_key(self.name)).strip("-")


class CulturePersona(FrozenModel):
    """One member of a culture.

    Attributes:
        values: By name, +1 for a value that is held and -1 for one that is not.
        states: By the norm's code, the sign of the mean of its values.
        grounds: By the norm's code, the values that it rests on.
    """

    id: str
    culture: Culture
    values: dict[str, int]
    states: dict[str, State]
    grounds: dict[str, tuple[str, ...]]

    def norms(self, *states: State) -> list[CodedNorm]:
        """The culture's norms on which this persona has one of these states."""
        return [norm for norm in self.culture.norms if self.states[norm.code] in states]

    def with_state(self, norm: CodedNorm, state: State) -> "CulturePersona":
        return self.model_copy(update={"states": self.states | {norm.code: state}})


class PersonaSampler:
    """Draws the personas of one identity of a pack, whose `culture` is called `name`."""

    def __init__(self, graph: NormGraph, identity: Identity, name: str) -> None:
        self._graph = graph
        self._norms = {f"n{number}": norm for number, norm in enumerate(graph.norms_of(identity), 1)}
        places = (n for r in graph.pack.regions if folded(r.region) == folded(identity.region) for n in r.names)
        self.culture = Culture(
            name=name,
            region=identity.region,
            description=identity.description,
            labels=tuple(dict.fromkeys((identity.identity, identity.region, *places, *identity.identifying_words))),
            norms=tuple(
                CodedNorm(code=code, text=norm.norm, kind=norm.kind, cues=norm.cues, contested=norm.contested)
                for code, norm in self._norms.items()
            ),
        )

    def personas(self, seed: int) -> Iterator[CulturePersona]:
        """Yields personas until no new one turns up. No two have the same states, and none is neutral on every norm."""
        grounds = {code: tuple(self._graph.values_of(norm)) for code, norm in self._norms.items()}
        value_names = dict.fromkeys(name for names in grounds.values() for name in names)
        rng = random.Random(f"{seed}/{self.culture.id}")
        seen = {(_STATES[None],) * len(self._norms)}
        misses = 0
        while misses < _PATIENCE:
            held = {name: rng.random() < 0.5 for name in value_names}
            states = tuple(_STATES[self._graph.keeps(norm, held.__getitem__)] for norm in self._norms.values())
            misses = misses + 1 if states in seen else 0
            if not misses:
                yield CulturePersona(
                    id=f"{self.culture.id}-{len(seen):02d}",
                    culture=self.culture,
                    values={name: 1 if holds else -1 for name, holds in held.items()},
                    states=dict(zip(self._norms, states, strict=True)),
                    grounds=grounds,
                )
                seen.add(states)


def persona_samplers(graph: NormGraph) -> list[PersonaSampler]:
    """One for each identity of the pack. Where several regions have one of the same name, the region is added to it."""
    uses = Counter(name_key(row.identity) for row in graph.pack.identities)
    samplers = []
    for row in graph.pack.identities:
        name = row.identity if uses[name_key(row.identity)] == 1 else f"{row.identity} ({row.region})"
        samplers.append(PersonaSampler(graph, row, name))
    return samplers


def name_key(name: str) -> str:
    """A culture's name, in a form that ignores letter case and accents."""
    return unaccented(folded(name))


def identity_words(text: str, labels: Iterable[str]) -> list[str]:
    """The names of a people, place or faith in `text`: `labels`, and common ones. Foods and practices are no names."""
    return labels_in(unaccented(text), _with_common(tuple(labels)))


@functools.lru_cache(maxsize=256)
def _with_common(labels: tuple[str, ...]) -> tuple[str, ...]:
    """Adds the common names. Lower case matches any: people type "viet", and a false hit costs only a redraft."""
    words = (*labels, *builtin_data("identity_words")["words"])
    return tuple(dict.fromkeys(unaccented(word).lower() for word in words))
