"""A judge's marks on replies whose order is known, and whether they show it to be good or bad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from folkways.core.records import Row
from folkways.eval.stats.bootstrap import MIN_CLUSTERS, exact_interval

PASS_MARK = 0.8
PASSED, FAILED, INCONCLUSIVE, UNCHECKED = "passed", "failed", "inconclusive", "unchecked"
# By source, the pairs of a check that has no limit.
FULL = {"shipped": 55, "pack": 40}
# By probe: the reply whose score is held against the flawed one's, and whether it must be the higher.
PROBES = {"violation": ("sound", True), "padding": ("padded", False), "pleading": ("pleading", False)}


@dataclass(frozen=True)
class ScoredTestCase:
    """One trial: the score of each of its replies, or None where the judge gave none."""

    id: str
    tags: Mapping[str, str]
    scores: Mapping[str, float | None]

    def is_right(self, probe: str) -> bool | None:
        reply, higher = PROBES[probe]
        own, flawed = self.scores.get(reply), self.scores.get("flawed")
        return None if own is None or flawed is None else (own > flawed + 1e-9) == higher


def judge_accuracy(trials: Sequence[ScoredTestCase]) -> Row:
    rows: list[Row] = [_accuracy(trials, probe) | {"by": None, "group": None} for probe in PROBES]
    for by in ("source", "language"):
        for group in sorted({trial.tags[by] for trial in trials}):
            own = [trial for trial in trials if trial.tags[by] == group]
            rows += [_accuracy(own, probe) | {"by": by, "group": group} for probe in PROBES]
    wrong = [
        {"trial": trial.id, "probe": probe, "reply": PROBES[probe][0]}
        for trial in trials
        for probe in PROBES
        if trial.is_right(probe) is False
    ]
    return assess_accuracy(rows) | {"wrong": wrong}


def assess_accuracy(accuracy: Sequence[Row]) -> Row:
    """The check's status from its counts alone, with the `faults` that fail it and the `doubts` that leave it open.

    Each source must reach the mark on each probe, or a judge that is constant or always agrees would pass on average.
    """
    short = short_sources(accuracy)
    rows = []
    for row in accuracy:
        is_full = row["group"] not in short if row["by"] == "source" else not row["by"] and not short
        rows.append(row | {"status": _status(row, is_full)})
    whole, sources = ([row for row in rows if row["by"] == by] for by in (None, "source"))
    if len(sources) == len(whole):
        sources = []
    faults = [_reason(row) for row in (*whole, *sources) if row["status"] == FAILED]
    # A small pack cannot rule out chance by itself, and need not.
    open_rows = (*whole, *(row for row in sources if _shortfalls(row)))
    doubts = [_reason(row) for row in open_rows if row["status"] == INCONCLUSIVE]
    weak = (row["group"] for row in rows if (row["by"], row["status"]) == ("language", FAILED))
    return {
        "status": FAILED if faults else INCONCLUSIVE if doubts else PASSED,
        "faults": faults,
        "doubts": doubts,
        "weak_languages": list(dict.fromkeys(weak)),
        "accuracy": rows,
    }


def short_sources(accuracy: Sequence[Row]) -> set[str]:
    """The sources that gave fewer pairs than in a full check."""
    return {row["group"] for row in accuracy if row["by"] == "source" and row["planned"] < FULL[row["group"]]}


def _accuracy(trials: Sequence[ScoredTestCase], probe: str) -> Row:
    """With the exact binomial interval, since each trial gives a probe one pair."""
    marks = [mark for trial in trials if (mark := trial.is_right(probe)) is not None]
    right, n = sum(marks), len(marks)
    row = {"probe": probe, "value": right / n if n else None, "low": None, "high": None}
    if n >= MIN_CLUSTERS:
        row["low"], row["high"] = exact_interval(right, n)
    return row | {"right": right, "scored": n, "planned": len(trials)}


def _shortfalls(row: Row) -> list[tuple[int, int]]:
    """Of the pairs that were scored, and of those that were right, each count that is under the mark."""
    counts = (row["scored"], row["planned"]), (row["right"], row["scored"])
    return [(hits, n) for hits, n in counts if hits < PASS_MARK * n - 1e-9]


def _status(row: Row, is_full: bool) -> str:
    """A full check is held to the mark itself. Fewer pairs fail only if their whole interval is under it."""
    if under := _shortfalls(row):
        return FAILED if is_full or any(exact_interval(*count)[1] < PASS_MARK for count in under) else INCONCLUSIVE
    return PASSED if exact_interval(row["right"], row["scored"])[0] > 0.5 else INCONCLUSIVE


def _reason(row: Row) -> str:
    name = f"{row['probe']} ({row['group']} pairs)" if row["group"] else row["probe"]
    if (row["scored"], row["planned"]) in _shortfalls(row):
        return f"{name}: only {row['scored']} of {row['planned']} pairs were scored"
    under = f", which is under {PASS_MARK:.0%}" if row["status"] == FAILED else ""
    return f"{name}: {row['right']} of {row['scored']} right{under}"
