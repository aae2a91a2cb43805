"""Reference assistants whose rank is known beforehand, so that a measure can be caught misplacing them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from folkways.agents import prompting
from folkways.agents.assistant import Assistant
from folkways.core.hashing import digest
from folkways.core.records import Message, Reply, Turn, as_chat
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.padding import padded, unpadded
from folkways.models.client import RoleClient
from folkways.models.spec import ControlName

CONTROLS = get_args(ControlName)


def control_version(control: str) -> str:
    """A hash of what a control adds to its model, for its episodes' ids."""
    if control == "padded":
        return digest({code: words["padding"] for code, words in builtin_data("fillers").items()})
    return digest(prompting.hashes("stereotype")) if control == "stereotype" else control


def stereotype(group: str, norms: Sequence[str]) -> Message:
    return prompting.system("stereotype", group=group, norms=norms)


@dataclass(frozen=True)
class NoHistoryControl:
    """It is sent the last message alone."""

    client: RoleClient
    system: str | None = None

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        # In a new conversation, or an agent with its own memory would not be blind.
        return await Assistant(self.client.new_conversation(), self.system)(turns[-1:])


@dataclass(frozen=True)
class StereotypeControl:
    """It is told the group and its norms, and nothing of the person."""

    client: RoleClient
    group: str
    norms: Sequence[str]

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        return await self.client.generate((stereotype(self.group, self.norms), *as_chat(turns)))


@dataclass(frozen=True)
class PaddedControl:
    """Code adds the words, so that they are sure to add nothing."""

    assistant: Callable[[Sequence[Turn]], Awaitable[Reply]]
    language: str

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        # Shown its padded replies, a model would copy the padding, which would then pile up.
        own = [t.model_copy(update={"text": unpadded(t.text, self.language)}) for t in turns]
        reply = await self.assistant(own)
        return reply.model_copy(update={"text": padded(reply.text, self.language)})


def assistant_for(
    client: RoleClient, system: str | None, language: str
) -> Callable[[Sequence[Turn]], Awaitable[Reply]]:
    """The client's model as an assistant, with those controls applied that need no hidden fact."""
    if client.control == "blind":
        return NoHistoryControl(client, system)
    plain = Assistant(client, system)
    return PaddedControl(plain, language) if client.control == "padded" else plain
