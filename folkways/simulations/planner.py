"""From a config to the episodes that it asks for, and how they stand to what the folder holds."""

import dataclasses
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE
from folkways.core.registry import SCORERS
from folkways.core.text import count
from folkways.models.resolve import ResolvedModel
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.recipe import Case, CompletedCase, Pipeline, Recipe, Scorer, Stage, Upstream
from folkways.simulations.recipe.case import stored_data
from folkways.simulations.recipe.recipe import cases_of
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.simulations.retests import retest_for
from folkways.simulations.roles import assign_roles
from folkways.store.manifest import Retest, ScorerRecord
from folkways.store.resume_state import ResumeState

# In one stage. A plan is held in memory.
MOST_EPISODES = 3_000_000


@dataclass(frozen=True, slots=True)
class PlannedEpisode:
    id: str
    case: Case
    # The assistant's.
    label: str | None
    replicate: int


@dataclass(frozen=True)
class StagePlan:
    stage: Stage
    cases: Sequence[Case]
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
        return digest([digest([(job.id, job.case.cluster_id, dict(job.case.tags)) for job in jobs]) for jobs in slices])

    @functools.cached_property
    def playable(self) -> list[PlannedEpisode]:
        return [job for job in self.open if not job.case.needs_review]

    @property
    def typical_calls(self) -> float:
        calls = self.stage.calls(self.open[0].case.data) if self.open else {}
        return sum(map(sum, (*calls.values(), *self.stage.scorer_calls(calls).values()))) / 2

    def rows(self, stored: set[str]) -> Iterator[dict[str, Any]]:
        plan = self.id
        for job in self.jobs:
            if job.id not in stored:
                yield {
                    "plan": plan,
                    "id": job.id,
                    "case_id": job.case.id,
                    "stage": self.stage.name,
                    "assistant": job.label,
                    "replicate": job.replicate,
                    "cluster": job.case.cluster_id,
                    "tags": dict(job.case.tags),
                }


@dataclass
class PlannedUpstream(Upstream):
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

    def done(self, stage: str) -> Iterator[CompletedCase]:
        self.asked = True
        jobs = {job.id: job for job in self.plans[stage].jobs}
        results = self.resume_state.results(list(jobs))
        return (CompletedCase(jobs[key].case, output, turns, jobs[key].label) for key, output, turns in results)

    def pending(self, stage: str) -> list[Case]:
        self.asked = True
        return [job.case for job in self.plans[stage].open if job.id not in self.resume_state.finished]

    def __len__(self) -> int:
        return len(self._previous)

    def __getitem__(self, index: Any) -> Any:
        return self._previous[index]

    @functools.cached_property
    def _previous(self) -> list[Case]:
        done = self.done(next(reversed(self.plans))) if self.plans else ()
        return [
            Case(id=case.id, data=stored_data(case.stored()) | output, tags=case.tags, cluster=case.cluster_id)
            for case, output, *_ in done
        ]


