"""Setting up CuCu runs in tests, reading their results, and filling in their review sheets."""

import json
from pathlib import Path

import openpyxl

from folkways.recipes.cucu.inputs import TONES

SHEET = Path("run/review.xlsx")


def outcomes(*texts, **options):
    """The options of an unjudged run on a curriculum with these outcomes."""
    rows = [{"code": f"A{n}", "outcome": text} for n, text in enumerate(texts, 1)]
    Path("outcomes.json").write_text(json.dumps(rows))
    return {"curriculum": "outcomes.json", "country": "Tessar", "language": "en", "judged": False} | options


def drop_paraphrases(monkeypatch, keep=0):
    """Makes a run cheaper. With no paraphrase an outcome has 3 queries, where it would have 9."""
    # Last first, so that undoing it puts them back in their order.
    for wording in reversed(list(TONES)[keep:]):
        monkeypatch.delitem(TONES, wording)


def funnel_step(summary, stage):
    (step,) = (row for row in summary["funnel"] if row["stage"] == stage)
    return step


def exported(done):
    done.export("pairs", "pairs.jsonl", overwrite=True)
    return [json.loads(line) for line in Path("pairs.jsonl").read_text(encoding="utf-8").splitlines()]


def cells(path=SHEET):
    book = openpyxl.load_workbook(path)
    header, *rows = book["Questions"].rows
    return book, [dict(zip((cell.value for cell in header), row, strict=True)) for row in rows]


def fill(changes=(), everyone=None, path=SHEET):
    """`changes` is by the row's number, as a spreadsheet shows it. Row 4 is the first named variant."""
    book, rows = cells(path)
    for number, row in enumerate(rows, 2):
        for name, value in {**({"decision": everyone} if everyone else {}), **dict(changes).get(number, {})}.items():
            row[name].value = value
            row[name].data_type = "s" if value else "n"
    book.save(path)
