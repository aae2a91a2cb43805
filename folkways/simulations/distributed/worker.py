"""The actor that plays episodes. It writes nothing, and needs only Folkways installed."""

import functools
import gc
import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from folkways.core.errors import RunStopped
from folkways.core.records import Call
from folkways.models.providers.openai.endpoint import Endpoint
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import ModelTransport, RetryingModel
from folkways.simulations.distributed.worker_channel import RemoteModel, RpcRequest, WorkerChannel
from folkways.simulations.executor import EpisodeExecutor, StageRuntime

# By role: each model, with its endpoint if a worker is to call it itself. A worker reads no variable of its own.
Models = Mapping[str, Sequence[tuple[ResolvedModel, Endpoint | None]]]


@functools.cache
def build() -> str:
    """Of this copy's code and prompts. A worker with other ones would store its episodes under ids that lie."""
    root = Path(__file__).parents[2]
    files = sorted(path for path in root.rglob("*") if path.suffix in (".py", ".j2", ".yaml"))
    return hashlib.blake2b(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()


class _LogForwarder(logging.Handler):
    def __init__(self, line: WorkerChannel) -> None:
        super().__init__(logging.WARNING)
        self._line = line

    def emit(self, record: logging.LogRecord) -> None:
        self._line.tell("warn", record.getMessage())


class Worker:
    async def open(self, models: Models) -> str:
        from folkways.models.providers.openai.model import OpenAIModel

        line = self._line = WorkerChannel()
        self._players: dict[str, EpisodeExecutor] = {}
        self._gates: dict[str, dict[str, ModelTransport]] = {role: {} for role in models}
        for role, own in models.items():
            for resolved, reach in own:
                way = (
                    RetryingModel(resolved, OpenAIModel(resolved.spec, reach), line)
                    if reach
                    else RemoteModel(resolved, role, line)
                )
                self._gates[role][resolved.spec.title] = way
        logging.getLogger("folkways").addHandler(_LogForwarder(line))
        gc.freeze()
        gc.set_threshold(50_000)
        return build()

    async def learn(self, script: StageRuntime) -> None:
        self._players[script.stage] = EpisodeExecutor(script, self._gates, self._line)

    async def act(self, stage: str, name: str, *arguments: Any) -> Any:
        """`name` is play or judge. A stop is handed back as a value, which Ray would otherwise wrap and log."""
        try:
            result = await getattr(self._players[stage], name)(*arguments, self._record)
            # What it has told the driver, such as a halt, must arrive first.
            await self._line.ask("pause", 0)
        except RunStopped as stop:
            return stop
        return result

    async def collect(self) -> list[RpcRequest]:
        return await self._line.collect()

    async def deliver(self, answers: Sequence[tuple[int, Any]]) -> None:
        self._line.deliver(answers)

    async def _record(self, call: Call) -> None:
        await self._line.ask("record", call)
