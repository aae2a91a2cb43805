"""`plan`: what a run would do. It calls no model, loads none, and writes nothing."""

import contextlib
import functools
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from folkways.errors import ConfigError
from folkways.models.backends import require
from folkways.simulations import money
from folkways.simulations.changes import superseded
from folkways.simulations.planner import Before, Planner, StagePlan
from folkways.simulations.provenance import manifest_for
from folkways.simulations.recipe import ASSISTANT, JUDGE, Outlook
from folkways.simulations.retests import require_known_agents
from folkways.simulations.store.folder import inspect
from folkways.simulations.store.ledger import Ledger
from folkways.simulations.store.manifest import Manifest
from folkways.simulations.store.reader import read
from folkways.simulations.trust import overlap, standing

log = logging.getLogger("folkways")

Loads = dict[tuple[str, str, str], money.Load]


def preview(planner: Planner) -> dict[str, Any]:
    config, funnel = planner.config, planner.design.scorecard.funnel
    old = inspect(config.out, config.recipe.name)
    with read(config.out, public=False) if old else contextlib.nullcontext() as reader:
        ledger = Ledger(reader)
        plans = planner.plan(ledger)
        before = Before({plan.stage.name: plan for plan in plans}, ledger, config.out)
        loads: Loads = defaultdict(money.Load)
        stages = [_stage(planner, plan, before, loads) for plan in plans]
        new = manifest_for(planner, plans, old)
        lost, spent = (
            superseded(old, new, plans, ledger, retests=planner.retests),
            money.spent(ledger, new.prices, strict=False),
        )
        unknown = _refusals([functools.partial(require_known_agents, planner, plans, old, ledger)])
        estimate = list(money.estimate(loads, planner.cast, config.recipe.typical, ledger))
    costs, budget = [row["cost"] for row in estimate], config.settings.budget
    warnings = [f"This would supersede {lost}, so run needs --redo."] if lost else []
    checks: list[Callable[[], None]] = [functools.partial(require, named.spec) for named in planner.cast.everyone]
    if budget is not None:
        checks.append(functools.partial(money.require_prices, planner.cast))
        if spent + sum(filter(None, costs)) > budget:
            warnings.append(f"The budget of ${budget:,.2f} is likely to run out before the end.")
    for warning in dict.fromkeys((*warnings, *unknown, *_refusals([*checks, planner.design.require]))):
        log.warning(warning)
    return {
        "recipe": config.recipe.name,
        "out": str(config.out),
        "roles": {role: [named.spec.title for named in models] for role, models in planner.cast.roles.items()},
        "options": config.options.model_dump(mode="json"),
        "stages": stages,
        "estimate": estimate,
        "cost": None if None in costs else sum(costs),
        "spent": spent,
        "totals": funnel.add_up(funnel.kept, {stage["stage"]: stage["episodes"] for stage in stages}) if funnel else {},
        "superseded": {"episodes": lost.episodes, "verdicts": lost.verdicts},
        "notes": [*planner.notes(plans), *_kin(new), *overlap.warnings(new.overlaps)],
    }


def _refusals(checks: Sequence[Callable[[], None]]) -> list[str]:
    found = []
    for check in checks:
        try:
            check()
        except ConfigError as error:
            found.append(str(error))
    return found


def _kin(manifest: Manifest) -> Iterator[str]:
    if manifest.judge:
        yield from standing.kin_warnings(manifest.judge, list(standing.kin(manifest, JUDGE, manifest.judge)))


def _stage(planner: Planner, plan: StagePlan, before: Before, loads: Loads) -> dict[str, Any]:
    stage, finished, roles = plan.stage, before.ledger.finished, planner.cast.roles
    outlook = stage.outlook(before) if stage.outlook else Outlook(0, {})
    labels = [named.spec.title for named in roles[ASSISTANT]] if ASSISTANT in stage.roles else [None]
    expected = outlook.cases * stage.replicates * len(labels)
    calls = {role: {"min": 0, "max": 0} for role in (*stage.roles, *stage.judging({}))}
    known = Counter((tuple(stage.calls(job.item.case).items()), job.label, job.id in finished) for job in plan.open)
    known.update({(tuple(outlook.calls.items()), label, False): expected // len(labels) for label in labels})
    for (spans, label, played), times in known.items():
        for role, (fewest, most) in {**dict(() if played else spans), **stage.judging(dict(spans))}.items():
            calls[role]["min"] += fewest * times
            calls[role]["max"] += most * times
            load = loads[stage.name, role, label if label and role == ASSISTANT else roles[role][0].spec.title]
            load.add(times, fewest, most)
    return {
        "stage": stage.name,
        "cases": len(plan.items) + outlook.cases,
        "episodes": len(plan.jobs) + expected,
        "expected": expected,
        "finished": sum(job.id in finished for job in plan.jobs),
        "calls": calls,
    }
