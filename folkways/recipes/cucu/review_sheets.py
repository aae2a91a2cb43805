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
from folkways.core.files.tables import read_fixed_table
from folkways.core.files.xlsx_writer import add_text_sheet, new_workbook
from folkways.core.hashing import join_hash
from folkways.knowledge.words import folded, one_line

log = logging.getLogger("folkways")

Choice = Literal["accepted", "edited", "dropped"]
Cells = dict[str, str]

_NAME = re.compile(r"review(-\d+)?\.xlsx")
_HEADER = ("id", "decision", "question", "comment", "warning", "outcome", "draft", "key")
_WIDTHS = dict(zip(_HEADER, (26, 10, 60, 22, 30, 50, 50, 14), strict=True))
_COLUMNS = ColumnSpec(("id", "decision", "question", "draft", "key"), ("comment",))
_DECISIONS = ("accept", "accepted", "edit", "edited", "drop", "dropped")
_MAX_FAULTS = 12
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
        """A hash that ties a decision to one draft, and shows when a row's cells have been parted."""
        return f"k{join_hash(self.id, self.draft)[:10]}"


@dataclass(frozen=True)
class ReviewDecision:
    """A row as the reviewer left it. `choice` is None while it is undecided."""

    sheet: Path
    id: str
    choice: Choice | None
    text: str
    comment: str


def sheets_in(folder: Path) -> list[Path]:
    """The review sheets in a run's folder."""
    return sorted(path for path in folder.glob("review*") if _NAME.fullmatch(path.name))


def read_decisions(folder: Path) -> dict[str, ReviewDecision]:
    """By key, the decision in every row of every sheet. Raises ConfigError that lists the damaged rows."""
    paths = sheets_in(folder)
    for other in sorted(set(folder.glob("review*")) - set(paths)):
        log.warning("%s is not read. A review counts only when saved over the .xlsx file that it came from.", other)
    rows = [(path, row.place, _cells(row)) for path in paths for row in _rows(path)]
    drafts = {cell["draft"]: cell["id"] for _, _, cell in rows}
    # The ids of the rows that hold each question.
    holders = defaultdict(set)
    for _, _, cell in rows:
        if not _is_dropped(cell):
            holders[cell["question"]].add(cell["id"])
    decisions: dict[str, ReviewDecision] = {}
    places: dict[str, str] = {}
    faults = []
    for path, place, cell in rows:
        if fault := _damage(cell, places) or _slip(cell, drafts, holders):
            faults.append(f"{place}: {fault}")
        else:
            decisions[cell["key"]], places[cell["key"]] = _decision(path, cell), place
    if faults:
        more = [f"... and {len(faults) - _MAX_FAULTS:,} more."] if len(faults) > _MAX_FAULTS else []
        raise ConfigError("\n".join((*faults[:_MAX_FAULTS], *more, "No sheet was changed, and no decision is lost.")))
    return decisions


def write_sheet(folder: Path, entries: Sequence[ReviewRow]) -> Path:
    """Writes the rows to a sheet, and returns its path.

    It is always a new file, since an old one may be open in a spreadsheet, or hold edits.
    """
    from openpyxl.worksheet.datavalidation import DataValidation

    names = itertools.chain(["review.xlsx"], (f"review-{number}.xlsx" for number in itertools.count(2)))
    path = next(folder / name for name in names if not (folder / name).exists())
    book = new_workbook(_GUIDE, (14, 110))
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
    """A sheet's rows. A decision that was filled down past the last question makes none."""
    return (row for row in read_fixed_table(path, _COLUMNS) if row.values.keys() - {"decision", "comment"})


def _cells(row: TableRow) -> Cells:
    return {name: one_line(row.values.get(name, "")) for name in (*_COLUMNS.required, *_COLUMNS.optional)}


def _is_dropped(cell: Cells) -> bool:
    return folded(cell["decision"]) in ("drop", "dropped")


def _damage(cell: Cells, places: Mapping[str, str]) -> str | None:
    """What makes a row unreadable, if anything does. `places` has, by key, the rows that were read before it."""
    if not cell["id"] and not cell["key"] and not cell["draft"]:
        return "questions cannot be added. Remove the row."
    if ReviewRow(cell["id"], cell["draft"]).key != cell["key"]:
        return "its id, draft or key was changed, as by Replace All or a partial sort. Undo that; edit only 'question'."
    if cell["decision"] and folded(cell["decision"]) not in _DECISIONS:
        return f"the decision '{cell['decision'][:40]}' is not known. Put accept or drop, or leave it empty."
    if not _is_dropped(cell) and not any(map(str.isalpha, cell["question"])):
        return "the question is empty. Copy it back from 'draft', or put drop under 'decision'."
    if cell["key"] in places:
        return f"this row is also at {places[cell['key']]}. Keep one."
    return None


def _slip(cell: Cells, drafts: Mapping[str, str], holders: Mapping[str, set[str]]) -> str | None:
    """Why an edit looks like a slip of the hand, if it does. The variants of one wording may be swapped."""
    if _is_dropped(cell) or cell["question"] == cell["draft"]:
        return None
    if others := holders[cell["question"]] - {cell["id"]}:
        return f"the question is the same as that of {min(others)}. Reword it, drop it, or copy it back from 'draft'."
    if drafts.get(cell["question"], cell["id"]).rpartition("/")[0] != cell["id"].rpartition("/")[0]:
        return "the question is another row's, as if that column was sorted alone. Copy it back from 'draft'."
    return None


def _decision(path: Path, cell: Cells) -> ReviewDecision:
    choice: Choice | None = "accepted" if cell["decision"] else None
    if _is_dropped(cell):
        choice = "dropped"
    elif cell["question"] != cell["draft"]:
        choice = "edited"
    return ReviewDecision(path, cell["id"], choice, cell["question"], cell["comment"])
