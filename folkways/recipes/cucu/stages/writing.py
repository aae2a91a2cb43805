"""The stages in which the author writes: questions, paraphrases, variants and translations."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from folkways.graphs.nodes import Graph
from folkways.graphs.revision import RevisionContext, RevisionResult, revise_keep_best, revision_graph, steps_of_writer
from folkways.recipes.cucu.agents import questions, variants
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.graph import QuestionContext, question_graph, write_question
from folkways.recipes.cucu.metrics import PARAPHRASE, QUESTION, TRANSLATION, VARIANT
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.terminology import Given, Terminology
from folkways.recipes.cucu.stages.upstream import CuCuUpstream, record
from folkways.simulations.recipe import Case, Scene, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage


def question_stage(options: Options, sources: Sequence[QuestionInput]) -> Stage:
    items = [
        Case(
            id=s.outcome.code,
            data=s,
            tags=s.outcome.model_dump(include={"code", "subject", "grade"}),
        )
        for s in sources
    ]
    prompts = (*questions.PROMPTS, "cucu/question")
    return _stage(
        QUESTION, options, lambda upstream: items, lambda upstream: 0, question_graph(), _ask, prompts, filters=1
    )


def paraphrase_stage(options: Options) -> Stage:
    def cases(upstream: CuCuUpstream) -> list[Case]:
        return [
            text.item(name, text.source.asking(text.source.original, tone), wording=name)
            for text in upstream.questions
            for name, tone in questions.TONES.items()
        ]

    def to_come(upstream: CuCuUpstream) -> int:
        return upstream.questions_to_come * len(questions.TONES)

    prompts = (*questions.PROMPTS, "cucu/paraphrase")
    return _stage(PARAPHRASE, options, cases, to_come, question_graph(), _ask, prompts, filters=1)


def variant_stage(options: Options) -> Stage:
    def cases(upstream: CuCuUpstream) -> list[Case]:
        return [text.item(None, text.source) for text in upstream.wordings]

    graph = revision_graph("variants", True)
    return _stage(VARIANT, options, cases, lambda upstream: upstream.wordings_to_come, graph, _vary, variants.PROMPTS)


def translation_stage(options: Options, given: Given) -> Stage:
    def cases(upstream: CuCuUpstream) -> list[Case]:
        terminology = Terminology(upstream, options, given)
        items = [
            text.item(target, terminology.case(text, target), language=target)
            for text in upstream.named
            for target in options.targets
            if upstream.has_terms(text, target)
        ]
        return list(terminology.current(TRANSLATION, items))

    def to_come(upstream: CuCuUpstream) -> int:
        return upstream.translations_unplanned

    graph = revision_graph(TRANSLATION, True)
    stage = _stage(TRANSLATION, options, cases, to_come, graph, _translate, variants.TRANSLATION_PROMPTS)
    # Any term of the set may be in any query.
    return dataclasses.replace(stage, incremental=False)


def _stage(
    name: str,
    options: Options,
    cases: Callable[[CuCuUpstream], Sequence[Case]],
    to_come: Callable[[CuCuUpstream], int],
    graph: Graph,
    write: Callable[[Scene, int], Any],
    prompts: Sequence[str],
    filters: int = 0,
) -> Stage:
    def upstream(earlier: Upstream) -> CuCuUpstream:
        return CuCuUpstream(earlier, options.targets)

    async def run(scene: Scene) -> dict[str, Any]:
        kept = await write(scene, options.revisions)
        return dict(kept.draft) | record(scene, kept)

    return revision_stage(
        name=name,
        cases=lambda _, earlier: cases(upstream(earlier)),
        graph=graph,
        run=run,
        revisions=options.revisions,
        prompts=prompts,
        to_come=lambda earlier: to_come(upstream(earlier)),
        filters=filters,
    )


async def _ask(scene: Scene, revisions: int) -> RevisionResult[Any]:
    asker = questions.QuestionWriter(scene.models["author"], scene.models["critic"], scene.data)
    return await write_question(QuestionContext(scene.call_log, revisions, asker))


async def _vary(scene: Scene, revisions: int) -> RevisionResult[Any]:
    desk = variants.VariantWriter(scene.models["author"], scene.models["critic"], scene.data)
    return await revise_keep_best("variants", RevisionContext(scene.call_log, revisions, steps_of_writer(desk)))


async def _translate(scene: Scene, revisions: int) -> RevisionResult[Any]:
    desk = variants.Translator(scene.models["author"], scene.models["critic"], scene.data)
    return await revise_keep_best(TRANSLATION, RevisionContext(scene.call_log, revisions, steps_of_writer(desk)))
