"""The stages that list each query's key terms and settle their renderings, and the cases that must keep to them."""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import Row
from folkways.graphs.revision import RevisionContext, revise_keep_best, revision_graph, steps_of_writer
from folkways.knowledge.curricula import LearningOutcome
from folkways.recipes.cucu.agents import terms
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.agents.terms import MOST_TERMS, WRONG_TERM, TermCase, TranslationCase
from folkways.recipes.cucu.agents.variants import NAMED
from folkways.recipes.cucu.glossary import Glossary, Term
from folkways.recipes.cucu.metrics import GLOSSARY, QUESTION, TERMS
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.phrases import spelling
from folkways.recipes.cucu.stages.upstream import CuCuUpstream, QuestionDraft, record, rendering_id
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage
from folkways.store.reader import open_reader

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
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [text.item(TERMS, text.source) for text in CuCuUpstream(earlier).named]

    async def list_terms(scene: Scene) -> None:
        scene.output["terms"] = await terms.list_terms(scene.models["author"], scene.data)

    return Stage(
        name=TERMS,
        cases=cases,
        steps=[list_terms],
        incremental=True,
        roles=("author",),
        prompts=prompting.hashes(*terms.LIST_PROMPTS),
        forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).queries_to_come((NAMED,)), _ONE_CALL),
    )


def glossary_stage(options: Options) -> Stage:
    """A case for each term and target. Its id leaves out the question, so a term is settled once as the set grows."""

    def item(term: str, target: str, source: QuestionInput) -> Case:
        key = digest(spelling(term), source.country, source.language, target)
        name, tags = rendering_id(term, target), {"term": term, "language": target, "key": key}
        return Case(id=name, data=TermCase(source=source, term=term, target=target), tags=tags, fingerprint=key)

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        found: dict[str, Case] = {}
        for done in earlier.done(TERMS):
            for own in (item(term, to, done.case.data) for term in done.output["terms"] for to in options.targets):
                found.setdefault(own.id, own)
        # A term stays when a reviewer edits it out of its question, since other texts may have been held to it.
        place = options.model_dump(include={"country", "language"})
        for name, tags in sorted(earlier.stored_tags(GLOSSARY).items()):
            source = QuestionInput(outcome=LearningOutcome(code=name, text=""), original=tags["term"], **place)
            own = item(tags["term"], tags["language"], source)
            if own.hash == tags["key"] and tags["language"] in options.targets:
                found.setdefault(name, own)
        return sorted(found.values(), key=lambda own: own.id)

    def to_come(earlier: Upstream) -> int:
        lists = len(earlier.pending(TERMS)) + CuCuUpstream(earlier).queries_to_come((NAMED,))
        return lists * MOST_TERMS * len(options.targets)

    async def run(scene: Scene) -> dict[str, Any]:
        case: TermCase = scene.data
        desk = terms.Terminologist(scene.models["author"], scene.models["critic"], case)
        kept = await revise_keep_best(
            "rendering", RevisionContext(scene.call_log, options.revisions, steps_of_writer(desk))
        )
        return {"term": case.term, "language": case.target} | dict(kept.draft) | record(scene, kept)

    return revision_stage(
        name=GLOSSARY,
        cases=cases,
        graph=revision_graph("rendering", True),
        run=run,
        revisions=options.revisions,
        prompts=terms.RENDERING_PROMPTS,
        to_come=to_come,
        incremental=False,
    )


@dataclass(frozen=True)
class Terminology:
    """The set's terms, as far as the earlier stages have settled them."""

    upstream: CuCuUpstream
    options: Options
    given: Given

    def case(self, query: QuestionDraft, target: str) -> TranslationCase:
        glossary = self._glossaries[target]
        found = glossary.terms_in(query.source.original, self.upstream.listed.get(query.id, ()))
        return TranslationCase(source=query.source, target=target, terms=found, glossary=glossary)

    def related(self, query: QuestionDraft, case: TranslationCase) -> tuple[Term, ...]:
        """The terms that an answer may need beside the question's: those listed with it, and its outcome's."""
        glossary, outcome = self._glossaries[case.target], query.source.outcome
        listed = (glossary.terms.get(spelling(term)) for term in self.upstream.listed.get(query.id, ()))
        found = (*filter(None, listed), *glossary.terms_in(f"{outcome.text} {outcome.standard}"))
        return tuple(term for term in dict.fromkeys(found) if term not in case.terms)

    def current(self, stage: str, items: Sequence[Case], version: object = None) -> Iterator[Case]:
        """The items, each under the first of its hashes that has no stored text at odds with the terms.

        A hash leaves the terms out. So a new or changed term costs only the finished texts that break it.
        """
        stored = self._stored(stage)
        for item in items:
            case = item.data.model_dump(mode="json", exclude_defaults=True, exclude={"terms", "related"})
            key = digest(item.id, case, version)
            while any(_is_outdated(item.data, row) for row in stored.get(key, ())):
                key = digest(key)
            yield dataclasses.replace(item, fingerprint=key)

    def _stored(self, stage: str) -> dict[str, list[Row]]:
        found = defaultdict(list)
        if self.upstream.earlier.stored_tags(QUESTION):
            with open_reader(self.upstream.earlier.folder, public=False) as reader:
                for row in reader.rows(_WRITTEN, [stage, WRONG_TERM, self.options.language]):
                    found[row["case_hash"]].append(row)
        return found

    @functools.cached_property
    def _glossaries(self) -> dict[str, Glossary]:
        settled = defaultdict(list)
        for row in self.upstream.earlier.outputs(GLOSSARY):
            settled[row["language"]].append(Term(term=row["term"], rendering=row["rendering"], avoid=row["avoid"]))
        return {
            to: Glossary(self.options.language or "", to, self.given[to], settled[to]) for to in self.options.targets
        }


def _is_outdated(case: TranslationCase, stored: Row) -> bool:
    """A text is if it breaks a term. A row that was dropped for its terms is if they have changed since."""
    if stored["text"] is not None:
        return bool(case.check_terms(stored["text"]))
    before = {(term["term"], term["rendering"], *term["forms"]) for term in stored["data"]["terms"]}
    return before != {(term.term, term.rendering, *term.forms) for term in case.terms}
