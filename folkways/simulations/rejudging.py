"""Adding a judge to a stored run. Neither the run's files nor its models need be there."""

import contextlib
import dataclasses
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.errors import ConfigError, RunStopped
from folkways.eval.excam import ROLE, beside
from folkways.graphs.judging import judging_graph
from folkways.graphs.tracing import topology
from folkways.models.backends import Named, opener, require
from folkways.models.gate import Gate
from folkways.models.traffic import Traffic
from folkways.simulations import excam, money
from folkways.simulations.cast import cast_roles
from folkways.simulations.config import Config, judge_config
from folkways.simulations.planner import Job, StagePlan, grader_for
from folkways.simulations.player import Player, Script
from folkways.simulations.provenance import members
from folkways.simulations.recipe import Criterion, Item, Stage
from folkways.simulations.recipes import find_recipe, known_recipe
from folkways.simulations.runner import Runner
from folkways.simulations.store.folder import claim
from folkways.simulations.store.journal import Journal
from folkways.simulations.store.ledger import Ledger
from folkways.simulations.store.manifest import Grader, Manifest, read_manifest, write_manifest
from folkways.simulations.store.reader import Reader, read
from folkways.simulations.tally import Tally

log = logging.getLogger("folkways")

_ANSWERED = """
SELECT id, case_hash, len(turns) // 2 AS exchanges FROM stored.episodes SEMI JOIN stored.planned USING (id)
WHERE stage = ? AND status = 'done' AND len(turns) > 1 ORDER BY case_id, id"""
_CASES_AT_ONCE = 5000


@dataclass(frozen=True)
class Rejudging:
    judge: str
    tally: Tally
    run: Callable[[], Coroutine[Any, Any, None]]


def judging_config(folder: Path, role: str, model: Any, **pace: Any) -> Config:
    """A run of pairs has no rubric but ExCAM's, which any run can be given."""
    name = read_manifest(folder).recipe
    recipe = known_recipe(name) or find_recipe(ROLE)
    if role != ROLE and name != ROLE and not recipe.revivals:
        raise ConfigError(f"{folder} is a run of {name}, which has no rubric for a judge.")
    return judge_config(
        dataclasses.replace(recipe, name=name), role if recipe.revivals else ROLE, model, out=folder, **pace
    )


@contextlib.contextmanager
def rejudging(config: Config, redo: bool) -> Iterator[Rejudging]:
    """`config` names the folder, its recipe, and one role."""
    (role,) = config.settings.roles
    folder, cast, budget = config.out, cast_roles(config, [role]), config.settings.budget
    (named,) = cast.roles[role]
    label = named.spec.title
    require(named.spec)
    if budget is not None:
        money.require_prices(cast)
    with claim(folder, config.recipe.name), read(folder, public=False) as reader, contextlib.ExitStack() as stack:
        old, ledger = reader.manifest, Ledger(reader)
        plans = list(_plans(config, role, named, reader, ledger))
        if not plans:
            raise ConfigError(f"{folder} has no finished answer to judge yet. The same run command goes on with it.")
        graders = [grader for plan in plans for grader in plan.graders]
        keys = {grader.key for grader in graders}
        replaced = [g.key for g in old.graders if (g.role, g.judge) == (role, label) and g.key not in keys]
        if not redo and (lost := ledger.verdict_count(replaced, {job.id for plan in plans for job in plan.jobs})):
            raise ConfigError(
                f"This would supersede {lost:,} verdicts in {folder}: the judge '{label}' or its prompt has "
                "changed. Give the new one another name, with --set label=NAME, or add --redo."
            )
        for note in cast.notes:
            log.warning(note)
        traffic, prices, gates = Traffic(config.settings.concurrency, budget), money.tariff(cast, old), {}
        traffic.budget.spent = money.spent(ledger, prices, strict=budget is not None)
        if any(plan.open for plan in plans):
            gates[label] = Gate(named, stack.enter_context(opener([named]))(named), traffic)
        new = _with(old, graders, replaced, cast.notes)
        try:
            write_manifest(folder, new.model_copy(update={"prices": prices, "members": members(cast, old)}))
        except OSError as error:
            raise RunStopped(f"{folder} cannot be written: {error.strerror}.") from None
        tally = Tally(lambda: traffic.budget.spent)

        async def run() -> None:
            journal = Journal(folder.absolute())
            runner = Runner(config.settings.concurrency, traffic, journal, tally, money.tariff(cast, None))
            try:
                async with runner.running():
                    for plan in plans:
                        tally.begin(plan)
                        player = Player(Script.of(plan, config), {role: gates}, traffic)
                        for part in [plan] if role == ROLE else _with_cases(plan, config, ledger):
                            await runner.start(part, player, ledger)
            finally:
                journal.close()
                for gate in gates.values():
                    await gate.aclose()

        yield Rejudging(label, tally, run)


