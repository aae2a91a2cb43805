"""A pack's check, an import and a search in the terminal."""

import itertools
import shlex
from typing import Any

from rich.console import Console
from rich.padding import Padding

from folkways.core.text import count
from folkways.viewer.tables.base import Table
from folkways.viewer.terminal.console import draw, draw_notes, plain

_SHOWN = 15
_SHOWN_PROBLEMS = 100


def draw_check(out: Console, found: dict[str, Any]) -> None:
    keys = ("region", "identity", "language", "taboos", "passages", "norms", "values")
    rows = [[str(row[key]) for key in keys] for row in found["coverage"]]
    totals = "Rows: " + ", ".join(f"{name} {number:,}" for name, number in found["rows"].items())
    draw(out, Table("What applies to each identity", [key.title() for key in keys], rows, [totals]))
    draw_notes(out, found["notes"])
    problems = found["problems"]
    for kind in dict.fromkeys(problem["kind"] for problem in problems):
        alike = [problem for problem in problems if problem["kind"] == kind]
        for problem in alike[:_SHOWN_PROBLEMS]:
            out.print(plain(f"{problem['place']}: ", "cyan") + plain(f"[{kind}] {problem['message']}"), soft_wrap=True)
        if len(alike) > _SHOWN_PROBLEMS:
            out.print(plain(f"... and {len(alike) - _SHOWN_PROBLEMS:,} more of this kind, which --json lists."))
    out.print(plain(f"{count(len(problems), 'problem')}." if problems else "No problems.", "bold"))


def draw_import(out: Console, found: dict[str, Any]) -> None:
    advice = {"skipped": ["To place one, import again with --overwrite and --map CULTURE=REGION[/GROUP]."]}
    for key, title in (("placed", "Imported"), ("skipped", "Left out, since the pack has no such region or group")):
        rows = [[name, f"{number:,}"] for name, number in itertools.islice(found[key].items(), _SHOWN)]
        more = [f"... and {len(found[key]) - _SHOWN:,} more, which --json lists."] if len(found[key]) > _SHOWN else []
        if rows:
            draw(out, Table(title, ["Culture", "Entries"], rows, [*more, *advice.get(key, ())]))
    for path, number in found["files"].items():
        out.print(plain(f"Wrote {count(number, 'row')} to {path}."), soft_wrap=True)
    out.print(plain(f"Use them with --set {shlex.quote('pack=' + found['pack'])}"), soft_wrap=True)


def draw_evidence(out: Console, found: list[dict[str, Any]]) -> None:
    for item in found:
        scope = ", ".join((item["region"], *item["applies_to"]))
        out.print(plain(f"{item['kind']} ({scope}{'; contested' if item['contested'] else ''})", "cyan"))
        out.print(Padding(plain(item["text"]), (0, 0, 0, 2), expand=False))
        out.print(Padding(plain(item["source"], "dim"), (0, 0, 1, 2), expand=False))
    if not found:
        out.print("Nothing that applies to this identity matches the query.")
