"""What a new plan would take out of a folder's reports, and why."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.core.records import ASSISTANT, CODE
from folkways.core.text import count
from folkways.simulations.planner import StagePlan
from folkways.store.manifest import Manifest
from folkways.store.resume_state import ResumeState

# Options that are stored as a hash of what they name.
_HASHED = ("corpus", "embedder", "norms")
_CONDITIONS = ("models", "options", "prompts", "seed")


@dataclass(frozen=True)
class SupersededWork:
    episodes: int = 0
    verdicts: int = 0
    causes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.episodes or self.verdicts)

    def __str__(self) -> str:
        counts = ((self.episodes, "finished episode"), (self.verdicts, "verdict"))
        return f"{' and '.join(count(n, noun) for n, noun in counts if n)} ({'; '.join(self.causes)})"


def superseded_work(
    old: Manifest | None, new: Manifest, plans: Sequence[StagePlan], resume_state: ResumeState, *, retests: bool
) -> SupersededWork:
    if old is None:
        return SupersededWork()
    by_stage = _at_stake(old, plans, resume_state)
    for stage, replaced in _retested(old, new, plans, resume_state) if retests else ():
        by_stage[stage] = by_stage.get(stage, set()) - replaced
    shown, planned = set().union(*by_stage.values()), {job.id for plan in plans for job in plan.jobs}
    kept = {grader.key for grader in new.graders}
    episodes = len(shown - planned)
    # What code has scored costs nothing to score again.
    gone = [grader for grader in old.graders if grader.key not in kept and grader.role != CODE]
    verdicts = resume_state.verdict_count([grader.key for grader in gone], shown & planned)
    causes = list(differences({s: old.stages[s] for s, ids in by_stage.items() if ids - planned}, new.stages))
    for label in (grader.judge for grader in gone if verdicts):
        causes.append(f"the judge '{label}' or its rubrics changed; under a new label it would be a second judge")
    return SupersededWork(episodes, verdicts, tuple(dict.fromkeys(causes)) or ("earlier stages changed",))


def _retested(
    old: Manifest, new: Manifest, plans: Sequence[StagePlan], resume_state: ResumeState
) -> Iterator[tuple[str, set[str]]]:
    """By stage, the episodes that a retest is meant to replace. The assistants may have changed, and nothing else."""
    for plan in itertools.dropwhile(lambda plan: ASSISTANT not in plan.stage.roles, plans):
        name = plan.stage.name
        if name in old.stages and all(old.stages[name][key] == new.stages[name][key] for key in _CONDITIONS):
            again = {(job.case.hash, job.label, job.replicate) for job in plan.jobs}
            # Later stages are built on the new answers.
            follows = plan.follows and ASSISTANT not in plan.stage.roles
            yield name, {key for key, owner in resume_state.owners(name).items() if follows or owner in again}


def _at_stake(old: Manifest, plans: Sequence[StagePlan], resume_state: ResumeState) -> dict[str, set[str]]:
    """By stage, the finished episodes, but for those that cost nothing and those that a person's own edit redoes."""
    shown = {stage: resume_state.on_show(stage) for stage in old.stages}
    human_decided = (
        (job, shown.get(plan.stage.name, ())) for plan in plans for job in plan.jobs if job.case.human_decided
    )
    edited = {job.case.id for job, before in human_decided if job.id not in before}

    def is_redone(case: str) -> bool:
        return bool(edited) and not edited.isdisjoint(itertools.accumulate(case.split("/"), "{}/{}".format))

    return {
        stage: {key for key, case in shown[stage].items() if not is_redone(case)}
        for stage, made in old.stages.items()
        if made["models"] or made["assistants"] or made["rubrics"]
    }


def differences(old: dict[str, dict[str, Any]], new: dict[str, dict[str, Any]]) -> Iterator[str]:
    for stage, before in old.items():
        after = new.get(stage)
        if after is None:
            yield f"the stage '{stage}' is no longer run"
            continue
        for name in ("seed", "replicates"):
            if before[name] != after[name]:
                yield f"{name} was {before[name]}"
        for name, value in before["options"].items():
            if value != after["options"].get(name):
                yield f"the {name} changed" if name in _HASHED else f"{name} was {value}"
        for name, value in before["prompts"].items():
            if value != after["prompts"].get(name, value):
                yield f"the prompt '{name}' changed"
        for part, noun in (("models", "the role"), ("assistants", "the assistant")):
            for name, identity in before[part].items():
                if name not in after[part]:
                    yield f"{noun} '{name}' is no longer named"
                elif identity != after[part][name]:
                    keys = sorted(
                        k for k in {*identity, *after[part][name]} if identity.get(k) != after[part][name].get(k)
                    )
                    what = "model" if "name" in keys else ", ".join(keys).replace("fingerprint", "code or files")
                    yield f"{noun} '{name}' differs in its {what}"
        if before["cases"] != after["cases"]:
            yield f"the {stage} cases differ, through an edited file, an option or the limit"
