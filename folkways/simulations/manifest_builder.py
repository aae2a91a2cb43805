"""The manifest that a set of plans calls for."""

import contextlib
import functools
import platform
from collections.abc import Sequence
from importlib import metadata
from typing import Any

from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, JUDGE
from folkways.graphs.judging import judging_graph
from folkways.graphs.nodes import topology
from folkways.simulations.contamination import adapter_overlaps
from folkways.simulations.costs import price_table
from folkways.simulations.planner import Planner, StagePlan
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.simulations.roles import RoleAssignment
from folkways.store.manifest import Manifest, ModelRecord, PreviousPlan

_LIBRARIES = ("folkways", "langgraph", "langchain-openai", "openai", "duckdb", "transformers", "torch", "llguidance")


def build_manifest(planner: Planner, plans: Sequence[StagePlan], old: Manifest | None) -> Manifest:
    """The manifest for these plans. Earlier judges stay in it, since their verdicts still hold."""
    config, roles = planner.config, planner.assignment.roles
    labels = {grader.role: grader.judge for plan in plans for grader in plan.graders} | {CODE: CODE}
    if JUDGE in roles:
        labels[JUDGE] = roles[JUDGE][0].spec.title
    graders = (
        *(grader for plan in plans for grader in plan.graders),
        *(grader for grader in (old.graders if old else ()) if grader.judge != labels.get(grader.role)),
    )
    card = planner.pipeline.scorecard
    for name, attachable in attachable_scorers().items():
        if any(grader.role == name for grader in graders):
            card = attachable.added_to(card, name)
    stages, graphs = {}, {}
    for plan in plans:
        stage = plan.stage
        assistants = roles[ASSISTANT] if ASSISTANT in stage.roles else ()
        stages[stage.name] = planner.id_inputs(stage) | {
            "assistants": {resolved.spec.title: planner.identity(ASSISTANT, resolved) for resolved in assistants},
            "replicates": stage.replicates,
            "cases": digest(sorted(item.hash for item in plan.cases)),
            "rubrics": {scorer.name: scorer.version for scorer in stage.scorers},
        }
        graphs[stage.name] = topology(stage.compiled_graph)
        if stage.scorers:
            graphs[f"{stage.name}/judging"] = topology(judging_graph(tuple(c.name for c in stage.scorers)))
    specs = {role: [m.spec.model_dump(exclude_defaults=True) for m in models] for role, models in roles.items()}
    new = Manifest(
        recipe=config.recipe.name,
        config={
            "roles": specs,
            "options": config.options.model_dump(mode="json"),
            **({"hashes": dict(planner.pipeline.hashes)} if planner.pipeline.hashes else {}),
            **config.settings.model_dump(include={"limit", "seed", "concurrency"}),
        },
        versions=_versions(),
        stages=stages,
        graphs=graphs,
        plans=tuple(plan.id for plan in plans),
        judge=labels.get(JUDGE),
        attached={role: label for role, label in labels.items() if role not in (JUDGE, CODE)},
        has_judge_check=config.recipe.judge_check is not None,
        graders=graders,
        scorecard=card,
        prices=price_table(planner.assignment, old),
        members=model_records(planner.assignment, old),
        overlaps=adapter_overlaps(next(plan for plan in plans if plan.stage.name == card.stage), planner.assignment),
        notes=tuple(dict.fromkeys((*planner.notes(plans), *(note for grader in graders for note in grader.notes)))),
        retest=planner.retest,
    )
    return new.model_copy(update={"earlier": _earlier(old, new)}) if old else new


def model_records(assignment: RoleAssignment, old: Manifest | None) -> dict[str, dict[str, ModelRecord]]:
    """Earlier judges stay, as their verdicts do."""
    found: dict[str, dict[str, ModelRecord]] = {}
    if old:
        kept = ((role, label) for role, own in old.members.items() for label in own)
        for role, label in (*kept, *((grader.role, grader.judge) for grader in old.graders if grader.role != CODE)):
            found.setdefault(role, {})[label] = old.member(role, label)
    for role, resolved in ((role, resolved) for role, models in assignment.roles.items() for resolved in models):
        name = resolved.adapter.base if resolved.adapter else resolved.identity["name"]
        own = ModelRecord(spec=resolved.spec.model_dump(mode="json", exclude_defaults=True), name=name)
        found.setdefault(role, {})[resolved.spec.title] = own
    return found


def _earlier(old: Manifest, new: Manifest) -> tuple[PreviousPlan, ...]:
    """The last plan under each simulator but the new one."""

    def simulator(stages: dict[str, dict[str, Any]]) -> str:
        return digest(
            [(stage["models"], stage["prompts"]) for stage in stages.values() if "user" in stage["models"]][:1]
        )

    settings = {
        simulator(each.stages): each for each in (*old.earlier, PreviousPlan(plans=old.plans, stages=old.stages))
    }
    return tuple(each for key, each in settings.items() if key != simulator(new.stages))


@functools.cache
def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions
