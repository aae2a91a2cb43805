"""Classing an outcome for a move to another country."""

from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from folkways.agents import prompting
from folkways.agents.schemas import one_of
from folkways.models.client import RoleClient
from folkways.recipes.cucu.agents.inputs import QuestionInput

PROMPTS = ("cucu/transfer", "cucu/outcome")
CLASSES = ("simply_transferred", "target_modified", "removed")
Class: Any = one_of(CLASSES)


class TransferClass(BaseModel, title="Classing"):
    reason: str
    kind: Class = Field(alias="class")
    adapted: str

    @model_validator(mode="after")
    def _is_adapted(self) -> Self:
        if self.kind == "target_modified" and not self.adapted.strip():
            raise ValueError("target_modified needs the rewritten objective in 'adapted'")
        return self


async def classify(client: RoleClient, source: QuestionInput, country: str) -> TransferClass:
    return await client.generate_structured(
        [prompting.user("cucu/transfer", source=source, country=country)], TransferClass
    )
