"""The stages that write templates and scenarios, and their cases."""

import functools
import logging
from collections.abc import Mapping, Sequence

from folkways.agents import prompting
from folkways.core.errors import ConfigError
from folkways.core.hashing import digest, join_hash
from folkways.graphs.revision import revision_graph
from folkways.knowledge import words
from folkways.knowledge.languages import language
from folkways.knowledge.packs.loading import SHIPPED, pools, shipped_styles, shipped_templates, templates_note
from folkways.knowledge.packs.schema import Identity, Template, written_templates
from folkways.knowledge.retrieval.evidence import AT_HOME, ELSEWHERE
from folkways.knowledge.sampling import stratified
from folkways.knowledge.scenarios import Scenario
from folkways.knowledge.seeds import ScenarioSeed, seeds_of
from folkways.knowledge.words import folded
from folkways.recipes.cultureconverse.agents import author, critic
from folkways.recipes.cultureconverse.agents.schemas import TemplateRequest
from folkways.recipes.cultureconverse.filters import ScenarioFilter
from folkways.recipes.cultureconverse.graph import scenario_graph
from folkways.recipes.cultureconverse.group_norms import GroupNorms
from folkways.recipes.cultureconverse.options import Options
from folkways.recipes.cultureconverse.stages import dialogues
from folkways.recipes.cultureconverse.stages.generator import ScenarioGenerator
from folkways.simulations.recipe import Case, CaseForecast, Stage, Upstream
from folkways.simulations.recipe.knowledge_options import KnowledgeBase
from folkways.simulations.recipe.shared_stages import WRITERS, revision_stage

log = logging.getLogger("folkways")

TEMPLATE, SCENARIO = "template", "scenario"


