"""One scorecard's figures as tables."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from folkways.eval.stats.bootstrap import MIN_CLUSTERS
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables.base import MISSING, Table, bracketed

Figure = dict[str, Any]
_COUNTS, WORST = "Scored/done/planned", "All cases"
WORST_NOTE = (
    f"{WORST} is the mean over an assistant's own cases, with the worst score for those that it refused or failed. It "
    "is given where it differs."
)


def figure_tables(summary: dict[str, Any], card: Scorecard, judge: str | None, *, main: bool) -> Iterator[Table]:
    names = {metric.name for metric in card.metrics}
    scores, gaps, disparities = (
        [f for f in summary[kind] if (f["stage"], f.get("judge")) == (card.stage, judge) and f["metric"] in names]
        for kind in ("scores" if card.judged else "checks", "gaps", "disparities")
    )
    suffix = f", judged by {judge}" if judge else ""
    yield _scores(scores, card, suffix)
    unanswered = [figure for figure in summary["unanswered"] if figure["stage"] == card.stage]
    subgroups = {by: _subgroups(scores, gaps, unanswered, card, by, suffix) for by in (*card.shown, *card.subgroups)}
    details = (
        _gaps(gaps, card, suffix),
        *(table for table in subgroups.values() if not table.minor),
        *_disparities(disparities, card, suffix),
        *(table for table in subgroups.values() if table.minor),
    )
    for table in details:
        # The details of a card beside the main one say whose they are, and stay out of the way.
        title, minor = f"{card.title}: {table.title}", table.by not in card.shown
        yield table if main else dataclasses.replace(table, title=title, minor=minor)


def estimate(figure: Figure, metric: Metric, *, difference: bool = False, signed: bool = False) -> str:
    if figure["value"] is None:
        return MISSING
    scale, digits, unit = (100, 0, " pts" if difference else "%") if metric.is_rate else (1, 2, "")
    form = f"{'+' if signed else ''}z.{digits}f"
    return bracketed(figure["value"], figure["low"], figure.get("high"), form, scale, unit)


def counts(figure: Figure) -> str:
    return f"{figure['scored']}/{figure['finished']}/{figure['planned']}"


def share(figure: Figure, kind: str) -> str:
    """Of an assistant's episodes that it "refused" or "failed"."""
    if not figure["played"]:
        return MISSING
    return f"{figure[f'{kind}_share']:.0%} ({figure[kind]:,} of {figure['played']:,})"


def same_cases(figures: Iterable[Figure]) -> list[str]:
    """The note for a table in which an assistant's mean leaves out a case that it has a score for."""
    if all(figure["shared"] == figure["scored"] for figure in figures):
        return []
    return ["Means that stand side by side are over the cases scored for all of them. n= counts those episodes."]


def worst_case(figure: Figure, metric: Metric) -> str:
    """Empty where it is the mean itself."""
    mean, worst = (estimate({"value": figure.get(key), "low": None}, metric) for key in ("value", "worst_case"))
    return "" if worst in (mean, MISSING) else worst


def own_count(figure: Figure, of_row: int) -> str:
    return "" if figure["shared"] == of_row else f" n={figure['shared']}"


