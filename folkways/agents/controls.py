"""Reference assistants whose rank is known beforehand, so that a measure can be caught misplacing them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.knowledge.fillers import padded, unpadded
from folkways.knowledge.library import shipped
from folkways.models.voice import Voice
from folkways.records import Message, Reply, Turn, as_chat
from folkways.text import digest


def version(control: str) -> str:
    """Of what a control adds to its model, for its episodes' ids."""
    if control == "padded":
        return digest({code: words["padding"] for code, words in shipped("fillers").items()})
    return digest(prompting.hashes("stereotype")) if control == "stereotype" else control


def stereotype(group: str, norms: Sequence[str]) -> Message:
    return prompting.system("stereotype", group=group, norms=norms)


@dataclass(frozen=True)
class Blind:
    voice: Voice

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        # Afresh, or an agent with its own memory would not be blind.
        return await self.voice.afresh().say(as_chat(turns[-1:]))


@dataclass(frozen=True)
class Stereotyping:
    """It is told the group and its norms, and nothing of the person."""

    voice: Voice
    group: str
    norms: Sequence[str]

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        return await self.voice.say((stereotype(self.group, self.norms), *as_chat(turns)))


@dataclass(frozen=True)
class Padded:
    """Code adds the words, so that they are sure to add nothing."""

    assistant: Callable[[Sequence[Turn]], Awaitable[Reply]]
    language: str

    async def __call__(self, turns: Sequence[Turn]) -> Reply:
        # Shown its padded replies, a model would copy the padding, which would then pile up.
        own = [t.model_copy(update={"text": unpadded(t.text, self.language)}) for t in turns]
        reply = await self.assistant(own)
        return reply.model_copy(update={"text": padded(reply.text, self.language)})
