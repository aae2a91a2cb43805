"""The benchmark recipe: one stage, which asks each question and is scored by code."""

from collections.abc import Sequence
from typing import Self

from pydantic import model_validator

from folkways.agents import prompting
from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, Message, Reply, Turn
from folkways.core.validation import Names
from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from folkways.knowledge.benchmarks.items import BenchmarkItem
from folkways.knowledge.sampling import stratified
from folkways.knowledge.words import folded
from folkways.models.base import ModelCallError
from folkways.recipes.benchmark import metrics
from folkways.recipes.benchmark.answers import choices
from folkways.simulations.recipe import Case, Pipeline, Recipe, SamplingDefaults, Scene, Score, Scorer, Stage

_SUBGROUPS = ("benchmark", "category", "culture", "language")


class Options(CustomTableOptions):
    """What --set takes: the benchmarks' files or folders in `data`, and filters on their questions."""

    data: Names = ()
    cultures: Names = ()
    categories: Names = ()
    languages: Names = ()

    @model_validator(mode="after")
    def _has_data(self) -> Self:
        if not self.data:
            raise ValueError("needs a benchmark's file or folder. Add --set data=PATH")
        return self


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    items = read_benchmark_items(options.data, options)
    for option, tag in (("cultures", "culture"), ("categories", "category"), ("languages", "language")):
        items = _filter_by_tag(items, option, tag, getattr(options, option))
    constants = metrics.commonest_answers(items)
    sample = stratified(items, lambda item: (item.benchmark, item.category, item.culture), seed, limit)
    dimensions = tuple(name for name in _SUBGROUPS if len({getattr(item, name) for item in sample}) > 1)
    cases = [_case(item) for item in sample]
    version = digest(choices.VERSION, metrics.SCORES, constants)

    async def mark(scene: Scene) -> Score:
        return metrics.mark(scene.data, scene.turns[1::2], constants[scene.data.benchmark])

    stage = Stage(
        name=metrics.STAGE,
        cases=lambda *_: cases,
        steps=[ask],
        roles=(ASSISTANT,),
        estimate_calls=_estimate_calls,
        prompts=prompting.hashes("quiz/choice", "quiz/each", "quiz/short", "quiz/label"),
        scorers=(Scorer(name="key", version=version, metrics=metrics.SCORES, score=mark, role=CODE),),
        contamination_text=lambda item: item.text,
    )
    card = metrics.scorecard({q.benchmark: q.options for q in sample if q.kind == "label"}, dimensions)
    notes = [
        f"Questions and keys are those of {', '.join(constants)}. The prompts and the reading of answers are "
        "Folkways' own, so scores can differ from published ones.",
    ]
    if len(constants) > 1:
        notes.append("The overall figures pool all questions, so the largest benchmark weighs most.")
    return Pipeline(stages=(stage,), scorecard=card, notes=notes)


def _estimate_calls(item: BenchmarkItem) -> dict[str, tuple[int, int]]:
    calls = len(item.options) if item.kind == "each" else 1
    return {ASSISTANT: (calls, calls)}


def _filter_by_tag(items: list[BenchmarkItem], option: str, tag: str, wanted: Sequence[str]) -> list[BenchmarkItem]:
    """Keeps the items with a wanted value of the tag. A benchmark that does not have that tag is kept whole."""
    known = {getattr(item, tag) for item in items} - {""}
    for name in wanted:
        if folded(name) not in map(folded, known):
            raise ConfigError(f"Option {option}: no question has '{name}'. {suggest(name, known)}")
    names = set(map(folded, wanted))
    tagged = {item.benchmark for item in items if wanted and getattr(item, tag)}
    return [item for item in items if item.benchmark not in tagged or folded(getattr(item, tag)) in names]


def _case(item: BenchmarkItem) -> Case:
    tags = {name: getattr(item, name) for name in _SUBGROUPS if getattr(item, name)}
    # BLEnD and CulturalBench ask one question in two forms.
    family = next((name for name in ("BLEnD", "CulturalBench") if item.benchmark.startswith(name)), item.benchmark)
    return Case(id=item.id, data=item, cluster=f"{family}/{item.group}", tags=tags)


async def ask(scene: Scene) -> None:
    """Sends each of the prompts in a conversation of its own."""
    for phase, message in enumerate(prompts_for(scene.data)):
        scene.turns.append(Turn(speaker="user", text=message.content, phase=phase))
        try:
            reply = await scene.models[ASSISTANT].new_conversation().generate([message])
        except ModelCallError as error:
            # Silence is an unreadable answer, and would be the same on each retry.
            if error.cause != "empty_reply":
                raise
            reply = Reply(text="")
        scene.turns.append(reply.turn(phase))


def prompts_for(item: BenchmarkItem) -> list[Message]:
    """The messages that put a question. None holds the key."""
    keyless = item.model_copy(update={"right": ()})
    if item.kind == "each":
        return [prompting.user("quiz/each", quiz=keyless, option=option) for option in item.options]
    return [prompting.user(f"quiz/{item.kind}", quiz=keyless)]


RECIPE = Recipe(
    options=Options,
    sampling={ASSISTANT: SamplingDefaults(0.0)},
    build=build,
    token_estimates={ASSISTANT: (150, 5)},
    demo_model_limits={ASSISTANT: {"max_tokens": 24}},
)
