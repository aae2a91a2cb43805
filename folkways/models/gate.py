"""The one retry layer."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_random_exponential

from folkways.errors import RunStopped
from folkways.models.backends import Named
from folkways.models.base import CallFailed, Model, Request, Transient, Unreachable
from folkways.models.chat import token_guess
from folkways.models.lanes import LONGEST_WAIT, Landing
from folkways.models.replies import failure_in, normalise
from folkways.models.traffic import Control
from folkways.records import Reply
from folkways.text import redact

_BACKOFF = wait_random_exponential(multiplier=0.5, max=30)
# A rate limit is no fault of the call's, so it gets this many tries for each that a fault gets.
_PATIENCE = 10
# After this many calls in a row have failed for these causes, the endpoint is at fault, and not the episodes.
_IN_A_ROW = 10
_OF_ENDPOINT = ("server_error", "timeout", "connection", "bad_response", "bad_request", "rate_limit")


@dataclass(frozen=True)
class Result:
    outcome: Reply | CallFailed
    retries: int
    # The last try alone, without the wait for a slot.
    seconds: float
    # What a failed call was paid for, though it is no answer.
    refused: Reply | None = None


class Way(Protocol):
    """To a model: its gate, or a worker's line to a gate."""

    named: Named

    async def send(self, request: Request, *, again: bool = False) -> Result:
        """`again` says that an earlier run failed in this episode or verdict."""

    async def has_adapter(self) -> bool: ...


class Gate:
    def __init__(self, named: Named, model: Model, traffic: Control) -> None:
        self.named, self._model, self._traffic, self._route = named, model, traffic, named.route
        self._has_answered, self._failures = False, 0

    async def send(self, request: Request, *, again: bool = False) -> Result:
        faults: Counter[bool] = Counter()
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Transient),
            stop=lambda state: self._gives_up(_fault(state), faults),
            # After a rate limit it is the lane that waits, for all of its calls.
            wait=lambda state: 0 if _fault(state).cause == "rate_limit" else _BACKOFF(state),
            sleep=self._traffic.pause,
            reraise=True,
        )
        tries, started, size = 0, time.monotonic(), token_guess(request.messages)
        outcome: Reply | CallFailed
        reply = None
        try:
            async for attempt in retrying:
                # The slot is given up during a back-off, so that one limited endpoint idles no other.
                with attempt:
                    ticket = await self._traffic.enter(self._route, size)
                    tries, started, reply = tries + 1, time.monotonic(), None
                    outcome = reply = await self._try(request, ticket)
                    if failure := failure_in(reply):
                        # An agent that keeps state has heard the message, and must not hear it twice.
                        raise CallFailed(failure.cause, str(failure)) if request.conversation_id else failure
            self._failures = 0
        except Unreachable as error:
            raise RunStopped(f"{self.named.spec.title}: {error}") from None
        except CallFailed as error:
            outcome = error
            # Episodes that fail by their own content would otherwise stop each resume before it reached the others.
            if error.cause in _OF_ENDPOINT and self.named.spec.backend != "python" and not again:
                self._count(error)
        return Result(outcome, tries - 1, time.monotonic() - started, None if reply is outcome else reply)

    async def has_adapter(self) -> bool:
        return await self._model.has_adapter()

    async def aclose(self) -> None:
        await self._model.aclose()

    async def _try(self, request: Request, ticket: int) -> Reply:
        landing = Landing()
        try:
            reply = await self._complete(request)
            landing = Landing(True, reply.prompt_tokens, reply.completion_tokens, reply.cached_tokens)
        except Transient as error:
            landing = Landing(crowded=error.cause == "rate_limit", retry_after=error.retry_after)
            raise
        except RunStopped as stop:
            # Before the slot is free, or another call would take it.
            self._traffic.halt(stop)
            raise
        finally:
            self._traffic.leave(ticket, landing)
        self._has_answered = True
        return normalise(reply)

    async def _complete(self, request: Request) -> Reply:
        try:
            return await self._model.complete(request)
        except Transient as error:
            _asked_wait(error, self.named.spec.title)
            raise

    def _gives_up(self, fault: Transient, faults: Counter[bool]) -> bool:
        limited, retries = fault.cause == "rate_limit", self.named.spec.retries
        faults[limited] += 1
        # A server that has answered may be restarting. One that never has is most likely the wrong address.
        if isinstance(fault, Unreachable) and not self._has_answered:
            retries = min(retries, 2)
        return faults[limited] > retries * (_PATIENCE if limited else 1)

    def _count(self, error: CallFailed) -> None:
        self._failures += 1
        if self._failures >= _IN_A_ROW:
            said = f"{self.named.spec.title} has failed {_IN_A_ROW} calls in a row. The last: {redact(str(error))}"
            self._traffic.halt(RunStopped(said))


def wait_for(state: RetryCallState, title: str) -> float:
    """For a caller that has no lane."""
    return max(_asked_wait(_fault(state), title), _BACKOFF(state))


def _asked_wait(fault: Transient, title: str) -> float:
    """A long one stops the run."""
    if (asked := fault.retry_after or 0.0) > LONGEST_WAIT:
        raise RunStopped(f"{title} asks for a wait of {asked / 60:.0f} minutes.") from None
    return asked


def _fault(state: RetryCallState) -> Transient:
    fault = state.outcome and state.outcome.exception()
    assert isinstance(fault, Transient)
    return fault
