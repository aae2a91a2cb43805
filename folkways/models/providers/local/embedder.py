"""A sentence-transformers model in this process."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from folkways.models.providers.local.loading import device_for, loading
from folkways.models.spec import ModelSpec, local_folder


class SentenceEmbedder:
    """An embedder that is loaded from a hub id or a folder."""

    max_concurrency = 1

    def __init__(self, spec: ModelSpec, key: str) -> None:
        self.key = key
        source = str(local_folder(spec) or spec.name)
        target = device_for(spec.device)
        with loading(source):
            self._model: Any = SentenceTransformer(source, device=str(target))
        # A fast tokenizer cannot be used from two threads at once.
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str], *, queries: bool) -> NDArray[np.float32]:
        # Some models are trained with one prefix for queries, and another for passages.
        encode = self._model.encode_query if queries else self._model.encode_document
        with self._lock:
            return np.asarray(encode(list(texts), show_progress_bar=False), np.float32)
