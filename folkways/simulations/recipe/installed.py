"""Another package's recipe, put into the engine's terms."""

import contextlib
import functools
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint
from typing import Any, NoReturn, get_origin

from pydantic import BaseModel, ConfigDict, JsonValue, model_validator

from folkways.agents import prompting
from folkways.core.errors import ConfigError, FolkwaysError, format_exception
from folkways.core.records import ASSISTANT, CODE, JUDGE, Episode, Message, Record, Turn, as_chat
from folkways.core.validation import listed
from folkways.graphs.nodes import EpisodeRejected
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.knowledge.sampling import stratified
from folkways.models.client import RoleClient, SamplingDefaults
from folkways.simulations.recipe import public
from folkways.simulations.recipe.types import Item, Pipeline, Recipe, RescoreSpec, Scene, Score, Scorer, Stage, Upstream
from folkways.store.scorecard import Metric, Scorecard


class _Flags(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _with_lists(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A list is given with commas, as in our own recipes."""
        kinds = {name: get_origin(field.annotation) for name, field in cls.model_fields.items()}
        return {key: listed(value) if kinds.get(key) in (list, tuple, set) else value for key, value in given.items()}


class _Data(Record):
    data: dict[str, JsonValue]


@dataclass
class _Scene:
    data: dict[str, Any]
    output: dict[str, Any]
    _models: Mapping[str, RoleClient]
    _turns: list[Turn]
    answers: list[dict[str, Any]] = field(default_factory=list)

    @property
    def transcript(self) -> str:
        return prompting.transcript(self._turns).content

    async def chat(self, text: str) -> str:
        client = self._client(ASSISTANT)
        self._turns.append(Turn(speaker="user", text=text))
        self._turns.append((await client.generate(as_chat(self._turns))).turn())
        return self._turns[-1].text

    async def ask(self, role: str, prompt: str, form: Any) -> Any:
        found = await self._client(role).generate_structured([Message(role="user", content=prompt)], form)
        self.answers.append(found.model_dump(mode="json"))
        return found

    def reject(self, check: str, reason: str) -> NoReturn:
        raise EpisodeRejected(check, reason)

    def _client(self, role: str) -> RoleClient:
        if role not in self._models:
            raise LookupError(f"the role '{role}' does not act here, only: {', '.join(self._models) or 'none'}")
        return self._models[role]


def load(point: EntryPoint) -> Recipe:
    with _blamed(f"The recipe '{point.name}' ({point.value}) cannot be loaded"):
        theirs = point.load()
        _require_sound(theirs)
    roles = {role: SamplingDefaults(0.7, 4096) for stage in theirs.stages for role in stage.roles}
    roles |= {ASSISTANT: SamplingDefaults(), JUDGE: SamplingDefaults(0.0, 4096)}
    judged = tuple(each for each in _criteria(theirs) if each.role == JUDGE)
    return Recipe(
        name=point.name,
        options=type(
            "Options", (_Flags, *filter(None, [theirs.options])), {"model_config": ConfigDict(extra="forbid")}
        ),
        roles=roles,
        design=functools.partial(_design, theirs),
        rescoring={theirs.stages[-1].name: RescoreSpec(_Data.model_validate, lambda case: judged)} if judged else {},
    )


@contextlib.contextmanager
def _blamed(what: str) -> Iterator[None]:
    try:
        yield
    except FolkwaysError:
        raise
    except Exception as error:
        raise ConfigError(f"{what}: {format_exception(error)}") from None


def _require_sound(theirs: Any) -> None:
    if not isinstance(theirs, public.Recipe) or not theirs.stages:
        raise TypeError("its entry point should name a folkways.Recipe with at least one stage")
    steps = ([step.__name__ for step in stage.steps] for stage in theirs.stages)
    for names in ([stage.name for stage in theirs.stages], [metric.name for metric in theirs.metrics], *steps):
        if len(set(names)) < len(names) or not all(name.isidentifier() for name in names):
            raise ValueError(f"the names {', '.join(names)} should be single words, and differ")
    if not all(stage.steps for stage in theirs.stages) or any(m.low >= m.high for m in theirs.metrics):
        raise ValueError("each stage needs a step, and each metric a 'low' under its 'high'")


def _design(theirs: public.Recipe, options: Any, seed: int, limit: int | None) -> Pipeline:
    first = _items(theirs.stages[0], options, ())
    sample = stratified(first, lambda item: (*(item.tags[name] for name in sorted(item.tags)), ""), seed, limit)
    stages = []
    for before, own in zip((None, *theirs.stages), theirs.stages, strict=False):
        stages.append(
            Stage(
                name=own.name,
                cases=functools.partial(_following, own, options, before.name) if before else lambda earlier: sample,
                graph=sequence_graph(*(step.__name__ for step in own.steps)),
                play=functools.partial(_play, own),
                roles=tuple(own.roles),
                calls=functools.partial(lambda roles, case: dict.fromkeys(roles, (1, 1)), own.roles),
                prompts={"version": theirs.version},
                waits=True,
                scorers=_criteria(theirs) if own is theirs.stages[-1] else (),
            )
        )
    shared: dict[str, Any] = {
        "stage": stages[-1].name,
        "cluster": "case",
        "dimensions": tuple(dict.fromkeys(name for item in sample for name in item.tags)),
    }
    by_role: dict[str, list[Metric]] = {}
    for m in theirs.metrics:
        title = m.name.replace("_", " ").capitalize()
        metric = Metric(name=m.name, title=title, low=m.low, high=m.high, meaning=m.meaning, headline=True)
        by_role.setdefault(JUDGE if m.judged else CODE, []).append(metric)
    main, *others = [Scorecard(role=r, metrics=tuple(own), **shared) for r, own in (by_role or {JUDGE: []}).items()]
    return Pipeline(
        tuple(stages), main.model_copy(update={"others": tuple(others)}), (theirs.note,) * bool(theirs.note)
    )


def _following(stage: public.Stage, options: Any, before: str, earlier: Upstream) -> list[Item]:
    done = [
        public.Case(id=item.id, data=item.case.data | output, tags=item.tags, cluster=item.cluster)
        for item, output, *_ in earlier.done(before)
    ]
    return _items(stage, options, done)


def _items(stage: public.Stage, options: Any, done: Sequence[public.Case]) -> list[Item]:
    with _blamed(f"The cases of the stage '{stage.name}' cannot be made"):
        items = [
            Item(str(c.id), _Data(data=_stored(c.data)), c.cluster or str(c.id), {k: str(v) for k, v in c.tags.items()})
            for c in stage.cases(options, done)
        ]
        for name in (name for name, times in Counter(item.id for item in items).items() if times > 1):
            raise ValueError(f"the id '{name}' is used twice")
    return items


def _stored(data: Mapping[str, Any]) -> dict[str, Any]:
    """A copy, as it will be read from the folder."""
    return dict(json.loads(json.dumps(dict(data), allow_nan=False)))


async def _play(stage: public.Stage, scene: Scene) -> dict[str, Any]:
    own = _Scene(_stored(scene.case.data), {}, scene.models, scene.turns)
    await run_sequence(scene.call_log, **{step.__name__: functools.partial(step, own) for step in stage.steps})
    return _stored(own.output)


def _criteria(theirs: public.Recipe) -> tuple[Scorer, ...]:
    return tuple(
        Scorer(m.name, theirs.rubric_version, (m.name,), functools.partial(_score, m), role=JUDGE if m.judged else CODE)
        for m in theirs.metrics
    )


async def _score(metric: public.Metric, client: RoleClient | None, case: _Data, episode: Episode) -> Score:
    own = _Scene(_stored(case.data), _stored(episode.output), {JUDGE: client} if client else {}, list(episode.turns))
    score = await metric.score(own)
    if score is not None and not metric.low <= score <= metric.high:
        raise ValueError(f"'{metric.name}' gave {score}, which is not from {metric.low:g} to {metric.high:g}")
    said = "\n".join(str(answer["evidence"]) for answer in own.answers if "evidence" in answer)
    return Score({metric.name: None if score is None else float(score)}, {"evidence": said} if said else {})
