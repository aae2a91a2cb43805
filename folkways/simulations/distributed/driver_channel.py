"""The driver's end of one worker's line."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

from folkways.core.errors import RunStopped
from folkways.core.records import Call
from folkways.models.base import Request
from folkways.models.rate_limit import AttemptOutcome, CallSize, EndpointLimits
from folkways.models.retry import CallResult, RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.simulations.distributed.worker_channel import RpcRequest
from folkways.simulations.executor import RecordCall

log = logging.getLogger("folkways")


class DriverChannel:
    def __init__(
        self, actor: Any, gates: Mapping[str, Mapping[str, RetryingModel]], scheduler: CallScheduler, warned: set[str]
    ) -> None:
        self.actor, self._gates, self._scheduler, self._warned = actor, gates, scheduler, warned
        # By the id of each episode that the worker has in hand.
        self.records: dict[str, RecordCall] = {}
        # By stage, the sending of its script.
        self.stages: dict[str, asyncio.Future[None]] = {}
        self.has_worked, self._is_open = False, True
        self._tickets: set[int] = set()
        self._answers: list[tuple[int, Any]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        """Until the worker dies, or this is cancelled. Its places in the traffic are then free again."""
        try:
            while True:
                for question in await self.actor.collect.remote():
                    self._tasks.add(task := asyncio.create_task(self._answer(question)))
                    task.add_done_callback(self._tasks.discard)
        finally:
            self._is_open = False
            for task in self._tasks:
                task.cancel()
            while self._tickets:
                self._scheduler.release(self._tickets.pop(), AttemptOutcome())

    async def _answer(self, question: RpcRequest) -> None:
        try:
            answer = await getattr(self, f"_{question.name}")(*question.arguments)
        except Exception as error:
            answer = error
        if question.number is not None:
            if not self._answers:
                asyncio.get_running_loop().call_later(0.002, self._deliver)
            self._answers.append((question.number, answer))

    def _deliver(self) -> None:
        answers, self._answers = self._answers, []
        if self._is_open:
            self.actor.deliver.remote(answers)

    async def _acquire(self, limits: EndpointLimits, demand: CallSize) -> tuple[int, int | None]:
        ticket, max_tokens = await self._scheduler.acquire(limits, demand)
        self._tickets.add(ticket)
        return ticket, max_tokens

    async def _release(self, ticket: int, landing: AttemptOutcome) -> None:
        self._tickets.remove(ticket)
        self._scheduler.release(ticket, landing)

    async def _halt(self, stop: RunStopped) -> None:
        self._scheduler.halt(stop)

    async def _pause(self, seconds: float) -> None:
        await self._scheduler.pause(seconds)

    async def _record(self, call: Call) -> None:
        await self.records[call.episode_id](call)

    async def _send(self, role: str, label: str, request: Request, again: bool) -> CallResult:
        return await self._gates[role][label].send(request, again=again)

    async def _has_adapter(self, role: str, label: str) -> bool:
        return await self._gates[role][label].has_adapter()

    async def _warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            log.warning("%s", text)
