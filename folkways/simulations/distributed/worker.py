"""The Ray actor that runs and scores episodes. It writes nothing, and needs only Folkways installed."""

import functools
import gc
import hashlib
import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from folkways.core.errors import RunStopped
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import ModelTransport, RetryingModel
from folkways.simulations.distributed.worker_channel import RemoteModel, RpcRequest, WorkerChannel
from folkways.simulations.executor import EpisodeExecutor, StageRuntime
from folkways.simulations.plan import PlannedEpisode
from folkways.store.resume_state import EpisodeHistory

# A role, its model, and the endpoint if the worker is to call it itself. A worker reads no variable of its own.
WorkerModel = tuple[str, ResolvedModel, object | None]


@functools.cache
def source_hash() -> str:
    """A hash of this copy's code and prompts. A worker with other ones would store its episodes under wrong ids."""
    root = Path(__file__).parents[2]
    files = sorted(path for path in root.rglob("*") if path.suffix in (".py", ".j2", ".yaml"))
    return hashlib.blake2b(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()


class _LogForwarder(logging.Handler):
    """Sends a worker's warnings to the driver."""

    def __init__(self, channel: WorkerChannel) -> None:
        super().__init__(logging.WARNING)
        self._channel = channel

    def emit(self, record: logging.LogRecord) -> None:
        self._channel.tell("warn", record.getMessage())


class Worker:
    """The actor. The driver calls `open` first, and `add_stage` before it has an episode of that stage executed."""

    async def open(self, models: Sequence[WorkerModel]) -> str:
        """Sets up a transport to each model, and returns the worker's `source_hash`."""
        channel = self._channel = WorkerChannel()
        self._executors: dict[str, EpisodeExecutor] = {}
        self._transports: dict[str, dict[str, ModelTransport]] = defaultdict(dict)
        for role, model, endpoint in models:
            label = model.spec.title
            if endpoint:
                opened = resolve_name(model.spec.provider.model)(model.spec, endpoint)
                self._transports[role][label] = RetryingModel(model, opened, channel)
            else:
                self._transports[role][label] = RemoteModel(model, role, channel)
        logging.getLogger("folkways").addHandler(_LogForwarder(channel))
        gc.freeze()
        gc.set_threshold(50_000)
        return source_hash()

    async def add_stage(self, runtime: StageRuntime) -> None:
        self._executors[runtime.stage] = EpisodeExecutor(runtime, self._transports, self._channel)

    async def execute(
        self, stage: str, method: str, planned: PlannedEpisode, history: EpisodeHistory, *rest: Any
    ) -> Any:
        """Calls `run_episode` or `score_episode`. RunStopped is returned, since Ray would wrap and log it if raised."""
        save = functools.partial(self._channel.ask, "save")
        try:
            result = await getattr(self._executors[stage], method)(planned, history, save, *rest)
            # What it has told the driver, such as a halt, must arrive first.
            await self._channel.pause(0)
        except RunStopped as stop:
            return stop
        return result

    async def collect(self) -> list[RpcRequest]:
        return await self._channel.collect()

    async def deliver(self, answers: Sequence[tuple[int, Any]]) -> None:
        self._channel.deliver(answers)
