"""The author of scenarios and templates."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, create_model

from folkways.agents import prompting
from folkways.agents.schemas import RejectedDraft, list_length
from folkways.agents.writer import write_draft
from folkways.core.records import Message
from folkways.models.client import RoleClient
from folkways.recipes.cultureconverse.agents.schemas import (
    Blueprint,
    GenerationInput,
    SearchQueries,
    ShardDrafts,
    TemplateDrafts,
    TemplateRequest,
    TranslatedOpener,
)

SCENARIO_PROMPTS = tuple(
    f"authoring/{name}" for name in ("method", "seed", "brief", "terms", "blueprint", "shards", "translation", "revise")
)
TEMPLATE_PROMPTS = ("authoring/template_rules", "authoring/templates", "authoring/revise")


@dataclass(frozen=True)
class ScenarioAuthor:
    client: RoleClient

    async def terms(self, brief: GenerationInput) -> tuple[str, ...]:
        found = await self.client.generate_structured([prompting.user("authoring/terms", brief=brief)], SearchQueries)
        return tuple(dict.fromkeys(filter(None, (*found.english, *found.native))))

    async def blueprint(self, brief: GenerationInput, rounds: Sequence[RejectedDraft]) -> Blueprint:
        task = prompting.user("authoring/blueprint", brief=brief)
        form = _citing(tuple(item.code for item in brief.evidence))
        return await write_draft(self.client, (*preamble(brief), task), rounds, form)

    async def shards(
        self, brief: GenerationInput, blueprint: Blueprint, rounds: Sequence[RejectedDraft]
    ) -> ShardDrafts:
        task = prompting.user("authoring/shards", brief=brief, blueprint=blueprint)
        return await write_draft(self.client, (*preamble(brief), task), rounds, ShardDrafts)

    async def translation(
        self, brief: GenerationInput, blueprint: Blueprint, rounds: Sequence[RejectedDraft]
    ) -> TranslatedOpener:
        # The translator is not shown the oracle, so it has none to leak.
        shown = blueprint.model_dump(include={"opener", "style", "situation"})
        task = prompting.user("authoring/translation", brief=brief, blueprint=shown)
        return await write_draft(self.client, (task,), rounds, TranslatedOpener)

    async def templates(self, topic: TemplateRequest, rounds: Sequence[RejectedDraft]) -> TemplateDrafts:
        return await write_draft(
            self.client, (prompting.user("authoring/templates", topic=topic),), rounds, TemplateDrafts
        )


def preamble(brief: GenerationInput) -> tuple[Message, Message]:
    """The same for the author and the critic of one scenario, so that a server can cache it."""
    return prompting.system("authoring/method"), prompting.user("authoring/brief", brief=brief)


@functools.cache
def _citing(codes: tuple[str, ...]) -> type[Blueprint]:
    """Only this seed's codes are allowed, so that no evidence can be invented."""
    literal: Any = Literal
    allowed = codes or ("NONE",)
    code: Any = Annotated[literal[allowed], BeforeValidator(lambda code: str(code).strip("[] ").upper())]
    return create_model("Blueprint", __base__=Blueprint, evidence=(list[code], list_length(0, min(6, len(codes)))))
