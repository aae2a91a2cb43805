"""`plan`: what a run would do. It calls no model, loads none, and writes nothing."""

import contextlib
import functools
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import ASSISTANT, JUDGE
from folkways.eval import contamination
from folkways.eval.judge_check import status
from folkways.models.resolve import check_requirements
from folkways.simulations import costs as money
from folkways.simulations.manifest_builder import build_manifest
from folkways.simulations.plan import PlannedUpstream, StagePlan
from folkways.simulations.planner import Planner
from folkways.simulations.recipe import CaseForecast
from folkways.simulations.retests import require_known_agents
from folkways.simulations.superseded import superseded_work
from folkways.store.lock import inspect_folder
from folkways.store.manifest import Manifest
from folkways.store.reader import open_reader
from folkways.store.resume_state import ResumeState

log = logging.getLogger("folkways")

Loads = dict[tuple[str, str, str], money.ExpectedUsage]


def dry_run(planner: Planner) -> dict[str, Any]:
    config, funnel = planner.config, planner.pipeline.scorecard.funnel
    old = inspect_folder(config.out, config.recipe.name)
    with open_reader(config.out, public=False) if old else contextlib.nullcontext() as reader:
        resume_state = ResumeState(reader)
        plans = planner.plan(resume_state)
        before = PlannedUpstream({plan.stage.name: plan for plan in plans}, resume_state, config.out)
        loads: Loads = defaultdict(money.ExpectedUsage)
        stages = [_stage(planner, plan, before, loads) for plan in plans]
        new = build_manifest(planner, plans, old)
        lost, spent = (
            superseded_work(old, new, plans, resume_state, retests=planner.retests),
            money.spent(resume_state, new.prices, strict=False),
        )
        unknown = _refusals([functools.partial(require_known_agents, planner, plans, old, resume_state)])
        estimate = list(money.estimate(loads, planner.assignment, config.recipe.token_estimates, resume_state))
    costs, budget = [row["cost"] for row in estimate], config.settings.budget
    warnings = [f"This would supersede {lost}, so run needs --redo."] if lost else []
    checks: list[Callable[[], None]] = [
        functools.partial(check_requirements, resolved.spec) for resolved in planner.assignment.everyone
    ]
    if budget is not None:
        checks.append(functools.partial(money.require_prices, planner.assignment))
        if spent + sum(filter(None, costs)) > budget:
            warnings.append(f"The budget of ${budget:,.2f} is likely to run out before the end.")
    for warning in dict.fromkeys((*warnings, *unknown, *_refusals([*checks, planner.pipeline.require]))):
        log.warning(warning)
    return {
        "recipe": config.recipe.name,
        "out": str(config.out),
        "roles": {
            role: [resolved.spec.title for resolved in models] for role, models in planner.assignment.roles.items()
        },
        "options": config.options.model_dump(mode="json"),
        "stages": stages,
        "estimate": estimate,
        "cost": None if None in costs else sum(costs),
        "spent": spent,
        "totals": funnel.add_up(funnel.kept, {stage["stage"]: stage["episodes"] for stage in stages}) if funnel else {},
        "superseded": {"episodes": lost.episodes, "verdicts": lost.verdicts},
        "notes": [*planner.notes(plans), *_kin(new), *contamination.warnings(new.overlaps)],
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
        yield from status.same_family_warnings(
            manifest.judge, list(status.same_family_assistants(manifest, JUDGE, manifest.judge))
        )


def _stage(planner: Planner, plan: StagePlan, before: PlannedUpstream, loads: Loads) -> dict[str, Any]:
    stage, finished, roles = plan.stage, before.resume_state.finished, planner.assignment.roles
    forecast = stage.forecast(before) if stage.forecast else CaseForecast(0, {})
    labels = [resolved.spec.title for resolved in roles[ASSISTANT]] if ASSISTANT in stage.roles else [None]
    expected = forecast.cases * stage.replicates * len(labels)
    calls = {role: {"min": 0, "max": 0} for role in (*stage.roles, *stage.scorer_calls({}))}
    known = Counter((tuple(stage.calls(job.case.data).items()), job.label, job.id in finished) for job in plan.open)
    known.update({(tuple(forecast.calls.items()), label, False): expected // len(labels) for label in labels})
    for (spans, label, played), times in known.items():
        for role, (fewest, most) in {**dict(() if played else spans), **stage.scorer_calls(dict(spans))}.items():
            calls[role]["min"] += fewest * times
            calls[role]["max"] += most * times
            load = loads[stage.name, role, label if label and role == ASSISTANT else roles[role][0].spec.title]
            load.add(times, fewest, most)
    return {
        "stage": stage.name,
        "cases": len(plan.cases) + forecast.cases,
        "episodes": len(plan.jobs) + expected,
        "expected": expected,
        "finished": sum(job.id in finished for job in plan.jobs),
        "calls": calls,
    }
