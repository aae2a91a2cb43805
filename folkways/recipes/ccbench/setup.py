"""What a run's options settle before any model is called: personas, their chats' topics, and the questions."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeVar

from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.text import count
from folkways.knowledge.packs.lint import require_sound
from folkways.knowledge.packs.loading import SHIPPED, SHIPPED_HEALTH, load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.packs.schema import EVERYDAY, HEALTH, Opener, Query
from folkways.knowledge.sampling import balanced
from folkways.knowledge.words import folded, unaccented
from folkways.recipes.ccbench.history import chats_of
from folkways.recipes.ccbench.metrics import band
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.personas import CulturePersona, CultureWithNorms, communities, identity_words
from folkways.recipes.ccbench.queries import UserQuery, distinct, read_questions

T = TypeVar("T", Opener, Query)


class Setup:
    def __init__(self, options: Options, seed: int, limit: int | None) -> None:
        self.options, self.seed = options, seed
        self.pack, self._shipped = load_pack(options.pack, options), load_pack([SHIPPED_HEALTH], options)
        require_sound(graph := NormGraph(self.pack))
        everyone = communities(graph)
        self.domain = options.domain or self._domain()

        # Cultures take turns, so that a limit is a stratified sample and a larger one extends it.
        chosen = sorted(self._chosen(everyone), key=lambda community: digest(seed, community.culture.id))
        turns = itertools.chain.from_iterable(zip(*map(self._members, chosen), strict=True))
        self.members = sorted(itertools.islice(turns, limit), key=lambda member: member.id)
        self.cultures = list({member.culture.id: member.culture for member in self.members}.values())

        counts = {EVERYDAY: options.everyday_dialogues, self.domain: options.domain_dialogues}
        openers = {domain: self._openers(domain) if number else [] for domain, number in counts.items()}
        self.chats = {member.id: chats_of(member, openers, counts, seed) for member in self.members}

        own = distinct(
            UserQuery(text=q.text, topic=q.topic) for q in self._rows(self.pack.queries, self._shipped.queries)
        )
        self.topics = list(dict.fromkeys(question.topic for question in own))
        given = read_questions(options.queries, options) if options.queries else own
        labels = [label for community in everyone for label in community.culture.labels]
        usable = [question for question in given if not identity_words(question.text, labels)]
        self._named = len(given) - len(usable)
        if not usable:
            raise ConfigError(self._no_question())
        self.sifts = bool(options.queries) and bool(options.min_relevance or not all(q.topic for q in usable))
        self.questions = self.choose(usable, options.candidates if self.sifts else options.query_count)
        self._unread = len(usable) - len(self.questions) if self.sifts else 0

    def choose(self, questions: Sequence[UserQuery], number: int) -> list[UserQuery]:
        return balanced(questions, lambda question: question.topic, self.seed, number)

    @property
    def notes(self) -> tuple[str, ...]:
        options, conditions = self.options, self.options.conditions
        norms = "the shipped, model-written pack, which no member of these communities has reviewed"
        packs = " and ".join(
            dict.fromkeys(norms if name in (SHIPPED, SHIPPED_HEALTH) else "your pack" for name in options.pack)
        )
        notes = (
            f"Norms: {packs}. Histories and checklists are model-written. These scores are not the CCBENCH paper's.",
            len(conditions) > 1 and f"Outside the tables by condition, figures are of the {conditions[0]} condition.",
            "norms" in conditions and "In the norms condition, assistants were told the persona's norms.",
            self._named and f"Left out for naming a people, country or religion: {count(self._named, 'question')}.",
            self._unread and f"Not screened: {count(self._unread, 'question')} beyond candidates={options.candidates}.",
        )
        return tuple(note for note in notes if isinstance(note, str))

    def _domain(self) -> str:
        domains = {row.domain for rows in (self.pack.openers, self.pack.queries) for row in rows} - {EVERYDAY}
        if len(domains) > 1:
            raise ConfigError(f"The pack has several domains: {', '.join(sorted(domains))}. Add --set domain=NAME.")
        return domains.pop() if domains else HEALTH

    def _chosen(self, everyone: Sequence[CultureWithNorms]) -> list[CultureWithNorms]:
        known = {unaccented(folded(community.culture.name)): community for community in everyone}
        wanted = {unaccented(folded(name)): name for name in self.options.cultures}
        for name in (name for key, name in wanted.items() if key not in known):
            names = [community.culture.name for community in everyone]
            raise ConfigError(f"Option cultures: the pack has no '{name}'. {suggest(name, names)}")
        return [known[key] for key in wanted or known]

    def _members(self, community: CultureWithNorms) -> Iterator[CulturePersona]:
        culture, wanted = community.culture, self.options.personas
        if not culture.norms:
            raise ConfigError(
                f"No norm of the pack applies to '{culture.name}'. Add some, or leave it out of cultures."
            )
        members = list(itertools.islice(community.members(self.seed), wanted))
        if len(members) < wanted:
            raise ConfigError(
                f"The values and norms of '{culture.name}' give only {len(members)} distinct personas, not {wanted}. "
                f"Add values and norms to the pack, or use --set personas={len(members)}."
            )
        return iter(members)

    def _rows(self, own: Sequence[T], shipped: Sequence[T], domain: str | None = None) -> list[T]:
        mine, ours = ([row for row in rows if row.domain == (domain or self.domain)] for rows in (own, shipped))
        return mine or ours

    def _openers(self, domain: str) -> list[str]:
        if not (rows := self._rows(self.pack.openers, self._shipped.openers, domain)):
            raise ConfigError(
                f"The pack has no opener of the domain '{domain}'. Add an openers table, with the columns domain and "
                "text, or use --set domain_dialogues=0."
            )
        return [row.text for row in rows]

    def _no_question(self) -> str:
        if self._named:
            return "Every question names a people, country or religion, which would give the persona away. Reword them."
        return f"The pack has no query of the domain '{self.domain}'. Add a queries table, or use --set queries=FILE."


def tags_of(member: CulturePersona) -> dict[str, str]:
    share = len(member.norms("follow")) / len(member.states)
    return {"culture": member.culture.name, "persona": member.id, "share_followed": band(share)}
