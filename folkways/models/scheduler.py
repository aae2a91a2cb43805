"""Admits every call of a run: within its cap on calls in flight, each endpoint's limits, and its budget."""

import asyncio
import contextlib
import itertools
import math
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Protocol

from folkways.core.errors import RunStopped
from folkways.models.budget import Budget, Reservation
from folkways.models.rate_limit import AttemptOutcome, CallSize, EndpointLimits, RateLimiter


class Scheduler(Protocol):
    """What a gate needs of the traffic, which may be on another machine."""

    async def acquire(self, limits: EndpointLimits, demand: CallSize) -> tuple[int, int | None]:
        """Waits for the call's turn. Gives the ticket to leave with, and any token cap that the budget calls for."""

    def release(self, ticket: int, landing: AttemptOutcome) -> None: ...

    def halt(self, stop: RunStopped) -> None: ...

    async def pause(self, seconds: float) -> None: ...


@dataclass(slots=True)
class _QueuedCall:
    ticket: int
    limits: EndpointLimits
    demand: CallSize
    turn: "asyncio.Future[None]"
    started: float = 0
    tokens: float = 0
    hold: Reservation = field(default_factory=Reservation)


class CallScheduler:
    """After a halt no call starts, while those in flight land and are stored."""

    def __init__(self, concurrency: int, budget: float | None = None) -> None:
        self._concurrency, self.budget = concurrency, Budget(budget)
        self._limiters: dict[str, RateLimiter] = {}
        self._waiting: dict[RateLimiter, deque[_QueuedCall]] = {}
        self._flying: dict[int, _QueuedCall] = {}
        self._tickets = itertools.count()
        self._timer: asyncio.TimerHandle | None = None
        self._halted, self._reason = asyncio.Event(), ""

    def limiter(self, limits: EndpointLimits) -> RateLimiter:
        """From now on, the route's caps hold for every role that shares it."""
        if not (limiter := self._limiters.get(limits.address)):
            limiter = self._limiters[limits.address] = RateLimiter(limits)
            self._waiting[limiter] = deque()
        limiter.join(limits)
        return limiter

    async def acquire(self, limits: EndpointLimits, demand: CallSize) -> tuple[int, int | None]:
        self.check()
        call = _QueuedCall(next(self._tickets), limits, demand, asyncio.get_running_loop().create_future())
        self._waiting[self.limiter(limits)].append(call)
        self._admit()
        try:
            await call.turn
            self.check()
        except BaseException:
            if call.ticket in self._flying:
                self.release(call.ticket, AttemptOutcome())
            raise
        return call.ticket, call.hold.max_tokens

    def release(self, ticket: int, landing: AttemptOutcome) -> None:
        call = self._flying.pop(ticket)
        self.budget.release(call.hold)
        if landing.answered:
            tokens = landing.prompt_tokens or 0, landing.completion_tokens or 0, landing.cached_tokens or 0
            self.budget.charge(call.limits, call.demand, *tokens)
        elif landing.timed_out:
            self.budget.spent += call.hold.expected
        try:
            self._limiters[call.limits.address].finish(time.monotonic(), call.started, call.tokens, landing)
        except RunStopped as stop:
            self.halt(stop)
        self._admit()

    def halt(self, stop: RunStopped) -> None:
        self._reason = self._reason or str(stop)
        self._halted.set()
        for queue in self._waiting.values():
            while queue:
                if not (turn := queue.pop().turn).done():
                    turn.set_result(None)

    def check(self) -> None:
        if self._halted.is_set():
            raise RunStopped(self._reason)

    async def pause(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._halted.wait(), seconds)

    def _admit(self) -> None:
        """A free slot goes to the lane with the fewest calls in flight, so that a slow model cannot take them all."""
        while len(self._flying) < self._concurrency:
            now, lanes = time.monotonic(), [limiter for limiter, queue in self._waiting.items() if queue]
            if not (ready := [limiter for limiter in lanes if limiter.opens <= now]):
                self._wake(min((limiter.opens for limiter in lanes), default=math.inf) - now)
                return
            limiter = min(ready, key=lambda limiter: (limiter.in_flight, self._waiting[limiter][0].ticket))
            call = self._waiting[limiter][0]
            if not call.turn.cancelled():
                try:
                    hold = self.budget.hold(call.limits, call.demand)
                except RunStopped as stop:
                    self.halt(stop)
                    return
                if hold is None:
                    return
                call.started, call.tokens, call.hold = now, call.demand.prompt_tokens + limiter.written, hold
                self._flying[call.ticket] = call
                limiter.start(now, call.tokens)
                call.turn.set_result(None)
            self._waiting[limiter].popleft()

    def _wake(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._admit) if seconds < math.inf else None
