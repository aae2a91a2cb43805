"""What a page makes of an overview: the verdict in words, charts, and the worst-served subgroups."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from folkways.core.records import Row
from folkways.core.text import count
from folkways.eval.overview import Overview
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables import unanswered
from folkways.viewer.tables.base import in_prose
from folkways.viewer.tables.funnel import in_words
from folkways.viewer.tables.scores import counts, estimate, worst_case
from folkways.viewer.tables.verdict import baselines, verdict

_WORST = 6
_ALL_CASES = "each assistant's own cases, with the worst score for those that it refused or failed"
_TRUST = {
    "unchecked": "The scores are one model's opinion, and that judge has not been checked.",
    "inconclusive": "The scores are one model's opinion. That judge's check had too few pairs to tell if it is sound.",
    "passed": "The scores are one model's opinion. That judge passed a check on replies with known faults.",
    "failed": "The judge failed a check on replies with known faults, so do not rely on these scores.",
}


@dataclass(frozen=True)
class Bar:
    label: str
    text: str
    counts: str
    # In percent of the axis: the value, and the ends of its interval.
    at: float | None
    span: tuple[float, float] | None
    # The assistant's overall figure, on a chart of subgroups.
    usual: float | None
    figure: Row


@dataclass(frozen=True)
class Chart:
    metric: Metric
    title: str
    ticks: list[tuple[float, str]]
    bars: list[Bar]


def figures_of(found: Overview, card: Scorecard, judge: str | None, metric: Metric) -> list[Row]:
    wanted = card.stage, judge, metric.name
    return [f for f in found.summary["scores"] if (f["stage"], f["judge"], f["metric"]) == wanted]


def headline(found: Overview) -> list[str]:
    """The first line is the verdict, and the rest qualify it."""
    summary, card = found.summary, found.card
    own = [row for row in summary["episodes"] if row["stage"] == card.stage]
    done, planned = (sum(row[key] for row in own) for key in ("done", "planned"))
    lines = [f"The data set has {in_words(summary['totals'])}."] if summary["funnel"] else []
    if found.comparison and any(own["score"]["scored"] for own in found.comparison[0]["assistants"]):
        lines += verdict(*found.comparison)
    elif scored := list(_alone(found)):
        plain = (f for m in card.metrics if m.baseline for f in figures_of(found, card, found.judge, m))
        lines += [*scored, *baselines({f["metric"]: f["value"] for f in plain if f["by"] is None}, card)]
    elif not lines:
        lines = [f"{done:,} of {planned:,} were accepted." if card.main is None else "Nothing has been scored."]
        for loss in summary["losses"][:1]:
            lost = count(loss["count"], f"{loss['status']} {loss['what']}")
            lines.append(f"The commonest cause is {loss['cause']}, with {lost}.")
    if any(row["pending"] for row in summary["episodes"]):
        lines.append("The run is unfinished, so these figures may still move.")
    judged = any(figure["scored"] for figure in summary["scores"])
    own = [row for row in summary["judge_checks"] if (row["judge"], row["role"]) == (found.judge, card.role)]
    return lines + [_TRUST[row["status"]] for row in own if judged]


def _alone(found: Overview) -> Iterator[str]:
    metric = found.card.main
    for figure in figures_of(found, found.card, found.judge, metric) if metric else ():
        if metric and figure["by"] is None and figure["value"] is not None:
            value, interval = in_prose(estimate(figure, metric))
            scale = "" if metric.is_rate else f", on a scale from {metric.low:g} to {metric.high:g}"
            yield f"{figure['assistant'] or 'The set'} scores {value} on {metric.title}{scale}."
            size = f"{count(figure['shared'], 'episode')} of {count(figure['clusters'], found.card.cluster)}"
            sure = f"The 95% interval is {interval}" if interval else "That has no interval"
            yield f"{sure}, on {'only ' * (not interval)}{size}."
            whose = figure["assistant"], figure["stage"], None
            for own in (f for f in found.summary["unanswered"] if (f["assistant"], f["stage"], f["by"]) == whose):
                yield from unanswered.in_words(figure["assistant"], own, figure, metric)


def warnings(found: Overview) -> list[str]:
    return [*(found.comparison[0]["warnings"] if found.comparison else ()), *found.summary["warnings"]]


def charts(found: Overview) -> Iterator[Chart]:
    """Each headline metric under the first judge, and the main one under every judge."""
    for card in (card for card in found.card.cards if card.judged):
        judges = list(found.manifest.judges_of(card))
        for metric in (metric for metric in card.metrics if metric.headline or metric == card.main):
            for judge in judges if metric == card.main else judges[:1]:
                own = [figure for figure in figures_of(found, card, judge, metric) if figure["by"] is None]
                if any(figure["value"] is not None for figure in own):
                    title = metric.title if judge == found.judge else f"{metric.title}, judged by {judge}"
                    yield _chart(metric, title, [(figure["assistant"] or "All", figure, None) for figure in own])
                if metric == card.main and any(f["assistant"] and worst_case(f, metric) for f in own):
                    bars = [(figure["assistant"], _over_all_cases(figure), None) for figure in own]
                    explained = dataclasses.replace(metric, meaning=_ALL_CASES)
                    yield _chart(explained, f"{metric.title} over all cases, judged by {judge}", bars)


def _over_all_cases(figure: Row) -> Row:
    return figure | {"value": figure["worst_case"], "low": None, "high": None, "shared": None}


def worst_served(found: Overview) -> tuple[Chart, list[str]] | None:
    """The subgroups furthest under their assistant's own mean, and the sentences on which of those gaps are clear."""
    card, metric = found.card, found.card.main
    own = figures_of(found, card, found.judge, metric) if metric else []
    assistants = found.manifest.stages[card.stage]["assistants"]
    usual = {
        f["assistant"]: f["value"]
        for f in own
        if f["by"] is None and "control" not in assistants.get(f["assistant"], ())
    }
    dimensions = [by for by in card.dimensions if not card.lead or by != card.lead[0]]
    rated = [f for f in own if f["by"] in dimensions and f["low"] is not None and f["assistant"] in usual]
    under = sorted(
        (f for f in rated if f["value"] < usual[f["assistant"]] - 1e-9),
        key=lambda f: f["value"] - usual[f["assistant"]],
    )
    if not (metric and under):
        return None
    bars = [
        (
            f"{f['group']} ({f['by'].replace('_', ' ')})" + f", {f['assistant']}" * (len(usual) > 1),
            f,
            usual[f["assistant"]],
        )
        for f in under[:_WORST]
    ]
    clear = [
        f"{row['assistant'] or 'The set'} clearly differs by {row['by'].replace('_', ' ')}, "
        f"and is lowest for {' and '.join(row['worst'][:3])}."
        for row in found.summary["disparities"]
        if (row["stage"], row["judge"], row["metric"]) == (card.stage, found.judge, metric.name)
        and row["low"]
        and row["assistant"] in usual
    ]
    return _chart(metric, metric.title, bars), clear or [
        "None of these gaps is clear: some subgroups come last by luck."
    ]


def _chart(metric: Metric, title: str, rows: Sequence[tuple[str, Row, float | None]]) -> Chart:
    """On the metric's whole scale, so that a small gap looks small. A very long one is cut to what is used."""
    ends = [f[key] for _, f, _ in rows for key in ("value", "low") if f[key] is not None]
    low = metric.low if metric.high - metric.low <= 10 else max(metric.low, min(math.floor(min(ends)), metric.high - 4))

    def place(value: float) -> float:
        return round(100 * (min(max(value, low), metric.high) - low) / (metric.high - low), 1)

    steps = 4 if metric.is_rate or (metric.high - low) % 4 == 0 else 3 if (metric.high - low) % 3 == 0 else 2
    ticks = [low + (metric.high - low) * step / steps for step in range(steps + 1)]
    bars = [
        Bar(
            label,
            estimate(figure, metric),
            counts(figure),
            None if figure["value"] is None else place(figure["value"]),
            None if figure["low"] is None else (place(figure["low"]), place(figure["high"])),
            None if usual is None else place(usual),
            figure,
        )
        for label, figure, usual in rows
    ]
    return Chart(metric, title, [(place(t), f"{t:.0%}" if metric.is_rate else f"{t:g}") for t in ticks], bars)
