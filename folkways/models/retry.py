"""The one retry layer."""

import logging
import time
import weakref
from collections import Counter
from dataclasses import dataclass, replace
from typing import Protocol

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_random_exponential

from folkways.core.errors import RunStopped
from folkways.core.records import Message, Reply
from folkways.core.text import redact
from folkways.models.base import EndpointUnreachableError, Model, ModelCallError, Request, RetryableError
from folkways.models.budget import with_usage
from folkways.models.messages import estimate_tokens, system_as_user
from folkways.models.prompt_check import PromptCheck, fewest_tokens
from folkways.models.rate_limit import LONGEST_WAIT, AttemptOutcome, CallSize
from folkways.models.replies import failure_in, normalise
from folkways.models.reply_size import TOO_LARGE, check_size
from folkways.models.resolve import ResolvedModel
from folkways.models.scheduler import Scheduler

log = logging.getLogger("folkways")

# The cause of a call that ends the run once it has been stored.
STOPPED = "stopped"
_BACKOFF = wait_random_exponential(multiplier=0.5, max=30)
# A rate limit is no fault of the call's, so it gets this many tries for each that a fault gets.
_PATIENCE = 10
# After this many calls in a row have failed for these causes, the endpoint is at fault, and not the episodes.
_IN_A_ROW = 10
_OF_ENDPOINT = ("server_error", "timeout", "connection", "bad_response", "bad_request", "rate_limit", TOO_LARGE)
# For each run, by the model's address, so that what one role's calls show holds for the others.
_PROMPT_CHECKS: weakref.WeakKeyDictionary[Scheduler, dict[str, PromptCheck]] = weakref.WeakKeyDictionary()


@dataclass(frozen=True)
class CallResult:
    outcome: Reply | ModelCallError
    retries: int
    # The last try alone, without the wait for a slot.
    seconds: float
    # What a failed call was paid for, though it is no answer.
    refused: Reply | None = None
    # The calls that were made on the way to this one, to see whether the server reads all of a prompt.
    checks: tuple[tuple[tuple[Message, ...], "CallResult"], ...] = ()

    @property
    def prompt_tokens(self) -> int | None:
        reply = self.outcome if isinstance(self.outcome, Reply) else self.refused
        return reply.prompt_tokens if reply else None

    def failed(self, cause: str, detail: str) -> "CallResult":
        if not isinstance(self.outcome, Reply):
            return self
        return replace(self, outcome=ModelCallError(cause, detail), refused=self.outcome)


class ModelTransport(Protocol):
    """To a model: its gate, or a worker's line to a gate."""

    resolved: ResolvedModel

    async def send(self, request: Request, *, again: bool = False) -> CallResult:
        """`again` says that an earlier run failed in this episode or verdict."""

    async def has_adapter(self) -> bool: ...


