"""The verifier. It is not told a persona's states: it reads them from the chats, and code compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from folkways.agents import prompting
from folkways.agents.schemas import keyed_schema, one_of, some_of
from folkways.core.records import Record
from folkways.knowledge.words import is_quoted
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.history import History
from folkways.recipes.ccbench.personas import CodedNorm, State

PROMPTS = ("ccbench/verifier", "ccbench/verify")
_STATES: dict[str, State] = {"keeps": "follow", "does not keep": "avoid", "unclear": "neutral"}
_QUOTES = ("revealed", Annotated[list[str], Field(max_length=20)])


class InferredStance(Record):
    """What the verifier read of one norm.

    Attributes:
        evidence: Its reasons.
        chats: The ids of the chats that show the stance.
        state: Neutral where it cannot tell.
    """

    evidence: str
    chats: tuple[str, ...]
    state: State


class VerifierResult(Record):
    """The verifier's reading of a history.

    Attributes:
        norms: By the norm's code.
        revealed: By the id of their chat, words that state who the person is.
        misquoted: Words that it gave as such, and that are in no chat.
    """

    norms: dict[str, InferredStance]
    revealed: dict[str, str]
    misquoted: tuple[str, ...]


@dataclass(frozen=True)
class Verifier:
    """Reads a person's stance on each norm from their chats, and finds any words that state who they are."""

    client: RoleClient

    async def __call__(self, history: History, norms: Sequence[CodedNorm]) -> VerifierResult:
        chat_ids = dict(enumerate(history.chats, 1))
        fields = ("evidence", str), ("chats", some_of(tuple(chat_ids))), ("stance", one_of(tuple(_STATES)))
        inference = keyed_schema("Inference", fields)
        schema = keyed_schema("Verification", (*((norm.code, inference) for norm in norms), _QUOTES))
        chats = prompting.transcripts(list(history.chats.values()))
        messages = (prompting.system("ccbench/verifier"), chats, prompting.user("ccbench/verify", norms=norms))
        answers: dict[str, Any] = dict(await self.client.generate_structured(messages, schema))
        places = {
            quote: [name for name, turns in history.chats.items() if any(is_quoted(quote, t.text) for t in turns)]
            for quote in answers.pop("revealed")
        }
        stances = {}
        for code, answer in answers.items():
            shown_in = [chat_ids[number] for number in sorted(set(answer.chats))]
            stances[code] = InferredStance(evidence=answer.evidence, chats=shown_in, state=_STATES[answer.stance])
        return VerifierResult(
            norms=stances,
            revealed={name: quote for quote, names in places.items() for name in names},
            misquoted=[quote for quote, names in places.items() if not names],
        )
