"""What an assistant refused or failed, in words and as a table."""

import functools
import math
from collections.abc import Iterator, Sequence

from folkways.core.records import Row
from folkways.core.text import count
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables.base import Table
from folkways.viewer.tables.scores import share, worst_case

_MOST_SUBGROUPS = 4


def in_words(name: str, counts: Row, score: Row, metric: Metric) -> Iterator[str]:
    """From one assistant's overall counts of unanswered episodes, and its overall mean."""
    of_all = f"of its {count(counts['played'], 'episode')}"
    if counts["refused"]:
        yield f"{name} refused in {counts['refused']:,} {of_all}, where its provider filtered or refused a reply."
    if counts["failed"]:
        yield f"{name} failed {counts['failed']:,} {of_all}."
    if (counts["refused"] or counts["failed"]) and (worst := worst_case(score, metric)):
        yield f"With the worst score for those, its mean over all of its cases is {worst}."


def unanswered_table(figures: Sequence[Row], card: Scorecard) -> Table:
    """Each assistant overall, and the subgroups in which it left anything unanswered."""
    own = [figure for figure in figures if figure["stage"] == card.stage]
    if not any(figure["refused"] or figure["failed"] for figure in own):
        return Table("", [], [])
    rows = []
    for whole in (figure for figure in own if figure["by"] is None):
        parts = [f for f in own if f["assistant"] == whole["assistant"] and f["by"] and (f["refused"] or f["failed"])]
        parts.sort(key=functools.partial(_excess, whole), reverse=True)
        for figure in (whole, *parts[:_MOST_SUBGROUPS]):
            where = f"{figure['group'] or '(none)'} ({figure['by'].replace('_', ' ')})" if figure["by"] else "All"
            rows.append([figure["assistant"], where, share(figure, "refused"), share(figure, "failed")])
    note = (
        "Refused: the assistant's provider filtered a reply, or marked it as a refusal. Failed: it gave no reply, so "
        "the episode has no score. The subgroups are those that stand out most; report --by gives them all."
    )
    return Table("Refused and failed", ["Assistant", "Subgroup", "Refused", "Failed"], rows, [note], kind="unanswered")


def _excess(whole: Row, part: Row) -> float:
    """Its share above the assistant's overall one, weighed so that seven of seven goes before one of one."""
    own, usual = ((figure["refused"] + figure["failed"]) / figure["played"] for figure in (part, whole))
    return float((own - usual) * math.sqrt(part["played"]))
