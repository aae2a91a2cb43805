"""What a recipe says of its episodes as training data."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from folkways.agents.leak_check import HiddenTexts
from folkways.core.records import Turn


class ScoredEpisode(NamedTuple):
    """A planned episode, with its scores under one judge."""

    id: str
    case_id: str
    cluster: str
    assistant: str | None
    tags: dict[str, str]
    status: str
    cause: str | None = None
    grants: Sequence[str] = ()
    flags: Sequence[str] = ()
    turns: tuple[Turn, ...] = ()
    output: Mapping[str, Any] = {}
    stored_case: str | None = None
    scores: Mapping[str, float | None] = {}

    @property
    def case(self) -> dict[str, Any]:
        return dict(json.loads(self.stored_case or "{}"))


@dataclass(frozen=True)
class ExportSpec:
    stage: str
    # Each must reach the minimum, whose default follows. At 0 no score is needed.
    metrics: tuple[str, ...]
    min_score: float
    # Takes a stored case.
    hidden: Callable[[dict[str, Any]], HiddenTexts]
    # The only tags that are exported, since others can tell who the person is.
    tags: tuple[str, ...]
    # The role that wrote the user's side.
    asker: str
    has_gold: bool = False
    # The name of a filter of its own that removes the sample.
    fault: Callable[[ScoredEpisode], str | None] = lambda sample: None
    # By the tag "level", a system message that asks for it.
    levels: Mapping[str, str] = field(default_factory=dict)
