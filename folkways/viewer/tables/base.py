"""A table of text, which the terminal and the HTML page both draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

MISSING = "–"


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = field(default_factory=list)
    # The dimension, for a table of subgroups.
    by: str | None = None
    # Left out of the terminal unless subgroups are asked for.
    minor: bool = False
    # Where a page puts it: under "figures", "unanswered", "trust", "data" or "counts".
    kind: str = "figures"


def filled(tables: Iterable[Table]) -> list[Table]:
    """Those that have rows, without the columns that no row uses."""
    found = []
    for table in (table for table in tables if table.rows):
        used = [position for position, cells in enumerate(zip(*table.rows, strict=True)) if any(cells)]
        header, *rows = ([row[position] for position in used] for row in (table.header, *table.rows))
        found.append(replace(table, header=header, rows=rows))
    return found


def bracketed(value: float, low: float | None, high: Any, form: str, scale: float = 1, unit: str = "") -> str:
    return f"{scale * value:{form}}{unit}" + ("" if low is None else f" [{scale * low:{form}}, {scale * high:{form}}]")


def in_prose(cell: str) -> tuple[str, str]:
    """Such a figure's value, and its interval if it has one."""
    value, _, ends = cell.removesuffix("]").partition(" [")
    return value, ends.replace(", ", " to ")


def as_flag(value: Any) -> str:
    """An option's value as --set takes it."""
    if isinstance(value, dict):
        return str(
            value.get("model")
            or ",".join(f"{key}:{'|'.join(item) if isinstance(item, list) else item}" for key, item in value.items())
        )
    if isinstance(value, list):
        return ",".join(value)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
