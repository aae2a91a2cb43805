"""The stages that translate each named query: list its key terms, settle their renderings, and then translate it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import regex
from pydantic import Field

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import RejectedDraft, StructuredOutput, list_length
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.core.hashing import digest
from folkways.core.records import FrozenModel
from folkways.graphs.revision import revision_graph
from folkways.knowledge.curricula import LearningOutcome
from folkways.knowledge.languages import has_script, language
from folkways.knowledge.words import letters_and_digits
from folkways.models.client import RoleClient
from folkways.recipes.cucu.graph import run_loop
from folkways.recipes.cucu.inputs import NAMED, SHARED_PROMPTS, Line, QuestionInput, QuestionOutput, check_question
from folkways.recipes.cucu.metrics import GLOSSARY, TERMS, TRANSLATION
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.terminology.cases import Terminology, TranslationCase, UserTerms
from folkways.recipes.cucu.terminology.phrases import contains, spelling
from folkways.recipes.cucu.upstream import CuCuUpstream, rendering_id
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage

_MOST_TERMS = 6
_LONGEST_TERM = 100


class KeyTerms(StructuredOutput):
    terms: list[Line] = list_length(0, _MOST_TERMS)


def terms_stage() -> Stage:
    return Stage(
        name=TERMS,
        cases=lambda _, earlier: [query.case(query.source, TERMS) for query in CuCuUpstream(earlier).named_queries],
        steps=[list_terms],
        incremental=True,
        roles=("author",),
        prompts=prompting.hashes("cucu/aim", "cucu/outcome", "cucu/terms"),
        forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).queries_to_come((NAMED,)), {"author": (1, 1)}),
    )


async def list_terms(scene: Scene) -> None:
    """Lists a query's distinct key terms, with those that are in its text first."""
    source: QuestionInput = scene.data
    prompt = prompting.user("cucu/terms", source=source, most=_MOST_TERMS)
    reply = await scene.models["author"].generate_structured([prompt], KeyTerms)
    usable = (term for term in reply.terms if any(map(str.isalpha, term)) and len(term) <= _LONGEST_TERM)
    distinct = {spelling(term): term for term in usable}.values()
    terms = sorted(distinct, key=lambda term: not contains(source.original, term, source.language))
    scene.output["terms"] = terms[:_MOST_TERMS]


class TermCase(FrozenModel):
    """A term to be rendered in the language `target`. `source.original` is a question that it was listed for."""

    source: QuestionInput
    term: str
    target: str


class Rendering(StructuredOutput):
    rendering: Line
    avoid: list[Line] = Field(min_length=0, max_length=5)


def glossary_stage(options: Options) -> Stage:
    """The stage with a case for each term and target language."""

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        by_id: dict[str, Case] = {}
        for done in earlier.done(TERMS):
            for term in done.output["terms"]:
                for target in options.targets:
                    by_id.setdefault(rendering_id(term, target), _term_case(term, target, done.case.data))
        # A term stays when a reviewer edits it out of its question, since other texts may have been held to it.
        place = options.model_dump(include={"country", "language"})
        for case_id, tags in earlier.stored_tags(GLOSSARY).items():
            source = QuestionInput(outcome=LearningOutcome(code=case_id, text=""), original=tags["term"], **place)
            case = _term_case(tags["term"], tags["language"], source)
            if case.hash == tags["key"] and tags["language"] in options.targets:
                by_id.setdefault(case_id, case)
        return sorted(by_id.values(), key=lambda case: case.id)

    def to_come(earlier: Upstream) -> int:
        lists = len(earlier.pending(TERMS)) + CuCuUpstream(earlier).queries_to_come((NAMED,))
        return lists * _MOST_TERMS * len(options.targets)

    async def run(scene: Scene) -> dict[str, Any]:
        output = await run_loop("rendering", Terminologist, options.revisions, scene)
        return {"term": scene.data.term, "language": scene.data.target} | output

    return revision_stage(
        name=GLOSSARY,
        cases=cases,
        graph=revision_graph("rendering", lenient=True),
        run=run,
        revisions=options.revisions,
        prompts=(*SHARED_PROMPTS, "cucu/term", "cucu/own_names", "cucu/rendering", "cucu/rendering_review"),
        to_come=to_come,
        incremental=False,
    )


