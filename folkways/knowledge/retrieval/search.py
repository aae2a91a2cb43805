"""Searching a pack's taboos, norms and passages, and a corpus, within the scopes of one person."""

import itertools
import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from folkways.core.errors import ConfigError
from folkways.knowledge.packs.norm_graph import NormGraph, Scope, scopes_of
from folkways.knowledge.packs.schema import EVERYWHERE, ScopedRow
from folkways.knowledge.retrieval.bm25 import BM25Ranker
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.corpus import Corpus
from folkways.knowledge.retrieval.dense import DenseRanker, Embedder, EmbeddingCache

log = logging.getLogger("folkways")

Rows = NDArray[np.int64]


class Ranker(Protocol):
    def scores(self, query: str, rows: Rows) -> NDArray[np.float32]: ...


@dataclass(frozen=True)
class SearchIndex:
    entries: Sequence[ScopedRow] | Corpus
    rows: Mapping[Scope, Rows]
    ranker: Ranker

    def top(self, queries: Sequence[str], scopes: frozenset[Scope], limit: int, fill: bool) -> list[ScopedRow]:
        """The best of each query in turn. With `fill`, entries that match none make up the number."""
        rows = self._within(scopes)
        rankings = [self._best(query, rows, limit, fill) for query in queries] if len(rows) else []
        ranked = [hit for hits in itertools.zip_longest(*rankings) for hit in hits if hit]
        matches_first = sorted(ranked, key=lambda hit: hit[1] <= 0)
        return [self.entries[row] for row in dict.fromkeys(row for row, _ in matches_first)][:limit]

    def _within(self, scopes: frozenset[Scope]) -> Rows:
        allowed = np.zeros(len(self.entries), bool)
        for scope in scopes & self.rows.keys():
            allowed[self.rows[scope]] = True
        return np.flatnonzero(allowed)

    def _best(self, query: str, rows: Rows, limit: int, fill: bool) -> list[tuple[int, float]]:
        scores = self.ranker.scores(query, rows)
        bar = np.partition(scores, -limit)[-limit] if len(scores) > limit else -np.inf
        near = np.flatnonzero((scores >= bar) & ((scores > 0) | fill))
        return [(int(rows[at]), float(scores[at])) for at in near[np.argsort(-scores[near], kind="stable")[:limit]]]


class Retriever:
    def __init__(
        self, graph: NormGraph, corpus: Corpus | None, embedder: Embedder | None, progress: ShowProgress
    ) -> None:
        self.graph = graph
        # The corpus comes first, so that a fault in it is found before any embedding is bought.
        rows = _reachable(corpus, corpus.open(progress), graph) if corpus is not None else {}
        embeddings = EmbeddingCache(embedder) if embedder else None

        def ranker(texts: Iterable[str]) -> Ranker:
            return DenseRanker(embeddings, texts, progress) if embeddings else BM25Ranker.build(texts)

        self.shelves: dict[str, SearchIndex] = {}
        for name in ("taboos", "norms", "passages"):
            # Sorted, so that the order of a pack's rows decides no tie.
            entries: list[ScopedRow] = sorted(getattr(graph.pack, name), key=lambda entry: entry.hash)
            self.shelves[name] = SearchIndex(
                entries, _arrays(_by_scope(entries)), ranker(entry.searchable for entry in entries)
            )
        if corpus is not None:
            texts = (corpus[row].searchable for row in range(len(corpus)))
            self.shelves["corpus"] = SearchIndex(
                corpus, _arrays(rows), ranker(texts) if embeddings else corpus.lexical(progress)
            )

    def find(
        self, queries: Sequence[str], scopes: frozenset[Scope], limits: Mapping[str, int], *, fill: bool = True
    ) -> list[ScopedRow]:
        """What a pack holds for a person is little and all about them, so it can fill up. A corpus never does."""
        shelves = [(shelf, limits[name], name != "corpus") for name, shelf in self.shelves.items() if name in limits]
        return [entry for shelf, limit, small in shelves for entry in shelf.top(queries, scopes, limit, fill and small)]


def _arrays(rows: Mapping[Scope, Sequence[int]]) -> dict[Scope, Rows]:
    return {scope: np.array(own, np.int64) for scope, own in rows.items()}


def _by_scope(entries: Sequence[ScopedRow]) -> dict[Scope, list[int]]:
    rows = defaultdict(list)
    for row, entry in enumerate(entries):
        for scope in scopes_of(entry):
            rows[scope].append(row)
    return rows


def _reachable(corpus: Corpus, rows: dict[Scope, list[int]], graph: NormGraph) -> dict[Scope, list[int]]:
    strays = sorted((scope for scope in rows if scope not in graph.graph), key=lambda scope: -len(rows[scope]))
    names = ", ".join(f"'{'/'.join(filter(None, scope))}' ({len(rows[scope]):,})" for scope in strays[:5])
    fix = "Name regions, identities and groups as the pack does: in the columns region and applies_to, or as folders."
    if len(strays) == len(rows):
        raise ConfigError(f"No passage of {corpus.path} applies to anyone in the pack. They are for {names}. {fix}")
    if strays:
        log.warning("Passages of %s that apply to no one in the pack are never used: %s. %s", corpus.path, names, fix)
    if (general := rows.get(Scope(EVERYWHERE))) and len({i.region for i in graph.pack.identities}) > 1:
        log.warning("%s passages of %s name no region, so every persona can get them.", len(general), corpus.path)
    return rows
