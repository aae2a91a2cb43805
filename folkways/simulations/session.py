"""One `run`: claim the folder, refuse what would lose work, open the models, then play the stages."""

import contextlib
import functools
import importlib.util
import logging
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.records import ASSISTANT
from folkways.knowledge.languages import unload_detector
from folkways.models.resolve import check_requirements, open_models
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.simulations import costs
from folkways.simulations.executor import EpisodeExecutor, Executor, StageRuntime
from folkways.simulations.manifest_builder import build_manifest
from folkways.simulations.planner import Planner, StagePlan
from folkways.simulations.progress import RunProgress
from folkways.simulations.retests import changed_agents, require_known_agents
from folkways.simulations.runner import EpisodeScheduler
from folkways.simulations.superseded import superseded_work
from folkways.store.journal import Journal
from folkways.store.lock import lock_run
from folkways.store.manifest import Manifest, Retest, write_manifest
from folkways.store.reader import open_reader
from folkways.store.resume_state import ResumeState

if TYPE_CHECKING:
    from folkways.simulations.distributed.pool import WorkerPool

log = logging.getLogger("folkways")

# After this many episodes, the report needs the memory that only playing them did.
_LARGE = 200
# Gives a function that shows the progress of slow work, for as long as that lasts.
ProgressDisplay = Callable[[], contextlib.AbstractContextManager[Callable[[str], None]]]


