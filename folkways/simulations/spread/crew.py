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

from folkways.errors import RunStopped
from folkways.models.backends import Named
from folkways.models.endpoint import Endpoint, endpoint
from folkways.models.gate import Gate
from folkways.models.tape import Stored
from folkways.models.traffic import Traffic
from folkways.records import Call, Episode, Verdict
from folkways.simulations.planner import Job
from folkways.simulations.player import Plays, Record, Script
from folkways.simulations.spread.cluster import joined
from folkways.simulations.spread.desk import Desk
from folkways.simulations.spread.worker import Worker, build
from folkways.simulations.store.ledger import Past
from folkways.text import redact

log = logging.getLogger("folkways")

# One driver stores every call, and more workers than this would only wait for it.
_MOST_BY_DEFAULT = 16
_DEATHS_IN_A_ROW = 3
_WAIT_SECONDS = 300


@contextlib.contextmanager
def hired(
    address: str, workers: int | None, gates: Mapping[str, Mapping[str, Gate]], traffic: Traffic
) -> Iterator["Crew"]:
    with joined(address, workers or min(os.cpu_count() or 1, _MOST_BY_DEFAULT)):
        cpus = int(ray.cluster_resources().get("CPU", 0))
        if workers and workers > cpus:
            log.warning("The cluster has %s CPUs, so some of the %s workers wait until it grows.", cpus, workers)
        yield Crew(workers or max(1, min(cpus, _MOST_BY_DEFAULT)), gates, traffic)


class Crew:
    def __init__(self, size: int, gates: Mapping[str, Mapping[str, Gate]], traffic: Traffic) -> None:
        self._size, self._gates, self._traffic = size, gates, traffic
        self._desks: list[Desk] = []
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

    def playing(self, script: Script) -> Plays:
        return _Remote(self, script)

    async def act(
        self, script: Script, name: str, job: Job, episode: Episode | None, past: Past, record: Record
    ) -> Any:
        """If the worker dies, another goes on from the replies that were stored."""
        past = dataclasses.replace(past, replies=dict(past.replies))

        async def keep(call: Call) -> None:
            await record(call)
            if call.reply:
                past.replies[call.key] = Stored(call.id, call.attempt, call.reply)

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

    async def _least_busy(self) -> Desk:
        for _ in range(_WAIT_SECONDS * 10):
            self._traffic.check()
            if self._desks:
                return min(self._desks, key=lambda desk: len(desk.records))
            await self._traffic.pause(0.1)
        raise RunStopped(f"Ray has had no worker for {_WAIT_SECONDS // 60} minutes. Check for free CPUs: ray status")

    async def _keep_filled(self) -> None:
        models = {role: [_portable(gate.named) for gate in own.values()] for role, own in self._gates.items()}
        hire, deaths = ray.remote(num_cpus=1, max_concurrency=100_000, scheduling_strategy="SPREAD")(Worker), 0
        while deaths < _DEATHS_IN_A_ROW:
            desk = Desk(hire.remote(), self._gates, self._traffic, self._warned)
            try:
                if await desk.actor.open.remote(models) != build():
                    self._traffic.halt(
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
        self._traffic.halt(RunStopped(f"Ray's workers keep dying. Is Folkways installed on every node? {said}"))

    def _dismiss(self, desk: Desk) -> None:
        if desk in self._desks:
            self._desks.remove(desk)
        # One that only seems dead must not go on spending.
        ray.kill(desk.actor)


@dataclass(frozen=True)
class _Remote:
    crew: Crew
    script: Script

    async def play(self, job: Job, past: Past, record: Record) -> Episode:
        episode: Episode = await self.crew.act(self.script, "play", job, None, past, record)
        return episode

    async def judge(self, job: Job, episode: Episode, past: Past, record: Record) -> list[Verdict]:
        return list(await self.crew.act(self.script, "judge", job, episode, past, record))


def _portable(named: Named) -> tuple[Named, Endpoint | None]:
    bare = dataclasses.replace(named, spec=named.spec.model_copy(update={"agent": None}), plugin=None)
    return bare, endpoint(named.spec) if named.spec.backend == "openai" else None


def _last_line(error: Exception) -> str:
    return redact((str(error).strip().splitlines() or [type(error).__name__])[-1][:300])