def _overall(figures: Iterable[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure["by"] is None]


def _by_metric(figures: Sequence[Figure], metrics: Sequence[Metric], *, gap: bool) -> list[list[str]]:
    parts = {part for metric in metrics for part in metric.parts}
    return [
        [
            ("  " if metric.name in parts and not gap else "") + metric.title,
            "" if metric.baseline else figure.get("assistant") or "",
            estimate(figure, metric, difference=gap, signed=gap) + own_count(figure, figure["scored"]),
            *([] if gap else [worst_case(figure, metric)]),
            counts(figure),
        ]
        for metric in metrics
        for figure in [own for own in _overall(figures) if own["metric"] == metric.name][: metric.baseline or None]
    ]


def _scores(figures: Sequence[Figure], card: Scorecard, suffix: str) -> Table:
    notes = [f"{metric.title} is {metric.meaning}." for metric in card.metrics if metric.meaning]
    if any(figure["clusters"] < MIN_CLUSTERS for figure in _overall(figures)):
        notes.append(f"A figure from fewer than {MIN_CLUSTERS} {card.cluster}s gets no interval.")
    notes += same_cases(_overall(figures))
    header = ["Metric", "Assistant", "Mean [95% interval]", WORST, _COUNTS]
    rows = _by_metric(figures, card.metrics, gap=False)
    if any(row[header.index(WORST)] for row in rows):
        notes.append(WORST_NOTE)
    return Table(f"{card.title}{suffix}", header, rows, notes)


def _gaps(figures: Sequence[Figure], card: Scorecard, suffix: str) -> Table:
    rows = _by_metric(figures, [metric for metric in card.metrics if metric.headline], gap=True)
    gap = card.gap
    notes = (
        [f"{gap.first.title()} minus {gap.second.title()}, paired by {card.cluster}. Counts are of pairs."]
        if gap
        else []
    )
    return Table(f"{gap and gap.title}{suffix}", ["Metric", "Assistant", "Gap [95% interval]", _COUNTS], rows, notes)


def _disparities(figures: Sequence[Figure], card: Scorecard, suffix: str) -> Iterator[Table]:
    note = (
        f"Best minus worst subgroup, among those with at least {MIN_CLUSTERS} scored {card.cluster}s. * marks a range "
        "whose interval excludes 0; up to one row in twenty gets it by luck. Without it, trust no ranking."
    )
    header = ["By", "Assistant", "Range [95% interval]", "Lowest", "Subgroups"]
    for index, metric in enumerate(metric for metric in card.metrics if metric.headline):
        rows = [
            [
                by,
                figure.get("assistant") or "",
                estimate(figure, metric, difference=True),
                _worst(figure),
                f"{figure['groups']} of {figure['groups'] + figure['groups_left_out']}",
            ]
            for by in card.dimensions
            for figure in figures
            if (figure["metric"], figure["by"]) == (metric.name, by) and figure["value"] is not None
        ]
        yield Table(f"Disparity in {metric.title}{suffix}", header, rows, [note], minor=index > 0)


def _worst(figure: Figure) -> str:
    names = figure["worst"] or [MISSING]
    return (", ".join(names) if len(names) <= 2 else f"{len(names)} tied") + (" *" if figure["low"] > 0 else "")


def _subgroups(
    scores: Sequence[Figure],
    gaps: Sequence[Figure],
    unanswered: Sequence[Figure],
    card: Scorecard,
    by: str,
    suffix: str,
) -> Table:
    present = {figure["metric"] for figure in scores if figure["by"] == by}
    metrics = [m for m in card.metrics if (m.headline or m.baseline or m == card.main) and m.name in present]
    means, gapped = (
        {(f["group"], f.get("assistant"), f["metric"]): f for f in fs if f["by"] == by} for fs in (scores, gaps)
    )
    shares = {(f["group"], f["assistant"]): f for f in unanswered if f["by"] == by}
    kinds = [kind for kind in ("refused", "failed") if any(figure[kind] for figure in shares.values())]
    rows = []
    for group, assistant in sorted(dict.fromkeys(key[:2] for key in means), key=lambda key: key[0]):
        first = means[group, assistant, metrics[0].name]
        row = [group or "(none)", assistant or ""]
        for metric in metrics:
            figure = means[group, assistant, metric.name]
            row.append(estimate(figure, metric) + own_count(figure, first["scored"]))
        if gapped:
            gap = gapped.get((group, assistant, metrics[0].name))
            row.append(estimate(gap, metrics[0], difference=True, signed=True) + own_count(gap, -1) if gap else MISSING)
        rows.append([*row, *(share(shares[group, assistant], kind) for kind in kinds), counts(first)])
    gap_title = [f"{card.gap.title}, {metrics[0].title}"] if gapped and card.gap else []
    name = by.replace("_", " ")
    notes = [f"{part.group.title()}: {part.meaning}." for part in card.slices if part.by == by and part.meaning]
    notes += same_cases(means.values())
    titles = (*(metric.title for metric in metrics), *gap_title, *map(str.title, kinds))
    header = [name.capitalize(), "Assistant", *titles, _COUNTS]
    return Table(f"By {name}{suffix}", header, rows, notes, by=by, minor=by not in card.shown)
