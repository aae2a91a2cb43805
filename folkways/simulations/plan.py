"""A stage's plan, and a later stage's view of the plans before it."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.hashing import digest
from folkways.core.records import Row
from folkways.simulations.recipe import Case, CompletedCase, Stage, Upstream
from folkways.simulations.recipe.case import stored_data
from folkways.store.manifest import ScorerRecord
from folkways.store.resume_state import ResumeState


@dataclass(frozen=True, slots=True)
class PlannedEpisode:
    """One case, for one assistant and one replicate. `label` is the assistant's, if the stage has one."""

    id: str
    case: Case
    label: str | None
    replicate: int


@dataclass(frozen=True)
class StagePlan:
    """The episodes that a stage asks for, and which of them still need work.

    Attributes:
        episodes: All of its episodes, in the order in which they start.
        unsettled: Those that have yet to be run, or that lack a verdict.
        scorer_records: One for each of the stage's scorers, in the same order.
        uses_upstream: Whether its cases came from an earlier stage's episodes, and so may grow.
        notes: Caveats for the report.
    """

    stage: Stage
    cases: Sequence[Case]
    episodes: Sequence[PlannedEpisode]
    unsettled: Sequence[PlannedEpisode]
    scorer_records: tuple[ScorerRecord, ...]
    uses_upstream: bool = False
    notes: tuple[str, ...] = ()

    @functools.cached_property
    def id(self) -> str:
        """A hash of the episodes' ids, clusters and tags."""
        # In slices, since the whole plan as one text would double the memory that planning takes.
        slices = (self.episodes[start : start + 2000] for start in range(0, len(self.episodes), 2000))
        return digest([digest([(e.id, e.case.cluster_id, dict(e.case.tags)) for e in episodes]) for episodes in slices])

    @functools.cached_property
    def runnable(self) -> list[PlannedEpisode]:
        """The episodes that need work and are not waiting for a person's review."""
        return [planned for planned in self.unsettled if not planned.case.needs_review]

    @property
    def typical_calls(self) -> float:
        """The calls expected of one episode with its scorers: midway between the fewest and the most."""
        calls = self.stage.calls(self.unsettled[0].case.data) if self.unsettled else {}
        return sum(map(sum, (*calls.values(), *self.stage.scorer_calls(calls).values()))) / 2

    def rows(self, stored: set[str]) -> Iterator[dict[str, Any]]:
        """Rows of the table "plans", for the episodes whose ids are not in `stored`."""
        for planned in self.episodes:
            if planned.id not in stored:
                yield {
                    "plan": self.id,
                    "id": planned.id,
                    "case_id": planned.case.id,
                    "stage": self.stage.name,
                    "assistant": planned.label,
                    "replicate": planned.replicate,
                    "cluster": planned.case.cluster_id,
                    "tags": dict(planned.case.tags),
                }


@dataclass
class PlannedUpstream(Upstream):
    """The plans so far, as a later stage sees them.

    Attributes:
        plans: By stage, in order.
        was_read: Whether their episodes have been asked for.
    """

    plans: dict[str, StagePlan]
    resume_state: ResumeState
    folder: Path
    was_read: bool = False

    @property
    def has_failure(self) -> bool:
        return any(planned.id in self.resume_state.failed for plan in self.plans.values() for planned in plan.unsettled)

    def query(self, sql: str, parameters: Sequence[Any]) -> list[Row]:
        return self.resume_state.rows(sql, parameters)

    def stored_tags(self, stage: str) -> dict[str, dict[str, str]]:
        return self.resume_state.stored_tags(stage)

    def done(self, stage: str) -> Iterator[CompletedCase]:
        self.was_read = True
        by_id = {planned.id: planned for planned in self.plans[stage].episodes}
        results = self.resume_state.results(list(by_id))
        return (CompletedCase(by_id[key].case, output, turns, by_id[key].label) for key, output, turns in results)

    def pending(self, stage: str) -> list[Case]:
        self.was_read = True
        return [planned.case for planned in self.plans[stage].unsettled if planned.id not in self.resume_state.finished]

    def __len__(self) -> int:
        return len(self._previous_cases)

    def __getitem__(self, index: Any) -> Any:
        return self._previous_cases[index]

    @functools.cached_property
    def _previous_cases(self) -> list[Case]:
        done = self.done(next(reversed(self.plans))) if self.plans else ()
        return [
            Case(id=case.id, data=stored_data(case.stored()) | output, tags=case.tags, cluster=case.cluster_id)
            for case, output, *_ in done
        ]
