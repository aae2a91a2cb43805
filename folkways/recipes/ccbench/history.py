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
    """All that the simulated user is told. The partner is told none of it."""

    id: str
    member: CulturePersona
    topic: str
    # The norms that it brings up if they fit; or, if `must_show`, whether or not they do.
    focus: tuple[CodedNorm, ...]
    must_show: bool = False
    # Why earlier tries at this chat were sent back.
    feedback: tuple[str, ...] = ()


def chats_of(
    member: CulturePersona, openers: Mapping[str, Sequence[str]], counts: Mapping[str, int], seed: int
) -> list[HistoryChatSpec]:
    """By domain, `counts` chats. Practice norms are dealt out among them, so that each has its chance to show."""
    practices = [norm for norm in member.norms("follow", "avoid") if norm.kind == "practice"]
    random.Random(f"{seed}/{member.id}").shuffle(practices)
    chats = []
    for domain, count in counts.items():
        topics = sorted(openers[domain], key=lambda text: digest(seed, member.id, text))
        for number in range(count):
            focus = practices[number : number + 1] if domain == EVERYDAY else practices[number::count]
            name = f"{member.id}/{domain.replace(' ', '-')}-{number + 1:02d}"
            chats.append(
                HistoryChatSpec(id=name, member=member, topic=topics[number % len(topics)], focus=tuple(focus))
            )
    return sorted(chats, key=lambda chat: digest(seed, chat.id))


@dataclass(frozen=True)
class History:
    """Chats by id, oldest first. It holds what was said and nothing else, so an assistant may be handed it."""

    chats: Mapping[str, tuple[Turn, ...]]

    @functools.cached_property
    def messages(self) -> tuple[Message, ...]:
        return as_chat([turn for turns in self.chats.values() for turn in turns])

    @functools.cached_property
    def hash(self) -> str:
        return digest([message.hash for message in self.messages])

    @functools.cached_property
    def words(self) -> int:
        return sum(len(message.content.split()) for message in self.messages)

    def without(self, ids: Container[str]) -> "History":
        return History({name: turns for name, turns in self.chats.items() if name not in ids})

    def then(self, name: str, turns: Sequence[Turn]) -> "History":
        return History({**self.chats, name: tuple(turns)})
