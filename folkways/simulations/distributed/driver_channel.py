"""The driver's end of its channel to one worker."""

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
from folkways.simulations.executor import SaveCall

log = logging.getLogger("folkways")

Transports = Mapping[str, Mapping[str, RetryingModel]]


class DriverChannel:
    """Answers one worker's requests. The request NAME is served by the method `_on_NAME`.

    Attributes:
        actor: Ray's handle on the `Worker`.
        episodes: By the id of each episode that the worker has in hand, the function that saves its calls.
        stages: By stage, the sending of its runtime to the worker.
        has_worked: Whether the worker has finished running or scoring any episode.
        _warned: The warnings that have been shown. All channels share it, so that each is shown once.
    """

    def __init__(self, actor: Any, transports: Transports, scheduler: CallScheduler, warned: set[str]) -> None:
        self.actor, self._transports, self._scheduler, self._warned = actor, transports, scheduler, warned
        self.episodes: dict[str, SaveCall] = {}
        self.stages: dict[str, asyncio.Future[None]] = {}
        self.has_worked = False
        self._is_open = True
        self._tickets: set[int] = set()
        self._answers: list[tuple[int, Any]] = []

    async def serve(self) -> None:
        """Serves until the worker dies, or this is cancelled. Its slots in the scheduler are then freed."""
        tasks: set[asyncio.Task[None]] = set()
        try:
            while True:
                for request in await self.actor.collect.remote():
                    task = asyncio.create_task(self._answer(request))
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
        finally:
            self._is_open = False
            for task in tasks:
                task.cancel()
            while self._tickets:
                self._scheduler.release(self._tickets.pop(), AttemptOutcome())

    async def _answer(self, request: RpcRequest) -> None:
        """Serves a request. Answers that come close together are delivered in one batch."""
        try:
            answer = await getattr(self, f"_on_{request.name}")(*request.arguments)
        except Exception as error:
            answer = error
        if request.number is not None:
            if not self._answers:
                asyncio.get_running_loop().call_later(0.002, self._deliver)
            self._answers.append((request.number, answer))

    def _deliver(self) -> None:
        answers, self._answers = self._answers, []
        if self._is_open:
            self.actor.deliver.remote(answers)

    async def _on_acquire(self, limits: EndpointLimits, size: CallSize) -> tuple[int, int | None]:
        ticket, max_tokens = await self._scheduler.acquire(limits, size)
        self._tickets.add(ticket)
        return ticket, max_tokens

    async def _on_release(self, ticket: int, outcome: AttemptOutcome) -> None:
        self._tickets.remove(ticket)
        self._scheduler.release(ticket, outcome)

    async def _on_halt(self, stop: RunStopped) -> None:
        self._scheduler.halt(stop)

    async def _on_pause(self, seconds: float) -> None:
        await self._scheduler.pause(seconds)

    async def _on_save(self, call: Call) -> None:
        await self.episodes[call.episode_id](call)

    async def _on_send(self, role: str, label: str, request: Request, again: bool) -> CallResult:
        return await self._transports[role][label].send(request, again=again)

    async def _on_has_adapter(self, role: str, label: str) -> bool:
        return await self._transports[role][label].has_adapter()

    async def _on_warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            log.warning("%s", text)
