"""A sentence-transformers model in this process."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from folkways.models.providers.local.loading import device_for, loading


class SentenceEmbedder:
    def __init__(self, source: str, device: str | None) -> None:
        target = device_for(device)
        with loading(source):
            self._model: Any = SentenceTransformer(source, device=str(target))
        # A fast tokenizer cannot be used from two threads at once.
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str], *, queries: bool) -> NDArray[np.float32]:
        # Some models are trained with one prefix for queries, and another for passages.
        encode = self._model.encode_query if queries else self._model.encode_document
        with self._lock:
            return np.asarray(encode(list(texts), show_progress_bar=False), np.float32)
