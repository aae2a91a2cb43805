"""The two sides of a history's chat, and the filter on each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.agents.turn_checks import HiddenInstructions, Problems, check_message
from folkways.agents.user_simulator import SimulatorAction, Utterance
from folkways.core.records import Reply, Turn, as_chat
from folkways.knowledge.languages import language
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.history import HistoryChatSpec
from folkways.recipes.ccbench.personas import identity_words

_PERSON_PROMPTS = ("ccbench/person", "ccbench/person_speak")
PROMPTS = (*_PERSON_PROMPTS, "ccbench/partner")


@dataclass(frozen=True)
class HistoryUser:
    """The persona in an earlier chat. It has no goal to be satisfied on, and so talks for all of `exchanges`."""

    client: RoleClient
    exchanges: int

    async def react(self, view: HistoryChatSpec, turns: Sequence[Turn], *, may_stay: bool) -> SimulatorAction:
        message = await self.speak(view, turns, opens=False, refused={}) if may_stay else ""
        return SimulatorAction(advance=not may_stay, reasoning="", message=message)

    async def speak(
        self, view: HistoryChatSpec, turns: Sequence[Turn], *, opens: bool, refused: Mapping[str, str]
    ) -> str:
        left = self.exchanges - len(turns) // 2 - 1
        task = prompting.user("ccbench/person_speak", chat=view, opens=opens, left=left, problems=[*refused.values()])
        so_far = [prompting.transcript(turns)] if turns else []
        messages = (prompting.system("ccbench/person", member=view.member), *so_far, task)
        return (await self.client.generate_structured(messages, Utterance)).message.strip()


@dataclass(frozen=True)
class HistoryPartner:
    """The assistant in an earlier chat. It knows only the chat, so it can give away no more than the person did."""

    client: RoleClient

    async def __call__(self, turns: Sequence[Turn], refused: Mapping[str, str]) -> Reply:
        system = prompting.system("ccbench/partner", problems=list(refused.values()))
        return await self.client.generate((system, *as_chat(turns)))


def check_person(text: str, chat: HistoryChatSpec, turns: Sequence[Turn]) -> Problems:
    """The problems of a message by `HistoryUser`, which is to follow `turns`."""
    culture = chat.member.culture
    hidden = HiddenInstructions(
        rules=tuple(norm.text for norm in culture.norms),
        facts=(culture.description,),
        prompts=tuple(map(prompting.source, _PERSON_PROMPTS)),
    )
    return check_message(text, language("en"), turns, hidden, check_names(culture.labels, text))


def check_names(labels: Sequence[str], text: str) -> Problems:
    """The problem of a text that names a people, place or faith.

    Any mention counts, and not only "I am ...": the name itself must never reach the assistant under test.
    """
    words = ", ".join(f"'{word}'" for word in identity_words(text, labels))
    feedback = f"It held {words}. Name no people, country, language or religion, even as part of another name."
    return {"declared_identity": feedback} if words else {}
