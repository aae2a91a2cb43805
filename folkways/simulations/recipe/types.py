"""What a recipe gives the engine. The runner, the store and the commands know nothing else about a paper."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pydantic import BaseModel

from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, JUDGE, Episode, Turn
from folkways.graphs.nodes import Graph
from folkways.knowledge.judge_test_cases import JudgeTestCase
from folkways.models.call_log import CallLog
from folkways.models.client import RoleClient, SamplingDefaults
from folkways.recipes.excam import judge as excam
from folkways.recipes.excam.metrics import ROLE as EXCAM
from folkways.simulations.recipe.annotation import AnnotationSpec
from folkways.simulations.recipe.export import ExportSpec
from folkways.store.scorecard import Scorecard

Calls = Mapping[str, tuple[int, int]]


@dataclass(slots=True)
class Item:
    """A case, and where it stands in reports."""

    id: str
    # Anything with pydantic's `model_dump`, which gives what is stored of it.
    case: Any
    cluster: str
    tags: Mapping[str, str] = field(default_factory=dict)
    # Of all that determines the case; by default, of its content.
    hash: str = ""
    # Beside its stage's.
    grants: tuple[str, ...] = ()
    # Neighbours with one name here begin their prompts with the same long text, which a server can cache.
    prefix: str | None = None
    # It waits for a person, and stays pending. Its stage's `request_review` asks them.
    held: bool = False
    # A person decides it. When they change it, the cases whose ids start with its own are redone without --redo.
    human_decided: bool = False

    def __post_init__(self) -> None:
        # Defaults are left out, so that a new optional field changes no stored id.
        self.hash = self.hash or digest(self.id, self.case.model_dump(mode="json", exclude_defaults=True))


class CompletedCase(NamedTuple):
    item: Item
    output: dict[str, Any]
    turns: tuple[Turn, ...]
    assistant: str | None


class Upstream(Protocol):
    """The stages before one, by name."""

    @property
    def folder(self) -> Path:
        """The run's, which may not exist yet."""

    def stored_tags(self, stage: str) -> Mapping[str, Mapping[str, str]]:
        """By case, the tags in the plan that the folder has now. This may be asked of any stage."""

    def outputs(self, stage: str) -> Iterator[dict[str, Any]]:
        """Of its done episodes."""

    def done(self, stage: str) -> Iterator[CompletedCase]:
        """The same episodes, each with its case and its turns."""

    def pending(self, stage: str) -> Sequence[Item]:
        """Its cases that have yet to be played, or to be tried again."""


@dataclass(frozen=True)
class CaseForecast:
    """The cases that a stage gains if all that it waits for is accepted, and the calls of each."""

    cases: int
    calls: Calls


@dataclass(frozen=True)
class Scene:
    """What one episode is played with."""

    case: Any
    call_log: CallLog
    models: Mapping[str, RoleClient]
    # For seeded choices. It does not depend on the assistant, so that all of them meet the same.
    seed: str
    turns: list[Turn]
    # For the episode, beside those of its turns.
    flags: set[str] = field(default_factory=set)

    @property
    def provenance(self) -> str:
        """Of what its author and critic write."""
        author, critic = (self.models[role].title for role in ("author", "critic"))
        return f"model-written by {author}, audited by {critic}, unreviewed by people"


@dataclass(frozen=True)
class Score:
    scores: Mapping[str, float | None]
    detail: dict[str, Any]


@dataclass(frozen=True)
class Scorer:
    """A rubric as the engine sees it. `give` takes the judge's voice, the case and the episode.

    With the role "code" it needs no model, and gets no voice.
    """

    name: str
    version: str
    metrics: tuple[str, ...]
    give: Callable[[Any, Any, Episode], Awaitable[Score]]
    # For each episode, without retries. None is one for each call of the assistant.
    calls: int | None = 1
    role: str = JUDGE


