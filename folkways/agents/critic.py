"""The critic. It sees one draft and no earlier feedback, so each review stands alone."""

import functools
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, create_model

from folkways.agents import prompting
from folkways.agents.schemas import OneToFive
from folkways.core.records import Message
from folkways.models.client import RoleClient


class Judgement(BaseModel):
    reason: str
    passes: bool


class Grade(BaseModel):
    reason: str
    score: OneToFive

    @property
    def passes(self) -> bool:
        return self.score == 5


async def review(
    client: RoleClient, before: Sequence[Message], prompt: str, points: tuple[str, ...], **values: Any
) -> dict[str, Judgement]:
    return dict(
        await client.generate_structured(
            (*before, prompting.user(prompt, points=points, **values)), _form(points, Judgement)
        )
    )


async def grade(client: RoleClient, prompt: str, points: tuple[str, ...], **values: Any) -> dict[str, Grade]:
    return dict(
        await client.generate_structured([prompting.user(prompt, points=points, **values)], _form(points, Grade))
    )


@functools.cache
def _form(points: tuple[str, ...], kind: type[BaseModel]) -> type[BaseModel]:
    fields: dict[str, Any] = dict.fromkeys(points, (kind, ...))
    return create_model("Review", **fields)