class RetryingModel:
    def __init__(self, resolved: ResolvedModel, model: Model, scheduler: Scheduler) -> None:
        self.resolved, self._model, self._scheduler, self._limits = resolved, model, scheduler, resolved.limits
        self._has_answered, self._failures = False, 0
        self._check = _PROMPT_CHECKS.setdefault(scheduler, {}).setdefault(self._limits.address, PromptCheck())

    async def send(self, request: Request, *, again: bool = False) -> CallResult:
        """A reply to the whole prompt, or a failure."""
        if not self.resolved.is_served:
            return await self.send_unchecked(request, again=again)
        checks: list[tuple[tuple[Message, ...], CallResult]] = []

        async def recount(messages: tuple[Message, ...]) -> int | None:
            # With the same settings, since a server may count the schema, or keep room for the reply.
            result = await self.send_unchecked(replace(request, messages=messages), again=True)
            checks.append((messages, result.failed("check", "sent only to see whether the whole prompt is read.")))
            return result.prompt_tokens

        while True:
            folds = self._check.reads_system is False and request.messages[0].role == "system"
            messages = system_as_user(request.messages) if folds else request.messages
            result = await self.send_unchecked(replace(request, messages=messages), again=again)
            if not isinstance(reply := result.outcome, Reply):
                break
            if folds:
                result = replace(
                    result, outcome=reply.model_copy(update={"sent": reply.sent | {"system_folded": True}})
                )
            try:
                finding = await self._check.examine(messages, reply.prompt_tokens, recount)
            except RunStopped as stop:
                # What was paid for is still stored, and counts against the budget on a resume.
                result = result.failed(STOPPED, str(stop))
                break
            if finding == "cut":
                result = result.failed("context_overflow", _cut(messages, reply))
            if finding != "no_system":
                break
            checks.append((messages, result.failed("check", "the system message was dropped, so it was sent again.")))
            if not self._check.has_warned:
                self._check.has_warned = True
                log.warning(
                    "%s drops a system message, so it is folded into the first user message.", self._limits.title
                )
        return replace(result, checks=tuple(checks)) if checks else result

    async def send_unchecked(self, request: Request, *, again: bool = False) -> CallResult:
        faults: Counter[bool] = Counter()
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(RetryableError),
            stop=lambda state: self._gives_up(_fault(state), faults),
            # After a rate limit it is the lane that waits, for all of its calls.
            wait=lambda state: 0 if _fault(state).cause == "rate_limit" else _BACKOFF(state),
            sleep=self._scheduler.pause,
            reraise=True,
        )
        tries, started = 0, time.monotonic()
        kind = request.schema["title"] if request.schema else f"{self._limits.title}/{request.max_tokens}"
        demand = CallSize(estimate_tokens(request.messages), request.max_tokens, kind)
        outcome: Reply | ModelCallError
        reply = None
        try:
            async for attempt in retrying:
                # The slot is given up during a back-off, so that one limited endpoint idles no other.
                with attempt:
                    ticket, cap = await self._scheduler.acquire(self._limits, demand)
                    tries, started, reply = tries + 1, time.monotonic(), None
                    outcome = reply = await self._try(replace(request, max_tokens=cap) if cap else request, ticket)
                    if cap and reply.finish == "length":
                        raise ModelCallError(STOPPED, "the budget ran out within a reply. Raise --budget to go on.")
                    if failure := failure_in(reply):
                        # An agent that keeps state has heard the message, and must not hear it twice.
                        raise ModelCallError(failure.cause, str(failure)) if request.conversation_id else failure
            self._failures = 0
        except EndpointUnreachableError as error:
            raise RunStopped(f"{self.resolved.spec.title}: {error}") from None
        except ModelCallError as error:
            # Its frames may hold a reply that was too large to keep.
            outcome = error.with_traceback(None)
            # Episodes that fail by their own content would otherwise stop each resume before it reached the others.
            if error.cause in _OF_ENDPOINT and self.resolved.spec.backend != "python" and not again:
                self._count(error)
        return CallResult(outcome, tries - 1, time.monotonic() - started, None if reply is outcome else reply)

    async def has_adapter(self) -> bool:
        return await self._model.has_adapter()

    async def aclose(self) -> None:
        await self._model.aclose()

    async def _try(self, request: Request, ticket: int) -> Reply:
        landing = AttemptOutcome()
        try:
            reply = await self._complete(request)
            used = with_usage(reply, request.messages)
            landing = AttemptOutcome(True, used.prompt_tokens, used.completion_tokens, used.cached_tokens)
        except RetryableError as error:
            crowded, timed_out = error.cause == "rate_limit", error.cause == "timeout"
            landing = AttemptOutcome(crowded=crowded, retry_after=error.retry_after, timed_out=timed_out)
            raise
        except ModelCallError as error:
            # As after a timeout, the reply was written but not read, and may well be billed.
            landing = AttemptOutcome(timed_out=error.cause == TOO_LARGE)
            raise
        except RunStopped as stop:
            # Before the slot is free, or another call would take it.
            self._scheduler.halt(stop)
            raise
        finally:
            self._scheduler.release(ticket, landing)
        self._has_answered = True
        check_size(reply)
        return normalise(reply)

    async def _complete(self, request: Request) -> Reply:
        try:
            return await self._model.complete(request)
        except RetryableError as error:
            _asked_wait(error, self.resolved.spec.title)
            raise

    def _gives_up(self, fault: RetryableError, faults: Counter[bool]) -> bool:
        limited, retries = fault.cause == "rate_limit", self.resolved.spec.retries
        faults[limited] += 1
        # A server that has answered may be restarting. One that never has is most likely the wrong address.
        if isinstance(fault, EndpointUnreachableError) and not self._has_answered:
            retries = min(retries, 2)
        return faults[limited] > retries * (_PATIENCE if limited else 1)

    def _count(self, error: ModelCallError) -> None:
        self._failures += 1
        if self._failures >= _IN_A_ROW:
            said = f"{self.resolved.spec.title} has failed {_IN_A_ROW} calls in a row. The last: {redact(str(error))}"
            self._scheduler.halt(RunStopped(said))


def _cut(messages: tuple[Message, ...], reply: Reply) -> str:
    size = round(sum(fewest_tokens(message.content) for message in messages))
    of = f" of about {size:,} or more" if size > (reply.prompt_tokens or 0) else ""
    return (
        f"the server cut the prompt in silence, and read only {reply.prompt_tokens:,} tokens{of}. Give it a longer "
        "context: OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama.cpp."
    )


def wait_for(state: RetryCallState, title: str) -> float:
    """For a caller that has no lane."""
    return max(_asked_wait(_fault(state), title), _BACKOFF(state))


def _asked_wait(fault: RetryableError, title: str) -> float:
    """A long one stops the run."""
    if (asked := fault.retry_after or 0.0) > LONGEST_WAIT:
        raise RunStopped(f"{title} asks for a wait of {asked / 60:.0f} minutes.") from None
    return asked


def _fault(state: RetryCallState) -> RetryableError:
    fault = state.outcome and state.outcome.exception()
    assert isinstance(fault, RetryableError)
    return fault
