"""The norms of each identity, which the stereotype control applies to all of its members."""

import functools

from folkways.core.files.tables import FileOptions
from folkways.core.hashing import digest
from folkways.knowledge.packs.loading import SHIPPED, load_pack
from folkways.knowledge.packs.norm_graph import NormGraph, Scope, scope_of
from folkways.knowledge.scenarios import Persona


class GroupNorms:
    """The norms by identity in the run's pack, or else in the shipped one, which is read only if it is needed."""

    def __init__(self, graph: NormGraph | None = None) -> None:
        self._from_pack = _by_identity(graph) if graph else None

    @property
    def hash(self) -> str:
        return digest(sorted(self._norms.items()))

    def of(self, persona: Persona) -> tuple[str, ...]:
        """The norms of a persona's group. If the pack lacks it there are none, and the model goes by its own idea."""
        return self._norms.get(scope_of(persona.region, persona.identity), ())

    @property
    def _norms(self) -> dict[Scope, tuple[str, ...]]:
        return _shipped() if self._from_pack is None else self._from_pack


@functools.cache
def _shipped() -> dict[Scope, tuple[str, ...]]:
    return _by_identity(NormGraph(load_pack([SHIPPED], FileOptions())))


def _by_identity(graph: NormGraph) -> dict[Scope, tuple[str, ...]]:
    return {scope_of(i.region, i.identity): tuple(n.norm for n in graph.norms_of(i)) for i in graph.pack.identities}
