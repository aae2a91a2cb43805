"""What a run writes scenarios from: the topics that need new templates, and the sample of seeds."""

import functools
import logging
from collections.abc import Iterator, Mapping, Sequence

from folkways.core.errors import ConfigError
from folkways.core.hashing import digest, join_hash
from folkways.knowledge.languages import language
from folkways.knowledge.packs.loading import shipped_styles, shipped_templates, styles_by_pool, templates_note
from folkways.knowledge.packs.schema import Identity, Template, written_templates
from folkways.knowledge.sampling import stratified
from folkways.knowledge.seeds import ScenarioSeed, generate_seeds
from folkways.knowledge.words import folded
from folkways.recipes.cultureconverse.agents.schemas import TemplateRequest
from folkways.recipes.cultureconverse.filters import ScenarioFilter
from folkways.recipes.cultureconverse.metrics import TEMPLATE
from folkways.recipes.cultureconverse.options import Options
from folkways.recipes.cultureconverse.stages.dialogues import scenario_tags
from folkways.simulations.recipe import Case, Upstream
from folkways.simulations.recipe.knowledge_options import KnowledgeBase

log = logging.getLogger("folkways")

_SMALL_SPLIT = "The test split holds one in twenty of the seeds, which is under the limit. Try --set split=all."


class SeedSampler:
    """Gives the cases of the stages that write templates and scenarios.

    Attributes:
        options: The run's.
        knowledge: Its pack and corpus.
        templates: The pack's, or else the shipped ones. If there are `topics`, seeds come from new templates instead.
        styles: The pack's pools of the simulated user's styles, where they differ from the shipped ones.
        topics: Those of the option new_templates.
    """

    def __init__(self, options: Options, seed: int, limit: int | None) -> None:
        self.options, self._seed, self._limit = options, seed, limit
        self.knowledge = KnowledgeBase(options)
        pack = self.knowledge.graph.pack
        self.templates = pack.templates or shipped_templates()
        self.styles = {
            pool: texts for pool, texts in styles_by_pool(pack.styles).items() if texts != shipped_styles()[pool]
        }
        self._domain_spellings = {folded(template.domain): template.domain for template in self.templates}
        self.topics = list({folded(_name(topic)): topic for topic in map(self._topic, options.new_templates)}.values())
        if not self.topics and (note := templates_note(pack, options.pack)):
            log.warning(note)
        self._warned = False
        self._filter = ScenarioFilter(options, pack.identities, [row.domain for row in self.topics or self.templates])

    def template_cases(self, _: Options, earlier: Upstream) -> Iterator[Case]:
        """A case for each topic."""
        for topic in self.topics:
            # Without `existing`, which gains this topic's own templates once they are saved into the pack.
            fingerprint = digest(topic.model_dump(exclude={"existing"}))
            yield Case(id=_name(topic), data=topic, tags={"domain": topic.domain}, fingerprint=fingerprint)

    def scenario_cases(self, _: Options, earlier: Upstream) -> list[Case]:
        """A case for each sampled seed whose template is settled."""
        if not self.topics:
            return self._cases_from_pack
        waiting = self._waiting_domains(earlier)
        outputs = (done.output for done in earlier.done(TEMPLATE) if done.case.tags["domain"] not in waiting)
        seeds = self._sample([Template(**row) for row in written_templates(outputs)])
        if waiting:
            self._filter.require_any([*seeds, *self.seeds_to_come(earlier)])
        return self._cases(seeds)

    def seeds_to_come(self, earlier: Upstream) -> list[ScenarioSeed]:
        """As many placeholder seeds as the templates that are yet to be written will give, for counting."""
        waiting = self._waiting_domains(earlier)
        placeholders = [
            Template(domain=topic.domain, subdomain="-", text=f"{_name(topic)} {number}")
            for topic in self.topics
            for number in range(topic.count)
            if topic.domain in waiting
        ]
        return self._sample(placeholders)

    def _topic(self, name: str) -> TemplateRequest:
        domain, _, subdomain = (part.strip() for part in name.partition("/"))
        if not domain:
            raise ConfigError(f"Option new_templates: write '{name}' as DOMAIN or DOMAIN/SUBDOMAIN.")
        in_domain = [template for template in self.templates if folded(template.domain) == folded(domain)]
        existing = [t.text for t in in_domain if not subdomain or folded(t.subdomain) == folded(subdomain)]
        return TemplateRequest(
            domain=self._domain_spellings.setdefault(folded(domain), domain),
            subdomain=subdomain or None,
            count=self.options.templates_per_topic,
            existing=tuple(existing[:60]),
        )

    @functools.cached_property
    def _cases_from_pack(self) -> list[Case]:
        return self._cases(self._filter.require_any(self._sample(self.templates)))

    def _waiting_domains(self, earlier: Upstream) -> set[str]:
        """The domains whose seeds cannot be made yet.

        A template that came later would change its domain's tiers and splits, and under a limit the whole sample.
        """
        domains = {case.tags["domain"] for case in earlier.pending(TEMPLATE)} if self.topics else set()
        return {topic.domain for topic in self.topics} if domains and self._limit else domains

    def _sample(self, templates: Sequence[Template]) -> list[ScenarioSeed]:
        candidates = generate_seeds(self.knowledge.graph, templates, self._seed, self._filter.admits)
        seeds = [seed for seed in candidates if self._filter.admits_tier_and_split(seed.tier, seed.split)]
        if templates and len(seeds) < (self._limit or 0) and self.options.chosen_split == "test" and not self._warned:
            self._warned = True
            log.warning(_SMALL_SPLIT)
        return stratified(seeds, _strata, self._seed, self._limit)

    def _cases(self, seeds: Sequence[ScenarioSeed]) -> list[Case]:
        """Tags and parts of hashes are shared between the cases, since there can be 146,160."""
        knowledge_hash = functools.cache(self.knowledge.graph.fingerprint)

        @functools.cache
        def shared(group: Identity, domain: str, tier: str, split: str) -> tuple[Mapping[str, str], str]:
            tags = scenario_tags(group, domain, tier, split) | {"language": language(group.language).name}
            return tags, digest(tags, group.hash, knowledge_hash(group.region, group.identity), self.styles)

        cases = []
        for seed in seeds:
            tags, shared_hash = shared(seed.identity, seed.template.domain, seed.tier, seed.split)
            elsewhere_hash = knowledge_hash(seed.elsewhere) if seed.elsewhere else ""
            fingerprint = join_hash(seed.id, shared_hash, seed.template.hash, elsewhere_hash)
            cases.append(Case(id=seed.id, data=seed, tags=tags, fingerprint=fingerprint))
        return cases


def _name(topic: TemplateRequest) -> str:
    return f"{topic.domain}/{topic.subdomain}" if topic.subdomain else topic.domain


def _strata(seed: ScenarioSeed) -> tuple[str, ...]:
    return seed.persona.region, seed.template.domain, seed.tier, seed.persona.identity
