"""From a config to the episodes that it asks for, and how they stand to what the folder holds."""

import dataclasses
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE
from folkways.core.text import count
from folkways.models.resolve import ResolvedModel
from folkways.recipes.excam.metrics import ROLE
from folkways.recipes.excam.scorer import adapter_warnings, attach
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.recipe.types import CompletedCase, Item, Recipe, Scorer, Stage
from folkways.simulations.retests import retest_for
from folkways.simulations.roles import assign_roles
from folkways.store.manifest import Retest, ScorerRecord
from folkways.store.resume_state import ResumeState

# In one stage. A plan is held in memory.
MOST_EPISODES = 3_000_000


@dataclass(frozen=True, slots=True)
class PlannedEpisode:
    id: str
    item: Item
    # The assistant's.
    label: str | None
    replicate: int


@dataclass(frozen=True)
class StagePlan:
    stage: Stage
    items: Sequence[Item]
    jobs: Sequence[PlannedEpisode]
    # The jobs with a dialogue or a verdict still to come.
    open: Sequence[PlannedEpisode]
    graders: tuple[ScorerRecord, ...]
    # Whether its cases came from an earlier stage's episodes, and so may grow.
    follows: bool
    notes: tuple[str, ...]

    @functools.cached_property
    def id(self) -> str:
        # In slices, since the whole plan as one text would double the memory that planning takes.
        slices = (self.jobs[start : start + 2000] for start in range(0, len(self.jobs), 2000))
        return digest([digest([(job.id, job.item.cluster, dict(job.item.tags)) for job in jobs]) for jobs in slices])

    @functools.cached_property
    def playable(self) -> list[PlannedEpisode]:
        return [job for job in self.open if not job.item.held]

    @property
    def typical_calls(self) -> float:
        calls = self.stage.calls(self.open[0].item.case) if self.open else {}
        return sum(map(sum, (*calls.values(), *self.stage.judging(calls).values()))) / 2

    def rows(self, stored: set[str]) -> Iterator[dict[str, Any]]:
        plan = self.id
        for job in self.jobs:
            if job.id not in stored:
                yield {
                    "plan": plan,
                    "id": job.id,
                    "case_id": job.item.id,
                    "stage": self.stage.name,
                    "assistant": job.label,
                    "replicate": job.replicate,
                    "cluster": job.item.cluster,
                    "tags": dict(job.item.tags),
                }


@dataclass
class PlannedUpstream:
    """The plans so far, as a later stage sees them."""

    plans: dict[str, StagePlan]
    resume_state: ResumeState
    folder: Path
    asked: bool = False

    @property
    def has_failure(self) -> bool:
        return any(job.id in self.resume_state.failed for plan in self.plans.values() for job in plan.open)

    def stored_tags(self, stage: str) -> dict[str, dict[str, str]]:
        return self.resume_state.stored_tags(stage)

    def outputs(self, stage: str) -> Iterator[dict[str, Any]]:
        return (done.output for done in self.done(stage))

    def done(self, stage: str) -> Iterator[CompletedCase]:
        self.asked = True
        jobs = {job.id: job for job in self.plans[stage].jobs}
        results = self.resume_state.results(list(jobs))
        return (CompletedCase(jobs[key].item, output, turns, jobs[key].label) for key, output, turns in results)

    def pending(self, stage: str) -> list[Item]:
        self.asked = True
        return [job.item for job in self.plans[stage].open if job.id not in self.resume_state.finished]


