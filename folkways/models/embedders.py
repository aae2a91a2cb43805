"""Embedding models, named by the same specs as chat models. Their libraries load on first use."""

import importlib.util
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.hashing import digest
from folkways.core.text import redact
from folkways.models.base import ModelCallError, RetryableError
from folkways.models.providers.openai.endpoint import endpoint
from folkways.models.reply_size import BodyLimit
from folkways.models.resolve import resolve_model
from folkways.models.retry import wait_for
from folkways.models.spec import ModelSpec, local_folder


def embedder_key(spec: ModelSpec) -> str:
    """A hash of what determines the vectors."""
    if spec.backend not in ("local", "openai"):
        raise ConfigError("The embedder must be local:HUB_ID, local:FOLDER, openai:NAME or openai:NAME@URL.")
    return digest({name: value for name, value in resolve_model(spec).identity.items() if name != "label"})


def require_embedder(spec: ModelSpec) -> None:
    if spec.backend == "openai":
        endpoint(spec)
    elif not importlib.util.find_spec("sentence_transformers"):
        raise ConfigError(
            f"The embedder {spec.model} needs the 'dense' extra. Install Folkways again with it, as in "
            "pip install '.[dense]' in its folder, or name an endpoint with --set embedder=openai:NAME."
        )


def open_embedder(spec: ModelSpec) -> "LocalEmbedder | EndpointEmbedder":
    return LocalEmbedder(spec) if spec.backend == "local" else EndpointEmbedder(spec)


class LocalEmbedder:
    lanes = 1

    def __init__(self, spec: ModelSpec) -> None:
        self.key = embedder_key(spec)
        from folkways.models.providers.local.embedder import SentenceEmbedder

        self._model = SentenceEmbedder(str(local_folder(spec) or spec.name), spec.device)

    def embed(self, texts: Sequence[str], *, queries: bool) -> NDArray[np.float32]:
        return self._model.encode(texts, queries=queries)


class EndpointEmbedder:
    lanes = 4

    def __init__(self, spec: ModelSpec) -> None:
        import openai

        self.key, self._spec, self._endpoint = embedder_key(spec), spec, endpoint(spec)
        self._endpoint.hide_from_http_log()
        http = openai.DefaultHttpxClient(event_hooks={"response": [BodyLimit(self._endpoint.shown).read]})
        options = self._endpoint.client_options
        self._client = openai.OpenAI(**options, http_client=http, timeout=spec.timeout, max_retries=0)

    def embed(self, texts: Sequence[str], *, queries: bool) -> NDArray[np.float32]:
        """No scenario can be written without it, so a lasting fault stops the run."""
        retrying = Retrying(
            retry=retry_if_exception_type(RetryableError),
            stop=stop_after_attempt(self._spec.retries + 1),
            wait=lambda state: wait_for(state, self._spec.title),
            reraise=True,
        )
        try:
            return retrying(self._request, texts)
        except ModelCallError as error:
            raise RunStopped(f"The embedder {self._spec.title}: {redact(str(error))}") from None

    def _request(self, texts: Sequence[str]) -> NDArray[np.float32]:
        import openai

        from folkways.models.providers.openai.error_response import refusal_in, refusal_of
        from folkways.models.providers.openai.errors import classify, connection_fault

        spec, server = self._spec, self._endpoint
        body = {"model": spec.name, "input": list(texts), **server.extra_body}
        try:
            answer: Any = self._client.post(server.path("/embeddings"), body=body, cast_to=object)
            if refusal := refusal_in(answer):
                raise classify(refusal, spec, server)
            rows = sorted(answer["data"], key=lambda row: row.get("index", 0))
            vectors = np.array([row["embedding"] for row in rows], np.float32)
        except openai.APIStatusError as error:
            raise classify(refusal_of(error), spec, server) from None
        except openai.APIError as error:
            raise connection_fault(error, spec, server.shown) from None
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            vectors = np.empty(0, np.float32)
        if vectors.ndim != 2 or len(vectors) != len(texts) or not vectors.size or not np.isfinite(vectors).all():
            raise RetryableError("bad_response", f"{server.shown} sent a body that is not one embedding for each text.")
        return vectors
