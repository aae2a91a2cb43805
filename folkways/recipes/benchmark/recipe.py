"""Outside benchmarks: each question is put to each assistant, and code marks the answer against the key."""

import functools
from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import model_validator

from folkways.agents import prompting
from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, Reply, Turn
from folkways.core.validation import Names
from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from folkways.knowledge.benchmarks.items import BenchmarkItem
from folkways.knowledge.sampling import stratified
from folkways.knowledge.words import folded
from folkways.models.base import ModelCallError
from folkways.models.client import SamplingDefaults
from folkways.recipes.benchmark import messages, metrics
from folkways.recipes.benchmark.answers import choices
from folkways.simulations.recipe import Case, Pipeline, Recipe, Scene, Score, Scorer, Stage

_SUBGROUPS = ("benchmark", "category", "culture", "language")


class Options(CustomTableOptions):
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
    quizzes = read_benchmark_items(options.data, options)
    for option, tag in (("cultures", "culture"), ("categories", "category"), ("languages", "language")):
        quizzes = _among(quizzes, option, tag, getattr(options, option))
    constants = metrics.commonest(quizzes)
    sample = stratified(quizzes, lambda quiz: (quiz.benchmark, quiz.category, quiz.culture), seed, limit)
    dimensions = tuple(name for name in _SUBGROUPS if len({getattr(quiz, name) for quiz in sample}) > 1)
    items = list(map(_item, sample))
    version, mark = digest(choices.VERSION, metrics.SCORES, constants), functools.partial(_mark, constants)
    stage = Stage(
        name=metrics.STAGE,
        cases=lambda _, earlier: items,
        steps=[ask],
        roles=(ASSISTANT,),
        estimate_calls=lambda quiz: {ASSISTANT: (len(quiz.options),) * 2 if quiz.kind == "each" else (1, 1)},
        prompts=prompting.hashes(*messages.PROMPTS),
        scorers=(Scorer(name="key", version=version, metrics=metrics.SCORES, score=mark, role=CODE),),
        contamination_text=lambda quiz: quiz.text,
    )
    card = metrics.scorecard({q.benchmark: q.options for q in sample if q.kind == "label"}, dimensions)
    notes = [
        f"Questions and keys are those of {', '.join(constants)}. The prompts and the reading of answers are "
        "Folkways' own, so scores can differ from published ones.",
        *["The overall figures pool all questions, so the largest benchmark weighs most."] * (len(constants) > 1),
    ]
    return Pipeline(stages=(stage,), scorecard=card, notes=tuple(notes))


def _among(quizzes: list[BenchmarkItem], option: str, tag: str, wanted: Sequence[str]) -> list[BenchmarkItem]:
    """A benchmark that does not name its questions' culture, say, is kept whole."""
    known, names = {getattr(quiz, tag) for quiz in quizzes} - {""}, set(map(folded, wanted))
    for name in (name for name in wanted if folded(name) not in map(folded, known)):
        raise ConfigError(f"Option {option}: no question has '{name}'. {suggest(name, known)}")
    tagged = {quiz.benchmark for quiz in quizzes if wanted and getattr(quiz, tag)}
    return [quiz for quiz in quizzes if quiz.benchmark not in tagged or folded(getattr(quiz, tag)) in names]


def _item(quiz: BenchmarkItem) -> Case:
    tags = {name: getattr(quiz, name) for name in _SUBGROUPS if getattr(quiz, name)}
    # BLEnD and CulturalBench ask one question in two forms.
    family = next((name for name in ("BLEnD", "CulturalBench") if quiz.benchmark.startswith(name)), quiz.benchmark)
    return Case(id=quiz.id, data=quiz, cluster=f"{family}/{quiz.group}", tags=tags)


async def ask(scene: Scene) -> None:
    for phase, message in enumerate(messages.prompts_for(scene.data)):
        scene.turns.append(Turn(speaker="user", text=message.content, phase=phase))
        try:
            reply = await scene.models[ASSISTANT].new_conversation().generate([message])
        except ModelCallError as error:
            # Silence is an unreadable answer, and would be the same on each retry.
            if error.cause != "empty_reply":
                raise
            reply = Reply(text="")
        scene.turns.append(reply.turn(phase))


async def _mark(constants: Mapping[str, str], scene: Scene) -> Score:
    return Score(*metrics.mark(scene.data, scene.turns[1::2], constants[scene.data.benchmark]))


RECIPE = Recipe(
    options=Options,
    sampling={ASSISTANT: SamplingDefaults(0.0)},
    build=build,
    token_estimates={ASSISTANT: (150, 5)},
    demo_model_limits={ASSISTANT: {"max_tokens": 24}},
)
