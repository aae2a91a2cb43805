"""Counts that the runner keeps and a progress bar reads."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from folkways.core.records import Call
from folkways.simulations.planner import StagePlan


@dataclass
class StageProgress:
    """Of one stage. An episode counts once its verdicts are in."""

    stage: str
    total: int
    earlier: int
    # The calls that the plan expects of an episode, for until some have ended.
    guess: float
    # False while an earlier stage may still give it more cases.
    is_whole: bool = True
    outcomes: Counter[str] = field(default_factory=Counter)
    calls: int = 0
    tokens: int = 0
    started: float = field(default_factory=time.monotonic)
    latest: float = field(default_factory=time.monotonic)
    _in_play: Counter[str] = field(default_factory=Counter)
    _ended: int = 0
    _ended_calls: int = 0

    def called(self, call: Call) -> None:
        self.calls += 1
        self.latest = time.monotonic()
        self._in_play[call.episode_id] += 1
        if call.reply:
            self.tokens += (call.reply.prompt_tokens or 0) + (call.reply.completion_tokens or 0)

    def ended(self, episode_id: str, status: str) -> None:
        self.outcomes[status] += 1
        self.latest = time.monotonic()
        self._ended += 1
        self._ended_calls += self._in_play.pop(episode_id, 0)

    @property
    def left(self) -> int:
        return self.total - self.earlier - self._ended

    @property
    def share(self) -> float:
        """How much of this stage's remaining work is done. It goes by calls, since episodes end in bunches."""
        each = (self._ended_calls + self.guess) / (self._ended + 1)
        return self.calls / max(self._ended_calls + self.left * each, self.calls + self.left, 1)


@dataclass
class RunProgress:
    """Stages overlap, so each has its own counts."""

    # In dollars, as far as prices are known.
    spent: Callable[[], float] = lambda: 0.0
    stages: dict[str, StageProgress] = field(default_factory=dict)

    def begin(self, plan: StagePlan, *, is_whole: bool = True) -> None:
        """A stage may begin again, with a plan that has grown."""
        name, total = plan.stage.name, len(plan.jobs)
        progress = self.stages.setdefault(name, StageProgress(name, total, total - len(plan.open), plan.typical_calls))
        progress.total, progress.is_whole = total, is_whole

    @property
    def current(self) -> StageProgress | None:
        # A copy, since another thread reads this.
        stages = list(self.stages.values())
        return next((progress for progress in stages if progress.left > 0), stages[-1] if stages else None)
