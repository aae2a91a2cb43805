"""A worker's line to the driver. Ray lets only the driver call, so it collects the worker's questions in batches."""

import asyncio
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

from folkways.core.errors import RunStopped
from folkways.models.base import Request
from folkways.models.rate_limit import AttemptOutcome, CallSize, EndpointLimits
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import CallResult


class RpcRequest(NamedTuple):
    # None where no answer is awaited.
    number: int | None
    # A method of the driver's Desk.
    name: str
    arguments: tuple[Any, ...]


class WorkerChannel:
    """It is also the run's traffic, as a gate on a worker sees it."""

    def __init__(self) -> None:
        self._outbox: list[RpcRequest] = []
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._numbers, self._posted = itertools.count(), asyncio.Event()

    def tell(self, name: str, *arguments: Any, number: int | None = None) -> None:
        self._outbox.append(RpcRequest(number, name, arguments))
        self._posted.set()

    async def ask(self, name: str, *arguments: Any) -> Any:
        number = next(self._numbers)
        answer = self._awaited[number] = asyncio.get_running_loop().create_future()
        self.tell(name, *arguments, number=number)
        return await answer

    async def collect(self) -> list[RpcRequest]:
        await self._posted.wait()
        self._posted.clear()
        questions, self._outbox = self._outbox, []
        return questions

    def deliver(self, answers: Sequence[tuple[int, Any]]) -> None:
        for number, answer in answers:
            if not (future := self._awaited.pop(number)).done():
                future.set_exception(answer) if isinstance(answer, Exception) else future.set_result(answer)

    async def acquire(self, limits: EndpointLimits, demand: CallSize) -> tuple[int, int | None]:
        ticket, max_tokens = await self.ask("acquire", limits, demand)
        return ticket, max_tokens

    def release(self, ticket: int, landing: AttemptOutcome) -> None:
        self.tell("release", ticket, landing)

    def halt(self, stop: RunStopped) -> None:
        self.tell("halt", stop)

    async def pause(self, seconds: float) -> None:
        await self.ask("pause", seconds)


class RemoteModel:
    """The way to a model that only the driver has: a user's agent, or one on its own hardware."""

    def __init__(self, resolved: ResolvedModel, role: str, line: WorkerChannel) -> None:
        self.resolved, self._line, self._whom = resolved, line, (role, resolved.spec.title)

    async def send(self, request: Request, *, again: bool = False) -> CallResult:
        result: CallResult = await self._line.ask("send", *self._whom, request, again)
        return result

    async def has_adapter(self) -> bool:
        return bool(await self._line.ask("has_adapter", *self._whom))
