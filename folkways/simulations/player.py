"""Plays one episode, or judges one. It knows nothing of the run's folder, so it can do so on any machine."""

import functools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from folkways.errors import RunStopped
from folkways.eval.scorecard import CODE
from folkways.graphs.judging import Panel, judge
from folkways.graphs.tracing import Rejected
from folkways.models.base import CallFailed
from folkways.models.gate import Way
from folkways.models.plugins import describe
from folkways.models.tape import Tape
from folkways.models.traffic import Control
from folkways.models.voice import Sampling, Voice
from folkways.records import Call, Episode, Turn, Verdict
from folkways.simulations.config import Config
from folkways.simulations.planner import Job, StagePlan
from folkways.simulations.recipe import ASSISTANT, Criterion, Scene
from folkways.simulations.store.ledger import Past
from folkways.simulations.store.manifest import Grader
from folkways.text import digest, redact

# Asking again would only buy the same answer, so these are not retried on resume.
_FINAL_FOR_EPISODES = ("content_filter",)
_FINAL_FOR_VERDICTS = ("content_filter", "unreadable", "truncated")
Record = Callable[[Call], Awaitable[None]]


@dataclass(frozen=True)
class Script:
    """The part of a stage that playing needs."""

    stage: str
    play: Callable[[Scene], Awaitable[dict[str, Any]]]
    roles: tuple[str, ...]
    grants: tuple[str, ...]
    rubrics: tuple[tuple[Criterion, Grader], ...]
    sampling: Mapping[str, Sampling]
    seed: int

    @classmethod
    def of(cls, plan: StagePlan, config: Config) -> "Script":
        stage, rubrics = plan.stage, tuple(zip(plan.stage.criteria, plan.graders, strict=True))
        shared = config.recipe.all_roles, config.settings.seed
        return cls(stage.name, stage.play, stage.roles, stage.grants, rubrics, *shared)


class Plays(Protocol):
    """`record` must have a call on disk when it returns."""

    async def play(self, job: Job, past: Past, record: Record) -> Episode: ...

    async def judge(self, job: Job, episode: Episode, past: Past, record: Record) -> list[Verdict]:
        """Those that `past` lacks. If the run is stopped meanwhile, only those that were given."""


@dataclass(frozen=True)
class Player:
    script: Script
    # By role and label.
    gates: Mapping[str, Mapping[str, Way]]
    traffic: Control

    async def play(self, job: Job, past: Past, record: Record) -> Episode:
        script, item = self.script, job.item
        tape = Tape(job.id, script.stage, past.episode.attempt + 1 if past.episode else 0, past.replies, record)
        voices = {role: self._voice(role, tape, job.label if role == ASSISTANT else None) for role in script.roles}
        turns: list[Turn] = []
        scene = Scene(item.case, tape, voices, digest(script.seed, item.cluster, job.replicate), turns)
        controls = [f"control:{voice.control}" for voice in voices.values() if voice.control]
        outcome: dict[str, Any]
        try:
            outcome = {"status": "done", "output": await script.play(scene)}
        except RunStopped:
            raise
        except Exception as error:
            cause, reason = _explain(error)
            final = isinstance(error, Rejected) or cause in _FINAL_FOR_EPISODES
            if cause == "content_filter" and reason.startswith(f"{ASSISTANT} ("):
                # It was asked for JSON, for which no refusal can stand in.
                cause = "refusal"
            outcome = {"status": "rejected" if final else "failed", "cause": cause, "reason": reason}
        return Episode(
            id=job.id,
            case_id=item.id,
            case_hash=item.hash,
            stage=script.stage,
            assistant=job.label,
            replicate=job.replicate,
            attempt=tape.attempt,
            tags=dict(item.tags),
            grants=(*script.grants, *item.grants, *controls),
            flags=tuple(sorted(scene.flags.union(*(turn.flags for turn in turns)))),
            turns=tuple(turns),
            steps=tape.steps,
            **outcome,
        )

    async def judge(self, job: Job, episode: Episode, past: Past, record: Record) -> list[Verdict]:
        acts, verdicts = {}, []

        async def give(criterion: Criterion, grader: Grader, tape: Tape) -> None:
            try:
                verdicts.append(await self._verdict(criterion, grader, job, episode, tape))
            except RunStopped as stop:
                # Raising would cancel the other rubrics' calls, which are already paid for.
                self.traffic.halt(stop)

        for criterion, grader in self.script.rubrics:
            earlier = past.verdicts.get(grader.key)
            if earlier is None or earlier.status == "failed":
                tape = Tape(job.id, grader.key, earlier.attempt + 1 if earlier else 0, past.replies, record)
                acts[grader.rubric] = functools.partial(give, criterion, grader, tape)
        await judge(tuple(grader.rubric for _, grader in self.script.rubrics), job.id, Panel(acts))
        return verdicts

    async def _verdict(self, criterion: Criterion, grader: Grader, job: Job, episode: Episode, tape: Tape) -> Verdict:
        outcome: dict[str, Any]
        try:
            with tape.step(grader.rubric):
                voice = None if criterion.role == CODE else self._voice(criterion.role, tape)
                finding = await criterion.give(voice, job.item.case, episode)
            outcome = {"status": "scored", "scores": finding.scores, "detail": finding.detail}
        except RunStopped:
            raise
        except Exception as error:
            cause, reason = _explain(error)
            status = "unscored" if cause in _FINAL_FOR_VERDICTS else "failed"
            outcome = {"status": status, "cause": cause, "reason": reason, "scores": dict.fromkeys(grader.metrics)}
        names = grader.model_dump(include={"key", "judge", "rubric"})
        return Verdict(episode_id=job.id, attempt=tape.attempt, steps=tape.steps, **names, **outcome)

    def _voice(self, role: str, tape: Tape, label: str | None = None) -> Voice:
        gates = self.gates[role]
        return Voice(role, gates[label or next(iter(gates))], tape, self.script.sampling[role])


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, Rejected):
        return error.check, str(error)
    if isinstance(error, CallFailed):
        return error.cause, redact(str(error))
    return "internal_error", redact(describe(error))
