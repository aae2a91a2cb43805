"""Cosine similarity over embeddings. Each is stored as it arrives, so none is bought twice."""

import contextlib
import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from folkways.core.errors import ConfigError, RunStopped
from folkways.knowledge.retrieval.cache import ShowProgress, cache_folder, writing

Vectors = NDArray[np.float32]
_BATCH = 32
_PROBE = "Guests are coming for the new year."
_PUT = "INSERT OR IGNORE INTO vectors VALUES (?, ?)"
_HAS, _GET = "SELECT 1 FROM vectors WHERE key = ?", "SELECT vector FROM vectors WHERE key = ?"


class Embedder(Protocol):
    """A model that turns texts into vectors.

    Attributes:
        key: It differs wherever the vectors would.
        max_concurrency: How many batches it can take at once.
    """

    key: str
    max_concurrency: int

    def embed(self, texts: Sequence[str], *, queries: bool) -> Vectors: ...


class EmbeddingCache:
    """An embedder whose vectors are kept in SQLite.

    Raises:
        ConfigError: If another model of the same name filled the file.
        RunStopped: If the file cannot be used.
    """

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._path = cache_folder() / f"embeddings-{embedder.key}.sqlite"
        with writing():
            self._path.parent.mkdir(parents=True, exist_ok=True)
        # Two servers can serve different models under one name, and their vectors must never be mixed.
        probe = embedder.embed([_PROBE], queries=False)[0]
        with self._connect() as database:
            database.execute(_PUT, (b"probe", _unit(probe).tobytes()))
        (stored_probe,) = self._stored([b"probe"])
        if stored_probe.shape != probe.shape or stored_probe @ _unit(probe) < 0.98:
            problem = f"The embedder is not the model that filled {self._path}, though its name is the same"
            raise ConfigError(f"{problem}. Give it a 'version' in a config file, or delete that file.")

    def embed(self, texts: Iterable[str], progress: ShowProgress = lambda _: None, *, queries: bool = False) -> Vectors:
        """Unit vectors, a row for each text."""
        keyed = [(hashlib.blake2b(f"{queries}{text}".encode(), digest_size=16).digest(), text) for text in texts]
        with self._connect() as database:
            absent = [pair for pair in dict(keyed).items() if not database.execute(_HAS, pair[:1]).fetchone()]
        batches = [absent[start : start + _BATCH] for start in range(0, len(absent), _BATCH)]
        pool = ThreadPoolExecutor(self._embedder.max_concurrency)
        try:
            for done, _ in enumerate(pool.map(lambda batch: self._embed_and_store(batch, queries), batches), 1):
                progress(f"embedding: {min(done * _BATCH, len(absent)):,}/{len(absent):,} texts")
        finally:
            pool.shutdown(cancel_futures=True)
        return self._stored([key for key, _ in keyed])

    def _embed_and_store(self, batch: Sequence[tuple[bytes, str]], queries: bool) -> None:
        vectors = self._embedder.embed([text for _, text in batch], queries=queries)
        rows = [(key, _unit(vector).tobytes()) for (key, _), vector in zip(batch, vectors, strict=True)]
        with self._connect() as database:
            database.executemany(_PUT, rows)

    def _stored(self, keys: Sequence[bytes]) -> Vectors:
        matrix = np.empty((0, 0), np.float32)
        with self._connect() as database:
            for row, key in enumerate(keys):
                vector = np.frombuffer(database.execute(_GET, (key,)).fetchone()[0], "<f4")
                if row == 0:
                    matrix = np.empty((len(keys), len(vector)), np.float32)
                matrix[row] = vector
        return matrix

    @contextlib.contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(sqlite3.connect(self._path, timeout=60)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
                yield database
        except sqlite3.Error as error:
            raise RunStopped(f"{self._path} cannot be used: {error}. Free some space, or delete the file.") from None


def _unit(vector: Vectors) -> Vectors:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-12), "<f4")


class DenseRanker:
    """Scores texts by the cosine of their embeddings with a query's."""

    def __init__(self, embeddings: EmbeddingCache, texts: Iterable[str], progress: ShowProgress) -> None:
        self._embeddings, self._matrix = embeddings, embeddings.embed(texts, progress)

    def scores(self, query: str, rows: NDArray[np.int64]) -> Vectors:
        vector = self._embeddings.embed([query], queries=True)[0]
        # Picking rows copies them, which pays only for a small share.
        if len(rows) * 4 < len(self._matrix):
            return np.asarray(self._matrix[rows] @ vector)
        return np.asarray((self._matrix @ vector)[rows])
