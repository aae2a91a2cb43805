"""The assistant under test, and the gold assistant that is granted the oracle."""

from collections.abc import Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.core.records import Message, Reply, Turn, as_chat
from folkways.knowledge.scenario_views import OracleView
from folkways.models.client import RoleClient


@dataclass(frozen=True)
class Assistant:
    """It holds no view at all: the chat is everything that it can send."""

    client: RoleClient
    system: str | None = None

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        system = [Message(role="system", content=self.system)] if self.system else []
        return await self.client.generate((*system, *as_chat(turns)))


@dataclass(frozen=True)
class GoldAssistant:
    client: RoleClient
    view: OracleView

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        brief = prompting.system("gold", view=self.view, goal=self.view.shard_goals[turns[-1].phase])
        return await self.client.generate((brief, *as_chat(turns)))
