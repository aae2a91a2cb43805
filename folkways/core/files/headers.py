"""From rows of cells to named columns: finding the header, and matching its names."""

import dataclasses
import difflib
import functools
import itertools
import logging
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.text import repair

log = logging.getLogger("folkways")

HEADER_WITHIN = 50


@dataclass(frozen=True)
class ColumnSpec:
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    # Other names that a column goes by. They count only where its own name is absent.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # The layout is ours, so any other column may be a mistake, and gets a warning.
    closed: bool = False
    # From the file's name to ours, as the user chose. These win.
    chosen: Mapping[str, str] = field(default_factory=dict)
    # Any columns of the file that the user chooses rows by.
    filters: tuple[str, ...] = ()
    # The option `columns` for a table with no header, where that takes more than the required ones.
    example: str = ""

    def match(self, names: Sequence[str]) -> dict[str, int]:
        """The position of each known column among `names`."""
        keys = [column_key(name) for name in names]
        found = {name: keys.index(name) for name in (*self.required, *self.optional, *self.filters) if name in keys}
        for alias, name in self.aliases.items():
            if alias in keys:
                found.setdefault(name, keys.index(alias))
        return found | {name: keys.index(theirs) for theirs, name in self.chosen.items() if theirs in keys}


@dataclass(frozen=True, slots=True)
class TableRow:
    place: str
    # By column, without the empty cells.
    values: dict[str, Any]
    # Those that its table has.
    columns: Container[str]

    def text(self, name: str) -> str:
        value = self.values.get(name, "")
        if not isinstance(value, str):
            raise ConfigError(f"{self.place}: '{name}' should be one text, and not a list or a mapping.")
        return value


@dataclass(frozen=True)
class BadCell:
    """A cell with no usable value. That matters only in a column that is read."""

    problem: str


@dataclass(frozen=True)
class RawTable:
    place: str
    rows: Iterator[tuple[int, Sequence[Any]]]
    # Where there is one, one too many moves every later cell of its row.
    delimiter: str = ""


@dataclass(frozen=True)
class Header:
    grid: RawTable
    number: int
    names: list[str]
    found: dict[str, int]
    # These three are set only where columns are given by position. The number of columns comes first.
    width: int = 0
    is_made_up: bool = False
    # Whether all of the first rows have that many cells.
    is_even: bool = False


@functools.lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    words = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", name))
    return re.sub(r"[\W_]+", "_", words.casefold()).strip("_")


def find_header(grid: RawTable, columns: ColumnSpec) -> Header:
    """The first row with every required column, or else the nearest miss. `grid.rows` goes on after a true header."""
    best, widest = Header(grid, 0, [], {}), 0
    for number, cells in itertools.islice(filled_rows(grid.rows), HEADER_WITHIN):
        names = [cell.strip() if isinstance(cell, str) else "" for cell in cells]
        found, filled = columns.match(names), sum(clean_cell(cell) is not None for cell in cells)
        # One known word under a row that is as full is a value, in a table whose header we do not know.
        header = Header(grid, number, names, {} if len(found) == 1 and widest >= max(2, filled) else found)
        widest = max(widest, filled)
        # A title such as "Text" can pass for the header of a one-column table, so the next row gets a look.
        if is_whole(best, columns):
            if is_whole(header, columns) and len(header.found) > len(best.found):
                return header
            rest = dataclasses.replace(grid, rows=itertools.chain([(number, cells)], grid.rows))
            return Header(rest, best.number, best.names, best.found)
        if is_whole(header, columns) or _rank(header) > _rank(best):
            best = header
    return best


def is_whole(header: Header, columns: ColumnSpec) -> bool:
    return header.found.keys() >= set(columns.required)


def _rank(header: Header) -> tuple[int, int]:
    return len(header.found), min(2, sum(map(bool, header.names)))


