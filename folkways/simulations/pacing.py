"""Under a budget, an episode begins only if what is left should also finish and judge those that have begun."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from folkways.core.records import Call
from folkways.models.budget import Budget
from folkways.models.prices import Prices
from folkways.simulations.planner import PlannedEpisode, StagePlan

# Until an episode of its kind has ended, each call is taken to have a prompt and a reply of these many tokens.
_UNKNOWN_CALL = (2000, 4000)
# A later episode is expected to cost up to this many times the dearest so far.
_MARGIN = 1.25
Kind = tuple[str, str | None]


@dataclass
class _StartedEpisode:
    kind: Kind
    guess: float
    is_new: bool
    cost: float = 0


class Pacer:
    def __init__(self, budget: Budget, prices: Mapping[str, Mapping[str, Prices]]) -> None:
        self._budget, self._prices = budget, prices
        self._dearest_call = max((p.cost(*_UNKNOWN_CALL) for own in prices.values() for p in own.values()), default=0)
        self._begun: dict[str, _StartedEpisode] = {}
        # By stage and assistant.
        self._dearest: dict[Kind, float] = {}
        self._ended = asyncio.Event()

    async def begin(self, plan: StagePlan, job: PlannedEpisode, *, is_new: bool) -> None:
        """Waits for the episode's turn. With no other under way it always begins, since a resume keeps its calls."""
        if (limit := self._budget.limit) is None:
            return
        own = _StartedEpisode((plan.stage.name, job.label), plan.typical_calls * self._dearest_call, is_new)
        while self._begun and self._budget.spent + sum(map(self._to_come, (own, *self._begun.values()))) > limit:
            self._ended.clear()
            await self._ended.wait()
        self._begun[job.id] = own

    def called(self, call: Call) -> None:
        own, prices = self._begun.get(call.episode_id), self._prices.get(call.role, {}).get(call.model)
        if own and prices and (reply := call.reply):
            own.cost += prices.cost(reply.prompt_tokens or 0, reply.completion_tokens or 0, reply.cached_tokens or 0)

    def end(self, job: PlannedEpisode, *, is_done: bool) -> None:
        if own := self._begun.pop(job.id, None):
            # One that was resumed, or that broke off, says too little of a whole one's cost.
            if is_done and own.is_new:
                self._dearest[own.kind] = max(self._dearest.get(own.kind, 0), own.cost)
            self._ended.set()

    def _to_come(self, own: _StartedEpisode) -> float:
        whole = _MARGIN * self._dearest[own.kind] if own.kind in self._dearest else own.guess
        return max(whole - own.cost, whole / 10)
