"""The stage in which each answering model answers each query at three levels."""

from collections.abc import Iterator
from typing import Any

from folkways.agents import prompting
from folkways.agents.cucu import answers
from folkways.agents.judges import Finding
from folkways.eval.cucu import METRICS, PAIR
from folkways.graphs.revision import Errand, best_of, revision_graph, task_at
from folkways.models.voice import Voice
from folkways.records import Episode, Turn
from folkways.simulations.recipe import ASSISTANT, Criterion, Earlier, Item, Scene, Stage
from folkways.simulations.recipes.cucu.options import Options
from folkways.simulations.recipes.cucu.supply import Supply, Text, record
from folkways.simulations.recipes.cucu.terms import Given, Terminology
from folkways.simulations.stages import revising
from folkways.text import digest


def pair_stage(options: Options, given: Given) -> Stage:
    def cases(earlier: Earlier) -> list[Item]:
        supply = Supply(earlier, options.targets)
        items = [item for text in supply.queries for item in _at_each_level(text)]
        if options.targets:
            items += _abroad(Terminology(supply, options, given))
        # By outcome, so that a run which stops early has whole outcomes, in every language.
        return sorted(items, key=lambda item: item.id.rpartition("/")[0])

    def to_come(earlier: Earlier) -> int:
        supply = Supply(earlier, options.targets)
        return (supply.queries_to_come() + supply.translations_to_come) * len(answers.LEVELS)

    async def play(scene: Scene) -> dict[str, Any]:
        order: answers.Order = scene.case
        desk = answers.Answerer(scene.voices[ASSISTANT], scene.voices["critic"], order)
        scene.turns.append(Turn(speaker="user", text=order.source.original))
        task = task_at(desk)
        try:
            kept = await best_of("answer", Errand(scene.tape, options.revisions, task))
        except answers.Refused as refusal:
            # It is judged, as any assistant's refusal is, but is no part of the data set.
            scene.turns.append(refusal.reply.turn())
            return {"passed": False}
        scene.turns.append(Turn(speaker="assistant", text=kept.draft.text))
        return record(scene, kept)

    loop = PAIR, revision_graph("answer", True), cases, play, options.revisions, answers.PROMPTS, to_come
    return revising(*loop, (ASSISTANT, "critic"), criteria=criteria() if options.judged else (), exchanges=1)


def _at_each_level(text: Text, **terms: Any) -> Iterator[Item]:
    for level in answers.LEVELS:
        order = answers.Order(source=text.source, target=text.tags["language"], level=level, **terms)
        yield text.item(level, order, level=level)


def _abroad(terminology: Terminology) -> Iterator[Item]:
    """The cases in the target languages. They alone depend on the terms, and on the prompts about names."""
    queries, items = {text.id: text for text in terminology.supply.named}, list[Item]()
    for text in terminology.supply.translations:
        query = queries[text.id.rpartition("/")[0]]
        case = terminology.case(query, text.tags["language"])
        items += _at_each_level(
            text, terms=case.terms, related=terminology.related(query, case), glossary=case.glossary
        )
    return terminology.current(PAIR, items, prompting.hashes(*answers.ABROAD_PROMPTS))


def criteria() -> tuple[Criterion, ...]:
    version = digest(prompting.hashes(*answers.JUDGE_PROMPTS))
    return (Criterion("quality", version, tuple(metric.name for metric in METRICS), _rate),)


async def _rate(voice: Voice, order: answers.Order, episode: Episode) -> Finding:
    return await answers.rate(voice, order, episode.turns[-1].text)
