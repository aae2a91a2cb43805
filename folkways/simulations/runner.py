"""Keeps a run's slots busy: starts each open job, stores its episode, and has it judged."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence

from folkways.core.errors import RunStopped
from folkways.core.records import Call, Episode
from folkways.models.scheduler import CallScheduler
from folkways.simulations.costs import PriceTable
from folkways.simulations.executor import Executor
from folkways.simulations.pacing import Pacer
from folkways.simulations.planner import PlannedEpisode, StagePlan
from folkways.simulations.prefix_cache import PrefixCacheOrder, leaders_ahead
from folkways.simulations.progress import RunProgress
from folkways.store.journal import Journal
from folkways.store.resume_state import EpisodeHistory, ResumeState

_RECALLED_AT_ONCE = 500
# Dialogues run this far ahead of a slow judge. Further would only hold memory, since the run ends no sooner.
_AHEAD = 500


class EpisodeScheduler:
    def __init__(
        self,
        concurrency: int,
        scheduler: CallScheduler,
        journal: Journal,
        run_progress: RunProgress,
        prices: PriceTable,
    ) -> None:
        self._scheduler, self._journal, self._run_progress = scheduler, journal, run_progress
        self._pacer = Pacer(scheduler.budget, prices)
        # More episodes than slots, so that no slot waits while one backs off; but a cap of 1 means one at a time.
        self._width = 2 * concurrency - 1
        self._players, self._judges = asyncio.Semaphore(self._width), asyncio.Semaphore(self._width)
        self._unjudged = asyncio.Semaphore(self._width + _AHEAD)
        self._group, self._prefixes, self._landed = asyncio.TaskGroup(), PrefixCacheOrder(), asyncio.Event()
        self._started: set[str] = set()
        # Episodes by stage, leaving their verdicts aside.
        self.playing: Counter[str] = Counter()
        self.played: Counter[str] = Counter()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On leaving, every job that was started has ended."""
        async with self._group:
            try:
                yield
            except Exception as error:
                # Raising within the group would cancel calls that are already paid for.
                self._scheduler.halt(RunStopped(str(error)))
                failure: Exception | None = error
            else:
                failure = None
        if failure:
            raise failure
        self._scheduler.check()

    def fresh(self, plan: StagePlan) -> list[PlannedEpisode]:
        return [job for job in plan.playable if job.id not in self._started]

    async def start(self, plan: StagePlan, executor: Executor, resume_state: ResumeState) -> None:
        """Returns once the last of the plan's fresh jobs is under way."""
        jobs = self.fresh(plan)
        for job, past in _with_pasts(leaders_ahead(jobs, self._width - 1), resume_state):
            await self._players.acquire()
            await self._pacer.begin(plan, job, is_new=not past.replies)
            self._scheduler.check()
            self._started.add(job.id)
            self.playing[plan.stage.name] += 1
            self._group.create_task(self._see_through(plan, executor, job, past))

    async def drained(self, stage: str) -> None:
        while self.playing[stage]:
            self._landed.clear()
            await self._landed.wait()
        self._scheduler.check()

    async def _see_through(
        self, plan: StagePlan, executor: Executor, job: PlannedEpisode, past: EpisodeHistory
    ) -> None:
        progress = self._run_progress.stages[plan.stage.name]

        async def record(call: Call) -> None:
            self._journal.call(call)
            progress.called(call)
            self._pacer.called(call)

        async def play() -> Episode:
            if past.episode and past.episode.status != "failed":
                return past.episode
            async with self._prefixes.turn(plan.stage.name, job):
                episode = await executor.play(job, past, record)
            self._journal.episode(episode, job.case.stored())
            self.played[plan.stage.name] += 1
            return episode

        is_done = False
        try:
            try:
                episode = await play()
                if judged := episode.status == "done" and plan.graders:
                    await self._unjudged.acquire()
            finally:
                self.playing[plan.stage.name] -= 1
                self._players.release()
                self._landed.set()
            if judged:
                try:
                    async with self._judges:
                        self._scheduler.check()
                        for verdict in await executor.judge(job, episode, past, record):
                            self._journal.verdict(verdict)
                finally:
                    self._unjudged.release()
                self._scheduler.check()
            progress.ended(episode.id, episode.status)
            is_done = episode.status == "done"
        except RunStopped as stop:
            self._scheduler.halt(stop)
        finally:
            self._pacer.end(job, is_done=is_done)


def _with_pasts(
    ordered: Sequence[PlannedEpisode], resume_state: ResumeState
) -> Iterator[tuple[PlannedEpisode, EpisodeHistory]]:
    touched = resume_state.touched([job.id for job in ordered])
    for start in range(0, len(ordered), _RECALLED_AT_ONCE):
        jobs = ordered[start : start + _RECALLED_AT_ONCE]
        pasts = resume_state.recall([job.id for job in jobs if job.id in touched])
        yield from ((job, pasts.pop(job.id, EpisodeHistory())) for job in jobs)
