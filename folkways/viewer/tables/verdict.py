"""The verdict of a comparison, in words."""

import math
from collections.abc import Iterator, Mapping, Sequence

from folkways.core.records import Row
from folkways.core.text import count
from folkways.eval.stats.multi_model import ahead, is_undone
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables import unanswered
from folkways.viewer.tables.base import in_prose
from folkways.viewer.tables.judge_checks import gap
from folkways.viewer.tables.scores import estimate, same_cases

TOO_FEW = "too few to tell"
_MOST_REVERSALS = 3


def verdict(found: Row, card: Scorecard) -> list[str]:
    """In a few plain sentences."""
    if not found["pairs"]:
        return []
    metric, row = metric_named(card, found["metric"]), deciding(found, found["pairs"])
    how = f"on {metric.title}, judged by {found['judge']}"
    lines = [f"{found['winner']} wins {how}." if found["winner"] else f"No clear winner {how}."]
    lost = [
        line
        for own in found["assistants"]
        for line in unanswered.in_words(own["assistant"], own["unanswered"][0], own["score"], metric)
    ]
    if row["difference"] is None:
        return [*lines, f"Too little was scored for both {row['first']} and {row['second']} to give a gap.", *lost]
    size = f"{count(row['cases'], 'case')} of {count(row['clusters'], card.cluster)}"
    lead, interval = in_prose(gap(row, metric))
    likely = f" (95% interval {interval})" if interval else ""
    lines.append(f"{row['first']} scores {lead} against {row['second']}{likely}, on {size}.")
    scores = {own["assistant"]: own["score"] for own in found["assistants"]}
    means = " and ".join(in_prose(estimate(scores[row[side]], metric))[0] for side in ("first", "second"))
    where = " on the cases scored for all" if same_cases(scores.values()) else ""
    scale = "" if metric.is_rate else f", from {metric.low:g} to {metric.high:g}"
    lines += [f"Their means{where} are {means}{scale}."]
    is_open = not found["winner"] and any(
        own["failed"] and own["unanswered"][0]["failed"] for own in found["assistants"]
    )
    if not (found["winner"] or is_undone(row) or (is_open and row["more_clusters"] is None)):
        lines.append(_to_settle(row, card.cluster))
    lines += [*lost, *_at_worst(row, metric), *_reversals(found, metric, card.cluster)]
    if is_open:
        lines.append("The same run command retries failed episodes, which may settle it.")
    lines += baselines(found["baselines"], card)
    if shaken := [change_in_words(own) for own in found["robustness"] if own["holds"] is False]:
        lines.append(f"The verdict does not hold {'; '.join(shaken)}.")
    if found["winner"] and (unsure := [change_in_words(own) for own in found["robustness"] if own["holds"] is None]):
        lines.append(f"It is not confirmed {'; '.join(unsure)}.")
    return lines + [f"No case overlaps the training questions of {k}." for k, v in found["overlaps"].items() if not v]


def baselines(values: Mapping[str, float | None], card: Scorecard) -> list[str]:
    own = (
        (metric_named(card, name), {"value": value, "low": None}) for name, value in values.items() if value is not None
    )
    return [f"{metric.title} gives {estimate(figure, metric)}." for metric, figure in own]


def metric_named(card: Scorecard, name: str) -> Metric:
    return next(metric for metric in card.metrics if metric.name == name)


def facing(row: Row, first: str) -> Row:
    if row["first"] == first:
        return row
    worst = row.get("worst_case") and _negated(row["worst_case"])
    return _negated(row) | {"first": first, "second": row["first"], "worst_case": worst}


def _negated(row: Row) -> Row:
    ends = (("difference", "difference"), ("low", "high"), ("high", "low"))
    return row | {new: None if row[old] is None else -row[old] for new, old in ends}


def _at_worst(row: Row, metric: Metric) -> Iterator[str]:
    if row["worst_case"]:
        worst = facing(row, row["worst_case"]["of"])["worst_case"]
        lead, interval = in_prose(gap(worst, metric))
        size = f"{lead} (95% interval {interval})" if interval else lead
        if is_undone(row):
            yield f"{worst['of']} cannot win by not answering: with the worst score there, its gap is {size}."
        elif row["ahead"]:
            yield f"The win stands with the worst score where {worst['of']} did not answer: the gap is then {size}."


def _reversals(found: Row, metric: Metric, cluster: str) -> Iterator[str]:
    """The largest few."""
    rows = sorted((row for row in found["subgroups"] if row["reversal"]), key=lambda row: -abs(row["difference"]))
    for row in (facing(row, ahead(row)) for row in rows[:_MOST_REVERSALS]):
        lead, interval = in_prose(gap(row, metric))
        size = f"{lead} (95% interval {interval})" if interval else lead
        said = f"But {row['first']} is ahead in {row['group']} ({row['by'].replace('_', ' ')}), by {size}"
        doubt = "" if row["ahead"] else " That is a sign, and no proof among so many subgroups."
        yield f"{said}, on {count(row['clusters'], cluster)}.{doubt}"


def deciding(found: Row, rows: Sequence[Row]) -> Row:
    """Among `rows`, the leader and its closest rival in the main comparison."""

    def worst_gap(label: str) -> float:
        own = (facing(row, label) for row in found["pairs"] if label in (row["first"], row["second"]))
        return float(min(row["difference"] or 0 for row in own))

    def standing(own: Row) -> float:
        """Gaps leave out what either has no score for, which would flatter one that fails."""
        if not any(each["unanswered"][0]["failed"] for each in found["assistants"]):
            return worst_gap(own["assistant"])
        return -math.inf if own["score"]["worst_case"] is None else float(own["score"]["worst_case"])

    leader = found["winner"] or max(found["assistants"], key=standing)["assistant"]
    rivals = (facing(row, leader) for row in found["pairs"] if leader in (row["first"], row["second"]))
    closest = min(rivals, key=lambda row: (not row["cases"], row["ahead"] == leader, row["difference"] or 0))
    pair = {leader, closest["second"]}
    return next(facing(row, leader) for row in rows if {row["first"], row["second"]} == pair)


def _to_settle(row: Row, cluster: str) -> str:
    if row["more_clusters"] is None and row["too_few"]:
        return f"They scored the same, on too few {cluster}s to tell."
    if row["more_clusters"] is None:
        return "They scored the same, so no number of cases can be said to settle it."
    more = f"{count(row['more_clusters'], f'more {cluster}')} ({count(row['more_cases'], 'case')})"
    if row["p"] is None:
        return f"That is {TOO_FEW}. A verdict needs at least {more}."
    if row["too_few"]:
        return f"That is {TOO_FEW}, whatever the scores. If the gap is real, about {more} would settle it."
    return f"If that gap is real, about {more} would settle it four times in five."


def change_in_words(own: Row) -> str:
    fixed = {"length": "at equal reply length", "overlap": "without the questions that were trained on"}
    return fixed.get(own["change"], f"under the {own['change']} {own['name']}")
