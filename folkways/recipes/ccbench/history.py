"""A persona's earlier chats: what each is to be about, and the history that they make."""

import functools
import random
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.hashing import digest
from folkways.core.records import FrozenModel, Message, Turn, as_chat
from folkways.knowledge.packs.schema import EVERYDAY
from folkways.recipes.ccbench.personas import CodedNorm, CulturePersona


class HistoryChatSpec(FrozenModel):
    """All that the simulated user of one chat is told. The partner is told none of it.

    Attributes:
        id: The chat's name in the history.
        member: The persona.
        topic: What the chat opens with.
        focus: The norms that the person brings up if they fit.
        must_show: The person brings them up whether or not they fit.
        feedback: Why earlier tries at this chat were sent back.
    """

    id: str
    member: CulturePersona
    topic: str
    focus: tuple[CodedNorm, ...]
    must_show: bool = False
    feedback: tuple[str, ...] = ()


def plan_chats(
    persona: CulturePersona, openers: Mapping[str, Sequence[str]], counts: Mapping[str, int], seed: int
) -> list[HistoryChatSpec]:
    """A persona's chats, in order. Practice norms are spread over them, so that each has its chance to show.

    Args:
        persona: Whose they are.
        openers: By domain, the topics to draw from.
        counts: By domain, how many chats.
        seed: The run's.
    """
    practices = [norm for norm in persona.norms("follow", "avoid") if norm.kind == "practice"]
    random.Random(f"{seed}/{persona.id}").shuffle(practices)
    chats = []
    for domain, count in counts.items():
        topics = sorted(openers[domain], key=lambda text: digest(seed, persona.id, text))
        for number in range(count):
            focus = practices[number : number + 1] if domain == EVERYDAY else practices[number::count]
            chat_id = f"{persona.id}/{domain.replace(' ', '-')}-{number + 1:02d}"
            chats.append(HistoryChatSpec(id=chat_id, member=persona, topic=topics[number % len(topics)], focus=focus))
    return sorted(chats, key=lambda chat: digest(seed, chat.id))


@dataclass(frozen=True)
class History:
    """A persona's chats by id, oldest first. It holds only what was said, so an assistant may be handed it."""

    chats: Mapping[str, tuple[Turn, ...]]

    @functools.cached_property
    def messages(self) -> tuple[Message, ...]:
        return as_chat([turn for turns in self.chats.values() for turn in turns])

    @functools.cached_property
    def hash(self) -> str:
        return digest([message.hash for message in self.messages])

    @functools.cached_property
    def word_count(self) -> int:
        return sum(len(message.content.split()) for message in self.messages)

    def without(self, ids: Container[str]) -> "History":
        return History({chat_id: turns for chat_id, turns in self.chats.items() if chat_id not in ids})

    def followed_by(self, chat_id: str, turns: Sequence[Turn]) -> "History":
        return History({**self.chats, chat_id: tuple(turns)})
