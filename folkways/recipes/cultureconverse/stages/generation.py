"""The stages that write templates and scenarios, and the dialogue stage that follows them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import audit_trail
from folkways.graphs.revision import RevisionContext, revise, revision_graph
from folkways.knowledge import words
from folkways.knowledge.packs.lint import group_words
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.evidence import AT_HOME, ELSEWHERE, gather_evidence
from folkways.knowledge.retrieval.search import Retriever
from folkways.knowledge.scenarios import Evidence, GenerationProvenance, Oracle, PrivateInfo, Scenario
from folkways.knowledge.seeds import ScenarioSeed
from folkways.recipes.cultureconverse.agents.scenario_writer import SCENARIO_PROMPTS, TEMPLATE_PROMPTS, ScenarioWriter
from folkways.recipes.cultureconverse.graph import ScenarioContext, scenario_graph, write_scenario
from folkways.recipes.cultureconverse.group_norms import GroupNorms
from folkways.recipes.cultureconverse.metrics import SCENARIO, TEMPLATE
from folkways.recipes.cultureconverse.options import Options
from folkways.recipes.cultureconverse.stages.dialogues import dialogue_cases, dialogue_stage, forecast_dialogues
from folkways.recipes.cultureconverse.stages.seeds import SeedSampler
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream
from folkways.simulations.recipe.knowledge_options import KnowledgeBase
from folkways.simulations.recipe.shared_stages import WRITERS, revision_stage


def template_stage(sampler: SeedSampler) -> Stage:
    """Writes culture-neutral templates for each topic of the option new_templates."""
    options = sampler.options
    forbidden_words = group_words(sampler.knowledge.graph.pack)
    existing = [template.text for template in sampler.templates]

    async def run(scene: Scene) -> dict[str, Any]:
        topic = scene.data
        steps = _writer(scene).templates(topic, forbidden_words, existing)
        draft = await revise("templates", RevisionContext(scene.call_log, options.revisions, steps))
        rows = [{"subdomain": topic.subdomain or sketch.subdomain, "text": sketch.text} for sketch in draft.templates]
        return {"templates": [{"domain": topic.domain, **row, "source": scene.provenance} for row in rows]}

    return revision_stage(
        name=TEMPLATE,
        cases=sampler.template_cases,
        graph=revision_graph("templates"),
        run=run,
        revisions=options.revisions,
        prompts=TEMPLATE_PROMPTS,
        options=options.model_dump(include={"revisions", "templates_per_topic"}),
    )


def scenario_stage(sampler: SeedSampler) -> Stage:
    """Turns each seed into an audited, frozen scenario."""
    revisions = sampler.options.revisions
    generator = _ScenarioGenerator(sampler.knowledge, sampler.styles, revisions)

    def calls(seed: ScenarioSeed) -> dict[str, tuple[int, int]]:
        parts = 2 if seed.persona.speaks_english else 3
        most = parts * (revisions + 1)
        return {"author": (1 + parts, 1 + most), "critic": (parts, most)}

    def forecast(earlier: Upstream) -> CaseForecast:
        seeds = sampler.seeds_to_come(earlier)
        return CaseForecast(len(seeds), calls(seeds[0]) if seeds else {})

    return Stage(
        name=SCENARIO,
        cases=sampler.scenario_cases,
        graph=scenario_graph(),
        run=generator.run,
        roles=WRITERS,
        estimate_calls=calls,
        options={"revisions": revisions, **sampler.knowledge.id_inputs},
        prompts=prompting.hashes(*SCENARIO_PROMPTS) | {"retrieval": digest(AT_HOME, ELSEWHERE, words.VERSION)},
        prepare=generator.prepare,
        forecast=forecast,
    )


def generated_dialogue_stage(sampler: SeedSampler) -> Stage:
    """The dialogue stage, on the scenarios that this run writes."""

    def cases(options: Options, earlier: Upstream) -> list[Case]:
        # The evidence and the audit trail stay with the episode that wrote the scenario.
        scenarios = (Scenario.model_validate(output | {"origin": None}) for output in earlier.outputs(SCENARIO))
        return [case for scenario in scenarios for case in dialogue_cases(scenario, options)]

    def forecast(earlier: Upstream) -> CaseForecast:
        seeds = [*(case.data for case in earlier.pending(SCENARIO)), *sampler.seeds_to_come(earlier)]
        return forecast_dialogues([seed.persona for seed in seeds], sampler.options)

    return dialogue_stage(sampler.options, GroupNorms(sampler.knowledge.graph), cases, forecast)


@dataclass
class _ScenarioGenerator:
    """Runs one episode of the scenario stage. It holds no sampler, since it is sent to Ray's workers."""

    knowledge: KnowledgeBase
    styles: Mapping[str, Sequence[str]]
    revisions: int
    _retriever: Retriever = field(init=False)

    def prepare(self, progress: ShowProgress) -> None:
        self._retriever = self.knowledge.retriever(progress)

    async def run(self, scene: Scene) -> dict[str, Any]:
        seed: ScenarioSeed = scene.data

        async def search(terms: Sequence[str]) -> tuple[Evidence, ...]:
            return await asyncio.to_thread(gather_evidence, self._retriever, seed, terms, scene.seed)

        context = ScenarioContext(scene.call_log, self.revisions, _writer(scene), search)
        brief, drafts = await write_scenario(seed, context)
        blueprint, translation = drafts["blueprint"], drafts.get("translation")
        scenario = {
            "id": seed.id,
            "provenance": scene.provenance,
            "split": seed.split,
            "domain": seed.template.domain,
            "subdomain": seed.template.subdomain,
            "tier": seed.tier,
            "persona": seed.persona,
            "public": {"opener": blueprint.opener, "native_opener": translation.opener if translation else None},
            "private": blueprint.model_dump(include=set(PrivateInfo.model_fields)),
            "shards": drafts["shards"].model_dump()["shards"],
            "oracle": blueprint.model_dump(include=set(Oracle.model_fields)),
            **({"styles": self.styles} if self.styles else {}),
            "origin": GenerationProvenance(
                template=seed.template.text,
                elsewhere=seed.elsewhere,
                evidence=brief.evidence,
                used=tuple(dict.fromkeys(blueprint.evidence)),
                audit=audit_trail(scene.call_log.steps),
            ),
        }
        return Scenario.model_validate(scenario).model_dump(mode="json", exclude_unset=True, exclude_none=True)


def _writer(scene: Scene) -> ScenarioWriter:
    return ScenarioWriter(scene.models["author"], scene.models["critic"])
