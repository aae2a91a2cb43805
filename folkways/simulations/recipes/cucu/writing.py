"""The stages in which the author writes: questions, paraphrases, variants and translations."""

from collections.abc import Callable, Sequence
from typing import Any

from folkways.agents.cucu import questions, variants
from folkways.agents.cucu.sources import Source
from folkways.eval.cucu import PARAPHRASE, QUESTION, TRANSLATION, VARIANT
from folkways.graphs.questions import Desk, question_graph, write_question
from folkways.graphs.revision import Errand, Kept, best_of, revision_graph, task_at
from folkways.graphs.tracing import Graph
from folkways.knowledge.languages import language
from folkways.knowledge.scenarios import Part
from folkways.simulations.recipe import Earlier, Item, Scene, Stage
from folkways.simulations.recipes.cucu.options import Options
from folkways.simulations.recipes.cucu.supply import Supply
from folkways.simulations.stages import revising


class Translating(Part):
    source: Source
    target: str


def record(scene: Scene, kept: Kept[Any]) -> dict[str, Any]:
    """How the loop ended, for the episode's output."""
    if kept.problems:
        scene.flags.add("unpassed")
    return {
        "passed": not kept.problems,
        "revisions": kept.revisions,
        "scores": dict(kept.scores),
        "problems": dict(kept.problems),
    }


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


def translation_stage(options: Options) -> Stage:
    def cases(supply: Supply) -> list[Item]:
        return [
            text.item(target, Translating(source=text.source, target=target), language=target)
            for text in supply.queries
            if text.tags["variant"] == variants.NAMED
            for target in options.targets
        ]

    def to_come(supply: Supply) -> int:
        return supply.queries_to_come((variants.NAMED,)) * supply.targets

    graph = revision_graph(TRANSLATION, True)
    return _stage(TRANSLATION, options, cases, to_come, graph, _translate, variants.TRANSLATION_PROMPTS)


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
        return Supply(earlier, len(options.targets))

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
    case: Translating = scene.case
    desk = variants.Translator(scene.voices["author"], scene.voices["critic"], case.source, language(case.target))
    return await best_of(TRANSLATION, Errand(scene.tape, revisions, task_at(desk)))
