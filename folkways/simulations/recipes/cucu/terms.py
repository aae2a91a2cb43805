"""The stages that list each query's key terms and settle their renderings, and the cases that must keep to them."""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.agents import prompting
from folkways.agents.cucu import terms
from folkways.agents.cucu.sources import Source
from folkways.agents.cucu.terms import MOST_TERMS, WRONG_TERM, Targeted, TermCase
from folkways.agents.cucu.variants import NAMED
from folkways.eval.cucu import GLOSSARY, QUESTION, TERMS
from folkways.graphs.revision import Errand, best_of, revision_graph, task_at
from folkways.graphs.sequence import perform, sequence_graph
from folkways.knowledge.curricula import Outcome
from folkways.knowledge.glossaries import Glossary, Term
from folkways.knowledge.phrases import spelling
from folkways.records import Row
from folkways.simulations.recipe import Earlier, Item, Outlook, Scene, Stage
from folkways.simulations.recipes.cucu.options import Options
from folkways.simulations.recipes.cucu.supply import Supply, Text, record, rendering_id
from folkways.simulations.stages import revising
from folkways.simulations.store.reader import read
from folkways.text import digest

# By target, the terms of the user's glossary.
Given = Mapping[str, Sequence[Term]]

_ONE_CALL = {"author": (1, 1)}
_WRITTEN = """
SELECT case_hash, coalesce(output ->> 'question', turns[2].text) AS text, NULL AS data
FROM stored.episodes
WHERE stage = $1 AND status = 'done' AND tags['language'] <> $3 AND NOT list_contains(flags, 'filtered')
UNION ALL
SELECT case_hash, NULL, data FROM stored.episodes JOIN stored.cases ON hash = case_hash
WHERE stage = $1 AND status = 'rejected' AND cause = $2"""


def terms_stage() -> Stage:
    def cases(earlier: Earlier) -> list[Item]:
        return [text.item(TERMS, text.source) for text in Supply(earlier).named]

    async def play(scene: Scene) -> dict[str, Any]:
        listing = functools.partial(terms.list_terms, scene.voices["author"], scene.case)
        return {"terms": await perform(scene.tape, list_terms=listing)}

    return Stage(
        name=TERMS,
        cases=cases,
        graph=sequence_graph("list_terms"),
        play=play,
        roles=("author",),
        calls=lambda source: _ONE_CALL,
        prompts=prompting.hashes(*terms.LIST_PROMPTS),
        outlook=lambda earlier: Outlook(Supply(earlier).queries_to_come((NAMED,)), _ONE_CALL),
    )


def glossary_stage(options: Options) -> Stage:
    """A case for each term and target. Its id leaves out the question, so a term is settled once as the set grows."""

    def item(term: str, target: str, source: Source) -> Item:
        key = digest(spelling(term), source.country, source.language, target)
        name, tags = rendering_id(term, target), {"term": term, "language": target, "key": key}
        return Item(name, TermCase(source=source, term=term, target=target), name, tags, hash=key)

    def cases(earlier: Earlier) -> list[Item]:
        found: dict[str, Item] = {}
        for done in earlier.done(TERMS):
            for own in (item(term, to, done.item.case) for term in done.output["terms"] for to in options.targets):
                found.setdefault(own.id, own)
        # A term stays when a reviewer edits it out of its question, since other texts may have been held to it.
        place = options.model_dump(include={"country", "language"})
        for name, tags in sorted(earlier.standing(GLOSSARY).items()):
            source = Source(outcome=Outcome(code=name, text=""), original=tags["term"], **place)
            own = item(tags["term"], tags["language"], source)
            if own.hash == tags["key"] and tags["language"] in options.targets:
                found.setdefault(name, own)
        return sorted(found.values(), key=lambda own: own.id)

    def to_come(earlier: Earlier) -> int:
        lists = len(earlier.awaited(TERMS)) + Supply(earlier).queries_to_come((NAMED,))
        return lists * MOST_TERMS * len(options.targets)

    async def play(scene: Scene) -> dict[str, Any]:
        case: TermCase = scene.case
        desk = terms.Terminologist(scene.voices["author"], scene.voices["critic"], case)
        kept = await best_of("rendering", Errand(scene.tape, options.revisions, task_at(desk)))
        return {"term": case.term, "language": case.target} | dict(kept.draft) | record(scene, kept)

    loop = GLOSSARY, revision_graph("rendering", True), cases, play, options.revisions, terms.RENDERING_PROMPTS, to_come
    return revising(*loop, waits=True)


@dataclass(frozen=True)
class Terminology:
    """The set's terms, as far as the earlier stages have settled them."""

    supply: Supply
    options: Options
    given: Given

    def case(self, query: Text, target: str) -> Targeted:
        glossary = self._glossaries[target]
        found = glossary.terms_in(query.source.original, self.supply.listed.get(query.id, ()))
        return Targeted(source=query.source, target=target, terms=found, glossary=glossary)

    def related(self, query: Text, case: Targeted) -> tuple[Term, ...]:
        """The terms that an answer may need beside the question's: those listed with it, and its outcome's."""
        glossary, outcome = self._glossaries[case.target], query.source.outcome
        listed = (glossary.terms.get(spelling(term)) for term in self.supply.listed.get(query.id, ()))
        found = (*filter(None, listed), *glossary.terms_in(f"{outcome.text} {outcome.standard}"))
        return tuple(term for term in dict.fromkeys(found) if term not in case.terms)

    def current(self, stage: str, items: Sequence[Item], version: object = None) -> Iterator[Item]:
        """The items, each under the first of its hashes that has no stored text at odds with the terms.

        A hash leaves the terms out. So a new or changed term costs only the finished texts that break it.
        """
        stored = self._stored(stage)
        for item in items:
            case = item.case.model_dump(mode="json", exclude_defaults=True, exclude={"terms", "related"})
            key = digest(item.id, case, version)
            while any(_is_outdated(item.case, row) for row in stored.get(key, ())):
                key = digest(key)
            yield dataclasses.replace(item, hash=key)

    def _stored(self, stage: str) -> dict[str, list[Row]]:
        found = defaultdict(list)
        if self.supply.earlier.standing(QUESTION):
            with read(self.supply.earlier.folder, public=False) as reader:
                for row in reader.rows(_WRITTEN, [stage, WRONG_TERM, self.options.language]):
                    found[row["case_hash"]].append(row)
        return found

    @functools.cached_property
    def _glossaries(self) -> dict[str, Glossary]:
        settled = defaultdict(list)
        for row in self.supply.earlier.outputs(GLOSSARY):
            settled[row["language"]].append(Term(term=row["term"], rendering=row["rendering"], avoid=row["avoid"]))
        return {
            to: Glossary(self.options.language or "", to, self.given[to], settled[to]) for to in self.options.targets
        }


def _is_outdated(case: Targeted, stored: Row) -> bool:
    """A text is if it breaks a term. A row that was dropped for its terms is if they have changed since."""
    if stored["text"] is not None:
        return bool(case.check_terms(stored["text"]))
    before = {(term["term"], term["rendering"], *term["forms"]) for term in stored["data"]["terms"]}
    return before != {(term.term, term.rendering, *term.forms) for term in case.terms}
