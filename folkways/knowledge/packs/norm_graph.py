"""The norm graph, which decides what applies to whom.

An edge runs from the narrower to the wider: identity -> its name and groups -> region -> everywhere. Each entry
points at the scopes that it applies to, and each norm also at its values.
"""

import random
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from folkways.core.hashing import digest
from folkways.knowledge.packs.loading import Pack
from folkways.knowledge.packs.schema import EVERYWHERE, Identity, Norm, ScopedRow, Value
from folkways.knowledge.words import folded

# The chance that a persona holds a value of its community.
_HOLDS = 0.75


class Scope(NamedTuple):
    """Those whom an entry can apply to, with both names folded.

    Attributes:
        name: An identity or a group; empty for the whole region.
    """

    region: str
    name: str = ""


class _IdentityNode(NamedTuple):
    """An identity. It is not the scope of its name, which others may have as a group without its other groups."""

    scope: Scope


def scope_of(region: str, name: str = "") -> Scope:
    return Scope(folded(region), folded(name))


def scopes_of(entry: ScopedRow) -> list[Scope]:
    """The scopes that an entry applies to: each of its `applies_to`, or else its whole region."""
    return [scope_of(entry.region, name) for name in entry.applies_to or ("",)]


class NormGraph:
    """A pack, with its identities, scopes and entries linked."""

    def __init__(self, pack: Pack) -> None:
        import networkx as nx

        self.pack = pack
        self._descendants = nx.descendants
        self.graph: nx.DiGraph[Any] = nx.DiGraph()
        for identity in pack.identities:
            person, region = _IdentityNode(scope_of(identity.region, identity.identity)), scope_of(identity.region)
            for name in (identity.identity, *identity.groups):
                scope = scope_of(identity.region, name)
                self.graph.add_edges_from([(person, scope), (scope, region), (scope, Scope(EVERYWHERE, scope.name))])
            self.graph.add_edge(region, Scope(EVERYWHERE))
        for entry in (*pack.values, *pack.norms, *pack.taboos, *pack.passages):
            self.graph.add_node(entry)
            self.graph.add_edges_from((entry, scope) for scope in scopes_of(entry) if scope in self.graph)
        self._values = {scope_of(value.region, value.value): value for value in pack.values}
        for norm in pack.norms:
            self.graph.add_edges_from((norm, value) for name in norm.values if (value := self.value(norm, name)))

    def value(self, norm: Norm, name: str) -> Value | None:
        """The value that a norm names: its region's, or else one that holds everywhere."""
        return self._values.get(scope_of(norm.region, name)) or self._values.get(scope_of(EVERYWHERE, name))

    def reach(self, region: str, identity: str = "") -> frozenset[Scope]:
        """The scopes that an identity is in. Without one, those of anybody in the region."""
        start = scope_of(region, identity)
        return frozenset({start, *self._descendants(self.graph, _IdentityNode(start) if identity else start)})

    def entries(self, scopes: Iterable[Scope]) -> set[ScopedRow]:
        """The values, norms, taboos and passages that apply to any of the scopes."""
        return {node for scope in scopes for node in self.graph.predecessors(scope) if isinstance(node, ScopedRow)}

    def entries_of(self, who: Identity) -> set[ScopedRow]:
        """The entries that apply to an identity."""
        return self.entries(self.reach(who.region, who.identity))

    def norms_of(self, who: Identity) -> list[Norm]:
        """The norms that apply to an identity, in the pack's order, on which their codes depend."""
        reached = self.entries_of(who)
        return [norm for norm in self.pack.norms if norm in reached]

    def members(self, entry: ScopedRow) -> list[Identity]:
        """The identities that an entry applies to."""
        scopes = [scope for scope in scopes_of(entry) if scope in self.graph]
        return [who for who in self.pack.identities if not self.reach(who.region, who.identity).isdisjoint(scopes)]

    def fingerprint(self, region: str, identity: str = "") -> str:
        """A hash of only the entries in reach, so that an edit supersedes no other identity's scenarios."""
        return digest(sorted(entry.hash for entry in self.entries(self.reach(region, identity))))

    def values_of(self, norm: Norm) -> list[str]:
        """The names of the values that a norm rests on. One that names none is held for its own sake."""
        return [node.value for node in self.graph.successors(norm) if isinstance(node, Value)] or [norm.norm]

    def keeps(self, norm: Norm, holds: Callable[[str], bool]) -> bool | None:
        """Whether one person keeps a norm: the sign of their stances on its values. None if they cancel out."""
        balance = sum(1 if holds(name) else -1 for name in self.values_of(norm))
        return balance > 0 if balance else None

    def stances(self, norm: Norm, seed: str) -> dict[str, bool]:
        """Whether the person of this seed holds each of a norm's values."""
        return {name: random.Random(f"{seed}/{folded(name)}").random() < _HOLDS for name in self.values_of(norm)}
