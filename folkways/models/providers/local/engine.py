"""Continuous batching: one thread steps every running call together, and calls join as they arrive."""

import atexit
import contextlib
import queue
import threading
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field

import torch

from folkways.models.providers.local.decoders import Decoder
from folkways.models.providers.local.packed_attention import KVCache, PackedSegment
from folkways.models.providers.local.sampler import Sampler

_MAX_BATCH = 32
_CHUNK = 512


@dataclass(eq=False)
class GenerationRequest:
    """One generation, from its prompt to its last token.

    Attributes:
        future: Gives the finish reason. Cancelling it drops the request at the next step.
        cached_tokens: How many tokens of the prompt were reused from another request.
    """

    prompt: list[int]
    max_tokens: int
    sampler: Sampler
    future: Future[str] = field(default_factory=Future)
    cache: KVCache = field(default_factory=KVCache)
    cached_tokens: int = 0
    output: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)

    @property
    def is_prefilling(self) -> bool:
        return len(self.cache.tokens) < len(self.prompt)

    def next_segment(self) -> PackedSegment:
        """What to read at the next step: a chunk of the prompt, or the last token that was written."""
        read = len(self.cache.tokens)
        return PackedSegment(self.cache, self.prompt[read : read + _CHUNK] or self.output[-1:])

    def end(self, outcome: str | Exception) -> None:
        with contextlib.suppress(InvalidStateError):
            if isinstance(outcome, Exception):
                self.future.set_exception(outcome)
            else:
                self.future.set_result(outcome)


class BatchingEngine:
    """Runs generation requests on a thread of its own, in one batch."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._waiting: queue.SimpleQueue[GenerationRequest | None] = queue.SimpleQueue()
        self._running: list[GenerationRequest] = []
        self._closed = False
        self._thread = threading.Thread(target=self._loop, name="folkways-local", daemon=True)
        self._thread.start()
        # A daemon thread that is inside torch at exit aborts the process.
        atexit.register(self.close)

    def submit(self, request: GenerationRequest) -> None:
        self._waiting.put(request)

    def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        self._thread.join()
        atexit.unregister(self.close)

    @torch.inference_mode()
    def _loop(self) -> None:
        while not self._closed:
            try:
                self._admit()
                if self._running:
                    self._step()
            except Exception as error:
                for request in self._running:
                    request.end(error)
            for request in [request for request in self._running if request.future.done()]:
                self._running.remove(request)
                self._decoder.retire(request.cache)

    def _admit(self) -> None:
        """Start a waiting request. One prompt is read at a time, so that the next can reuse what it shares with it."""
        if len(self._running) == _MAX_BATCH or any(request.is_prefilling for request in self._running):
            return
        with contextlib.suppress(queue.Empty):
            request = self._waiting.get(block=not self._running)
            if request and not request.future.done():
                request.cache = self._decoder.start(request.prompt, [other.cache for other in self._running])
                request.cached_tokens = len(request.cache.tokens)
                self._running.append(request)

    def _step(self) -> None:
        logits = self._decoder.step([request.next_segment() for request in self._running]).float().cpu()
        for request, row in zip(self._running, logits, strict=True):
            if request.is_prefilling:
                continue
            try:
                token, logprob = request.sampler.pick(row)
            except RuntimeError as error:
                request.end(error)
                continue
            if token in request.sampler.stops:
                request.end("stop")
                continue
            request.output.append(token)
            request.logprobs.append(logprob)
            if request.sampler.complete:
                request.end("stop")
            elif len(request.output) == request.max_tokens:
                request.end("length")
