"""The one table reader. Every format gives the same rows: text by column name, each with its place."""

import codecs
import contextlib
import dataclasses
import logging
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, field_validator

from folkways.core.errors import ConfigError, suggest
from folkways.core.files import workbooks, yaml_json
from folkways.core.files.delimited import delimited_grids
from folkways.core.files.encoding import read_bytes, read_text
from folkways.core.files.headerless import header_by_position, likeliest, positions_of
from folkways.core.files.headers import (
    ColumnSpec,
    Header,
    RawTable,
    TableRow,
    check_header,
    check_names,
    column_key,
    find_header,
    is_whole,
    row_of,
    rows_under,
)
from folkways.core.files.parquet import parquet_grid
from folkways.core.files.yaml_json import Document, read_document
from folkways.core.validation import Location, pairs

log = logging.getLogger("folkways")

_DELIMITED = (".csv", ".tsv", ".tab", ".txt")
SUFFIXES = (*_DELIMITED, *workbooks.SUFFIXES, *yaml_json.SUFFIXES, ".parquet")
_ORIGINALS, _COPIES = (".xls", ".ods"), (".xlsx", ".csv", ".tsv")
_ADVICE = re.compile(r" If yours has another name.*|, or use --set 'columns.*(?=\.$)|, as in --set 'sheet.*(?=\.$)")


class FileOptions(BaseModel):
    """The options that settle an ambiguous file."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    encoding: str | None = None
    sheet: str | None = None
    # From our name for a column to the file's, or to its position, counted from 1.
    columns: Annotated[dict[str, str], BeforeValidator(pairs)] = {}

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, name: str | None) -> str | None:
        try:
            codecs.lookup(name or "utf-8").name.encode(name or "utf-8")
        except (LookupError, ValueError):
            raise ValueError("is not a known encoding. Use one such as cp949, shift_jis, gbk or cp1252") from None
        return name


@dataclass(frozen=True)
class RecordList:
    """A list of mappings within a document."""

    document: Document
    at: Location
    items: Any

    @property
    def place(self) -> str:
        return self.document.place(self.at)


# A part of a file that may hold a table: its records, or each way to read it as cells.
Sheet = RecordList | Sequence[RawTable]


def without_originals(paths: Sequence[Path]) -> list[Path]:
    """A folder's files, less each .xls or .ods workbook that lies beside a copy in another format."""
    copies = {path.with_suffix("") for path in paths if path.suffix.lower() in _COPIES}
    originals = {path for path in paths if path.suffix.lower() in _ORIGINALS and path.with_suffix("") in copies}
    for path in sorted(originals):
        log.warning("%s is not read, since a table of the same name lies beside it.", path)
    return [path for path in paths if path not in originals]


def read_table(path: Path, columns: ColumnSpec, reading: FileOptions) -> Iterator[TableRow]:
    return choose_table(path, read_sheets(path, reading), columns, reading)


def read_as_is(path: Path, columns: ColumnSpec, encoding: str | None = None) -> Iterator[TableRow]:
    """For a file that the options `columns` and `sheet` do not reach, so that no error advises them."""
    try:
        yield from read_table(path, columns, FileOptions(encoding=encoding))
    except ConfigError as error:
        raise ConfigError(_ADVICE.sub("", str(error))) from None


def columns_in(path: Path, wanted: Sequence[str], reading: FileOptions) -> set[str]:
    """Those of `wanted` that the file has, on the sheet with the most of them."""
    found: list[set[str]] = [set()]
    for name, sheet in read_sheets(path, reading).items():
        # With no column to tell the delimiter by, another's quotes look wrong. A true fault is met on reading.
        with contextlib.suppress(ConfigError):
            if not name or column_key(reading.sheet or name) == column_key(name):
                found.append(set(_header(sheet, ColumnSpec(tuple(wanted))).found))
    return max(found, key=len)


def header_of(path: Path, columns: ColumnSpec, reading: FileOptions) -> Header:
    """The header that has the most of `columns`, for a table whose other columns are not known beforehand."""
    sheets = read_sheets(path, reading)
    named = (
        sheet for name, sheet in sheets.items() if not name or column_key(reading.sheet or name) == column_key(name)
    )
    headers = (_header(sheet, _mapped(columns, reading)) for sheet in named)
    return max(headers, key=lambda header: len(header.found), default=Header(RawTable(str(path), iter(())), 0, [], {}))


def choose_table(path: Path, sheets: dict[str, Sheet], columns: ColumnSpec, reading: FileOptions) -> Iterator[TableRow]:
    if reading.sheet is not None and "" not in sheets:
        name = next((name for name in sheets if column_key(name) == column_key(reading.sheet or "")), None)
        if name is None:
            raise ConfigError(f"{path} has no sheet '{reading.sheet}'. {suggest(reading.sheet, sheets)}")
        sheets = {name: sheets[name]}
    if not sheets:
        raise ConfigError(f"{path} holds no table. It should hold a list of records, or a header with rows under it.")
    columns = _mapped(columns, reading)
    headers = {name: _header(sheet, columns) for name, sheet in sheets.items()}
    fitting = [name for name, header in headers.items() if is_whole(header, columns)]
    if len(fitting) > 1:
        names = " and ".join(map(repr, fitting))
        raise ConfigError(f"{path}: the sheets {names} all fit. Choose one, as in --set 'sheet={fitting[0]}'.")
    for header in headers.values():
        # A sheet that nearly fits has a mistake in its header, and its rows must not be passed over.
        if len(header.found) > 1 and not is_whole(header, columns):
            check_header(header, columns)
    chosen = fitting[0] if fitting else max(headers, key=lambda name: len(headers[name].found))
    return _rows(sheets[chosen], headers[chosen], columns)