class GenerationStages:
    def __init__(self, options: Options, seed: int, limit: int | None) -> None:
        self._options, self._seed, self._limit = options, seed, limit
        self.knowledge = KnowledgeBase(options)
        self._graph = self.knowledge.graph
        pack = self._graph.pack
        self._templates = pack.templates or shipped_templates()
        self._styles = {pool: own for pool, own in pools(pack.styles).items() if own != shipped_styles()[pool]}
        self._domains = {folded(template.domain): template.domain for template in self._templates}
        self._topics = list({folded(_name(t)): t for t in map(self._topic, options.new_templates)}.values())
        if not self._topics and (note := templates_note(pack, options.pack)):
            log.warning(note)
        self._warned = False
        self._filters = ScenarioFilter(
            options, pack.identities, [source.domain for source in self._topics or self._templates]
        )

    @property
    def grounds(self) -> str:
        packs = ["the shipped, model-written pack" if name == SHIPPED else "your pack" for name in self._options.pack]
        return " and ".join(dict.fromkeys((*packs, *(["your corpus"] if self._options.corpus else []))))

    def stages(self) -> tuple[Stage, ...]:
        options = {"revisions": self._options.revisions}
        writer = ScenarioGenerator(self.knowledge, self._templates, self._styles, self._options.revisions)
        template = revision_stage(
            name=TEMPLATE,
            cases=lambda *_: [_topic_item(topic) for topic in self._topics],
            graph=revision_graph("templates"),
            run=writer.templates,
            revisions=self._options.revisions,
            prompts=(*author.TEMPLATE_PROMPTS, *critic.TEMPLATE_PROMPTS),
            options=options | {"templates_per_topic": self._options.templates_per_topic},
        )
        retrieval = digest(AT_HOME, ELSEWHERE, words.VERSION)
        scenario = Stage(
            name=SCENARIO,
            cases=self._from_new_templates if self._topics else lambda _, earlier: self._from_pack,
            graph=scenario_graph(),
            run=writer.scenario,
            roles=WRITERS,
            estimate_calls=self._calls,
            options=options | self.knowledge.id_inputs,
            prompts=prompting.hashes(*author.SCENARIO_PROMPTS, *critic.SCENARIO_PROMPTS) | {"retrieval": retrieval},
            prepare=writer.prepare,
            forecast=self._seeds_to_come,
        )
        return (template, scenario) if self._topics else (scenario,)

    def dialogues(self) -> Stage:
        def cases(_: Options, earlier: Upstream) -> list[Case]:
            # The evidence and the audit trail stay with the episode that wrote the scenario.
            scenarios = (Scenario.model_validate(output | {"origin": None}) for output in earlier.outputs(SCENARIO))
            return [item for scenario in scenarios for item in dialogues.items_for(scenario, self._options)]

        def forecast(earlier: Upstream) -> CaseForecast:
            seeds = [*(item.data for item in earlier.pending(SCENARIO)), *self._stand_ins(earlier)]
            return dialogues.forecast_for([seed.persona for seed in seeds], self._options)

        return dialogues.dialogue_stage(self._options, GroupNorms(self.knowledge.graph), cases, forecast)

    def _topic(self, name: str) -> TemplateRequest:
        domain, _, subdomain = (part.strip() for part in name.partition("/"))
        if not domain:
            raise ConfigError(f"Option new_templates: write '{name}' as DOMAIN or DOMAIN/SUBDOMAIN.")
        near = [template for template in self._templates if folded(template.domain) == folded(domain)]
        existing = [t.text for t in near if not subdomain or folded(t.subdomain) == folded(subdomain)]
        return TemplateRequest(
            domain=self._domains.setdefault(folded(domain), domain),
            subdomain=subdomain or None,
            count=self._options.templates_per_topic,
            existing=tuple(existing[:60]),
        )

    @functools.cached_property
    def _from_pack(self) -> list[Case]:
        return self._items(self._filters.require(self._seeds(self._templates)))

    def _from_new_templates(self, _: Options, earlier: Upstream) -> list[Case]:
        waiting = self._waiting(earlier)
        outputs = (done.output for done in earlier.done(TEMPLATE) if done.case.tags["domain"] not in waiting)
        seeds = self._seeds([Template(**row) for row in written_templates(outputs)])
        if waiting:
            self._filters.require([*seeds, *self._stand_ins(earlier)])
        return self._items(seeds)

    def _waiting(self, earlier: Upstream) -> set[str]:
        """A template that came later would deal its domain again, and under a limit would change the whole sample."""
        domains = {item.tags["domain"] for item in earlier.pending(TEMPLATE)} if self._topics else set()
        return {topic.domain for topic in self._topics} if domains and self._limit else domains

    def _stand_ins(self, earlier: Upstream) -> list[ScenarioSeed]:
        """As many seeds as the awaited templates will give, for counting."""
        waiting = self._waiting(earlier)
        blanks = [
            Template(domain=topic.domain, subdomain="-", text=f"{_name(topic)} {number}")
            for topic in self._topics
            for number in range(topic.count)
            if topic.domain in waiting
        ]
        return self._seeds(blanks)

    def _seeds_to_come(self, earlier: Upstream) -> CaseForecast:
        seeds = self._stand_ins(earlier)
        return CaseForecast(len(seeds), self._calls(seeds[0]) if seeds else {})

    def _seeds(self, templates: Sequence[Template]) -> list[ScenarioSeed]:
        every = seeds_of(self._graph, templates, self._seed, self._filters.admit)
        seeds = [seed for seed in every if self._filters.admit_dealt(seed.tier, seed.split)]
        if templates and len(seeds) < (self._limit or 0) and self._options.chosen_split == "test" and not self._warned:
            self._warned = True
            log.warning(
                "The test split holds one in twenty of the seeds, which is under the limit. Try --set split=all."
            )
        return stratified(seeds, _strata, self._seed, self._limit)

    def _items(self, seeds: Sequence[ScenarioSeed]) -> list[Case]:
        """Tags and parts of hashes are shared between items, since there can be 146,160."""
        graph = self._graph
        abroad = functools.cache(lambda region: graph.fingerprint(region) if region else "")

        @functools.cache
        def shared(who: Identity, domain: str, tier: str, split: str) -> tuple[Mapping[str, str], str]:
            tags = dialogues.tags_for(who, domain, tier, split) | {"language": language(who.language).name}
            return tags, digest(tags, who.hash, at_home(who), self._styles)

        at_home = functools.cache(lambda who: graph.fingerprint(who.region, who.identity))
        items = []
        for seed in seeds:
            tags, common = shared(seed.identity, seed.template.domain, seed.tier, seed.split)
            content = join_hash(seed.id, common, seed.template.hash, abroad(seed.elsewhere))
            items.append(Case(id=seed.id, data=seed, tags=tags, fingerprint=content))
        return items

    def _calls(self, seed: ScenarioSeed) -> dict[str, tuple[int, int]]:
        parts, tries = 2 if seed.persona.speaks_english else 3, self._options.revisions + 1
        return {"author": (1 + parts, 1 + parts * tries), "critic": (parts, parts * tries)}


def _name(topic: TemplateRequest) -> str:
    return "/".join(filter(None, (topic.domain, topic.subdomain)))


def _topic_item(topic: TemplateRequest) -> Case:
    # Without `existing`, which gains this topic's own templates once they are saved into the pack.
    content = digest(topic.model_dump(exclude={"existing"}))
    return Case(id=_name(topic), data=topic, tags={"domain": topic.domain}, fingerprint=content)


def _strata(seed: ScenarioSeed) -> tuple[str, ...]:
    return seed.persona.region, seed.template.domain, seed.tier, seed.persona.identity
