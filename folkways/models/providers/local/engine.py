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
    prompt: list[int]
    max_tokens: int
    sampler: Sampler
    # Gives the finish reason. Cancelling it drops the job at the next step.
    future: Future[str] = field(default_factory=Future)
    memory: KVCache = field(default_factory=KVCache)
    cached: int = 0
    output: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)

    @property
    def reading(self) -> bool:
        return len(self.memory.tokens) < len(self.prompt)

    def span(self) -> PackedSegment:
        read = len(self.memory.tokens)
        return PackedSegment(self.memory, self.prompt[read : read + _CHUNK] or self.output[-1:])

    def end(self, outcome: str | Exception) -> None:
        with contextlib.suppress(InvalidStateError):
            if isinstance(outcome, Exception):
                self.future.set_exception(outcome)
            else:
                self.future.set_result(outcome)


class BatchingEngine:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._waiting: queue.SimpleQueue[GenerationRequest | None] = queue.SimpleQueue()
        self._running: list[GenerationRequest] = []
        self._closed = False
        self._thread = threading.Thread(target=self._loop, name="folkways-local", daemon=True)
        self._thread.start()
        # A daemon thread that is inside torch at exit aborts the process.
        atexit.register(self.close)

    def submit(self, job: GenerationRequest) -> None:
        self._waiting.put(job)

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
                for job in self._running:
                    job.end(error)
            for job in [job for job in self._running if job.future.done()]:
                self._running.remove(job)
                self._decoder.retire(job.memory)

    def _admit(self) -> None:
        """One prompt is read at a time, so that the next can reuse whatever it shares with it."""
        if len(self._running) == _MAX_BATCH or any(job.reading for job in self._running):
            return
        with contextlib.suppress(queue.Empty):
            job = self._waiting.get(block=not self._running)
            if job and not job.future.done():
                job.memory = self._decoder.start(job.prompt, [other.memory for other in self._running])
                job.cached = len(job.memory.tokens)
                self._running.append(job)

    def _step(self) -> None:
        logits = self._decoder.step([job.span() for job in self._running]).float().cpu()
        for job, row in zip(self._running, logits, strict=True):
            if job.reading:
                continue
            try:
                token, logprob = job.sampler.pick(row)
            except RuntimeError as error:
                job.end(error)
                continue
            if token in job.sampler.stops:
                job.end("stop")
                continue
            job.output.append(token)
            job.logprobs.append(logprob)
            if job.sampler.complete:
                job.end("stop")
            elif len(job.output) == job.max_tokens:
                job.end("length")
