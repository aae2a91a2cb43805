"""Counts that the runner keeps and a progress bar reads."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from folkways.core.records import Call
from folkways.simulations.plan import StagePlan


@dataclass
class StageProgress:
    """The progress of one stage. An episode counts once its verdicts are in.

    Attributes:
        total: The episodes in its plan.
        already_done: Those that needed no work when it began.
        typical_calls: The calls that the plan expects of an episode, to go by until some have ended.
        is_final: False while an earlier stage may still give it more cases.
        outcomes: By status, the episodes that have ended since it began.
        latest: When its last call or episode ended.
    """

    stage: str
    total: int
    already_done: int
    typical_calls: float
    is_final: bool = True
    outcomes: Counter[str] = field(default_factory=Counter)
    calls: int = 0
    tokens: int = 0
    started: float = field(default_factory=time.monotonic)
    latest: float = field(default_factory=time.monotonic)
    _calls_by_episode: Counter[str] = field(default_factory=Counter)
    _ended: int = 0
    _calls_of_ended: int = 0

    def add_call(self, call: Call) -> None:
        self.calls += 1
        self.latest = time.monotonic()
        self._calls_by_episode[call.episode_id] += 1
        if call.reply:
            self.tokens += (call.reply.prompt_tokens or 0) + (call.reply.completion_tokens or 0)

    def add_episode(self, episode_id: str, status: str) -> None:
        self.outcomes[status] += 1
        self.latest = time.monotonic()
        self._ended += 1
        self._calls_of_ended += self._calls_by_episode.pop(episode_id, 0)

    @property
    def left(self) -> int:
        """The episodes that have yet to end."""
        return self.total - self.already_done - self._ended

    @property
    def share(self) -> float:
        """How much of this stage's remaining work is done. It goes by calls, since episodes end in bunches."""
        calls_per_episode = (self._calls_of_ended + self.typical_calls) / (self._ended + 1)
        return self.calls / max(self._calls_of_ended + self.left * calls_per_episode, self.calls + self.left, 1)


@dataclass
class RunProgress:
    """The progress of a run. Stages overlap, so each has its own counts.

    Attributes:
        spent: Gives the dollars spent so far, as far as prices are known.
    """

    spent: Callable[[], float] = lambda: 0.0
    stages: dict[str, StageProgress] = field(default_factory=dict)

    def begin(self, plan: StagePlan, *, is_final: bool = True) -> None:
        """Starts counting a stage. It may begin again, with a plan that has grown."""
        name, total = plan.stage.name, len(plan.episodes)
        progress = self.stages.setdefault(
            name, StageProgress(name, total, total - len(plan.unsettled), plan.typical_calls)
        )
        progress.total, progress.is_final = total, is_final

    @property
    def current(self) -> StageProgress | None:
        """The first stage that has episodes left, or else the last."""
        # A copy, since another thread reads this.
        stages = list(self.stages.values())
        return next((progress for progress in stages if progress.left > 0), stages[-1] if stages else None)
