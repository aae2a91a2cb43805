"""A run's Ray workers: starts them, hands them episodes, and replaces those that die."""

import asyncio
import contextlib
import dataclasses
import logging
import os
from collections.abc import AsyncIterator, Iterator
from pkgutil import resolve_name
from typing import Any, cast

import ray

from folkways.core.errors import RunStopped
from folkways.core.records import Call, Episode, Verdict
from folkways.core.text import redact
from folkways.models.call_log import CachedReply
from folkways.models.scheduler import CallScheduler
from folkways.simulations.distributed.cluster import ray_cluster
from folkways.simulations.distributed.driver_channel import DriverChannel, Transports
from folkways.simulations.distributed.worker import Worker, WorkerModel, source_hash
from folkways.simulations.executor import Executor, SaveCall, StageRuntime
from folkways.simulations.plan import PlannedEpisode
from folkways.store.resume_state import EpisodeHistory

log = logging.getLogger("folkways")

# One driver stores every call, and more workers than this would only wait for it.
_MAX_DEFAULT_WORKERS = 16
_MAX_DEATHS_IN_A_ROW = 3
_WAIT_SECONDS = 300


class WorkerPool:
    """A fixed number of workers, each with a channel to the driver."""

    def __init__(self, size: int, transports: Transports, scheduler: CallScheduler) -> None:
        self._size, self._transports, self._scheduler = size, transports, scheduler
        self._channels: list[DriverChannel] = []
        self._warned: set[str] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The workers live for as long as this lasts."""
        supervisors = [asyncio.create_task(self._supervise()) for _ in range(self._size)]
        try:
            yield
        finally:
            for task in supervisors:
                task.cancel()
            await asyncio.gather(*supervisors, return_exceptions=True)

    def executor(self, runtime: StageRuntime) -> Executor:
        return _RemoteExecutor(self, runtime)

    async def least_busy(self) -> DriverChannel:
        """The worker with the fewest episodes in hand. Waits for one to start, and raises RunStopped if none does."""
        for _ in range(_WAIT_SECONDS * 10):
            self._scheduler.check()
            if self._channels:
                return min(self._channels, key=lambda channel: len(channel.episodes))
            await self._scheduler.pause(0.1)
        raise RunStopped(f"Ray has had no worker for {_WAIT_SECONDS // 60} minutes. Check for free CPUs: ray status")

    def remove(self, channel: DriverChannel) -> None:
        """Takes a worker out of the pool, and kills it, since one that only seems dead must not go on spending."""
        if channel in self._channels:
            self._channels.remove(channel)
        ray.kill(channel.actor)

    async def _supervise(self) -> None:
        """Keeps one worker alive and serves its requests. Halts the run if several in a row die having done nothing."""
        models = list(_worker_models(self._transports))
        actor_class = ray.remote(num_cpus=1, max_concurrency=100_000, scheduling_strategy="SPREAD")(Worker)
        deaths = 0
        while deaths < _MAX_DEATHS_IN_A_ROW:
            channel = DriverChannel(actor_class.remote(), self._transports, self._scheduler, self._warned)
            try:
                if await channel.actor.open.remote(models) != source_hash():
                    stop = RunStopped("A Ray node has another version of Folkways. Install this one on all.")
                    self._scheduler.halt(stop)
                    return
                self._channels.append(channel)
                await channel.serve()
            except ray.exceptions.RayError as error:
                deaths = 0 if channel.has_worked else deaths + 1
                reason = _last_line(error)
                log.warning("A worker was lost, and its episodes go to the others: %s", reason)
            finally:
                self.remove(channel)
        self._scheduler.halt(RunStopped(f"Ray's workers keep dying. Is Folkways installed on every node? {reason}"))


@contextlib.contextmanager
def worker_pool(address: str, size: int | None, models: Transports, scheduler: CallScheduler) -> Iterator[WorkerPool]:
    """A pool on the cluster at `address`. Without a `size`, it has a worker for each CPU, up to a limit."""
    with ray_cluster(address, size or min(os.cpu_count() or 1, _MAX_DEFAULT_WORKERS)):
        cpus = int(ray.cluster_resources().get("CPU", 0))
        if size and size > cpus:
            log.warning("The cluster has %s CPUs, so some of the %s workers wait until it grows.", cpus, size)
        yield WorkerPool(size or max(1, min(cpus, _MAX_DEFAULT_WORKERS)), models, scheduler)


@dataclasses.dataclass(frozen=True)
class _RemoteExecutor:
    """The `Executor` that hands each episode to a worker."""

    pool: WorkerPool
    runtime: StageRuntime

    async def run_episode(self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall) -> Episode:
        return cast(Episode, await self._call("run_episode", planned, history, save))

    async def score_episode(
        self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall, episode: Episode
    ) -> list[Verdict]:
        return list(await self._call("score_episode", planned, history, save, episode))

    async def _call(
        self, method: str, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall, *arguments: Any
    ) -> Any:
        """Calls a method of a worker's executor. If the worker dies, another goes on from the replies so far."""
        stage = self.runtime.stage
        history = dataclasses.replace(history, replies=dict(history.replies))

        async def save_and_cache(call: Call) -> None:
            await save(call)
            if call.reply:
                history.replies[call.key] = CachedReply(call.id, call.attempt, call.reply)

        while True:
            channel = await self.pool.least_busy()
            channel.episodes[planned.id] = save_and_cache
            try:
                if stage not in channel.stages:
                    channel.stages[stage] = asyncio.ensure_future(channel.actor.add_stage.remote(self.runtime))
                await asyncio.shield(channel.stages[stage])
                result = await channel.actor.execute.remote(stage, method, planned, history, *arguments)
            except ray.exceptions.RayActorError:
                self.pool.remove(channel)
                continue
            except ray.exceptions.RayError as error:
                raise RunStopped(f"A Ray worker failed: {_last_line(error)}") from None
            finally:
                del channel.episodes[planned.id]
            if isinstance(result, RunStopped):
                raise result
            channel.has_worked = True
            return result


def _worker_models(transports: Transports) -> Iterator[WorkerModel]:
    """The models as a worker is sent them. A user's agent stays on the driver."""
    for role, by_label in transports.items():
        for model in (transport.resolved for transport in by_label.values()):
            portable = dataclasses.replace(model, spec=model.spec.model_copy(update={"agent": None}), user_agent=None)
            read_endpoint = model.spec.provider.worker_endpoint
            yield role, portable, resolve_name(read_endpoint)(model.spec) if read_endpoint else None


def _last_line(error: Exception) -> str:
    return redact((str(error).strip().splitlines() or [type(error).__name__])[-1][:300])