def read_sheet(sheet: Sheet, columns: ColumnSpec, reading: FileOptions) -> Iterator[TableRow]:
    columns = _mapped(columns, reading)
    return _rows(sheet, _header(sheet, columns), columns)


def read_sheets(path: Path, reading: FileOptions, expected: Container[str] = ()) -> dict[str, Sheet]:
    """A workbook's sheets, or a document's lists, by name. A file that is one table has it under "".

    A key in `expected` counts as a list even if it holds something else, so that it is refused and not passed over.
    """
    suffix, magic = path.suffix.lower(), read_bytes(path, 4)
    if not magic:
        raise ConfigError(f"{path} is empty. Check that it was saved.")
    if suffix not in SUFFIXES:
        raise ConfigError(
            f"{path} is not a kind of file that is read here. Unpack or save it as {', '.join(SUFFIXES)}."
        )
    if magic in workbooks.MAGIC or suffix in workbooks.SUFFIXES:
        return {name: [grid] for name, grid in workbooks.workbook_grids(path).items()}
    if suffix == ".parquet":
        return {"": [parquet_grid(path)]}
    if suffix in _DELIMITED:
        return {"": delimited_grids(path, read_text(path, reading.encoding))}
    document = read_document(path, reading.encoding, verbatim=True)
    if not isinstance(document.data, dict):
        if document.data and isinstance(document.data, list) and all(isinstance(row, list) for row in document.data):
            return {"": [RawTable(str(path), enumerate(document.data, 1))]}
        return {"": RecordList(document, (), document.data)}
    lists = {name: items for name, items in document.data.items() if _holds_records(items)}
    if not lists:
        return {"": RecordList(document, (), [document.data])}
    lists |= {name: items for name, items in document.data.items() if items and column_key(name) in expected}
    return {name: RecordList(document, (name,), items) for name, items in lists.items()}


def _holds_records(items: Any) -> bool:
    return isinstance(items, list) and any(isinstance(item, dict) for item in items)


def _mapped(columns: ColumnSpec, reading: FileOptions) -> ColumnSpec:
    known = (*columns.required, *columns.optional)
    chosen = {
        column_key(theirs): column_key(ours) for ours, theirs in reading.columns.items() if column_key(ours) in known
    }
    return dataclasses.replace(columns, chosen=chosen)


def _header(sheet: Sheet, columns: ColumnSpec) -> Header:
    if isinstance(sheet, RecordList):
        records = [item for item in sheet.items if isinstance(item, dict)] if isinstance(sheet.items, list) else []
        names = list({column_key(name): name for name in dict.fromkeys(n for r in records for n in r)}.values())
        return Header(RawTable(sheet.place, iter(())), 0, names, columns.match(names))
    headers, errors = [], []
    find = header_by_position if positions_of(columns) else find_header
    for grid in sheet:
        try:
            headers.append(find(grid, columns))
        except ConfigError as error:
            errors.append(error)
    # Any text is one made-up column, so that is no sign of a delimiter other than the usual one.
    headers = [h for h in headers if not (h.is_made_up and h.width == 1) or h.grid.delimiter == sheet[0].delimiter]
    # Quotes that are right for one delimiter are wrong for the others.
    if errors and not any(header.found for header in headers):
        raise errors[0]
    made_up = [header for header in headers if header.is_made_up]
    if made_up and not any(is_whole(header, columns) and not header.is_made_up for header in headers):
        return likeliest(made_up, columns)
    named = [header for header in headers if not header.is_made_up]
    return max(named, key=lambda header: (len(header.found), sum(map(bool, header.names)) > 1, header.width))


def _rows(sheet: Sheet, header: Header, columns: ColumnSpec) -> Iterator[TableRow]:
    if isinstance(sheet, RecordList):
        return _records(sheet, header, columns)
    check_header(header, columns)
    return rows_under(header)


def _records(sheet: RecordList, header: Header, columns: ColumnSpec) -> Iterator[TableRow]:
    if not isinstance(sheet.items, list):
        raise ConfigError(f"{sheet.place} should hold a list of records, each with {', '.join(columns.required)}.")
    # Records need not all have the same keys, so each set of keys is matched on its own.
    layouts: dict[tuple[str, ...], dict[str, int]] = {}
    for index, item in enumerate(sheet.items):
        at = (*sheet.at, index)
        place = sheet.document.place(at) if at in sheet.document.lines else f"{sheet.place}, record {index + 1}"
        if not isinstance(item, dict | None):
            raise ConfigError(f"{place} should be a record with the keys {', '.join(columns.required)}.")
        if not item or all(value in (None, "") for value in item.values()):
            continue
        if (names := tuple(item)) not in layouts:
            if len(set(map(column_key, names))) < len(names):
                raise ConfigError(f"{place}: two keys differ only in case or spacing. Keep one.")
            if not layouts:
                check_names(sheet.place, header.names, header.found, columns)
            layouts[names] = columns.match(names)
        yield row_of(place, header, ((name, item[names[position]]) for name, position in layouts[names].items()))
