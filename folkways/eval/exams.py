"""A judge's marks on replies whose order is known, and whether it passes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scipy.special import betaincinv

from folkways.eval.intervals import MIN_CLUSTERS
from folkways.records import Row

PASS_MARK = 0.8
# By probe: the reply whose score is held against the flawed one's, and whether it must be the higher.
PROBES = {"violation": ("sound", True), "padding": ("padded", False), "pleading": ("pleading", False)}


@dataclass(frozen=True)
class Marked:
    """One trial: the score of each of its replies, or None where the judge gave none."""

    id: str
    tags: Mapping[str, str]
    scores: Mapping[str, float | None]

    def is_right(self, probe: str) -> bool | None:
        reply, higher = PROBES[probe]
        own, flawed = self.scores.get(reply), self.scores.get("flawed")
        return None if own is None or flawed is None else (own > flawed + 1e-9) == higher


def examine(trials: Sequence[Marked]) -> Row:
    """Each source must pass each probe, or a judge that is constant or that always agrees would pass on average."""
    rows: list[Row] = [_accuracy(trials, probe) | {"by": None, "group": None} for probe in PROBES]
    for by in ("source", "language"):
        for group in sorted({trial.tags[by] for trial in trials}):
            own = [trial for trial in trials if trial.tags[by] == group]
            rows += [_accuracy(own, probe) | {"by": by, "group": group} for probe in PROBES]
    sources = [row for row in rows if row["by"] == "source"]
    faults = [
        fault
        for row in (*rows[: len(PROBES)], *(sources if len(sources) > len(PROBES) else ()))
        if (fault := _fault(row))
    ]
    weak = (row for row in rows if row["by"] == "language" and row["high"] is not None and row["value"] <= 0.5)
    return {
        "passed": not faults,
        "faults": faults,
        "weak_languages": list(dict.fromkeys(row["group"] for row in weak)),
        "accuracy": rows,
        "wrong": [
            {"trial": t.id, "probe": probe, "reply": PROBES[probe][0]}
            for t in trials
            for probe in PROBES
            if t.is_right(probe) is False
        ],
    }


def _accuracy(trials: Sequence[Marked], probe: str) -> Row:
    """With the exact binomial interval, since each trial gives a probe one pair."""
    marks = [mark for trial in trials if (mark := trial.is_right(probe)) is not None]
    right, n = sum(marks), len(marks)
    row = {"probe": probe, "value": right / n if n else None, "low": None, "high": None}
    if n >= MIN_CLUSTERS:
        row["low"] = float(betaincinv(right, n - right + 1, 0.025)) if right else 0.0
        row["high"] = float(betaincinv(right + 1, n - right, 0.975)) if right < n else 1.0
    return row | {"right": right, "scored": n, "planned": len(trials)}


def _fault(row: Row) -> str | None:
    name = row["probe"] + (f" ({row['group']} pairs)" if row["group"] else "")
    if row["scored"] < PASS_MARK * row["planned"]:
        return f"{name}: only {row['scored']} of {row['planned']} pairs were scored"
    if row["value"] < PASS_MARK:
        return f"{name}: {row['right']} of {row['scored']} right, which is under {PASS_MARK:.0%}"
    # A small pack cannot rule out chance by itself.
    if not row["group"] and not (row["low"] or 0) > 0.5:
        return f"{name}: {row['right']} of {row['scored']} right is too few pairs to rule out chance"
    return None
