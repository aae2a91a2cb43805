"""Adding a judge to a stored run. Neither the run's files nor its models need be there."""

import contextlib
import dataclasses
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.records import JUDGE
from folkways.core.registry import SCORERS
from folkways.graphs.judging import judging_graph
from folkways.graphs.nodes import topology
from folkways.models.resolve import ResolvedModel, check_requirements, open_models
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.simulations import costs
from folkways.simulations.config import ResolvedConfig, judge_config
from folkways.simulations.executor import EpisodeExecutor, StageRuntime
from folkways.simulations.manifest_builder import model_records
from folkways.simulations.planner import PlannedEpisode, StagePlan, scorer_record
from folkways.simulations.progress import RunProgress
from folkways.simulations.recipe import Case, Recipe, Stage
from folkways.simulations.recipe.case import stored_data
from folkways.simulations.recipe.registry import known_recipe
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.simulations.roles import assign_roles
from folkways.simulations.runner import EpisodeScheduler
from folkways.store.journal import Journal
from folkways.store.lock import lock_run
from folkways.store.manifest import Manifest, ScorerRecord, read_manifest, write_manifest
from folkways.store.reader import RunReader, open_reader
from folkways.store.resume_state import ResumeState

log = logging.getLogger("folkways")

_ANSWERED = """
SELECT id, case_hash, len(turns) // 2 AS exchanges FROM stored.episodes SEMI JOIN stored.planned USING (id)
WHERE stage = ? AND status = 'done' AND len(turns) > 1 ORDER BY case_id, id"""
_CASES_AT_ONCE = 5000


@dataclass(frozen=True)
class RescoreSession:
    judge: str
    run_progress: RunProgress
    run: Callable[[], Coroutine[Any, Any, None]]


def rescore_config(folder: Path, role: str, model: Any, **pace: Any) -> ResolvedConfig:
    """The config for `folkways judge`. On a run of an attachable scorer's own recipe, the judge is that scorer."""
    name = read_manifest(folder).recipe
    recipe = known_recipe(name) or Recipe(name=name)
    if role == JUDGE and not recipe.rescore_specs:
        if name not in SCORERS:
            raise ConfigError(f"{folder} is a run of {name}, which has no rubric for a judge.")
        role = name
    return judge_config(recipe, role, model, out=folder, **pace)


@contextlib.contextmanager
def open_rescore(config: ResolvedConfig, redo: bool) -> Iterator[RescoreSession]:
    """`config` names the folder, its recipe, and one role."""
    (role,) = config.settings.roles
    folder, assignment, budget = config.out, assign_roles(config, [role]), config.settings.budget
    (resolved,) = assignment.roles[role]
    label = resolved.spec.title
    check_requirements(resolved.spec)
    if budget is not None:
        costs.require_prices(assignment)
    with (
        lock_run(folder, config.recipe.name),
        open_reader(folder, public=False) as reader,
        contextlib.ExitStack() as stack,
    ):
        old, resume_state = reader.manifest, ResumeState(reader)
        plans = list(_plans(config, role, resolved, reader, resume_state))
        if not plans:
            raise ConfigError(f"{folder} has no finished answer to judge yet. The same run command goes on with it.")
        graders = [grader for plan in plans for grader in plan.graders]
        keys = {grader.key for grader in graders}
        replaced = [g.key for g in old.graders if (g.role, g.judge) == (role, label) and g.key not in keys]
        if not redo and (lost := resume_state.verdict_count(replaced, {job.id for plan in plans for job in plan.jobs})):
            raise ConfigError(
                f"This would supersede {lost:,} verdicts in {folder}: the judge '{label}' or its prompt has "
                "changed. Give the new one another name, with --set label=NAME, or add --redo."
            )
        for note in assignment.notes:
            log.warning(note)
        scheduler, prices, transports = (
            CallScheduler(config.settings.concurrency, budget),
            costs.price_table(assignment, old),
            {},
        )
        scheduler.budget.spent = costs.spent(resume_state, prices, strict=budget is not None)
        if any(plan.open for plan in plans):
            transports[label] = RetryingModel(
                resolved, stack.enter_context(open_models([resolved]))(resolved), scheduler
            )
        new = _with(old, graders, replaced, assignment.notes)
        try:
            write_manifest(folder, new.model_copy(update={"prices": prices, "members": model_records(assignment, old)}))
        except OSError as error:
            raise RunStopped(f"{folder} cannot be written: {error.strerror}.") from None
        run_progress = RunProgress(lambda: scheduler.budget.spent)

        async def run() -> None:
            journal = Journal(folder.absolute())
            runner = EpisodeScheduler(
                config.settings.concurrency, scheduler, journal, run_progress, costs.price_table(assignment, None)
            )
            try:
                async with runner.running():
                    for plan in plans:
                        run_progress.begin(plan)
                        executor = EpisodeExecutor(StageRuntime.of(plan, config), {role: transports}, scheduler)
                        for part in _with_cases(plan, config, resume_state) if role == JUDGE else [plan]:
                            await runner.start(part, executor, resume_state)
            finally:
                journal.close()
                for gate in transports.values():
                    await gate.aclose()

        yield RescoreSession(label, run_progress, run)


