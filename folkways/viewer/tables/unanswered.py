"""What an assistant refused or failed, in words and as a table."""

import functools
import math
from collections.abc import Iterator, Sequence

from folkways.core.records import Row
from folkways.core.text import count
from folkways.store.scorecard import Metric
from folkways.viewer.tables.base import Table
from folkways.viewer.tables.cells import unanswered_share, worst_case

_MAX_SUBGROUPS = 4
_KINDS = ("refused", "failed")


def unanswered_in_words(name: str, counts: Row, score: Row, metric: Metric) -> Iterator[str]:
    """Sentences on what the assistant `name` left unanswered, from its overall `counts` and mean `score`."""
    of_all = f"of its {count(counts['played'], 'episode')}"
    if counts["refused"]:
        yield f"{name} refused in {counts['refused']:,} {of_all}, where its provider filtered or refused a reply."
    if counts["failed"]:
        yield f"{name} failed {counts['failed']:,} {of_all}."
    if (counts["refused"] or counts["failed"]) and (worst := worst_case(score, metric)):
        yield f"With the worst score for those, its mean over all of its cases is {worst}."


def unanswered_table(figures: Sequence[Row]) -> Table:
    """One stage's unanswered episodes: each assistant's overall, and in its worst subgroups. With none, it is empty."""
    affected = [figure for figure in figures if figure["refused"] or figure["failed"]]
    overall = [figure for figure in figures if figure["by"] is None] if affected else []
    rows = []
    for whole in overall:
        parts = [figure for figure in affected if figure["by"] and figure["assistant"] == whole["assistant"]]
        parts.sort(key=functools.partial(_excess, whole), reverse=True)
        for figure in (whole, *parts[:_MAX_SUBGROUPS]):
            where = f"{figure['group'] or '(none)'} ({figure['by'].replace('_', ' ')})" if figure["by"] else "All"
            rows.append([figure["assistant"], where, *(unanswered_share(figure, kind) for kind in _KINDS)])
    note = (
        "Refused: the assistant's provider filtered a reply, or marked it as a refusal. Failed: it gave no reply, so "
        "the episode has no score. The subgroups are those that stand out most; report --by gives them all."
    )
    return Table("Refused and failed", ["Assistant", "Subgroup", "Refused", "Failed"], rows, [note], kind="unanswered")


def _excess(whole: Row, part: Row) -> float:
    """A subgroup's unanswered share above the overall one, weighted so that seven of seven goes before one of one."""
    share, overall = ((figure["refused"] + figure["failed"]) / figure["played"] for figure in (part, whole))
    return float((share - overall) * math.sqrt(part["played"]))
