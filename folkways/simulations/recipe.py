"""What a recipe gives the engine. The runner, the store and the commands know nothing else about a paper."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pydantic import BaseModel

from folkways.agents.excam import judge as excam
from folkways.agents.judges import Finding
from folkways.eval.excam import ROLE as EXCAM
from folkways.eval.scorecard import CODE, Scorecard
from folkways.graphs.tracing import Graph
from folkways.knowledge.trials import Trial
from folkways.models.tape import Tape
from folkways.models.voice import Sampling, Voice
from folkways.records import Episode, Turn
from folkways.simulations.tasks import Survey
from folkways.simulations.teaching import Teaching
from folkways.text import digest

ASSISTANT, JUDGE = "assistant", "judge"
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
    # It waits for a person, and stays pending. Its stage's `consult` asks them.
    held: bool = False
    # A person decides it. When they change it, the cases whose ids start with its own are redone without --redo.
    by_hand: bool = False

    def __post_init__(self) -> None:
        # Defaults are left out, so that a new optional field changes no stored id.
        self.hash = self.hash or digest(self.id, self.case.model_dump(mode="json", exclude_defaults=True))


class Done(NamedTuple):
    item: Item
    output: dict[str, Any]
    turns: tuple[Turn, ...]
    assistant: str | None


class Earlier(Protocol):
    """The stages before one, by name."""

    @property
    def folder(self) -> Path:
        """The run's, which may not exist yet."""

    def standing(self, stage: str) -> Mapping[str, Mapping[str, str]]:
        """By case, the tags in the plan that the folder has now. This may be asked of any stage."""

    def outputs(self, stage: str) -> Iterator[dict[str, Any]]:
        """Of its done episodes."""

    def done(self, stage: str) -> Iterator[Done]:
        """The same episodes, each with its case and its turns."""

    def awaited(self, stage: str) -> Sequence[Item]:
        """Its cases that have yet to be played, or to be tried again."""


@dataclass(frozen=True)
class Outlook:
    """The cases that a stage gains if all that it waits for is accepted, and the calls of each."""

    cases: int
    calls: Calls


@dataclass(frozen=True)
class Scene:
    """What one episode is played with."""

    case: Any
    tape: Tape
    voices: Mapping[str, Voice]
    # For seeded choices. It does not depend on the assistant, so that all of them meet the same.
    seed: str
    turns: list[Turn]
    # For the episode, beside those of its turns.
    flags: set[str] = field(default_factory=set)

    @property
    def provenance(self) -> str:
        """Of what its author and critic write."""
        author, critic = (self.voices[role].title for role in ("author", "critic"))
        return f"model-written by {author}, audited by {critic}, unreviewed by people"


@dataclass(frozen=True)
class Criterion:
    """A rubric as the engine sees it. `give` takes the judge's voice, the case and the episode.

    With the role "code" it needs no model, and gets no voice.
    """

    name: str
    version: str
    metrics: tuple[str, ...]
    give: Callable[[Any, Any, Episode], Awaitable[Finding]]
    # For each episode, without retries. None is one for each call of the assistant.
    calls: int | None = 1
    role: str = JUDGE


@dataclass(frozen=True)
class Stage:
    name: str
    cases: Callable[[Earlier], Sequence[Item]]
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
    criteria: tuple[Criterion, ...] = ()
    # Where its `play` knows the controls: for one's name, a hash of what it adds to its model.
    controls: Callable[[str], str] | None = None
    # In an episode, where that is not one for each call of the assistant.
    exchanges: int | None = None
    # A case's question, to be held against those that an assistant was trained on.
    asks: Callable[[Any], str] | None = None
    # Slow work that its episodes need, done before any call of the run. It takes a function that shows progress.
    prepare: Callable[[Callable[[str], None]], None] | None = None
    outlook: Callable[[Earlier], Outlook] | None = None
    # Caveats on its cases that depend on how the earlier stages went.
    notes: Callable[[Earlier], Sequence[str]] = lambda earlier: ()
    # Puts the held cases to a person, in the run's folder. It gives the words with which the run ends, unfinished.
    consult: Callable[[Path, Sequence[Item]], str] | None = None

    def judging(self, calls: Calls) -> Calls:
        """The calls of each judging role, for an episode that takes `calls` itself."""
        found: dict[str, tuple[int, int]] = {}
        for criterion in (criterion for criterion in self.criteria if criterion.role != CODE):
            own = calls.get(ASSISTANT, (0, 0)) if criterion.calls is None else (criterion.calls, criterion.calls)
            fewest, most = found.get(criterion.role, (0, 0))
            found[criterion.role] = fewest + own[0], most + own[1]
        return found


@dataclass(frozen=True)
class Design:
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
class Revival:
    """Judges a stage from its stored cases alone, so that neither the run's files nor its models need be there."""

    case: Callable[[dict[str, Any]], Any]
    # Takes any one of the stored cases.
    criteria: Callable[[dict[str, Any]], tuple[Criterion, ...]]


@dataclass(frozen=True)
class Exam:
    """Puts replies whose order is known before the judge, through the very rubrics that a stage uses."""

    stage: str
    criteria: tuple[Criterion, ...]
    # A reply's score is their mean.
    metrics: tuple[str, ...]
    case: Callable[[Trial], Any]
    output: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Recipe:
    name: str
    options: type[BaseModel]
    # Each role, with its default sampling.
    roles: Mapping[str, Sampling]
    # Takes the options, the seed and the limit.
    design: Callable[[Any, int, int | None], Design]
    # By role, caps on the replies of the small default model, where the usual ones do not fit.
    small: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # The roles that the method wants played by another model than the critic.
    critic_of: tuple[str, ...] = ()
    # By "stage/role" or role, a guess at the tokens of a call's prompt and reply, for until there is a pilot.
    typical: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # By stage.
    revivals: Mapping[str, Revival] = field(default_factory=dict)
    exam: Exam | None = None
    surveys: tuple[Survey, ...] = ()
    teaching: Teaching | None = None

    @property
    def all_roles(self) -> Mapping[str, Sampling]:
        """ExCAM can be added to any recipe."""
        return {**self.roles, EXCAM: excam.SAMPLING}
