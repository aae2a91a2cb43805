"""Runs one episode, or scores one. It knows nothing of the run's folder, so it can do so on any machine."""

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
from folkways.simulations.plan import PlannedEpisode, StagePlan
from folkways.simulations.recipe import Scene, Scorer
from folkways.simulations.recipe.case import json_copy
from folkways.simulations.recipe.checks import checked_scorer
from folkways.simulations.recipe.stage import RunGraph
from folkways.store.manifest import ScorerRecord
from folkways.store.resume_state import EpisodeHistory
from folkways.store.scorecard import Scorecard

# Asking again would only buy the same answer, so these causes are not retried on resume.
_FINAL_FOR_EPISODES = ("content_filter",)
_FINAL_FOR_VERDICTS = ("content_filter", *UNPARSABLE)
SaveCall = Callable[[Call], Awaitable[None]]


@dataclass(frozen=True)
class StageRuntime:
    """The part of a stage that running and scoring need. It holds no cases, since it is sent to Ray's workers."""

    stage: str
    run: RunGraph
    roles: Sequence[str]
    grants: Sequence[str]
    rejects_on: Sequence[str]
    scorers: tuple[tuple[Scorer, ScorerRecord], ...]
    sampling: Mapping[str, SamplingDefaults]
    seed: int

    @classmethod
    def from_plan(cls, plan: StagePlan, config: ResolvedConfig, card: Scorecard) -> "StageRuntime":
        stage, sampling, seed = plan.stage, config.recipe.roles, config.settings.seed
        checked = (checked_scorer(scorer, stage.name, card) for scorer in stage.scorers)
        scorers = tuple(zip(checked, plan.scorer_records, strict=True))
        return cls(stage.name, stage.run_episode, stage.roles, stage.grants, stage.rejects_on, scorers, sampling, seed)


class Executor(Protocol):
    """Runs and scores the episodes of one stage.

    The replies in `history` are replayed, and not bought again. Each new call is handed to `save`, which must have it
    on disk when it returns.
    """

    async def run_episode(self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall) -> Episode:
        """Runs the stage's graph. Any error but RunStopped gives a failed or rejected episode."""

    async def score_episode(
        self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall, episode: Episode
    ) -> list[Verdict]:
        """Gives the verdicts that are missing or failed in `history`. After a stop, only those that were reached."""


@dataclass(frozen=True)
class EpisodeExecutor:
    """The `Executor` that works in this process. `transports` has the models, by role and label."""

    runtime: StageRuntime
    transports: Mapping[str, Mapping[str, ModelTransport]]
    scheduler: Scheduler

    async def run_episode(self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall) -> Episode:
        runtime, case = self.runtime, planned.case
        call_log = CallLog(planned.id, runtime.stage, _next_attempt(history.episode), history.replies, save)
        models = {role: self._client(role, call_log, planned.label) for role in runtime.roles}
        seed = digest(runtime.seed, case.cluster_id, planned.replicate)
        scene = Scene(data=case.data_copy(), models=models, call_log=call_log, seed=seed)
        controls = [f"control:{client.control}" for client in models.values() if client.control]
        try:
            outcome: dict[str, Any] = {"status": "done", "output": json_copy(await runtime.run(scene))}
        except RunStopped:
            raise
        except Exception as error:
            cause, reason = _cause_and_reason(error)
            is_final = isinstance(error, EpisodeRejected) or cause in (*_FINAL_FOR_EPISODES, *runtime.rejects_on)
            if cause == "content_filter" and reason.startswith(f"{ASSISTANT} ("):
                # The assistant was asked for JSON, for which no refusal can stand in.
                cause = "refusal"
            outcome = {"status": "rejected" if is_final else "failed", "cause": cause, "reason": reason}
        return Episode(
            id=planned.id,
            case_id=case.id,
            case_hash=case.hash,
            stage=runtime.stage,
            assistant=planned.label,
            replicate=planned.replicate,
            attempt=call_log.attempt,
            tags=dict(case.tags),
            grants=(*runtime.grants, *case.grants, *controls),
            flags=tuple(sorted(scene.flags.union(*(turn.flags for turn in scene.turns)))),
            turns=tuple(scene.turns),
            steps=call_log.steps,
            **outcome,
        )

    async def score_episode(
        self, planned: PlannedEpisode, history: EpisodeHistory, save: SaveCall, episode: Episode
    ) -> list[Verdict]:
        verdicts = []

        async def add_verdict(scorer: Scorer, record: ScorerRecord, call_log: CallLog) -> None:
            models = {} if scorer.role == CODE else {scorer.role: self._client(scorer.role, call_log)}
            scene = Scene(data=planned.case.data_copy(), models=models, call_log=call_log, seed=planned.id)
            scene.output, scene.turns = json_copy(episode.output), list(episode.turns)
            try:
                verdicts.append(await _verdict(planned.id, scorer, record, scene))
            except RunStopped as stop:
                # Raising would cancel the other scorers' calls, which are already paid for.
                self.scheduler.halt(stop)

        steps = {}
        for scorer, record in self.runtime.scorers:
            stored = history.verdicts.get(record.key)
            if stored is None or stored.status == "failed":
                call_log = CallLog(planned.id, record.key, _next_attempt(stored), history.replies, save)
                steps[scorer.name] = functools.partial(add_verdict, scorer, record, call_log)
        await run_judging(tuple(scorer.name for scorer, _ in self.runtime.scorers), planned.id, JudgingContext(steps))
        return verdicts

    def _client(self, role: str, call_log: CallLog, assistant: str | None = None) -> RoleClient:
        transports = self.transports[role]
        label = assistant if assistant and role == ASSISTANT else next(iter(transports))
        return RoleClient(role, transports[label], call_log, self.runtime.sampling[role])


async def _verdict(episode_id: str, scorer: Scorer, record: ScorerRecord, scene: Scene) -> Verdict:
    """Runs one scorer. Any error but RunStopped gives a verdict whose scores are missing."""
    call_log = scene.call_log
    try:
        with call_log.step(scorer.name):
            score = await scorer.score(scene)
        values = {name: None if value is None else float(value) for name, value in score.values.items()}
        outcome: dict[str, Any] = {"status": "scored", "scores": values, "detail": to_jsonable_python(score.detail)}
    except RunStopped:
        raise
    except Exception as error:
        cause, reason = _cause_and_reason(error)
        status = "unscored" if cause in _FINAL_FOR_VERDICTS else "failed"
        outcome = {"status": status, "cause": cause, "reason": reason, "scores": dict.fromkeys(record.metrics)}
    names = record.model_dump(include={"key", "judge", "rubric"})
    return Verdict(episode_id=episode_id, attempt=call_log.attempt, steps=call_log.steps, **names, **outcome)


def _next_attempt(stored: Episode | Verdict | None) -> int:
    return stored.attempt + 1 if stored else 0


def _cause_and_reason(error: Exception) -> tuple[str, str]:
    if isinstance(error, EpisodeRejected):
        return error.check, str(error)
    if isinstance(error, ModelCallError):
        return error.cause, redact(str(error))
    return "internal_error", redact(format_exception(error))
