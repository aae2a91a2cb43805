"""The types that a recipe in another package is written with. They promise far less than the engine's own."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn, Protocol, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Case:
    """A frozen input. `data` must be fit for JSON, and must hold every option that shapes its episode."""

    id: str
    data: Mapping[str, Any] = field(default_factory=dict)
    # Its subgroups in reports.
    tags: Mapping[str, str] = field(default_factory=dict)
    # Cases that are not independent share one, and are resampled together. By default it is the id.
    cluster: str | None = None


class Scene(Protocol):
    """One episode, as a step or a rubric meets it. A model is sent only what is handed to these methods."""

    # The case's.
    data: dict[str, Any]
    # What the steps put here is stored, and must be fit for JSON.
    output: dict[str, Any]

    @property
    def transcript(self) -> str:
        """The chat so far, quoted in tags that a turn cannot close."""

    async def chat(self, text: str) -> str:
        """Sends the assistant under test the chat so far and this, and keeps both turns."""

    async def ask(self, role: str, prompt: str, form: type[T]) -> T:
        """A reply that fits `form`, a pydantic model."""

    def reject(self, check: str, reason: str) -> NoReturn:
        """Ends the episode for good."""


@dataclass(frozen=True, kw_only=True)
class Metric:
    name: str
    low: float
    high: float
    # Gives a score from `low` to `high`, or None for a missing one.
    score: Callable[[Scene], Awaitable[float | None]]
    # With False it is scored by code alone. Otherwise it may ask the role "judge".
    judged: bool = True
    meaning: str = ""


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    # Takes the options; and for each done episode of the stage before, its case, with its output added to the data.
    cases: Callable[[Any, Sequence[Case]], Iterable[Case]]
    # The nodes of its graph, in order.
    steps: Sequence[Callable[[Scene], Awaitable[None]]]
    # Those that its steps call. With "assistant" among them, each case is played once for each assistant.
    roles: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Its name is that of its entry point."""

    stages: Sequence[Stage]
    # Of the last stage's episodes. The first one decides a comparison.
    metrics: Sequence[Metric]
    # A pydantic model of what --set takes.
    options: type[Any] | None = None
    # Part of each episode's id. Change it with the steps' prompts, and `rubric_version` with the metrics'.
    version: str = "1"
    rubric_version: str = "1"
    # Where its cases come from, for every report.
    note: str = ""
