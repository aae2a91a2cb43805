"""Outside benchmarks: each question is put to each assistant, and code marks the answer against the key."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import model_validator

from folkways.agents import prompting, quizzing
from folkways.agents.judges import Finding
from folkways.errors import ConfigError, suggest
from folkways.eval import answers, benchmark
from folkways.eval.scorecard import CODE
from folkways.graphs.sequence import perform, sequence_graph
from folkways.knowledge.benchmarks.custom import Asking
from folkways.knowledge.benchmarks.detection import read_quizzes
from folkways.knowledge.benchmarks.questions import Quiz
from folkways.knowledge.sampling import stratified
from folkways.knowledge.words import folded
from folkways.models.base import CallFailed
from folkways.models.voice import Sampling
from folkways.records import Episode, Reply, Turn
from folkways.simulations.recipe import ASSISTANT, Criterion, Design, Item, Recipe, Scene, Stage
from folkways.text import digest
from folkways.validation import Names

_SUBGROUPS = ("benchmark", "category", "culture", "language")


class Options(Asking):
    data: Names = ()
    cultures: Names = ()
    categories: Names = ()
    languages: Names = ()

    @model_validator(mode="after")
    def _has_data(self) -> Self:
        if not self.data:
            raise ValueError("needs a benchmark's file or folder. Add --set data=PATH")
        return self


def design(options: Options, seed: int, limit: int | None) -> Design:
    quizzes = read_quizzes(options.data, options)
    for option, tag in (("cultures", "culture"), ("categories", "category"), ("languages", "language")):
        quizzes = _among(quizzes, option, tag, getattr(options, option))
    constants = benchmark.commonest(quizzes)
    sample = stratified(quizzes, lambda quiz: (quiz.benchmark, quiz.category, quiz.culture), seed, limit)
    dimensions = tuple(name for name in _SUBGROUPS if len({getattr(quiz, name) for quiz in sample}) > 1)
    items = list(map(_item, sample))
    version, give = digest(answers.VERSION, benchmark.SCORES, constants), functools.partial(_mark, constants)
    stage = Stage(
        name=benchmark.STAGE,
        cases=lambda earlier: items,
        graph=sequence_graph("ask"),
        play=_play,
        roles=(ASSISTANT,),
        calls=lambda quiz: {ASSISTANT: (len(quiz.options),) * 2 if quiz.kind == "each" else (1, 1)},
        prompts=prompting.hashes(*quizzing.PROMPTS),
        criteria=(Criterion("key", version, benchmark.SCORES, give, role=CODE),),
        asks=lambda quiz: quiz.text,
    )
    card = benchmark.scorecard({q.benchmark: q.options for q in sample if q.kind == "label"}, dimensions)
    notes = [
        f"Questions and keys are those of {', '.join(constants)}. The prompts and the reading of answers are "
        "Folkways' own, so scores can differ from published ones.",
        *["The overall figures pool all questions, so the largest benchmark weighs most."] * (len(constants) > 1),
    ]
    return Design((stage,), card, tuple(notes))


def _among(quizzes: list[Quiz], option: str, tag: str, wanted: Sequence[str]) -> list[Quiz]:
    """A benchmark that does not name its questions' culture, say, is kept whole."""
    known, names = {getattr(quiz, tag) for quiz in quizzes} - {""}, set(map(folded, wanted))
    for name in (name for name in wanted if folded(name) not in map(folded, known)):
        raise ConfigError(f"Option {option}: no question has '{name}'. {suggest(name, known)}")
    tagged = {quiz.benchmark for quiz in quizzes if wanted and getattr(quiz, tag)}
    return [quiz for quiz in quizzes if quiz.benchmark not in tagged or folded(getattr(quiz, tag)) in names]


def _item(quiz: Quiz) -> Item:
    tags = {name: getattr(quiz, name) for name in _SUBGROUPS if getattr(quiz, name)}
    # BLEnD and CulturalBench ask one question in two forms.
    family = next((name for name in ("BLEnD", "CulturalBench") if quiz.benchmark.startswith(name)), quiz.benchmark)
    return Item(quiz.id, quiz, f"{family}/{quiz.group}", tags)


async def _play(scene: Scene) -> dict[str, Any]:
    async def ask() -> None:
        for phase, message in enumerate(quizzing.prompts_for(scene.case)):
            scene.turns.append(Turn(speaker="user", text=message.content, phase=phase))
            try:
                reply = await scene.voices[ASSISTANT].afresh().say([message])
            except CallFailed as error:
                # Silence is an unreadable answer, and would be the same on each retry.
                if error.cause != "empty_reply":
                    raise
                reply = Reply(text="")
            scene.turns.append(reply.turn(phase))

    await perform(scene.tape, ask=ask)
    return {}


async def _mark(constants: Mapping[str, str], voice: None, quiz: Quiz, episode: Episode) -> Finding:
    return Finding(*benchmark.mark(quiz, episode.turns[1::2], constants[quiz.benchmark]))


RECIPE = Recipe(
    name="benchmark",
    options=Options,
    roles={ASSISTANT: Sampling(0.0)},
    design=design,
    typical={ASSISTANT: (150, 5)},
    small={ASSISTANT: {"max_tokens": 24}},
)
