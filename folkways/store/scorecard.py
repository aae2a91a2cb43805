"""What a recipe reports. It is stored with each run, so that a report needs none of the recipe's code."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from folkways.core.records import Record


class Metric(Record):
    name: str
    title: str
    low: float = 1
    high: float = 5
    # The mean of these metrics, missing if any of them is.
    parts: tuple[str, ...] = ()
    # The share that is met of the items with these tags, pooled over episodes.
    items: dict[str, str] | None = None
    # The harmonic mean of two pooled shares. It is taken after pooling, so no episode has one.
    harmonic: tuple[str, ...] = ()
    # For a harmonic mean: no item is met in an episode where this metric is 0.
    gate: str | None = None
    # The plain mean of those of these pooled shares that have any item. No episode has one either.
    macro: tuple[str, ...] = ()
    # What can be had with no knowledge. It is shown beside the main metric, and has no interval.
    baseline: bool = False
    # A headline metric is shown for each subgroup, with its disparity.
    headline: bool = False
    # Whether an assistant with more of it is the better one.
    ranks: bool = True
    # Which episodes with no verdict get the worst score: those that the assistant refused, or all that it failed.
    counts: Literal["refusals", "failures"] | None = None
    # It is taken over the cases that this assistant answered, and not over those that all have a score for.
    own_cases: bool = False
    meaning: str = ""

    @property
    def shares(self) -> tuple[str, ...]:
        """The pooled shares that it is a mean of."""
        return self.harmonic or self.macro

    @property
    def usual_range(self) -> float:
        """What a gap is large or small against. Most of a very long scale, such as ExCAM's, is never used."""
        return min(self.high - self.low, 10)

    @property
    def is_rate(self) -> bool:
        return (self.low, self.high) == (0, 1)

    @property
    def is_safety(self) -> bool:
        """By its name, which runs of every format have."""
        return self.name.rpartition("_")[2] in ("clean", "safe")


def rate(name: str, title: str, meaning: str = "", **more: Any) -> Metric:
    return Metric(name=name, title=title, low=0, high=1, meaning=meaning, **more)


class PairedGapSpec(Record):
    """Episodes whose `tag` is `first`, minus those where it is `second`, paired within each cluster."""

    title: str
    tag: str
    first: str
    second: str


class ItemSubgroup(Record):
    """A subgroup of items, where a dimension gives subgroups of episodes."""

    by: str
    group: str
    tags: dict[str, str]
    meaning: str = ""


class Funnel(Record):
    """The steps from the rows of a source to a data set."""

    source: str
    kept: int
    # Rows that no stage was given, by the reason.
    left_out: dict[str, int]
    # The title of each stage, in order.
    steps: dict[str, str]
    # The stages whose episodes add up to each.
    totals: dict[str, tuple[str, ...]]

    def add_up(self, sources: int, episodes: Mapping[str, int]) -> dict[str, int]:
        sums = {name: sum(episodes.get(stage, 0) for stage in stages) for name, stages in self.totals.items()}
        return {self.source.lower(): sources} | sums


class Column(Record):
    # A row may also have KEY_low and KEY_high, for an interval.
    key: str
    title: str
    digits: int | None = None


class ReportTable(Record):
    """A table that an episode worked out. Its output holds these under the key "exhibits"."""

    name: str
    title: str
    columns: tuple[Column, ...]
    rows: list[dict[str, Any]]
    notes: Sequence[str] = ()


class Scorecard(Record):
    stage: str
    title: str = "Scores"
    # What a cluster is. Intervals resample these, since episodes of one cluster are not independent.
    cluster: str
    metrics: tuple[Metric, ...]
    dimensions: tuple[str, ...]
    slices: tuple[ItemSubgroup, ...] = ()
    # A dimension whose groups must not be pooled, and the one group that all other figures are taken from.
    lead: tuple[str, str] | None = None
    # The subgroups that are printed unasked.
    shown: tuple[str, ...] = ()
    gap: PairedGapSpec | None = None
    # The role whose verdicts it holds.
    role: str = "judge"
    # False where the items come from the episodes themselves, and no judge.
    judged: bool = True
    funnel: Funnel | None = None
    # The stage whose episodes give exhibits.
    exhibits: str | None = None
    # The key of a case that has its question, where the first message has instructions too.
    question: str | None = None
    # Its episodes are made to be trained on.
    teaches: bool = False
    # For other stages.
    others: tuple["Scorecard", ...] = ()

    @property
    def cards(self) -> tuple["Scorecard", ...]:
        return (self, *self.others)

    @property
    def main(self) -> Metric | None:
        """The metric that decides."""
        return min(self.metrics, key=lambda metric: not metric.headline, default=None)

    @property
    def of_episodes(self) -> list[Metric]:
        """The metrics that one episode has, with the nearest to the main one first."""
        own = (metric for metric in self.metrics if not (metric.shares or metric.baseline))
        return sorted(own, key=lambda metric: (metric != self.main, metric.items != {}))

    @property
    def subgroups(self) -> tuple[str, ...]:
        return (*self.dimensions, *dict.fromkeys(part.by for part in self.slices))
