"""The sheets on which a person accepts, edits or drops questions. Once written, a sheet is only ever read."""

import itertools
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.files.atomic import atomic_write
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import read_as_is
from folkways.core.files.xlsx_writer import add_text_sheet, new_book
from folkways.core.hashing import join_hash
from folkways.knowledge.words import folded, one_line

log = logging.getLogger("folkways")

Choice = Literal["accepted", "edited", "dropped"]
Cells = dict[str, str]

_NAME = re.compile(r"review(-\d+)?\.xlsx")
_WIDTHS = {
    "id": 26,
    "decision": 10,
    "question": 60,
    "comment": 22,
    "warning": 30,
    "outcome": 50,
    "draft": 50,
    "key": 14,
}
_COLUMNS = ColumnSpec(("id", "decision", "question", "draft", "key"), ("comment",))
_DROPS = {"accept": False, "accepted": False, "edit": False, "edited": False, "drop": True, "dropped": True}
_SHOWN = 12
_GUIDE = (
    ("To accept", "Put accept under decision. Fill it down to accept many."),
    ("To edit", "Change the text under question. That counts as accepting it."),
    ("To drop", "Put drop under decision. A deleted row is not dropped: it is asked about again."),
    ("Comment", "Optional. It is stored with the decision."),
    (
        "Variants",
        "An id ends in neutral (no country), implicit (our country) or named. Only named ones are translated.",
    ),
    ("Leave alone", "The columns id, draft and key. You may sort whole rows, filter, and add columns."),
    ("Then", "Save this file under the same name, and give the same command again. Undecided rows wait."),
    ("Later", "You can change any row again. Only the translations and answers of that row are made anew."),
)


@dataclass(frozen=True)
class ReviewRow:
    """A question that is put to the reviewer."""

    id: str
    draft: str
    outcome: str = ""
    warning: str = ""

    @property
    def key(self) -> str:
        """It ties a decision to one draft, and shows when a row's cells have been parted."""
        return f"k{join_hash(self.id, self.draft)[:10]}"


@dataclass(frozen=True)
class ReviewDecision:
    """A row as it came back."""

    sheet: Path
    id: str
    # None while it is undecided.
    choice: Choice | None
    text: str
    comment: str


def sheets_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("review*") if _NAME.fullmatch(path.name))


def read_decisions(folder: Path) -> dict[str, ReviewDecision]:
    """By key, for every row of every sheet."""
    paths = sheets_in(folder)
    for other in sorted(set(folder.glob("review*")) - set(paths)):
        log.warning("%s is not read. A review counts only when saved over the .xlsx file that it came from.", other)
    rows = [(path, row.place, _cells(row)) for path in paths for row in _rows(path)]
    drafts = {cell["draft"]: cell["id"] for _, _, cell in rows}
    # The ids of the rows that hold each question.
    holders = defaultdict(set)
    for cell in (cell for _, _, cell in rows if not _drops(cell)):
        holders[cell["question"]].add(cell["id"])
    found: dict[str, ReviewDecision] = {}
    places: dict[str, str] = {}
    faults = []
    for path, place, cell in rows:
        again = cell["key"] in places and f"this row is also at {places[cell['key']]}. Keep one."
        if fault := _fault(cell) or again or _slip(cell, drafts, holders):
            faults.append(f"{place}: {fault}")
        else:
            found[cell["key"]], places[cell["key"]] = _decision(path, cell), place
    if faults:
        more = [f"... and {len(faults) - _SHOWN:,} more."] if len(faults) > _SHOWN else []
        raise ConfigError("\n".join((*faults[:_SHOWN], *more, "No sheet was changed, and no decision is lost.")))
    return found


def write_sheet(folder: Path, entries: Sequence[ReviewRow]) -> Path:
    """Always a new file, since an old one may be open in a spreadsheet, or hold edits."""
    from openpyxl.worksheet.datavalidation import DataValidation

    names = itertools.chain(["review.xlsx"], (f"review-{number}.xlsx" for number in itertools.count(2)))
    path = next(folder / name for name in names if not (folder / name).exists())
    book = new_book(_GUIDE, (14, 110))
    rows = ((e.id, None, e.draft, None, e.warning or None, e.outcome or None, e.draft, e.key) for e in entries)
    sheet = add_text_sheet(book, "Questions", _WIDTHS, rows)
    sheet.auto_filter.ref = sheet.dimensions
    hint = "accept or drop; or just edit the question. The sheet Read me says more."
    choices = DataValidation(type="list", formula1='"accept,drop"', showInputMessage=True, prompt=hint)
    choices.add(f"B2:B{sheet.max_row}")
    sheet.add_data_validation(choices)
    book.move_sheet(sheet, -1)
    book.active = 0
    try:
        with atomic_write(path) as draft:
            book.save(draft)
    except OSError as error:
        raise RunStopped(f"{path} cannot be written: {error.strerror}.") from None
    return path


def _rows(path: Path) -> Iterator[TableRow]:
    """A decision that was filled down past the last question is no row."""
    return (row for row in read_as_is(path, _COLUMNS) if row.values.keys() - {"decision", "comment"})


def _cells(row: TableRow) -> Cells:
    return {name: one_line(row.values.get(name, "")) for name in (*_COLUMNS.required, *_COLUMNS.optional)}


def _drops(cell: Cells) -> bool:
    return _DROPS.get(folded(cell["decision"]), False)


def _fault(cell: Cells) -> str | None:
    if not cell["id"] and not cell["key"] and not cell["draft"]:
        return "questions cannot be added. Remove the row."
    if ReviewRow(cell["id"], cell["draft"]).key != cell["key"]:
        return "its id, draft or key was changed, as by Replace All or a partial sort. Undo that; edit only 'question'."
    if cell["decision"] and folded(cell["decision"]) not in _DROPS:
        return f"the decision '{cell['decision'][:40]}' is not known. Put accept or drop, or leave it empty."
    if not _drops(cell) and not any(map(str.isalpha, cell["question"])):
        return "the question is empty. Copy it back from 'draft', or put drop under 'decision'."
    return None


def _slip(cell: Cells, drafts: Mapping[str, str], holders: Mapping[str, set[str]]) -> str | None:
    """An edit that looks like a slip of the hand. The variants of one wording may be swapped."""
    if _drops(cell) or cell["question"] == cell["draft"]:
        return None
    if others := holders[cell["question"]] - {cell["id"]}:
        return f"the question is the same as that of {min(others)}. Reword it, drop it, or copy it back from 'draft'."
    if drafts.get(cell["question"], cell["id"]).rpartition("/")[0] != cell["id"].rpartition("/")[0]:
        return "the question is another row's, as if that column was sorted alone. Copy it back from 'draft'."
    return None


def _decision(path: Path, cell: Cells) -> ReviewDecision:
    unchanged: Choice | None = "accepted" if cell["decision"] else None
    choice = "dropped" if _drops(cell) else "edited" if cell["question"] != cell["draft"] else unchanged
    return ReviewDecision(path, cell["id"], choice, cell["question"], cell["comment"])
