"""Drawing in a terminal. Every string goes through `plain`, so no text is ever read as markup or as an escape."""

import sys
from collections.abc import Iterable
from typing import Any

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from folkways.core.text import count, printable
from folkways.viewer.tables.base import Table, as_flag, filled
from folkways.viewer.tables.costs import estimate_table
from folkways.viewer.tables.funnel import in_words

# A pipe has no width, and a wrapped cell cannot be searched for.
_PIPE_WIDTH = 10_000


def console() -> Console:
    return Console(highlight=False, width=None if sys.stdout.isatty() else _PIPE_WIDTH)


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def draw(out: Console, table: Table) -> None:
    if table.title:
        out.print(plain(table.title, "bold"))
    grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in table.header:
        grid.add_column(plain(name), overflow="fold")
    for row in table.rows:
        grid.add_row(*map(plain, row))
    out.print(grid)
    for note in table.notes:
        out.print(plain(note, "dim"))
    out.print()


def draw_tables(out: Console, tables: Iterable[Table]) -> None:
    for table in filled(tables):
        draw(out, table)


def draw_notes(out: Console, notes: Iterable[str]) -> None:
    for note in notes:
        # Not wrapped here, so that a command in a note can be copied whole.
        out.print(plain(note, "yellow"), soft_wrap=True)


def draw_plan(out: Console, plan: dict[str, Any]) -> None:
    out.print(plain(f"{plan['recipe']} into {plan['out']}\n", "bold"))
    keys = ("cases", "episodes", "finished")
    stages = [
        [stage["stage"], *(f"{stage[key]:,}" for key in keys)]
        for stage in plan["stages"]
        if stage["cases"] or stage["calls"]
    ]
    hopeful = any(stage["expected"] for stage in plan["stages"])
    notes = ["Later stages are counted as if nothing before them is rejected."] if hopeful else []
    notes += [f"In all: {in_words(plan['totals'])}."] if plan["totals"] else []
    draw(out, Table("", ["Stage", *map(str.title, keys)], stages, notes))
    calls = [
        [stage["stage"], role, ", ".join(plan["roles"][role]), " to ".join(f"{n:,}" for n in sorted({*span.values()}))]
        for stage in plan["stages"]
        for role, span in stage["calls"].items()
    ]
    note = (
        "A range depends on how soon each dialogue or revision ends. Retries add calls, and stored replies save some."
    )
    draw(out, Table("", ["Stage", "Role", "Model", "Calls to come"], calls, [note]))
    if (estimate := estimate_table(plan)).rows:
        draw(out, estimate)
    options = (f"{key}={as_flag(value)}" for key, value in plan["options"].items())
    out.print(plain(f"Options: {' '.join(options)}\n"))
    draw_notes(out, plan["notes"])


def draw_endpoint_check(out: Console, found: dict[str, Any]) -> None:
    rows = [[check["check"].replace("_", " "), check["status"], check["detail"]] for check in found["checks"]]
    draw(out, Table(found["model"], ["Check", "Result", ""], rows, [f"This took {count(found['tokens'], 'token')}."]))


def draw_rows(out: Console, names: list[str], rows: list[dict[str, Any]]) -> None:
    cells = [["NULL" if value is None else str(value) for value in row.values()] for row in rows]
    draw(out, Table("", names, cells, [count(len(rows), "row")]))


def print_lines(out: Console, *lines: object) -> None:
    """Those that are text, unwrapped so that a command can be copied whole."""
    for line in (line for line in lines if isinstance(line, str)):
        out.print(plain(line), soft_wrap=True)
