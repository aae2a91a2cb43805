"""Playing one episode of writing, and making a frozen scenario or templates of its drafts."""

import asyncio
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.core.records import audit_trail
from folkways.graphs.revision import RevisionContext, bind_steps, revise
from folkways.knowledge.packs.lint import group_words
from folkways.knowledge.packs.schema import Template
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.evidence import gather_evidence
from folkways.knowledge.retrieval.search import Retriever
from folkways.knowledge.scenarios import Evidence, GenerationProvenance, Oracle, PrivateInfo, Scenario
from folkways.models.call_log import CallLog
from folkways.recipes.cultureconverse.agents.author import ScenarioAuthor
from folkways.recipes.cultureconverse.agents.critic import ScenarioCritic
from folkways.recipes.cultureconverse.agents.draft_checks import check_templates
from folkways.recipes.cultureconverse.agents.schemas import Blueprint, GenerationInput, TemplateRequest
from folkways.recipes.cultureconverse.graph import ScenarioContext, write_scenario
from folkways.simulations.recipe import Scene
from folkways.simulations.recipe.knowledge_options import KnowledgeBase


@dataclass
class ScenarioGenerator:
    knowledge: KnowledgeBase
    known: Sequence[Template]
    styles: Mapping[str, Sequence[str]]
    revisions: int
    _library: Retriever = field(init=False)

    def prepare(self, progress: ShowProgress) -> None:
        self._library = self.knowledge.library(progress)

    async def templates(self, scene: Scene) -> dict[str, Any]:
        topic: TemplateRequest = scene.data
        words, known = group_words(self.knowledge.graph.pack), [template.text for template in self.known]
        author, critic = _agents(scene)
        acts = author.templates, functools.partial(check_templates, words, known), critic.templates
        draft = await revise("templates", RevisionContext(scene.call_log, self.revisions, bind_steps(acts, topic)))
        rows = [{"subdomain": topic.subdomain or sketch.subdomain, "text": sketch.text} for sketch in draft.templates]
        return {"templates": [{"domain": topic.domain} | row | {"source": scene.provenance} for row in rows]}

    async def scenario(self, scene: Scene) -> dict[str, Any]:
        async def find(terms: Sequence[str]) -> tuple[Evidence, ...]:
            return await asyncio.to_thread(gather_evidence, self._library, scene.data, terms, scene.seed)

        brief, drafts = await write_scenario(
            scene.data, ScenarioContext(scene.call_log, self.revisions, *_agents(scene), find)
        )
        seed, blueprint, native = brief.seed, drafts["blueprint"], drafts.get("translation")
        scenario = {
            "id": seed.id,
            "provenance": scene.provenance,
            "split": seed.split,
            "domain": seed.template.domain,
            "subdomain": seed.template.subdomain,
            "tier": seed.tier,
            "persona": seed.persona,
            "public": {"opener": blueprint.opener, "native_opener": native and native.opener},
            "private": blueprint.model_dump(include=set(PrivateInfo.model_fields)),
            "shards": drafts["shards"].model_dump()["shards"],
            "oracle": blueprint.model_dump(include=set(Oracle.model_fields)),
            **({"styles": self.styles} if self.styles else {}),
            "origin": _origin(brief, blueprint, scene.call_log),
        }
        return Scenario.model_validate(scenario).model_dump(mode="json", exclude_unset=True, exclude_none=True)


def _agents(scene: Scene) -> tuple[ScenarioAuthor, ScenarioCritic]:
    return ScenarioAuthor(scene.models["author"]), ScenarioCritic(scene.models["critic"])


def _origin(brief: GenerationInput, blueprint: Blueprint, call_log: CallLog) -> GenerationProvenance:
    return GenerationProvenance(
        template=brief.seed.template.text,
        elsewhere=brief.seed.elsewhere,
        evidence=brief.evidence,
        used=tuple(dict.fromkeys(blueprint.evidence)),
        audit=audit_trail(call_log.steps),
    )
