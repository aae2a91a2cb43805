"""The critic of scenarios and templates. It sees one draft and no earlier feedback, so each review stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from folkways.agents.critic import Judgement, review
from folkways.core.records import Message
from folkways.models.client import RoleClient
from folkways.recipes.cultureconverse.agents.author import preamble
from folkways.recipes.cultureconverse.agents.schemas import (
    Blueprint,
    GenerationInput,
    ShardDrafts,
    TemplateDrafts,
    TemplateRequest,
    TranslatedOpener,
)

SCENARIO_PROMPTS = tuple(f"authoring/review{part}" for part in ("", "_blueprint", "_shards", "_translation"))


TEMPLATE_PROMPTS = ("authoring/review", "authoring/review_templates")


_AUDIT = ("secrecy", "plausibility", "answerability", "challenge", "fairness")


@dataclass(frozen=True)
class ScenarioCritic:
    client: RoleClient

    async def blueprint(self, brief: GenerationInput, draft: Blueprint) -> dict[str, Judgement]:
        return await self._review(preamble(brief), "blueprint", _AUDIT, draft=draft)

    async def shards(self, brief: GenerationInput, blueprint: Blueprint, draft: ShardDrafts) -> dict[str, Judgement]:
        return await self._review(preamble(brief), "shards", _AUDIT, blueprint=blueprint, draft=draft)

    async def translation(
        self, brief: GenerationInput, blueprint: Blueprint, draft: TranslatedOpener
    ) -> dict[str, Judgement]:
        points = ("fidelity", "fluency")
        return await self._review((), "translation", points, brief=brief, opener=blueprint.opener, draft=draft)

    async def templates(self, topic: TemplateRequest, draft: TemplateDrafts) -> dict[str, Judgement]:
        return await self._review((), "templates", ("neutrality", "variety", "usefulness"), topic=topic, draft=draft)

    async def _review(
        self, before: Sequence[Message], part: str, points: tuple[str, ...], **values: Any
    ) -> dict[str, Judgement]:
        return await review(self.client, before, f"authoring/review_{part}", points, **values)
