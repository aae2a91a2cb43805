"""BM25 over `words.terms`. It needs no download."""

import functools
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from folkways.knowledge.words import terms


@functools.cache
def _bm25() -> Any:
    import bm25s

    # It sets itself to DEBUG, which would reach any handler that the user's program has.
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    return bm25s.BM25


class BM25Ranker:
    """Scores texts by the terms that they share with a query."""

    def __init__(self, index: Any) -> None:
        self._index = index

    @classmethod
    def build(cls, texts: Iterable[str]) -> Self:
        # A text with no term gets a blank one, which no query has.
        vocabulary = {" ": 0}
        documents = [[vocabulary.setdefault(term, len(vocabulary)) for term in terms(text)] or [0] for text in texts]
        index = _bm25()(csc_backend="scipy")
        index.index((documents or [[0]], vocabulary), show_progress=False)
        return cls(index)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(_bm25().load(folder, mmap=True, show_progress=False))

    def save(self, folder: Path) -> None:
        self._index.save(folder, show_progress=False)

    def scores(self, query: str, rows: NDArray[np.int64]) -> NDArray[np.float32]:
        """The score of each of the texts whose numbers are in `rows`."""
        known = self._index.get_tokens_ids(list(dict.fromkeys(terms(query))))
        scores: NDArray[np.float32] = self._index.get_scores_from_ids(known)[rows]
        return scores
