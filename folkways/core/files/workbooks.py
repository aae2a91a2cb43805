"""Reading the cells of an .xlsx, .xls or .ods workbook, as its sheets show them."""

import contextlib
import datetime
import io
import itertools
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from folkways.core.errors import ConfigError
from folkways.core.files import xls
from folkways.core.files.encoding import read_bytes
from folkways.core.files.headers import BadCell, RawTable
from folkways.core.files.ods import ods_layouts
from folkways.core.files.sheet_layout import SheetLayout
from folkways.core.files.xlsx import xlsx_layouts

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAGIC = (b"PK\x03\x04", xls.MAGIC)
MAX_UNZIPPED = 512 << 20
MAX_CELLS = 20_000_000


def workbook_tables(path: Path) -> dict[str, RawTable]:
    """Each visible sheet by name. Raises ConfigError for a damaged or oversized workbook."""
    with _refusing_damage(path):
        book, layouts = _open(path, read_bytes(path))
        return {
            sheet.name: RawTable(f"{path}, sheet '{sheet.name}'", _rows(path, book, sheet.name, layouts[sheet.name]))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }


def _open(path: Path, data: bytes) -> tuple[CalamineWorkbook, dict[str, SheetLayout]]:
    """Opens a workbook once its size is checked, since calamine loads an .xls or .ods file whole on opening it."""
    if data.startswith(xls.MAGIC):
        in_order = xls.xls_layouts(data)
        _check_size(path, in_order)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return book, dict(zip(book.sheet_names, in_order, strict=True))
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED:
        raise ConfigError(f"{path} unzips to more than {MAX_UNZIPPED >> 20} MiB. Split it, or save it as CSV.")
    if "content.xml" in archive.namelist():
        layouts, packed = ods_layouts(archive), None
    else:
        layouts, packed = xlsx_layouts(archive)
    _check_size(path, layouts.values())
    return CalamineWorkbook.from_filelike(io.BytesIO(packed or data)), layouts


def _check_size(path: Path, layouts: Collection[SheetLayout]) -> None:
    if sum(layout.height * layout.width for layout in layouts) > MAX_CELLS:
        largest = max(layouts, key=lambda layout: layout.height * layout.width)
        raise ConfigError(
            f"{path} spans more than {MAX_CELLS:,} cells: one sheet has values over {largest.height:,} rows and "
            f"{largest.width:,} columns. Delete any that lie outside the table, or split the file."
        )
    if sum(layout.characters for layout in layouts) > MAX_UNZIPPED:
        raise ConfigError(f"{path} holds more than {MAX_UNZIPPED >> 20} MiB of text. Split it.")


@contextlib.contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ConfigError, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    # A panic in calamine is no Exception.
    except BaseException:
        problem = "is not an .xlsx, .xls or .ods workbook, or is damaged, or has a password"
        raise ConfigError(f"{path} {problem}. Open it, and save it as .xlsx without one.") from None


def _rows(path: Path, book: CalamineWorkbook, name: str, layout: SheetLayout) -> Iterator[tuple[int, list[Any]]]:
    with _refusing_damage(path):
        sheet = book.get_sheet_by_name(name, load_merged_cells=layout.merges is None)
        merges = layout.merges
        if merges is None:
            merges = {first: last[0] for first, last in sheet.merged_cell_ranges}
        # Calamine starts at the first row, but at the first column that holds a value.
        left = sheet.start[1] if sheet.start else 0
        columns = layout.columns[left:] or range(left, left + sheet.width)
        loaded = sheet.iter_rows(preserve_errors=True, empty_as_none=True)
        spanning: dict[int, tuple[int, Any]] = {}
        cells_read = 0
        # Formulas with no result can lie below calamine's last row.
        below: Iterator[list[Any]] = itertools.repeat([], layout.height - (sheet.end[0] + 1 if sheet.end else 0))
        for index, values in enumerate(itertools.chain(loaded, below)):
            row = layout.rows[index] if layout.rows else index
            cells = {at: _value(value) for at, value in zip(columns, values, strict=False) if value not in (None, "")}
            cells |= layout.shown.get(row, {})
            if not cells:
                continue
            # Down only: a heading merged across the table is no value for each column.
            spanning = {at: span for at, span in spanning.items() if span[0] >= row}
            cells |= {at: value for at, (_, value) in spanning.items()}
            spanning |= {at: (merges[row, at], value) for at, value in cells.items() if (row, at) in merges}
            cells_read += max(cells) + 1
            if cells_read > MAX_CELLS:
                raise ConfigError(f"{path} spans more than {MAX_CELLS:,} cells. Split it, or save it as CSV.")
            yield row + 1, list(map(cells.get, range(max(cells) + 1)))


def _value(value: Any) -> Any:
    if isinstance(value, CellError):
        fix = "Type the value; start a text with ' if it begins with =."
        return BadCell(f"holds the spreadsheet error {value.value}. {fix}")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    return value
