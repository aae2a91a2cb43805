"""Paces the start of episodes under a budget, so that the money goes to scores and not to half-finished episodes."""

import asyncio
from dataclasses import dataclass

from folkways.core.records import Call
from folkways.models.budget import Budget
from folkways.simulations.costs import PriceTable
from folkways.simulations.plan import PlannedEpisode, StagePlan

# Until an episode of its kind has ended, each call is taken to have a prompt and a reply of these many tokens.
_ASSUMED_TOKENS = (2000, 4000)
# A later episode is expected to cost up to this many times the dearest so far.
_MARGIN = 1.25
_Kind = tuple[str, str | None]


@dataclass
class _StartedEpisode:
    """An episode under way. Its kind is its stage and its assistant, and it is new if no reply of it was stored."""

    kind: _Kind
    guessed_cost: float
    is_new: bool
    cost: float = 0


class Pacer:
    """Lets an episode begin only if what is left of the budget should also finish and score those that have begun."""

    def __init__(self, budget: Budget, prices: PriceTable) -> None:
        self._budget, self._prices = budget, prices
        call_costs = [model.cost(*_ASSUMED_TOKENS) for by_label in prices.values() for model in by_label.values()]
        self._dearest_call = max(call_costs, default=0)
        self._dearest_episode: dict[_Kind, float] = {}
        self._started: dict[str, _StartedEpisode] = {}
        self._episode_ended = asyncio.Event()

    async def begin(self, plan: StagePlan, planned: PlannedEpisode, *, is_new: bool) -> None:
        """Waits for the episode's turn. With no other under way it always begins, since a resume keeps its calls."""
        if (limit := self._budget.limit) is None:
            return
        episode = _StartedEpisode((plan.stage.name, planned.label), plan.typical_calls * self._dearest_call, is_new)
        started = self._started.values()
        while started and self._budget.spent + sum(map(self._remaining_cost, (episode, *started))) > limit:
            self._episode_ended.clear()
            await self._episode_ended.wait()
        self._started[planned.id] = episode

    def add_call(self, call: Call) -> None:
        episode, prices = self._started.get(call.episode_id), self._prices.get(call.role, {}).get(call.model)
        if episode and prices and (reply := call.reply):
            tokens = reply.prompt_tokens or 0, reply.completion_tokens or 0, reply.cached_tokens or 0
            episode.cost += prices.cost(*tokens)

    def end(self, planned: PlannedEpisode, *, is_done: bool) -> None:
        if episode := self._started.pop(planned.id, None):
            # One that was resumed, or that broke off, says too little of a whole one's cost.
            if is_done and episode.is_new:
                self._dearest_episode[episode.kind] = max(self._dearest_episode.get(episode.kind, 0), episode.cost)
            self._episode_ended.set()

    def _remaining_cost(self, episode: _StartedEpisode) -> float:
        dearest = self._dearest_episode.get(episode.kind)
        expected = episode.guessed_cost if dearest is None else _MARGIN * dearest
        return max(expected - episode.cost, expected / 10)
