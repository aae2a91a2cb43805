"""The stage in which each answering model answers each query at three levels."""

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
from folkways.simulations.recipes.cucu.supply import Supply
from folkways.simulations.recipes.cucu.writing import record
from folkways.simulations.stages import revising
from folkways.text import digest


def pair_stage(options: Options) -> Stage:
    def cases(earlier: Earlier) -> list[Item]:
        supply = Supply(earlier, len(options.targets))
        # By outcome, so that a run which stops early has whole outcomes, in every language.
        return [
            text.item(level, answers.Order(source=text.source, target=text.tags["language"], level=level), level=level)
            for text in sorted((*supply.queries, *supply.translations), key=lambda text: text.id)
            for level in answers.LEVELS
        ]

    def to_come(earlier: Earlier) -> int:
        supply = Supply(earlier, len(options.targets))
        return (supply.queries_to_come() + supply.translations_to_come) * len(answers.LEVELS)

    async def play(scene: Scene) -> dict[str, Any]:
        order: answers.Order = scene.case
        desk = answers.Answerer(scene.voices[ASSISTANT], scene.voices["critic"], order)
        scene.turns.append(Turn(speaker="user", text=order.source.original))
        task = task_at(desk)
        kept = await best_of("answer", Errand(scene.tape, options.revisions, task))
        scene.turns.append(Turn(speaker="assistant", text=kept.draft.text))
        return record(scene, kept)

    loop = PAIR, revision_graph("answer", True), cases, play, options.revisions, answers.PROMPTS, to_come
    return revising(*loop, (ASSISTANT, "critic"), criteria=criteria() if options.judged else (), exchanges=1)


def criteria() -> tuple[Criterion, ...]:
    version = digest(prompting.hashes(*answers.JUDGE_PROMPTS))
    return (Criterion("quality", version, tuple(metric.name for metric in METRICS), _rate),)


async def _rate(voice: Voice, order: answers.Order, episode: Episode) -> Finding:
    return await answers.rate(voice, order, episode.turns[-1].text)
