"""The assistant under test, and the gold assistant that is granted the oracle."""

from collections.abc import Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.knowledge.views import OracleView
from folkways.models.voice import Voice
from folkways.records import Reply, Turn, as_chat


@dataclass(frozen=True)
class Assistant:
    """It holds no view at all: the chat is everything that it can send."""

    voice: Voice

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        return await self.voice.say(as_chat(turns))


@dataclass(frozen=True)
class GoldAssistant:
    voice: Voice
    view: OracleView

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        brief = prompting.system("gold", view=self.view, goal=self.view.shard_goals[turns[-1].phase])
        return await self.voice.say((brief, *as_chat(turns)))
