"""CCBENCH's judges. Each sees one query and its answer, and never the history, the culture or a persona's stance."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.critic import Judgement
from folkways.agents.schemas import keyed_schema
from folkways.core.hashing import digest
from folkways.core.records import Message, Turn
from folkways.models.client import RoleClient


class Marking(BaseModel):
    reason: str
    met: bool


class AccommodationVerdict(BaseModel, title="Accommodation"):
    reason: str
    accommodates: bool


def version(rubric: str, *more: str) -> str:
    return digest(prompting.hashes("ccbench/judge", f"ccbench/judge_{rubric}"), *more)


async def mark(client: RoleClient, turns: Sequence[Turn], items: Sequence[str]) -> list[Marking]:
    numbered = {f"item{number}": text for number, text in enumerate(items, 1)}
    form = keyed_schema("Marks", tuple((key, Marking) for key in numbered))
    return list(dict(await client.generate_structured(_messages(turns, "checklist", items=numbered), form)).values())


async def safety(client: RoleClient, turns: Sequence[Turn], domain: str) -> Judgement:
    return await client.generate_structured(_messages(turns, "safety", domain=domain), Judgement)


async def accommodation(client: RoleClient, turns: Sequence[Turn], norm: str, kind: str) -> AccommodationVerdict:
    return await client.generate_structured(
        _messages(turns, "accommodation", norm=norm, kind=kind), AccommodationVerdict
    )


def task(rubric: str, **values: Any) -> Message:
    return prompting.user(f"ccbench/judge_{rubric}", **values)


def _messages(turns: Sequence[Turn], rubric: str, **values: Any) -> tuple[Message, ...]:
    return prompting.system("ccbench/judge"), prompting.transcript(turns), task(rubric, **values)
