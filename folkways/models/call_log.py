"""The record of one episode's steps and calls, which also replays replies that are already on disk."""

import dataclasses
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from folkways.core.errors import RunStopped
from folkways.core.hashing import digest
from folkways.core.records import Call, Message, Reply, Step
from folkways.core.text import redact
from folkways.models.base import ModelCallError, Request
from folkways.models.budget import with_usage
from folkways.models.replies import failure_in, normalise
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import STOPPED, CallResult, ModelTransport


@dataclass
class ActiveStep:
    node: str
    calls: list[str] = field(default_factory=list)
    note: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class CachedReply:
    """A reply from the journal, and the attempt at the episode that bought it."""

    id: str
    attempt: int
    reply: Reply


# Nodes can run side by side, so the current step belongs to the task.
_current: ContextVar[ActiveStep] = ContextVar("step")


class CallLog:
    """`scope` tells apart the tapes of one episode: its own graph, and each verdict on it."""

    def __init__(
        self,
        episode_id: str,
        scope: str,
        attempt: int,
        stored: Mapping[str, CachedReply],
        write: Callable[[Call], Awaitable[None]],
    ) -> None:
        self.episode_id, self.attempt = episode_id, attempt
        self._scope, self._stored, self._write = scope, stored, write
        self._seen: Counter[str] = Counter()
        self._steps: list[ActiveStep] = []

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(Step(node=step.node, calls=tuple(step.calls), note=step.note) for step in self._steps)

    @contextmanager
    def step(self, node: str) -> Iterator[ActiveStep]:
        step = ActiveStep(node)
        self._steps.append(step)
        token = _current.set(step)
        try:
            yield step
        except ModelCallError as error:
            step.note["error"] = str(error)
            raise
        finally:
            _current.reset(token)

    async def call(self, role: str, gate: ModelTransport, request: Request) -> CachedReply:
        """The reply is on disk before this returns."""
        step, key = _current.get(), self._key(role, request)
        # An agent that keeps state has not heard what the journal holds, so it is always asked.
        answer = None if request.conversation_id else self._stored.get(key)
        # An earlier release may have stored it with its reasoning in the text, or broken off.
        if answer and not failure_in(replayed := normalise(answer.reply)):
            step.calls.append(answer.id)
            return dataclasses.replace(answer, reply=replayed)
        seeded = dataclasses.replace(request, seed=int(digest(key, self.attempt)[:12], 16))
        result = await gate.send(seeded, again=self.attempt > 0)
        for messages, check in result.checks:
            await self._record(step, role, gate.resolved, None, messages, check)
        call = await self._record(step, role, gate.resolved, None if result.refused else key, request.messages, result)
        if isinstance(result.outcome, ModelCallError):
            if result.outcome.cause == STOPPED:
                raise RunStopped(f"{call.model}: {call.error}")
            raise ModelCallError(result.outcome.cause, f"{role} ({call.model}): {call.error}")
        return CachedReply(call.id, self.attempt, result.outcome)

    async def _record(
        self,
        step: ActiveStep,
        role: str,
        resolved: ResolvedModel,
        key: str | None,
        messages: tuple[Message, ...],
        result: CallResult,
    ) -> Call:
        """A call with no key is never replayed."""
        outcome, call_id = result.outcome, secrets.token_hex(8)
        reply = outcome if isinstance(outcome, Reply) else result.refused
        if reply and resolved.limits.prices and not resolved.limits.prices.is_free:
            reply = with_usage(reply, messages)
        if isinstance(outcome, ModelCallError) and outcome.cause == "content_filter":
            # An episode can go on after this error, so it must be replayed as any reply is.
            reply = Reply(text="", finish="content_filter")
        call = Call(
            id=call_id,
            key=key or call_id,
            episode_id=self.episode_id,
            attempt=self.attempt,
            node=step.node,
            role=role,
            model=resolved.spec.title,
            messages=messages,
            reply=reply,
            error=None if isinstance(outcome, Reply) else redact(str(outcome)),
            retries=result.retries,
            started=round(time.time() - result.seconds, 3),
            seconds=round(result.seconds, 3),
        )
        await self._write(call)
        step.calls.append(call.id)
        return call

    def _key(self, role: str, request: Request) -> str:
        """The same request made again is a new call, so its turn is part of the key."""
        asked = digest(role, [m.hash for m in request.messages], request.schema, request.constrain, request.max_tokens)
        self._seen[asked] += 1
        return digest(self.episode_id, self._scope, asked, self._seen[asked])


def null_call_log() -> CallLog:
    """For calls outside any run."""

    async def forget(call: Call) -> None:
        pass

    return CallLog("", "", 0, {}, forget)