def _plans(config: Config, role: str, named: Named, reader: Reader, ledger: Ledger) -> Iterator[StagePlan]:
    """Their jobs have the hashes of their cases, and not yet the cases."""
    revivals = config.recipe.revivals
    for name in [reader.manifest.scorecard.stage] if role == ROLE else revivals:
        if not (rows := reader.rows(_ANSWERED, [name])):
            continue
        criteria: tuple[Criterion, ...]
        if role == ROLE:
            criteria = (excam.criterion(round(sum(row["exchanges"] for row in rows) / len(rows))),)
        else:
            criteria = revivals[name].criteria(ledger.cases([rows[0]["case_hash"]])[rows[0]["case_hash"]])
        graph = judging_graph(tuple(criterion.name for criterion in criteria))
        stage = Stage(name, lambda earlier: (), graph, _never, (), lambda case: {}, criteria=criteria)
        graders = tuple(grader_for(config.recipe, named, name, criterion) for criterion in criteria)
        settled = ledger.settled(name, [grader.key for grader in graders])
        jobs = [Job(row["id"], Item("", None, "", hash=row["case_hash"]), None, 0) for row in rows]
        yield StagePlan(stage, (), jobs, [job for job in jobs if job.id not in settled], graders, False, ())


def _with_cases(plan: StagePlan, config: Config, ledger: Ledger) -> Iterator[StagePlan]:
    """A part at a time, since a large run's cases do not all fit in memory."""
    revive = config.recipe.revivals[plan.stage.name].case
    for start in range(0, len(plan.open), _CASES_AT_ONCE):
        jobs = plan.open[start : start + _CASES_AT_ONCE]
        stored = ledger.cases([job.item.hash for job in jobs])
        items = {key: Item("", revive(case), "", hash=key) for key, case in stored.items()}
        yield dataclasses.replace(plan, open=[dataclasses.replace(job, item=items[job.item.hash]) for job in jobs])


def _with(old: Manifest, own: Sequence[Grader], replaced: list[str], notes: tuple[str, ...]) -> Manifest:
    """A second judge does not displace the run's own, by which `compare` goes."""
    label, keys = own[0].judge, {*replaced, *(grader.key for grader in own)}
    graders, graphs = (*(g for g in old.graders if g.key not in keys), *own), dict(old.graphs)
    for stage in {grader.stage for grader in own}:
        rubrics = tuple(dict.fromkeys(g.rubric for g in graders if g.stage == stage))
        graphs[f"{stage}/judging"] = topology(judging_graph(rubrics))
    changes: dict[str, Any] = {"judge": old.judge or label, "added": tuple(dict.fromkeys((*old.added, label)))}
    if own[0].role == ROLE:
        changes = {"excam": label, "scorecard": beside(old.scorecard)}
    notes = tuple(dict.fromkeys((*old.notes, *notes)))
    return old.model_copy(update=changes | {"graders": graders, "graphs": graphs, "notes": notes})


async def _never(scene: object) -> dict[str, object]:
    raise AssertionError("only finished episodes are judged again")
