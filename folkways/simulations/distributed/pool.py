"""A run's workers: hired, handed jobs, and replaced when they die."""

import asyncio
import contextlib
import dataclasses
import logging
import os
from collections.abc import AsyncIterator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import ray

from folkways.core.errors import RunStopped
from folkways.core.records import Call, Episode, Verdict
from folkways.core.text import redact
from folkways.models.call_log import CachedReply
from folkways.models.providers.openai.endpoint import Endpoint, endpoint
from folkways.models.resolve import ResolvedModel
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.simulations.distributed.cluster import ray_cluster
from folkways.simulations.distributed.driver_channel import DriverChannel
from folkways.simulations.distributed.worker import Worker, build
from folkways.simulations.executor import Executor, RecordCall, StageRuntime
from folkways.simulations.planner import PlannedEpisode
from folkways.store.resume_state import EpisodeHistory

log = logging.getLogger("folkways")

# One driver stores every call, and more workers than this would only wait for it.
_MOST_BY_DEFAULT = 16
_DEATHS_IN_A_ROW = 3
_WAIT_SECONDS = 300


@contextlib.contextmanager
def worker_pool(
    address: str, workers: int | None, gates: Mapping[str, Mapping[str, RetryingModel]], scheduler: CallScheduler
) -> Iterator["WorkerPool"]:
    with ray_cluster(address, workers or min(os.cpu_count() or 1, _MOST_BY_DEFAULT)):
        cpus = int(ray.cluster_resources().get("CPU", 0))
        if workers and workers > cpus:
            log.warning("The cluster has %s CPUs, so some of the %s workers wait until it grows.", cpus, workers)
        yield WorkerPool(workers or max(1, min(cpus, _MOST_BY_DEFAULT)), gates, scheduler)


class WorkerPool:
    def __init__(self, size: int, gates: Mapping[str, Mapping[str, RetryingModel]], scheduler: CallScheduler) -> None:
        self._size, self._gates, self._scheduler = size, gates, scheduler
        self._desks: list[DriverChannel] = []
        self._warned: set[str] = set()

    @contextlib.asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        seats = [asyncio.create_task(self._keep_filled()) for _ in range(self._size)]
        try:
            yield
        finally:
            for seat in seats:
                seat.cancel()
            await asyncio.gather(*seats, return_exceptions=True)

    def playing(self, script: StageRuntime) -> Executor:
        return _RemoteExecutor(self, script)

    async def act(
        self,
        script: StageRuntime,
        name: str,
        job: PlannedEpisode,
        episode: Episode | None,
        past: EpisodeHistory,
        record: RecordCall,
    ) -> Any:
        """If the worker dies, another goes on from the replies that were stored."""
        past = dataclasses.replace(past, replies=dict(past.replies))

        async def keep(call: Call) -> None:
            await record(call)
            if call.reply:
                past.replies[call.key] = CachedReply(call.id, call.attempt, call.reply)

        while True:
            desk = await self._least_busy()
            desk.records[job.id] = keep
            try:
                if script.stage not in desk.stages:
                    desk.stages[script.stage] = asyncio.ensure_future(desk.actor.learn.remote(script))
                await asyncio.shield(desk.stages[script.stage])
                result = await desk.actor.act.remote(script.stage, name, job, *filter(None, [episode]), past)
            except ray.exceptions.RayActorError:
                self._dismiss(desk)
                continue
            except ray.exceptions.RayError as error:
                raise RunStopped(f"A Ray worker failed: {_last_line(error)}") from None
            finally:
                del desk.records[job.id]
            if isinstance(result, RunStopped):
                raise result
            desk.has_worked = True
            return result

    async def _least_busy(self) -> DriverChannel:
        for _ in range(_WAIT_SECONDS * 10):
            self._scheduler.check()
            if self._desks:
                return min(self._desks, key=lambda desk: len(desk.records))
            await self._scheduler.pause(0.1)
        raise RunStopped(f"Ray has had no worker for {_WAIT_SECONDS // 60} minutes. Check for free CPUs: ray status")

    async def _keep_filled(self) -> None:
        models = {role: [_portable(gate.resolved) for gate in own.values()] for role, own in self._gates.items()}
        hire, deaths = ray.remote(num_cpus=1, max_concurrency=100_000, scheduling_strategy="SPREAD")(Worker), 0
        while deaths < _DEATHS_IN_A_ROW:
            desk = DriverChannel(hire.remote(), self._gates, self._scheduler, self._warned)
            try:
                if await desk.actor.open.remote(models) != build():
                    self._scheduler.halt(
                        RunStopped("A Ray node has another version of Folkways. Install this one on all.")
                    )
                    return
                self._desks.append(desk)
                await desk.serve()
            except ray.exceptions.RayError as error:
                deaths, said = 0 if desk.has_worked else deaths + 1, _last_line(error)
                log.warning("A worker was lost, and its episodes go to the others: %s", said)
            finally:
                self._dismiss(desk)
        self._scheduler.halt(RunStopped(f"Ray's workers keep dying. Is Folkways installed on every node? {said}"))

    def _dismiss(self, desk: DriverChannel) -> None:
        if desk in self._desks:
            self._desks.remove(desk)
        # One that only seems dead must not go on spending.
        ray.kill(desk.actor)


@dataclass(frozen=True)
class _RemoteExecutor:
    pool: WorkerPool
    script: StageRuntime

    async def play(self, job: PlannedEpisode, past: EpisodeHistory, record: RecordCall) -> Episode:
        episode: Episode = await self.pool.act(self.script, "play", job, None, past, record)
        return episode

    async def judge(
        self, job: PlannedEpisode, episode: Episode, past: EpisodeHistory, record: RecordCall
    ) -> list[Verdict]:
        return list(await self.pool.act(self.script, "judge", job, episode, past, record))


def _portable(resolved: ResolvedModel) -> tuple[ResolvedModel, Endpoint | None]:
    bare = dataclasses.replace(resolved, spec=resolved.spec.model_copy(update={"agent": None}), plugin=None)
    return bare, endpoint(resolved.spec) if resolved.spec.backend == "openai" else None


def _last_line(error: Exception) -> str:
    return redact((str(error).strip().splitlines() or [type(error).__name__])[-1][:300])
