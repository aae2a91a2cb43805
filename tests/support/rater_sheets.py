"""Fills in the raters' spreadsheet."""

from pathlib import Path

import openpyxl


def fill(label, name, folder="run/annotate"):
    """Fills in the spreadsheet as this rater. `label` gives the label for a row's metric."""
    book = openpyxl.load_workbook(Path(folder, "annotate.xlsx"))
    for row in book["Ratings"].iter_rows(min_row=2):
        row[2].value = label(row[5].value)
    Path("back").mkdir(exist_ok=True)
    book.save(f"back/{name}.xlsx")