def check_names(
    place: str, names: Sequence[str], found: Mapping[str, int], columns: ColumnSpec, advice: str = ""
) -> None:
    """Refuse names that would leave a column unread. `advice` ends the message on a missing one."""
    keys = [column_key(name) for name in names]
    absent = [name for name in (*columns.required, *columns.optional) if name not in found]
    others = [name for position, name in enumerate(names) if column_key(name) and position not in found.values()]
    for other in others:
        for close in difflib.get_close_matches(column_key(other), absent, n=1, cutoff=0.85):
            raise ConfigError(
                f"{place}: is the column '{other}' meant to be '{close}'? Rename it, "
                f"or use --set 'columns={close}:{other}'."
            )
    if missing := [name for name in columns.required if name not in found]:
        seen = ", ".join(f"'{name[:30]}'" for name in list(filter(None, names))[:12]) or "nothing"
        raise ConfigError(
            f"{place}: there is no column {' or '.join(map(repr, missing))}, only {seen}. The header must name "
            f"{', '.join(columns.required)}. If yours has another name, use --set columns={missing[0]}:NAME."
            f"{advice}"
        )
    for name, position in found.items():
        if keys.count(keys[position]) > 1:
            raise ConfigError(f"{place}: two columns are named '{name}'. Rename or remove one.")
    for name in (name for name in columns.filters if name not in found):
        raise ConfigError(
            f"{place}: there is no column '{name}' to choose rows by. {suggest(name, filter(None, names))}"
        )
    for theirs, name in columns.chosen.items():
        if theirs not in keys and name in absent:
            log.warning("%s: there is no column '%s' to read as %s.", place, theirs, name)
    if columns.closed and others:
        known = ", ".join((*columns.required, *columns.optional)[:12]) + ", ..." * (len(columns.optional) > 12)
        log.warning("%s: these columns are not read: %s. The known ones are %s.", place, ", ".join(others), known)


def check_header(header: Header, columns: ColumnSpec) -> None:
    """As `check_names`, for a table of cells, which may have no header at all."""
    example = columns.example or ",".join(f"{name}:{n}" for n, name in enumerate(columns.required, 1))
    advice = f" If the header row is missing, add one, or give positions, as in --set columns={example}."
    if header.width:
        advice = f" With no header row, each needs a position from 1 to {header.width}, as in --set columns={example}."
    elif "0" in columns.chosen:
        advice += " Positions count from 1."
    elif header.found.keys() & set(columns.required):
        advice = ""
    place = f"{header.grid.place}, row {header.number}" if header.number else header.grid.place
    check_names(place, header.names, header.found, columns, advice)


def rows_under(header: Header) -> Iterator[TableRow]:
    named = [position for position, name in enumerate(header.names) if name]
    # A column before the first name is an index.
    unnamed = [position for position in range(named[0], named[-1]) if position not in named]
    keys = [column_key(header.names[position]) for position in named]
    too_long, fits = None, False
    for number, cells in filled_rows(header.grid.rows):
        place = f"{header.grid.place}, row {number}"
        if all(len(str(cell)) < 80 for cell in cells) and _is_header_again(place, cells, keys):
            continue
        # Some programs end every row with a delimiter. On some rows only, it means that cells have moved.
        if header.grid.delimiter and len(cells) > len(header.names):
            too_long = too_long or place
        else:
            fits = True
        loose = (*cells[named[-1] + 1 :], *(cells[position] for position in unnamed if position < len(cells)))
        stray = any(clean_cell(cell) is not None for cell in loose)
        if header.is_made_up and header.grid.delimiter and (stray or (too_long and fits)):
            raise ConfigError(
                f"{place if stray else too_long}: there are more cells than the {header.width} of other rows. Put "
                "double quotes around a text that holds the delimiter."
            )
        if not header.is_made_up and (stray or (too_long and fits)):
            raise ConfigError(
                f"{place if stray else too_long}: there are more cells than the header has names. Name the extra "
                "column, or put double quotes around a text that holds the delimiter."
            )
        yield row_of(place, header, ((name, cells[at]) for name, at in header.found.items() if at < len(cells)))


def _is_header_again(place: str, cells: Sequence[Any], keys: list[str]) -> bool:
    """Files that were joined repeat their header."""
    own = [key for cell in cells if (key := column_key(str(cell or "")))]
    if own != keys and sorted(own) == sorted(keys):
        raise ConfigError(f"{place}: this is the header again, in another order. Save the rows under it apart.")
    return own == keys


def row_of(place: str, header: Header, cells: Iterable[tuple[str, Any]]) -> TableRow:
    values = {name: value for name, cell in cells if (value := clean_cell(cell)) is not None}
    for name, value in values.items():
        if isinstance(value, BadCell):
            raise ConfigError(f"{place}: '{name}' {value.problem}")
    return TableRow(place, values, header.found)


def clean_cell(cell: Any) -> Any:
    """Text, whatever the format made of it; None if empty. Lists and mappings stay as they are."""
    if isinstance(cell, str):
        text = repair(cell).strip().strip("\ufeff\u200b").strip().replace("\r\n", "\n")
        return unicodedata.normalize("NFC", text) or None
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float):
        return None if cell != cell else f"{cell:.15g}"
    return cell if cell is None or isinstance(cell, list | dict | BadCell) else str(cell)


def filled_rows(rows: Iterator[tuple[int, Sequence[Any]]]) -> Iterator[tuple[int, Sequence[Any]]]:
    return filter(lambda row: any(cell is not None and str(cell).strip() for cell in row[1]), rows)