def _plans(
    config: ResolvedConfig, role: str, resolved: ResolvedModel, reader: RunReader, resume_state: ResumeState
) -> Iterator[StagePlan]:
    """Their jobs have the hashes of their cases, and not yet the cases."""
    specs = config.recipe.rescore_specs
    for name in specs if role == JUDGE else [reader.manifest.scorecard.stage]:
        if not (rows := reader.rows(_ANSWERED, [name])):
            continue
        if role == JUDGE:
            (first,) = resume_state.cases([rows[0]["case_hash"]]).values()
            scorers = specs[name].scorers(stored_data(first))
        else:
            exchanges = round(sum(row["exchanges"] for row in rows) / len(rows))
            scorers = [attachable_scorers()[role].scorer(role, exchanges)]
        stage = Stage(name=name, cases=lambda *_: (), roles=(), scorers=scorers)
        graders = tuple(scorer_record(config.recipe, resolved, name, scorer) for scorer in scorers)
        settled = resume_state.settled(name, [grader.key for grader in graders])
        jobs = [PlannedEpisode(row["id"], Case(id="", fingerprint=row["case_hash"]), None, 0) for row in rows]
        yield StagePlan(stage, (), jobs, [job for job in jobs if job.id not in settled], graders, False, ())


def _with_cases(plan: StagePlan, config: ResolvedConfig, resume_state: ResumeState) -> Iterator[StagePlan]:
    """A part at a time, since a large run's cases do not all fit in memory."""
    spec = config.recipe.rescore_specs[plan.stage.name]
    for start in range(0, len(plan.open), _CASES_AT_ONCE):
        jobs = plan.open[start : start + _CASES_AT_ONCE]
        stored = resume_state.cases([job.case.hash for job in jobs])
        cases = {key: Case(id="", data=spec.data(stored_data(case)), fingerprint=key) for key, case in stored.items()}
        yield dataclasses.replace(plan, open=[dataclasses.replace(job, case=cases[job.case.hash]) for job in jobs])


def _with(old: Manifest, own: Sequence[ScorerRecord], replaced: list[str], notes: tuple[str, ...]) -> Manifest:
    """A second judge does not displace the run's own, by which `compare` goes."""
    label, keys = own[0].judge, {*replaced, *(grader.key for grader in own)}
    graders, graphs = (*(g for g in old.graders if g.key not in keys), *own), dict(old.graphs)
    for stage in {grader.stage for grader in own}:
        rubrics = tuple(dict.fromkeys(g.rubric for g in graders if g.stage == stage))
        graphs[f"{stage}/judging"] = topology(judging_graph(rubrics))
    changes: dict[str, Any] = {"judge": old.judge or label, "added": tuple(dict.fromkeys((*old.added, label)))}
    if (role := own[0].role) != JUDGE:
        card = attachable_scorers()[role].added_to(old.scorecard, role)
        changes = {"attached": old.attached | {role: label}, "scorecard": card}
    notes = tuple(dict.fromkeys((*old.notes, *notes)))
    return old.model_copy(update=changes | {"graders": graders, "graphs": graphs, "notes": notes})