class RunSession:
    def __init__(self, planner: Planner, manifest: Manifest | None) -> None:
        self.planner, self.folder, self._manifest = planner, planner.config.out.absolute(), manifest
        self._scheduler = CallScheduler(planner.config.settings.concurrency, planner.config.settings.budget)
        self.run_progress = RunProgress(lambda: self._scheduler.budget.spent)
        self._transports: dict[str, dict[str, RetryingModel]] = {}
        self._pool: WorkerPool | None = None
        self._plans: list[StagePlan] = []
        # By stage: what had been played before it when it was last planned.
        self._planned_after: dict[str, int] = {}
        # The stages that began before the earlier ones had ended.
        self._early: set[str] = set()
        self._stored: set[str] = set()

    def prepare(self, redo: bool, chores: ProgressDisplay, stack: contextlib.ExitStack) -> None:
        """Everything that can be refused is refused here, before the folder changes or a model is called."""
        settings = self.planner.config.settings
        with self._resume_state() as resume_state:
            self._plans = self.planner.plan(resume_state)
            manifest, capped = build_manifest(self.planner, self._plans, self._manifest), settings.budget is not None
            lost = superseded_work(self._manifest, manifest, self._plans, resume_state, retests=self.planner.retests)
            require_known_agents(self.planner, self._plans, self._manifest, resume_state)
            if manifest.prices or capped:
                self._scheduler.budget.spent = costs.spent(resume_state, manifest.prices, strict=capped)
        if lost and not redo:
            raise ConfigError(
                f"This would supersede {lost} in {self.planner.config.out}. Undo the change, choose another --out, "
                "or add --redo. Superseded work stays on disk, in the view all_episodes, but leaves the reports."
                + changed_agents(self.planner, self._manifest)
            )
        self._require_money_to_retest()
        self._announce()
        for index, plan in enumerate(self._plans):
            if plan.stage.prepare and any(earlier.playable for earlier in self._plans[: index + 1]):
                with chores() as progress:
                    plan.stage.prepare(progress)
        if any(plan.playable for plan in self._plans):
            for note in self.planner.assignment.notes:
                log.warning(note)
            open_model = stack.enter_context(open_models(self.planner.assignment.everyone))
            for role, models in self.planner.assignment.roles.items():
                self._transports[role] = {
                    m.spec.title: RetryingModel(m, open_model(m), self._scheduler) for m in models
                }
            for resolved in self.planner.assignment.everyone:
                self._scheduler.limiter(resolved.limits)
            if settings.ray:
                from folkways.simulations.distributed.pool import worker_pool

                self._pool = stack.enter_context(
                    worker_pool(settings.ray, settings.workers, self._transports, self._scheduler)
                )

    def _require_money_to_retest(self) -> None:
        """A retest takes the earlier scores out of the reports, so it must be able to buy new ones."""
        budget = self._scheduler.budget
        is_new = self._manifest and self._manifest.retest.number < self.planner.retest.number
        if is_new and budget.limit is not None and budget.spent > 0.9 * budget.limit:
            raise ConfigError(
                f"{self.planner.config.out} has cost ${budget.spent:,.2f} already, which counts against the budget of "
                f"${budget.limit:,.2f}. Raise --budget by what the retest may cost; plan --retest estimates that."
            )

    def _announce(self) -> None:
        """So that stored episodes are not taken for a new test."""
        tested = [plan for plan in self._plans if ASSISTANT in plan.stage.roles and plan.jobs]
        if self.planner.retests and self._manifest and self._manifest.retest.unfinished:
            log.info("Going on with the retest that was interrupted.")
        elif tested and not any(plan.open for plan in self._plans):
            log.info("Nothing was played: these are the stored episodes. To test the assistants again, add --retest.")

    async def run(self) -> None:
        journal = Journal(self.folder)
        prices = costs.price_table(self.planner.assignment, None)
        runner = EpisodeScheduler(
            self.planner.config.settings.concurrency, self._scheduler, journal, self.run_progress, prices
        )
        try:
            with self._resume_state() as resume_state:
                self._store_plans(journal, resume_state)
            async with self._pool.working() if self._pool else contextlib.nullcontext(), runner.running():
                while await self._advance(runner, journal):
                    pass
            if self.planner.retest.unfinished:
                # Failed episodes do not keep it open, or one that always fails would block every later retest.
                self.planner.retest = Retest(number=self.planner.retest.number)
                self._store_plans(journal, ResumeState(None))
        finally:
            journal.close()
            for transports in self._transports.values():
                for gate in transports.values():
                    await gate.aclose()
        if runner.played.total() > _LARGE:
            unload_detector()
        held = ((plan.stage, [job.case for job in plan.open if job.case.needs_review]) for plan in self._plans)
        if awaited := [
            stage.request_review(self.planner.config.out, items)
            for stage, items in held
            if stage.request_review and items
        ]:
            raise RunStopped(" ".join(awaited))

    async def _advance(self, runner: EpisodeScheduler, journal: Journal) -> bool:
        """Starts the first stage that has jobs to start, or waits for one to end. False once nothing is left.

        So that no slot idles, a stage begins with the cases that are ready while the last episodes before it end. It is
        planned once more when they have. Nothing is awaited before that, so all plans rest on one view of the folder.
        """
        played, unfinished = 0, None
        with contextlib.ExitStack() as stack:
            resume_state = functools.cache(lambda: stack.enter_context(self._resume_state()))
            for index, plan in enumerate(self._plans):
                name = plan.stage.name
                if unfinished and not plan.stage.incremental:
                    break
                if plan.follows and self._planned_after.get(name, 0) != played:
                    if unfinished and name in self._early:
                        break
                    self._plans[index] = plan = self.planner.next_after(self._plans[:index], resume_state())
                    self._planned_after[name] = played
                    self._store_plans(journal, resume_state())
                fresh = runner.fresh(plan)
                if fresh or not unfinished:
                    self.run_progress.begin(plan, is_whole=not unfinished)
                if fresh:
                    self._early |= {name} if unfinished else set()
                    await runner.start(plan, self._executor(plan), resume_state())
                    return True
                played += runner.played[name]
                unfinished = unfinished or (name if runner.playing[name] else None)
        if unfinished:
            await runner.drained(unfinished)
        return bool(unfinished)

    def _executor(self, plan: StagePlan) -> Executor:
        runtime = StageRuntime.of(plan, self.planner.config)
        # What a stage prepares, such as an index, is on this machine's disk.
        if self._pool and not plan.stage.prepare and (runtime.roles or runtime.rubrics):
            return self._pool.playing(runtime)
        return EpisodeExecutor(runtime, self._transports, self._scheduler)

    def _store_plans(self, journal: Journal, resume_state: ResumeState) -> None:
        """The manifest comes first in a new folder, to mark it as ours, and last in an old one, to switch plans."""
        manifest = build_manifest(self.planner, self._plans, self._manifest)
        try:
            if self._manifest is None:
                write_manifest(self.folder, manifest)
            for plan in (plan for plan in self._plans if plan.jobs and plan.id not in self._stored):
                journal.plan(plan.rows(resume_state.planned(plan.id)))
                self._stored.add(plan.id)
            if self._manifest not in (None, manifest):
                write_manifest(self.folder, manifest)
        except OSError as error:
            raise RunStopped(f"{self.folder} cannot be written: {error.strerror}.") from None
        self._manifest = manifest

    @contextlib.contextmanager
    def _resume_state(self) -> Iterator[ResumeState]:
        with open_reader(self.folder, public=False) if self._manifest else contextlib.nullcontext() as reader:
            yield ResumeState(reader)


@contextlib.contextmanager
def open_session(planner: Planner, redo: bool, chores: ProgressDisplay) -> Iterator[RunSession]:
    for resolved in planner.assignment.everyone:
        check_requirements(resolved.spec)
    if planner.config.settings.budget is not None:
        costs.require_prices(planner.assignment)
    if planner.config.settings.ray and not importlib.util.find_spec("ray"):
        raise ConfigError("--ray needs the 'ray' extra. Install Folkways again with it, as in pip install '.[ray]'.")
    with lock_run(planner.config.out, planner.config.recipe.name) as manifest, contextlib.ExitStack() as stack:
        batch = RunSession(planner, manifest)
        batch.prepare(redo, chores, stack)
        yield batch