class Planner:
    def __init__(self, config: ResolvedConfig, *, retests: bool = False) -> None:
        self.config, self.retests, self.retest = config, retests, Retest()
        self.pipeline = config.recipe.pipeline(config.options, config.settings.seed, config.settings.limit)
        for name in SCORERS:
            if name in config.settings.roles and name not in self.pipeline.roles:
                self.pipeline = _with_scorer(self.pipeline, name)
        if unknown := sorted(self.pipeline.roles - config.recipe.roles.keys()):
            raise ConfigError(f"The recipe '{config.recipe.name}' uses the role '{unknown[0]}'. Add it to 'sampling'.")
        self.assignment = assign_roles(config, self.pipeline.roles)
        if retests and ASSISTANT not in self.pipeline.roles:
            raise ConfigError(f"This run of {config.recipe.name} has no assistant to retest. Leave out --retest.")

    def plan(self, resume_state: ResumeState) -> list[StagePlan]:
        """Every stage, as far as the stored episodes of the stages before it allow."""
        plans: list[StagePlan] = []
        self.retest = retest_for(resume_state.manifest, self.retests)
        for _ in self.pipeline.stages:
            plans.append(self.next_after(plans, resume_state))
        earlier = PlannedUpstream({plan.stage.name: plan for plan in plans}, resume_state, self.config.out)
        # Before any call, and not once the earlier stages have been paid for.
        for plan in plans if any(plan.open for plan in plans) else ():
            if plan.stage.forecast:
                self._require_room(plan.stage, len(plan.cases) + plan.stage.forecast(earlier).cases)
        return plans

    def next_after(self, plans: Sequence[StagePlan], resume_state: ResumeState) -> StagePlan:
        earlier = PlannedUpstream({plan.stage.name: plan for plan in plans}, resume_state, self.config.out)
        return self._stage(self.pipeline.stages[len(plans)], earlier)

    def notes(self, plans: Sequence[StagePlan]) -> tuple[str, ...]:
        return (*self.pipeline.notes, *(note for plan in plans for note in plan.notes), *self.assignment.notes)

    def id_inputs(self, stage: Stage) -> dict[str, Any]:
        """What all episodes of a stage have in common. The case, the assistant and the replicate complete an id."""
        models = {
            role: self.identity(role, self.assignment.roles[role][0]) for role in stage.roles if role != ASSISTANT
        }
        seed = self.config.settings.seed
        return {"options": dict(stage.options), "prompts": dict(stage.prompts), "models": models, "seed": seed}

    def identity(self, role: str, resolved: ResolvedModel) -> dict[str, Any]:
        return _identity(self.config.recipe, role, resolved)

    def _stage(self, stage: Stage, earlier: PlannedUpstream) -> StagePlan:
        cases, common = cases_of(stage, self.config.options, earlier), digest(stage.name, self.id_inputs(stage))
        self._require_room(stage, len(cases))
        assistants: list[tuple[str | None, str | None]] = [(None, None)]
        if ASSISTANT in stage.roles:
            assistants = [(m.spec.title, self._assistant_id(stage, m)) for m in self.assignment.roles[ASSISTANT]]
            common = digest(common, self.retest.number) if self.retest.number else common
        # Assistants vary fastest, so that a run which stops early has still put the same cases to all of them.
        jobs = [
            PlannedEpisode(digest(common, case.hash, identity, replicate), case, label, replicate)
            for case in cases
            for replicate in range(stage.replicates)
            for label, identity in assistants
        ]
        graders = self._graders(stage)
        settled = earlier.resume_state.settled(stage.name, [grader.key for grader in graders])
        unsettled, notes = [job for job in jobs if job.id not in settled], tuple(stage.notes(earlier))
        if stage.forecast and earlier.has_failure and (held := stage.forecast(earlier).cases):
            more = count(held, f"more {stage.name} case")
            notes += (f"Failed episodes hold up {more}, which no figure counts as planned yet.",)
        return StagePlan(stage, cases, jobs, unsettled, graders, earlier.asked, notes)

    def _require_room(self, stage: Stage, cases: int) -> None:
        assistants = len(self.assignment.roles[ASSISTANT]) if ASSISTANT in stage.roles else 1
        if (episodes := cases * stage.replicates * assistants) > MOST_EPISODES:
            parts = count(cases, "case"), count(stage.replicates, "replicate"), count(assistants, "assistant")
            raise ConfigError(
                f"The stage '{stage.name}' would have {episodes:,} episodes ({' × '.join(parts)}), and the limit is "
                f"{MOST_EPISODES:,}. Lower --limit or the options that multiply them, or split the run."
            )

    def _assistant_id(self, stage: Stage, resolved: ResolvedModel) -> str:
        identity, control = self.identity(ASSISTANT, resolved), resolved.spec.control
        if not control:
            return digest(identity)
        recipe = self.config.recipe
        if not stage.controls:
            check = " To see whether its judge rewards length, use: folkways check judge" if recipe.judge_check else ""
            raise ConfigError(f"{recipe.name} takes no control. Remove '{resolved.spec.title}'.{check}")
        if control not in stage.controls:
            raise ConfigError(f"{recipe.name} has no control '{control}'. {suggest(control, stage.controls)}")
        return digest(identity, stage.control_version(control))

    def _graders(self, stage: Stage) -> tuple[ScorerRecord, ...]:
        judges = {role: models[0] for role, models in self.assignment.roles.items()}
        return tuple(scorer_record(self.config.recipe, judges.get(c.role), stage.name, c) for c in stage.scorers)


def _with_scorer(pipeline: Pipeline, name: str) -> Pipeline:
    """Attaches a scorer to the stage that the recipe scores."""
    (scored,) = (stage for stage in pipeline.stages if stage.name == pipeline.scorecard.stage)
    if ASSISTANT not in scored.roles:
        raise ConfigError(f"The role {name} has nothing to judge, since no assistant answers in this run. Remove it.")
    scorers = (*scored.scorers, attachable_scorers()[name].scorer(name, scored.exchanges))
    stages = [dataclasses.replace(stage, scorers=scorers) if stage is scored else stage for stage in pipeline.stages]
    return dataclasses.replace(pipeline, stages=stages)


def scorer_record(recipe: Recipe, judge: ResolvedModel | None, stage: str, scorer: Scorer) -> ScorerRecord:
    identity = _identity(recipe, scorer.role, judge) if judge else CODE
    return ScorerRecord(
        key=digest(identity, stage, scorer.name, scorer.version),
        judge=judge.spec.title if judge else CODE,
        stage=stage,
        rubric=scorer.name,
        metrics=tuple(scorer.metrics),
        role=scorer.role,
        notes=tuple(attachable_scorers()[scorer.role].warnings(judge)) if judge and scorer.role in SCORERS else (),
    )


def _identity(recipe: Recipe, role: str, resolved: ResolvedModel) -> dict[str, Any]:
    defaults = dataclasses.asdict(recipe.roles[role])
    return {key: value for key, value in defaults.items() if value is not None} | resolved.identity
