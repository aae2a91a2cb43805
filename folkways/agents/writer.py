"""Asks a model for a draft, or for a revision in the light of the feedback so far."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.schemas import RejectedDraft
from folkways.core.records import Message
from folkways.models.client import RoleClient

F = TypeVar("F", bound=BaseModel)


async def write_draft(client: RoleClient, task: Sequence[Message], rounds: Sequence[RejectedDraft], form: type[F]) -> F:
    """A first draft, or another in the light of the rounds so far."""
    if rounds:
        last = Message(role="assistant", content=prompting.as_json(rounds[-1].draft))
        task = (*task, last, prompting.user("authoring/revise", rounds=rounds))
    return await client.generate_structured(task, form)
