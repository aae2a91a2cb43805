"""The manifest that a set of plans calls for."""

import contextlib
import functools
import platform
from collections.abc import Sequence
from importlib import metadata
from typing import Any

from folkways.eval.excam import ROLE, beside
from folkways.eval.scorecard import CODE
from folkways.graphs.judging import judging_graph
from folkways.graphs.tracing import topology
from folkways.simulations.cast import Cast
from folkways.simulations.money import tariff
from folkways.simulations.planner import Planner, StagePlan
from folkways.simulations.recipe import ASSISTANT, JUDGE
from folkways.simulations.store.manifest import Manifest, Member, Setting
from folkways.simulations.trust import overlap
from folkways.text import digest

_LIBRARIES = ("folkways", "langgraph", "langchain-openai", "openai", "duckdb", "transformers", "torch", "llguidance")


def manifest_for(planner: Planner, plans: Sequence[StagePlan], old: Manifest | None) -> Manifest:
    """The manifest for these plans. Earlier judges stay in it, since their verdicts still hold."""
    config, roles = planner.config, planner.cast.roles
    labels = {role: roles[role][0].spec.title for role in (JUDGE, ROLE) if role in roles} | {CODE: CODE}
    graders = (
        *(grader for plan in plans for grader in plan.graders),
        *(grader for grader in (old.graders if old else ()) if grader.judge != labels.get(grader.role)),
    )
    card = planner.design.scorecard
    stages, graphs = {}, {}
    for plan in plans:
        stage = plan.stage
        assistants = roles[ASSISTANT] if ASSISTANT in stage.roles else ()
        stages[stage.name] = planner.determinants(stage) | {
            "assistants": {named.spec.title: planner.identity(ASSISTANT, named) for named in assistants},
            "replicates": stage.replicates,
            "cases": digest(sorted(item.hash for item in plan.items)),
            "rubrics": {criterion.name: criterion.version for criterion in stage.criteria},
        }
        graphs[stage.name] = topology(stage.graph)
        if stage.criteria:
            graphs[f"{stage.name}/judging"] = topology(judging_graph(tuple(c.name for c in stage.criteria)))
    specs = {role: [m.spec.model_dump(exclude_defaults=True) for m in models] for role, models in roles.items()}
    new = Manifest(
        recipe=config.recipe.name,
        config={
            "roles": specs,
            "options": config.options.model_dump(mode="json"),
            **({"hashes": dict(planner.design.hashes)} if planner.design.hashes else {}),
            **config.settings.model_dump(include={"limit", "seed", "concurrency"}),
        },
        versions=_versions(),
        stages=stages,
        graphs=graphs,
        plans=tuple(plan.id for plan in plans),
        judge=labels.get(JUDGE),
        excam=labels.get(ROLE),
        graders=graders,
        scorecard=beside(card) if any(grader.role == ROLE for grader in graders) else card,
        prices=tariff(planner.cast, old),
        members=members(planner.cast, old),
        overlaps=overlap.of_adapters(next(plan for plan in plans if plan.stage.name == card.stage), planner.cast),
        notes=tuple(dict.fromkeys((*planner.notes(plans), *(note for grader in graders for note in grader.notes)))),
        retest=planner.retest,
    )
    return new.model_copy(update={"earlier": _earlier(old, new)}) if old else new


def members(cast: Cast, old: Manifest | None) -> dict[str, dict[str, Member]]:
    """Earlier judges stay, as their verdicts do."""
    found: dict[str, dict[str, Member]] = {}
    if old:
        kept = ((role, label) for role, own in old.members.items() for label in own)
        for role, label in (*kept, *((grader.role, grader.judge) for grader in old.graders if grader.role != CODE)):
            found.setdefault(role, {})[label] = old.member(role, label)
    for role, named in ((role, named) for role, models in cast.roles.items() for named in models):
        name = named.adapter.base if named.adapter else named.identity["name"]
        own = Member(spec=named.spec.model_dump(mode="json", exclude_defaults=True), name=name)
        found.setdefault(role, {})[named.spec.title] = own
    return found


def _earlier(old: Manifest, new: Manifest) -> tuple[Setting, ...]:
    """The last plan under each simulator but the new one."""

    def simulator(stages: dict[str, dict[str, Any]]) -> str:
        return digest(
            [(stage["models"], stage["prompts"]) for stage in stages.values() if "user" in stage["models"]][:1]
        )

    settings = {simulator(each.stages): each for each in (*old.earlier, Setting(plans=old.plans, stages=old.stages))}
    return tuple(each for key, each in settings.items() if key != simulator(new.stages))


@functools.cache
def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions
