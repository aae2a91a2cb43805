"""The results of `check pack`, `pack import` and `pack search` in the terminal."""

import shlex

from rich.console import Console
from rich.padding import Padding

from folkways.core.records import Row
from folkways.core.text import count
from folkways.viewer.tables.base import Table
from folkways.viewer.terminal.console import draw, plain, print_lines

_MAX_CULTURES = 15
_MAX_PROBLEMS = 100


def draw_pack_check(out: Console, result: Row) -> None:
    keys = ("region", "identity", "language", "taboos", "passages", "norms", "values")
    rows = [[str(row[key]) for key in keys] for row in result["coverage"]]
    totals = "Rows: " + ", ".join(f"{name} {number:,}" for name, number in result["rows"].items())
    draw(out, Table("What applies to each identity", [key.title() for key in keys], rows, [totals]))
    print_lines(out, *result["notes"], style="yellow")
    problems = result["problems"]
    for kind in dict.fromkeys(problem["kind"] for problem in problems):
        alike = [problem for problem in problems if problem["kind"] == kind]
        for problem in alike[:_MAX_PROBLEMS]:
            out.print(plain(f"{problem['place']}: ", "cyan") + plain(f"[{kind}] {problem['message']}"), soft_wrap=True)
        if len(alike) > _MAX_PROBLEMS:
            out.print(plain(f"... and {len(alike) - _MAX_PROBLEMS:,} more of this kind, which --json lists."))
    out.print(plain(f"{count(len(problems), 'problem')}." if problems else "No problems.", "bold"))


def draw_import(out: Console, result: Row) -> None:
    for key, title in (("placed", "Imported"), ("skipped", "Left out, since the pack has no such region or group")):
        rows = [[culture, f"{number:,}"] for culture, number in result[key].items()]
        more = len(rows) - _MAX_CULTURES
        notes = [f"... and {more:,} more, which --json lists."] if more > 0 else []
        if key == "skipped":
            notes.append("To place one, import again with --overwrite and --map CULTURE=REGION[/GROUP].")
        if rows:
            draw(out, Table(title, ["Culture", "Entries"], rows[:_MAX_CULTURES], notes))
    print_lines(out, *(f"Wrote {count(number, 'row')} to {path}." for path, number in result["files"].items()))
    print_lines(out, f"Use them with --set {shlex.quote('pack=' + result['pack'])}")


def draw_evidence(out: Console, entries: list[Row]) -> None:
    for entry in entries:
        scope = ", ".join((entry["region"], *entry["applies_to"]))
        out.print(plain(f"{entry['kind']} ({scope}{'; contested' if entry['contested'] else ''})", "cyan"))
        out.print(Padding(plain(entry["text"]), (0, 0, 0, 2), expand=False))
        out.print(Padding(plain(entry["source"], "dim"), (0, 0, 1, 2), expand=False))
    if not entries:
        out.print("Nothing that applies to this identity matches the query.")
