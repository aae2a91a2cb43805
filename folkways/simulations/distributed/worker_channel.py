"""A worker's end of its channel to the driver. Ray lets only the driver call, so it collects requests in batches."""

import asyncio
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from folkways.core.errors import RunStopped
from folkways.models.base import Request
from folkways.models.rate_limit import AttemptOutcome, CallSize, EndpointLimits
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import CallResult


class RpcRequest(NamedTuple):
    """A worker's request to the driver.

    Attributes:
        number: What the answer is matched by, or None where no answer is awaited.
        name: Names the method of `DriverChannel` that serves it.
    """

    number: int | None
    name: str
    arguments: tuple[Any, ...]


class WorkerChannel:
    """Sends requests to the driver. It is also the `Scheduler` of the worker's models, in place of the driver's."""

    def __init__(self) -> None:
        self._outbox: list[RpcRequest] = []
        self._has_requests = asyncio.Event()
        self._numbers = itertools.count()
        self._awaited: dict[int, asyncio.Future[Any]] = {}

    def tell(self, name: str, *arguments: Any, number: int | None = None) -> None:
        """Posts a request, and does not wait."""
        self._outbox.append(RpcRequest(number, name, arguments))
        self._has_requests.set()

    async def ask(self, name: str, *arguments: Any) -> Any:
        """Posts a request, and returns the driver's answer or raises its exception."""
        number = next(self._numbers)
        answer = self._awaited[number] = asyncio.get_running_loop().create_future()
        self.tell(name, *arguments, number=number)
        return await answer

    async def collect(self) -> list[RpcRequest]:
        """For the driver: waits for a request, and takes all that have been posted."""
        await self._has_requests.wait()
        self._has_requests.clear()
        requests, self._outbox = self._outbox, []
        return requests

    def deliver(self, answers: Sequence[tuple[int, Any]]) -> None:
        """For the driver: hands over answers, each with its request's number."""
        for number, answer in answers:
            future = self._awaited.pop(number)
            if not future.done():
                settle = future.set_exception if isinstance(answer, Exception) else future.set_result
                settle(answer)

    async def acquire(self, limits: EndpointLimits, size: CallSize) -> tuple[int, int | None]:
        ticket, max_tokens = await self.ask("acquire", limits, size)
        return ticket, max_tokens

    def release(self, ticket: int, outcome: AttemptOutcome) -> None:
        self.tell("release", ticket, outcome)

    def halt(self, stop: RunStopped) -> None:
        self.tell("halt", stop)

    async def pause(self, seconds: float) -> None:
        await self.ask("pause", seconds)


@dataclass
class RemoteModel:
    """The `ModelTransport` to a model that only the driver has: a user's agent, or one on the driver's hardware."""

    resolved: ResolvedModel
    role: str
    channel: WorkerChannel

    async def send(self, request: Request, *, again: bool = False) -> CallResult:
        return cast(CallResult, await self.channel.ask("send", self.role, self.resolved.spec.title, request, again))

    async def has_adapter(self) -> bool:
        return bool(await self.channel.ask("has_adapter", self.role, self.resolved.spec.title))