def _term_case(term: str, target: str, source: QuestionInput) -> Case:
    """The fingerprint leaves out the question, so that a term is settled once as the data set grows."""
    key = digest(spelling(term), source.country, source.language, target)
    data = TermCase(source=source, term=term, target=target)
    tags = {"term": term, "language": target, "key": key}
    return Case(id=rendering_id(term, target), data=data, tags=tags, fingerprint=key)


@dataclass(frozen=True)
class Terminologist:
    """Writes, checks and grades one term's rendering in one language."""

    author: RoleClient
    critic: RoleClient
    case: TermCase

    @property
    def _prompt_values(self) -> dict[str, Any]:
        return {"source": self.case.source, "term": self.case.term, "target": language(self.case.target)}

    async def write(self, rounds: Sequence[RejectedDraft]) -> Rendering:
        task = prompting.user("cucu/rendering", **self._prompt_values)
        return await write_draft(self.author, [task], rounds, Rendering)

    def check(self, draft: Rendering) -> Problems:
        target = language(self.case.target)
        if not spelling(draft.rendering):
            return {"empty": "The rendering is empty."}
        if not has_script(draft.rendering, target):
            return {"wrong_language": f"The rendering is not in the script of {target.full_name}."}
        if len(draft.rendering) > _LONGEST_TERM or regex.search(r"[(（\[/|;]", draft.rendering):
            return {"several_forms": "Give one short rendering, with no gloss, brackets or alternative."}
        return {}

    async def review(self, draft: Rendering) -> dict[str, Grade]:
        points = ("own_name", "accuracy", "avoid")
        return await grade(self.critic, "cucu/rendering_review", points, draft=draft, **self._prompt_values)


def translation_stage(options: Options, user_terms: UserTerms) -> Stage:
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        upstream = CuCuUpstream(earlier, options.targets)
        terminology = Terminology(upstream, options, user_terms)
        ready = [
            query.case(terminology.translation_case(query, target), target, language=target)
            for query in upstream.named_queries
            for target in options.targets
            if upstream.has_terms(query, target)
        ]
        return list(terminology.with_fingerprints(TRANSLATION, ready))

    return revision_stage(
        name=TRANSLATION,
        cases=cases,
        graph=revision_graph(TRANSLATION, lenient=True),
        run=functools.partial(run_loop, TRANSLATION, Translator, options.revisions),
        revisions=options.revisions,
        prompts=(*SHARED_PROMPTS, "cucu/translation", "cucu/translation_review", "cucu/names", "cucu/own_names"),
        to_come=lambda earlier: CuCuUpstream(earlier, options.targets).translations_unplanned,
        # Any term of the data set may be in any query.
        incremental=False,
    )


@dataclass(frozen=True)
class Translator:
    """Writes, checks and grades one query's translation."""

    author: RoleClient
    critic: RoleClient
    case: TranslationCase

    async def write(self, rounds: Sequence[RejectedDraft]) -> QuestionOutput:
        task = prompting.user("cucu/translation", **self.case.prompt_values)
        return await write_draft(self.author, [task], rounds, QuestionOutput)

    def check(self, draft: QuestionOutput) -> Problems:
        source, target = self.case.source, language(self.case.target)
        problems: Problems = {}
        # The detector cannot tell every two languages apart, and a copy is the commonest fault.
        if target.base != source.tongue.base and letters_and_digits(draft.question) == letters_and_digits(
            source.original
        ):
            problems["wrong_language"] = f"It is not translated. Write it in {target.full_name}."
        return problems | check_question(draft.question, target) | self.case.check_terms(draft.question)

    async def review(self, draft: QuestionOutput) -> dict[str, Grade]:
        points = ("fidelity", "fluency", "names")
        return await grade(self.critic, "cucu/translation_review", points, draft=draft, **self.case.prompt_values)