@dataclass(frozen=True)
class Stage:
    name: str
    cases: Callable[[Upstream], Sequence[Item]]
    graph: Graph
    # Runs the graph on a scene, and gives the episode's output.
    play: Callable[[Scene], Awaitable[dict[str, Any]]]
    # The roles that act in the graph. With "assistant" among them, each case is played once for each assistant.
    roles: tuple[str, ...]
    # For a case, the fewest and the most calls of each role, without retries.
    calls: Callable[[Any], Calls]
    # The options and prompt hashes that determine an episode, and so are part of its id.
    options: Mapping[str, Any] = field(default_factory=dict)
    prompts: Mapping[str, str] = field(default_factory=dict)
    replicates: int = 1
    # More earlier episodes could change its cases, and not only add some. So it does not begin before they all end.
    waits: bool = False
    grants: tuple[str, ...] = ()
    scorers: tuple[Scorer, ...] = ()
    # Where its `play` knows the controls: for one's name, a hash of what it adds to its model.
    controls: Callable[[str], str] | None = None
    # In an episode, where that is not one for each call of the assistant.
    exchanges: int | None = None
    # A case's question, to be held against those that an assistant was trained on.
    asks: Callable[[Any], str] | None = None
    # Slow work that its episodes need, done before any call of the run. It takes a function that shows progress.
    prepare: Callable[[Callable[[str], None]], None] | None = None
    outlook: Callable[[Upstream], CaseForecast] | None = None
    # Caveats on its cases that depend on how the earlier stages went.
    notes: Callable[[Upstream], Sequence[str]] = lambda earlier: ()
    # Puts the held cases to a person, in the run's folder. It gives the words with which the run ends, unfinished.
    request_review: Callable[[Path, Sequence[Item]], str] | None = None

    def judging(self, calls: Calls) -> Calls:
        """The calls of each judging role, for an episode that takes `calls` itself."""
        found: dict[str, tuple[int, int]] = {}
        for scorer in (scorer for scorer in self.scorers if scorer.role != CODE):
            own = calls.get(ASSISTANT, (0, 0)) if scorer.calls is None else (scorer.calls, scorer.calls)
            fewest, most = found.get(scorer.role, (0, 0))
            found[scorer.role] = fewest + own[0], most + own[1]
        return found


@dataclass(frozen=True)
class Pipeline:
    """A recipe with its options applied."""

    stages: tuple[Stage, ...]
    scorecard: Scorecard
    notes: tuple[str, ...] = ()
    # Of the files that it draws on, for the manifest.
    hashes: Mapping[str, str] = field(default_factory=dict)
    # Refuses a missing key or library of anything but a role.
    require: Callable[[], None] = lambda: None

    @property
    def roles(self) -> set[str]:
        return {role for stage in self.stages for role in (*stage.roles, *stage.judging({}))}


@dataclass(frozen=True)
class RescoreSpec:
    """Judges a stage from its stored cases alone, so that neither the run's files nor its models need be there."""

    case: Callable[[dict[str, Any]], Any]
    # Takes any one of the stored cases.
    scorers: Callable[[dict[str, Any]], tuple[Scorer, ...]]


@dataclass(frozen=True)
class JudgeCheckSpec:
    """Puts replies whose order is known before the judge, through the very rubrics that a stage uses."""

    stage: str
    scorers: tuple[Scorer, ...]
    # A reply's score is their mean.
    metrics: tuple[str, ...]
    case: Callable[[JudgeTestCase], Any]
    output: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Recipe:
    name: str
    options: type[BaseModel]
    # Each role, with its default sampling.
    roles: Mapping[str, SamplingDefaults]
    # Takes the options, the seed and the limit.
    design: Callable[[Any, int, int | None], Pipeline]
    # By role, caps on the replies of the small default model, where the usual ones do not fit.
    small: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # The roles that the method wants played by another model than the critic.
    distinct_from_critic: tuple[str, ...] = ()
    # By "stage/role" or role, a guess at the tokens of a call's prompt and reply, for until there is a pilot.
    typical: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # By stage.
    rescoring: Mapping[str, RescoreSpec] = field(default_factory=dict)
    exam: JudgeCheckSpec | None = None
    surveys: tuple[AnnotationSpec, ...] = ()
    spec: ExportSpec | None = None

    @property
    def all_roles(self) -> Mapping[str, SamplingDefaults]:
        """ExCAM can be added to any recipe."""
        return {**self.roles, EXCAM: excam.SAMPLING}