class Planner:
    def __init__(self, config: ResolvedConfig, *, retests: bool = False) -> None:
        self.config, self.retests, self.retest = config, retests, Retest()
        self.design = config.recipe.design(config.options, config.settings.seed, config.settings.limit)
        if ROLE in config.settings.roles:
            self.design = attach(self.design)
        self.assignment = assign_roles(config, self.design.roles)
        if retests and ASSISTANT not in self.design.roles:
            raise ConfigError(f"This run of {config.recipe.name} has no assistant to retest. Leave out --retest.")

    def plan(self, resume_state: ResumeState) -> list[StagePlan]:
        """Every stage, as far as the stored episodes of the stages before it allow."""
        plans: list[StagePlan] = []
        self.retest = retest_for(resume_state.manifest, self.retests)
        for _ in self.design.stages:
            plans.append(self.next_after(plans, resume_state))
        earlier = PlannedUpstream({plan.stage.name: plan for plan in plans}, resume_state, self.config.out)
        # Before any call, and not once the earlier stages have been paid for.
        for plan in plans if any(plan.open for plan in plans) else ():
            if plan.stage.outlook:
                self._require_room(plan.stage, len(plan.items) + plan.stage.outlook(earlier).cases)
        return plans

    def next_after(self, plans: Sequence[StagePlan], resume_state: ResumeState) -> StagePlan:
        earlier = PlannedUpstream({plan.stage.name: plan for plan in plans}, resume_state, self.config.out)
        return self._stage(self.design.stages[len(plans)], earlier)

    def notes(self, plans: Sequence[StagePlan]) -> tuple[str, ...]:
        return (*self.design.notes, *(note for plan in plans for note in plan.notes), *self.assignment.notes)

    def id_inputs(self, stage: Stage) -> dict[str, Any]:
        """What all episodes of a stage have in common. The case, the assistant and the replicate complete an id."""
        models = {
            role: self.identity(role, self.assignment.roles[role][0]) for role in stage.roles if role != ASSISTANT
        }
        seed = self.config.settings.seed
        return {"options": dict(stage.options), "prompts": dict(stage.prompts), "models": models, "seed": seed}

    def identity(self, role: str, named: ResolvedModel) -> dict[str, Any]:
        return _identity(self.config.recipe, role, named)

    def _stage(self, stage: Stage, earlier: PlannedUpstream) -> StagePlan:
        items, common = stage.cases(earlier), digest(stage.name, self.id_inputs(stage))
        self._require_room(stage, len(items))
        assistants: list[tuple[str | None, str | None]] = [(None, None)]
        if ASSISTANT in stage.roles:
            assistants = [(m.spec.title, self._assistant_id(stage, m)) for m in self.assignment.roles[ASSISTANT]]
            common = digest(common, self.retest.number) if self.retest.number else common
        # Assistants vary fastest, so that a run which stops early has still put the same cases to all of them.
        jobs = [
            PlannedEpisode(digest(common, item.hash, identity, replicate), item, label, replicate)
            for item in items
            for replicate in range(stage.replicates)
            for label, identity in assistants
        ]
        graders = self._graders(stage)
        settled = earlier.resume_state.settled(stage.name, [grader.key for grader in graders])
        unsettled, notes = [job for job in jobs if job.id not in settled], tuple(stage.notes(earlier))
        if stage.outlook and earlier.has_failure and (held := stage.outlook(earlier).cases):
            cases = count(held, f"more {stage.name} case")
            notes += (f"Failed episodes hold up {cases}, which no figure counts as planned yet.",)
        return StagePlan(stage, items, jobs, unsettled, graders, earlier.asked, notes)

    def _require_room(self, stage: Stage, cases: int) -> None:
        assistants = len(self.assignment.roles[ASSISTANT]) if ASSISTANT in stage.roles else 1
        if (episodes := cases * stage.replicates * assistants) > MOST_EPISODES:
            parts = count(cases, "case"), count(stage.replicates, "replicate"), count(assistants, "assistant")
            raise ConfigError(
                f"The stage '{stage.name}' would have {episodes:,} episodes ({' × '.join(parts)}), and the limit is "
                f"{MOST_EPISODES:,}. Lower --limit or the options that multiply them, or split the run."
            )

    def _assistant_id(self, stage: Stage, named: ResolvedModel) -> str:
        identity, control = self.identity(ASSISTANT, named), named.spec.control
        if not control:
            return digest(identity)
        if not stage.controls:
            recipe = self.config.recipe
            check = " To see whether its judge rewards length, use: folkways check judge" * bool(recipe.exam)
            raise ConfigError(f"{recipe.name} takes no control. Remove '{named.spec.title}'.{check}")
        return digest(identity, stage.controls(control))

    def _graders(self, stage: Stage) -> tuple[ScorerRecord, ...]:
        judges = {role: models[0] for role, models in self.assignment.roles.items()}
        return tuple(scorer_record(self.config.recipe, judges.get(c.role), stage.name, c) for c in stage.scorers)


def scorer_record(recipe: Recipe, judge: ResolvedModel | None, stage: str, scorer: Scorer) -> ScorerRecord:
    identity = _identity(recipe, scorer.role, judge) if judge else CODE
    return ScorerRecord(
        key=digest(identity, stage, scorer.name, scorer.version),
        judge=judge.spec.title if judge else CODE,
        stage=stage,
        rubric=scorer.name,
        metrics=scorer.metrics,
        role=scorer.role,
        notes=tuple(adapter_warnings(judge)) if judge and scorer.role == ROLE else (),
    )


def _identity(recipe: Recipe, role: str, named: ResolvedModel) -> dict[str, Any]:
    defaults = dataclasses.asdict(recipe.all_roles[role])
    return {key: value for key, value in defaults.items() if value is not None} | named.identity
