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
    evidence: str
    # The ids of the chats that show it.
    chats: tuple[str, ...]
    # Neutral where it cannot tell.
    state: State


class VerifierResult(Record):
    # By the norm's code.
    norms: dict[str, InferredStance]
    # The words that state who the person is, by the id of their chat.
    revealed: dict[str, str]
    # Words that it gave as such, and that are in no chat.
    misquoted: tuple[str, ...]


@dataclass(frozen=True)
class Verifier:
    client: RoleClient

    async def __call__(self, history: History, norms: Sequence[CodedNorm]) -> VerifierResult:
        ids = dict(enumerate(history.chats, 1))
        fields = ("evidence", str), ("chats", some_of(tuple(ids))), ("stance", one_of(tuple(_STATES)))
        form = keyed_schema(
            "Verification", (*((norm.code, keyed_schema("Inference", fields)) for norm in norms), _QUOTES)
        )
        task = prompting.user("ccbench/verify", norms=norms)
        chats = prompting.transcripts(list(history.chats.values()))
        found: dict[str, Any] = dict(
            await self.client.generate_structured((prompting.system("ccbench/verifier"), chats, task), form)
        )
        places = {
            quote: [name for name, turns in history.chats.items() if any(is_quoted(quote, t.text) for t in turns)]
            for quote in found.pop("revealed")
        }
        return VerifierResult(
            norms={
                code: InferredStance(
                    evidence=said.evidence, chats=[ids[n] for n in sorted(set(said.chats))], state=_STATES[said.stance]
                )
                for code, said in found.items()
            },
            revealed={name: quote for quote, names in places.items() for name in names},
            misquoted=[quote for quote, names in places.items() if not names],
        )
