"""Searching a pack's taboos, norms and passages, and a corpus, within the scopes of one person."""

import itertools
import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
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
    """Scores the texts whose numbers are in `rows` against a query. Above 0 is a match."""

    def scores(self, query: str, rows: Rows) -> NDArray[np.float32]: ...


class SearchIndex:
    """One table of a pack, or a corpus, with the row numbers of each scope and a ranker over them."""

    def __init__(self, entries: Sequence[ScopedRow] | Corpus, rows: Mapping[Scope, list[int]], ranker: Ranker) -> None:
        self.entries, self.ranker = entries, ranker
        self.rows = {scope: np.array(numbers, np.int64) for scope, numbers in rows.items()}

    def top(self, queries: Sequence[str], scopes: frozenset[Scope], limit: int, fill: bool) -> list[ScopedRow]:
        """The best entries for each query in turn. With `fill`, entries that match none make up the number."""
        allowed = np.zeros(len(self.entries), bool)
        for scope in scopes & self.rows.keys():
            allowed[self.rows[scope]] = True
        rows = np.flatnonzero(allowed)
        rankings = [self._best(query, rows, limit, fill) for query in queries] if len(rows) else []
        ranked = [hit for hits in itertools.zip_longest(*rankings) for hit in hits if hit]
        matches_first = sorted(ranked, key=lambda hit: hit[1] <= 0)
        return [self.entries[row] for row in dict.fromkeys(row for row, _ in matches_first)][:limit]

    def _best(self, query: str, rows: Rows, limit: int, fill: bool) -> list[tuple[int, float]]:
        scores = self.ranker.scores(query, rows)
        cutoff = np.partition(scores, -limit)[-limit] if len(scores) > limit else -np.inf
        candidates = np.flatnonzero((scores >= cutoff) & ((scores > 0) | fill))
        best = candidates[np.argsort(-scores[candidates], kind="stable")[:limit]]
        return [(int(rows[at]), float(scores[at])) for at in best]


class Retriever:
    """Searches a pack and maybe a corpus: by embeddings if there is an embedder, and otherwise by BM25."""

    def __init__(
        self, graph: NormGraph, corpus: Corpus | None, embedder: Embedder | None, progress: ShowProgress
    ) -> None:
        self.graph = graph
        # The corpus comes first, so that a fault in it is found before any embedding is bought.
        if corpus is not None:
            rows = corpus.open(progress)
            _check_scopes(corpus, rows, graph)
        embeddings = EmbeddingCache(embedder) if embedder else None

        def ranker(texts: Iterable[str]) -> Ranker:
            return DenseRanker(embeddings, texts, progress) if embeddings else BM25Ranker.build(texts)

        self._indexes: dict[str, SearchIndex] = {}
        for name in ("taboos", "norms", "passages"):
            # Sorted, so that the order of a pack's rows decides no tie.
            entries: list[ScopedRow] = sorted(getattr(graph.pack, name), key=lambda entry: entry.hash)
            self._indexes[name] = SearchIndex(entries, _by_scope(entries), ranker(row.searchable for row in entries))
        if corpus is not None:
            texts = (corpus[row].searchable for row in range(len(corpus)))
            self._indexes["corpus"] = SearchIndex(corpus, rows, ranker(texts) if embeddings else corpus.bm25(progress))

    def find(
        self, queries: Sequence[str], scopes: frozenset[Scope], limits: Mapping[str, int], *, fill: bool = True
    ) -> list[ScopedRow]:
        """The entries within `scopes` that best match the queries.

        Args:
            limits: The most to take from each of "taboos", "norms", "passages" and "corpus".
            fill: Whether a pack's entries that match nothing make up the number, since what it holds for a person is
                little and all about them. A corpus's never do.
        """
        entries = []
        for name, index in self._indexes.items():
            if name in limits:
                entries += index.top(queries, scopes, limits[name], fill=fill and name != "corpus")
        return entries


def _by_scope(entries: Sequence[ScopedRow]) -> dict[Scope, list[int]]:
    rows = defaultdict(list)
    for row, entry in enumerate(entries):
        for scope in scopes_of(entry):
            rows[scope].append(row)
    return rows


def _check_scopes(corpus: Corpus, rows: dict[Scope, list[int]], graph: NormGraph) -> None:
    """Warns of passages that no persona can get, or that all can. Raises ConfigError if none can be used."""
    strays = sorted((scope for scope in rows if scope not in graph.graph), key=lambda scope: -len(rows[scope]))
    names = ", ".join(f"'{'/'.join(filter(None, scope))}' ({len(rows[scope]):,})" for scope in strays[:5])
    fix = "Name regions, identities and groups as the pack does: in the columns region and applies_to, or as folders."
    if len(strays) == len(rows):
        raise ConfigError(f"No passage of {corpus.path} applies to anyone in the pack. They are for {names}. {fix}")
    if strays:
        log.warning("Passages of %s that apply to no one in the pack are never used: %s. %s", corpus.path, names, fix)
    if (general := rows.get(Scope(EVERYWHERE))) and len({who.region for who in graph.pack.identities}) > 1:
        log.warning("%s passages of %s name no region, so every persona can get them.", len(general), corpus.path)
