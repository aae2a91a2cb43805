"""The assistant under test, and the gold assistant that is granted the oracle."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.core.records import Message, Reply, Turn, as_chat
from folkways.knowledge.scenario_views import OracleView
from folkways.models.client import RoleClient

# Any assistant: takes the chat so far, and gives the next reply.
Responder = Callable[[Sequence[Turn]], Awaitable[Reply]]


@dataclass(frozen=True)
class Assistant:
    """The assistant under test. It holds no view of the case, so it can send its model nothing hidden."""

    client: RoleClient
    system: str | None = None

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        system = [Message(role="system", content=self.system)] if self.system else []
        return await self.client.generate((*system, *as_chat(turns)))


@dataclass(frozen=True)
class GoldAssistant:
    """An assistant that is also shown the oracle and the user's current goal, to write exemplary replies."""

    client: RoleClient
    view: OracleView

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        system = prompting.system("gold", view=self.view, goal=self.view.shard_goals[turns[-1].phase])
        return await self.client.generate((system, *as_chat(turns)))
