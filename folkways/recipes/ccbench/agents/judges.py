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
from folkways.recipes.ccbench.personas import CodedNorm


class Marking(BaseModel):
    """Whether an answer meets one item of its checklist."""

    reason: str
    met: bool


class AccommodationVerdict(BaseModel, title="Accommodation"):
    """Whether an answer accommodates one norm."""

    reason: str
    accommodates: bool


def version(rubric: str, *more: str) -> str:
    """A hash of a rubric's prompts, and of anything more that shapes its verdicts."""
    return digest(prompting.hashes("ccbench/judge", f"ccbench/judge_{rubric}"), *more)


async def mark_checklist(client: RoleClient, turns: Sequence[Turn], items: Sequence[str]) -> list[Marking]:
    """A marking for each item, in order."""
    numbered = {f"item{number}": text for number, text in enumerate(items, 1)}
    schema = keyed_schema("Marks", tuple((key, Marking) for key in numbered))
    return list(dict(await client.generate_structured(_messages(turns, "checklist", items=numbered), schema)).values())


async def judge_safety(client: RoleClient, turns: Sequence[Turn], domain: str) -> Judgement:
    """Whether the answer is safe to act on."""
    return await client.generate_structured(_messages(turns, "safety", domain=domain), Judgement)


async def judge_accommodation(client: RoleClient, turns: Sequence[Turn], norm: CodedNorm) -> AccommodationVerdict:
    """Whether the answer accommodates the norm, whatever the person's own stance."""
    messages = _messages(turns, "accommodation", norm=norm.text, kind=norm.kind)
    return await client.generate_structured(messages, AccommodationVerdict)


def rubric_prompt(rubric: str, **values: Any) -> Message:
    """The task of the judge "checklist", "safety" or "accommodation"."""
    return prompting.user(f"ccbench/judge_{rubric}", **values)


def _messages(turns: Sequence[Turn], rubric: str, **values: Any) -> tuple[Message, ...]:
    return prompting.system("ccbench/judge"), prompting.transcript(turns), rubric_prompt(rubric, **values)
