"""Plays one episode, or judges one. It knows nothing of the run's folder, so it can do so on any machine."""

import functools
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic_core import to_jsonable_python

from folkways.core.errors import RunStopped, format_exception
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, Call, Episode, Verdict
from folkways.core.text import redact
from folkways.graphs.judging import JudgingContext, run_judging
from folkways.graphs.nodes import EpisodeRejected
from folkways.models.base import UNPARSABLE, ModelCallError
from folkways.models.call_log import CallLog
from folkways.models.client import RoleClient, SamplingDefaults
from folkways.models.retry import ModelTransport
from folkways.models.scheduler import Scheduler
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.planner import PlannedEpisode, StagePlan
from folkways.simulations.recipe import Scene, Scorer
from folkways.simulations.recipe.case import json_copy
from folkways.simulations.recipe.stage import RunGraph
from folkways.store.manifest import ScorerRecord
from folkways.store.resume_state import EpisodeHistory

# Asking again would only buy the same answer, so these are not retried on resume.
_FINAL_FOR_EPISODES = ("content_filter",)
_FINAL_FOR_VERDICTS = ("content_filter", *UNPARSABLE)
RecordCall = Callable[[Call], Awaitable[None]]


@dataclass(frozen=True)
class StageRuntime:
    """The part of a stage that playing needs."""

    stage: str
    run: RunGraph
    roles: Sequence[str]
    grants: Sequence[str]
    rejects_on: Sequence[str]
    rubrics: tuple[tuple[Scorer, ScorerRecord], ...]
    sampling: Mapping[str, SamplingDefaults]
    seed: int

    @classmethod
    def of(cls, plan: StagePlan, config: ResolvedConfig) -> "StageRuntime":
        stage, rubrics = plan.stage, tuple(zip(plan.stage.scorers, plan.graders, strict=True))
        shared = config.recipe.roles, config.settings.seed
        return cls(stage.name, stage.run_episode, stage.roles, stage.grants, stage.rejects_on, rubrics, *shared)


class Executor(Protocol):
    """`record` must have a call on disk when it returns."""

    async def play(self, job: PlannedEpisode, past: EpisodeHistory, record: RecordCall) -> Episode: ...

    async def judge(
        self, job: PlannedEpisode, episode: Episode, past: EpisodeHistory, record: RecordCall
    ) -> list[Verdict]:
        """Those that `past` lacks. If the run is stopped meanwhile, only those that were given."""


@dataclass(frozen=True)
class EpisodeExecutor:
    runtime: StageRuntime
    # By role and label.
    transports: Mapping[str, Mapping[str, ModelTransport]]
    scheduler: Scheduler

    async def play(self, job: PlannedEpisode, past: EpisodeHistory, record: RecordCall) -> Episode:
        runtime, case = self.runtime, job.case
        call_log = CallLog(job.id, runtime.stage, past.episode.attempt + 1 if past.episode else 0, past.replies, record)
        models = {
            role: self._client(role, call_log, job.label if role == ASSISTANT else None) for role in runtime.roles
        }
        seed = digest(runtime.seed, case.cluster_id, job.replicate)
        scene = Scene(data=case.data_copy(), models=models, call_log=call_log, seed=seed)
        controls = [f"control:{client.control}" for client in models.values() if client.control]
        outcome: dict[str, Any]
        try:
            outcome = {"status": "done", "output": json_copy(await runtime.run(scene))}
        except RunStopped:
            raise
        except Exception as error:
            cause, reason = _explain(error)
            final = isinstance(error, EpisodeRejected) or cause in (*_FINAL_FOR_EPISODES, *runtime.rejects_on)
            if cause == "content_filter" and reason.startswith(f"{ASSISTANT} ("):
                # It was asked for JSON, for which no refusal can stand in.
                cause = "refusal"
            outcome = {"status": "rejected" if final else "failed", "cause": cause, "reason": reason}
        return Episode(
            id=job.id,
            case_id=case.id,
            case_hash=case.hash,
            stage=runtime.stage,
            assistant=job.label,
            replicate=job.replicate,
            attempt=call_log.attempt,
            tags=dict(case.tags),
            grants=(*runtime.grants, *case.grants, *controls),
            flags=tuple(sorted(scene.flags.union(*(turn.flags for turn in scene.turns)))),
            turns=tuple(scene.turns),
            steps=call_log.steps,
            **outcome,
        )

    async def judge(
        self, job: PlannedEpisode, episode: Episode, past: EpisodeHistory, record: RecordCall
    ) -> list[Verdict]:
        acts, verdicts = {}, []

        async def give(scorer: Scorer, grader: ScorerRecord, call_log: CallLog) -> None:
            try:
                verdicts.append(await self._verdict(scorer, grader, job, episode, call_log))
            except RunStopped as stop:
                # Raising would cancel the other rubrics' calls, which are already paid for.
                self.scheduler.halt(stop)

        for scorer, grader in self.runtime.rubrics:
            earlier = past.verdicts.get(grader.key)
            if earlier is None or earlier.status == "failed":
                call_log = CallLog(job.id, grader.key, earlier.attempt + 1 if earlier else 0, past.replies, record)
                acts[grader.rubric] = functools.partial(give, scorer, grader, call_log)
        await run_judging(tuple(grader.rubric for _, grader in self.runtime.rubrics), job.id, JudgingContext(acts))
        return verdicts

    async def _verdict(
        self, scorer: Scorer, grader: ScorerRecord, job: PlannedEpisode, episode: Episode, call_log: CallLog
    ) -> Verdict:
        scene = Scene(
            data=job.case.data_copy(),
            models={} if scorer.role == CODE else {scorer.role: self._client(scorer.role, call_log)},
            call_log=call_log,
            seed=job.id,
            output=json_copy(episode.output),
            turns=list(episode.turns),
        )
        outcome: dict[str, Any]
        try:
            with call_log.step(grader.rubric):
                score = await scorer.score(scene)
            values = {name: None if value is None else float(value) for name, value in score.values.items()}
            outcome = {"status": "scored", "scores": values, "detail": to_jsonable_python(score.detail)}
        except RunStopped:
            raise
        except Exception as error:
            cause, reason = _explain(error)
            status = "unscored" if cause in _FINAL_FOR_VERDICTS else "failed"
            outcome = {"status": status, "cause": cause, "reason": reason, "scores": dict.fromkeys(grader.metrics)}
        names = grader.model_dump(include={"key", "judge", "rubric"})
        return Verdict(episode_id=job.id, attempt=call_log.attempt, steps=call_log.steps, **names, **outcome)

    def _client(self, role: str, call_log: CallLog, label: str | None = None) -> RoleClient:
        transports = self.transports[role]
        return RoleClient(role, transports[label or next(iter(transports))], call_log, self.runtime.sampling[role])


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, EpisodeRejected):
        return error.check, str(error)
    if isinstance(error, ModelCallError):
        return error.cause, redact(str(error))
    return "internal_error", redact(format_exception(error))
