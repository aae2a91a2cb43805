"""The stages in which the author writes: questions, paraphrases, variants and translations."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from folkways.agents.cucu import questions, variants
from folkways.agents.cucu.sources import Source
from folkways.eval.cucu import PARAPHRASE, QUESTION, TRANSLATION, VARIANT
from folkways.graphs.questions import Desk, question_graph, write_question
from folkways.graphs.revision import Errand, Kept, best_of, revision_graph, task_at
from folkways.graphs.tracing import Graph
from folkways.simulations.recipe import Earlier, Item, Scene, Stage
from folkways.simulations.recipes.cucu.options import Options
from folkways.simulations.recipes.cucu.supply import Supply, record
from folkways.simulations.recipes.cucu.terms import Given, Terminology
from folkways.simulations.stages import revising


def question_stage(options: Options, sources: Sequence[Source]) -> Stage:
    items = [
        Item(s.outcome.code, s, s.outcome.code, s.outcome.model_dump(include={"code", "subject", "grade"}))
        for s in sources
    ]
    prompts = (*questions.PROMPTS, "cucu/question")
    return _stage(QUESTION, options, lambda supply: items, lambda supply: 0, question_graph(), _ask, prompts, filters=1)


def paraphrase_stage(options: Options) -> Stage:
    def cases(supply: Supply) -> list[Item]:
        return [
            text.item(name, text.source.asking(text.source.original, tone), wording=name)
            for text in supply.questions
            for name, tone in questions.TONES.items()
        ]

    def to_come(supply: Supply) -> int:
        return supply.questions_to_come * len(questions.TONES)

    prompts = (*questions.PROMPTS, "cucu/paraphrase")
    return _stage(PARAPHRASE, options, cases, to_come, question_graph(), _ask, prompts, filters=1)


def variant_stage(options: Options) -> Stage:
    def cases(supply: Supply) -> list[Item]:
        return [text.item(None, text.source) for text in supply.wordings]

    graph = revision_graph("variants", True)
    return _stage(VARIANT, options, cases, lambda supply: supply.wordings_to_come, graph, _vary, variants.PROMPTS)


def translation_stage(options: Options, given: Given) -> Stage:
    def cases(supply: Supply) -> list[Item]:
        terminology = Terminology(supply, options, given)
        items = [
            text.item(target, terminology.case(text, target), language=target)
            for text in supply.named
            for target in options.targets
            if supply.has_terms(text, target)
        ]
        return list(terminology.current(TRANSLATION, items))

    def to_come(supply: Supply) -> int:
        return supply.translations_unplanned

    graph = revision_graph(TRANSLATION, True)
    stage = _stage(TRANSLATION, options, cases, to_come, graph, _translate, variants.TRANSLATION_PROMPTS)
    # Any term of the set may be in any query.
    return dataclasses.replace(stage, waits=True)


def _stage(
    name: str,
    options: Options,
    cases: Callable[[Supply], Sequence[Item]],
    to_come: Callable[[Supply], int],
    graph: Graph,
    write: Callable[[Scene, int], Any],
    prompts: Sequence[str],
    filters: int = 0,
) -> Stage:
    def supply(earlier: Earlier) -> Supply:
        return Supply(earlier, options.targets)

    async def play(scene: Scene) -> dict[str, Any]:
        kept = await write(scene, options.revisions)
        return dict(kept.draft) | record(scene, kept)

    loop = name, graph, lambda e: cases(supply(e)), play, options.revisions, prompts, lambda e: to_come(supply(e))
    return revising(*loop, filters=filters)


async def _ask(scene: Scene, revisions: int) -> Kept[Any]:
    asker = questions.Asker(scene.voices["author"], scene.voices["critic"], scene.case)
    return await write_question(Desk(scene.tape, revisions, asker))


async def _vary(scene: Scene, revisions: int) -> Kept[Any]:
    desk = variants.Varier(scene.voices["author"], scene.voices["critic"], scene.case)
    return await best_of("variants", Errand(scene.tape, revisions, task_at(desk)))


async def _translate(scene: Scene, revisions: int) -> Kept[Any]:
    desk = variants.Translator(scene.voices["author"], scene.voices["critic"], scene.case)
    return await best_of(TRANSLATION, Errand(scene.tape, revisions, task_at(desk)))
