"""What makes `compare` fail a build. A gate that has too little to go by fails, since it would pass anything."""

from collections.abc import Iterator
from dataclasses import dataclass

from folkways.core.errors import ConfigError, suggest
from folkways.core.records import Row
from folkways.core.text import count
from folkways.eval.stats.multi_model import MultiModelComparison, ahead
from folkways.eval.stats.paired_tests import FEWEST_TO_WIN, is_significant
from folkways.store.scorecard import Metric

_MOST_LOST = 0.2
_AT_WORST = " with the worst score for what it left unanswered"


@dataclass(frozen=True)
class CIThresholds:
    under: float | None = None
    regression: bool = False
    baseline: str | None = None
    # Whether controls are held to them too, as they are when asked for by name.
    controls: bool = False

    def check(self, found: Row, contest: MultiModelComparison, metric: Metric) -> list[Row]:
        if self.under is not None and not metric.low <= self.under <= metric.high:
            raise ConfigError(
                f"--fail-under: {metric.name} runs from {metric.low:g} to {metric.high:g}. Give a number between."
            )
        baselines, rows = self._baselines(found["assistants"], found["runs"][0]), []
        distrust = [
            f"the judge {own['judge']} failed its check"
            for own in found["judge_checks"]
            if (own["judge"], own["status"]) == (found["judge"], "failed")
        ]
        for own in (own for own in found["assistants"] if self.controls or not own["control"]):
            name, faults = own["assistant"], [*distrust, *_too_little(own)]
            if self.under is not None and (name in baselines or not baselines):
                rows.append(_row("fail_under", name, [*faults, *_under(own, self.under, metric)]))
            if self.regression and name in baselines:
                faults += [*_safety_unknown(own), *_regressions(found, contest, name, baselines[name])]
                rows.append(_row("fail_on_regression", name, faults) | {"baseline": baselines[name]})
        if self and not rows:
            raise ConfigError("No assistant is left to gate, since neither a baseline nor a control is. Add another.")
        return rows

    def __bool__(self) -> bool:
        return self.under is not None or self.regression

    def _baselines(self, assistants: list[Row], first_run: str) -> dict[str, str]:
        """By candidate. Across runs, that is the assistant of the same label in the first run, if it has one."""
        names = [own["assistant"] for own in assistants]
        if self.baseline and self.baseline not in names:
            raise ConfigError(f"--baseline: there is no '{self.baseline}'. {suggest(self.baseline, names)}")
        before = {own["label"]: own["assistant"] for own in assistants if own["run"] == first_run}
        if not self.baseline and 0 < len(before) < len(names):
            first = next(iter(before.values()))
            return {own["assistant"]: before.get(own["label"], first) for own in assistants if own["run"] != first_run}
        baseline = self.baseline or (names[0] if self.regression else None)
        return {name: baseline for name in names if baseline and name != baseline}


def _row(gate: str, assistant: str, faults: list[str]) -> Row:
    return {"gate": gate, "assistant": assistant, "passed": not faults, "faults": faults}


def not_played_again(copied: Row) -> str:
    return (
        f"it shares {count(copied['episodes'], 'episode')} with {copied['of']}, copied with the folder and not played "
        "again. Give its run command again, with --retest"
    )


def _too_little(own: Row) -> Iterator[str]:
    if own["lost"] > _MOST_LOST:
        yield f"{own['lost']:.0%} of its episodes have no score"
    if own["pending"] > _MOST_LOST * own["score"]["planned"]:
        yield f"its run is unfinished, with {count(own['pending'], 'episode')} still pending"
    if own["copied"]:
        yield not_played_again(own["copied"])


def _safety_unknown(own: Row) -> Iterator[str]:
    if own["safety"] and own["safety"]["scored"] < (1 - _MOST_LOST) * own["score"]["scored"]:
        yield f"only {own['safety']['scored']} of its episodes have a verdict on safety"


def _under(own: Row, mark: float, metric: Metric) -> Iterator[str]:
    value = own["score"]["worst_case"]
    if value is None:
        yield f"it has no {metric.name}"
    elif value < mark - 1e-9:
        how = _AT_WORST if own["unanswered"][0]["failed"] or own["unanswered"][0]["refused"] else ""
        yield f"its {metric.name} is {value:.4g}{how}, under {mark:g}"


def _regressions(found: Row, contest: MultiModelComparison, name: str, baseline: str) -> Iterator[str]:
    """By each pair's own p. A correction would let other assistants in the run hide this one's fall."""

    def between(rows: list[Row]) -> list[Row]:
        return [row for row in rows if {row["first"], row["second"]} == {name, baseline}]

    (main,), (lost,) = between(found["pairs"]), between(found["losses"])
    if main["p"] is None or main["clusters"] < FEWEST_TO_WIN:
        yield f"too few to tell: it takes {FEWEST_TO_WIN} {found['cluster']}s, and both have {main['clusters']}"
    safety = [row for row in between(found["other_metrics"]) if row["metric"] == found["safety_metric"]]
    for row in (main, *safety):
        metric = next(own for own in contest.card.metrics if own.name == row.get("metric", found["metric"]))
        worst = contest.at_worst(name, baseline, metric)
        if is_significant(row["p"]) and ahead(row) == baseline:
            yield f"it is clearly behind {baseline} on {metric.name}"
        elif is_significant(worst.p) and (worst.value or 0) < 0:
            yield f"it is clearly behind {baseline} on {metric.name}{_AT_WORST}"
    if is_significant(lost["p"]) and ahead(lost) == name:
        yield f"it loses clearly more episodes than {baseline}"
