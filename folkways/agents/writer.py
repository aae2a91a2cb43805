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
    """Asks for a first draft, or for a revision of the last one.

    Args:
        client: The writer's model.
        task: The messages that ask for the draft.
        rounds: The drafts sent back so far. The model is shown the last one, and the feedback on all.
        form: The pydantic model that the draft must fit.
    """
    if rounds:
        last_draft = Message(role="assistant", content=prompting.as_json(rounds[-1].draft))
        task = (*task, last_draft, prompting.user("authoring/revise", rounds=rounds))
    return await client.generate_structured(task, form)
