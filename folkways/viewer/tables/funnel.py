"""A data set's funnel, revisions and validation as tables."""

from collections.abc import Mapping
from typing import Any

from folkways.core.registry import SCORERS
from folkways.store.scorecard import Column, ReportTable
from folkways.viewer.tables.base import MISSING, Table, bracketed


def in_words(totals: Mapping[str, int]) -> str:
    return ", ".join(f"{name}: {number:,}" for name, number in totals.items())


def funnel_tables(summary: dict[str, Any]) -> list[Table]:
    return [_funnel(summary), _revisions(summary)] if summary["funnel"] else []


def exhibit_tables(summary: dict[str, Any]) -> list[Table]:
    return [
        Table(e.title, [c.title for c in e.columns], [[_cell(row, c) for c in e.columns] for row in e.rows], e.notes)
        for e in map(ReportTable.model_validate, (table for key in ("validation", *SCORERS) for table in summary[key]))
    ]


def _funnel(summary: dict[str, Any]) -> Table:
    rows = [
        [
            step["title"],
            f"{step['planned']:,}",
            f"{step['kept']:,}",
            f"{step['unfinished']:,}" if step["unfinished"] else "",
            ", ".join(f"{number:,} {cause}" for cause, number in step["dropped"].items()),
        ]
        for step in summary["funnel"]
    ]
    notes = [f"In the data set: {in_words(summary['totals'])}."]
    return Table("Funnel", ["Step", "In", "Kept", "Unfinished", "Dropped"], rows, notes)


def _revisions(summary: dict[str, Any]) -> Table:
    found = summary["revisions"]
    most = max((len(row["counts"]) for row in found), default=0)
    rows = [
        [
            ": ".join(filter(None, (row["stage"], row["assistant"]))),
            f"{row['items']:,}",
            f"{row['mean']:.2f}",
            *(f"{number:,}" for number in [*row["counts"], *[0] * most][:most]),
            f"{row['unpassed']:,}",
        ]
        for row in found
    ]
    notes = ["The numbered columns count the kept items that took so many revisions."]
    if any(row["unpassed"] for row in found):
        notes.append("Never passed: the best draft is in the data set, marked so.")
    return Table("Revisions", ["Stage", "Items", "Mean", *map(str, range(most)), "Never passed"], rows, notes)


def _cell(row: Mapping[str, Any], column: Column) -> str:
    value, low, high = (row.get(column.key + end) for end in ("", "_low", "_high"))
    if value is None:
        return MISSING
    if column.digits is None:
        return value if isinstance(value, str) else f"{value:,}"
    return bracketed(value, low, high, f"z.{column.digits}f")
