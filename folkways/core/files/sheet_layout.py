"""What calamine does not tell of a sheet: its size before it is loaded, and how its cells are shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.core.files.headers import BadCell

# The number formats that have no definition in a file, and show only digits.
BUILT_IN_FORMATS = {1: "0", 2: "0.00"}
UNCOMPUTED = BadCell("is a formula with no result. Open the workbook in a spreadsheet, and save it.")


@dataclass
class SheetLayout:
    """A sheet's size, and corrections to what calamine reads from it. Rows and columns count from 0.

    Attributes:
        height: The rows from A1 to the last value. Calamine holds all of `height` by `width` in memory.
        width: The columns from A1 to the last value.
        characters: The length of all text, since calamine holds a copy for each cell.
        shown: By row and column, what to read in place of calamine's value.
        merges: From the first cell of each merged range to its last row. None where calamine knows them.
        rows: Where empty rows were taken out, the true number of each that is left.
        columns: The same for columns.
    """

    height: int = 0
    width: int = 0
    characters: int = 0
    shown: dict[int, dict[int, Any]] = field(default_factory=dict)
    merges: dict[tuple[int, int], int] | None = None
    rows: Sequence[int] = ()
    columns: Sequence[int] = ()

    def add(self, row: int, column: int, shown: Any = None) -> None:
        """Notes a cell that holds a value."""
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        if shown is not None:
            self.shown.setdefault(row, {})[column] = shown


def with_zeros(number: float, number_format: str) -> str | None:
    """The shown text of a code such as 1.10 or 007 that is stored as a number.

    None unless its format adds zeros and drops no digit.
    """
    if not (digits := re.fullmatch(r"(0+)(?:\.(0+))?(?:_ )?", number_format)):
        return None
    places = len(digits[2] or "")
    text = f"{number:0{len(digits[1]) + places + bool(places)}.{places}f}"
    return text if float(text) == number else None
