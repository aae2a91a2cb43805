"""Tables with no header, whose columns the user gives by position, as in columns=question:1,answer:2."""

import dataclasses
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import (
    HEADER_WITHIN,
    ColumnSpec,
    Header,
    RawTable,
    clean_cell,
    column_key,
    filled_rows,
    find_header,
    is_whole,
)


def positions_of(columns: ColumnSpec) -> dict[str, int]:
    """By our name, counted from 0. Empty unless every column that the user chose is a number from 1."""
    if not all(theirs.isdecimal() and len(theirs) < 7 and int(theirs) for theirs in columns.chosen):
        return {}
    return {name: int(theirs) - 1 for theirs, name in columns.chosen.items()}


def header_by_position(grid: RawTable, columns: ColumnSpec) -> Header:
    """As `find_header`. If the table has no header, one is made up, and `grid.rows` starts at the first row."""
    positions = positions_of(columns)
    top = list(itertools.islice(filled_rows(grid.rows), HEADER_WITHIN))
    grid = dataclasses.replace(grid, rows=itertools.chain(top, grid.rows))
    if not top:
        return find_header(grid, columns)
    body = _below_titles(top, [positions[name] for name in columns.required if name in positions])
    widths = Counter(len(cells) for _, cells in body)
    # A workbook's rows end at their last value. Of delimited rows, one that is longer than most has a fault.
    width = max(sorted(widths), key=widths.__getitem__) if grid.delimiter else max(widths)
    fits = all(positions.get(name, width) < width for name in columns.required)
    by_name = find_header(RawTable(grid.place, iter(top)), columns)
    if is_whole(by_name, columns) and _has_numbers_for_names(by_name, columns, fits):
        return find_header(grid, columns)
    unchosen = dataclasses.replace(columns, chosen={})
    own = find_header(RawTable(grid.place, iter(top)), unchosen)
    if is_whole(own, columns) and (own.number == top[0][0] or len(own.found) > 1):
        # The tables of a pack share the option, and those with a header keep the columns that it names.
        header, keys = find_header(grid, unchosen), list(map(column_key, own.names))
        added = {name: at for name, at in positions.items() if name not in keys and at < len(keys)}
        return dataclasses.replace(header, found=header.found | added)
    if not fits:
        return dataclasses.replace(find_header(grid, unchosen), width=width)
    names = {at: name for name, at in positions.items()}
    width = max(width, *(at + 1 for at in names if at < max(widths)))
    made_up = [names.get(at, f"column {at + 1}") for at in range(width)]
    # Parquet's names are its row 0.
    rest = dataclasses.replace(grid, rows=(row for row in grid.rows if row[0] >= max(1, body[0][0])))
    found = {name: at for name, at in unchosen.match(made_up).items() if at in names or name in columns.filters}
    return Header(rest, 0, made_up, found, width, is_made_up=True, is_even=len(widths) == 1)


def _below_titles(rows: list[tuple[int, Sequence[Any]]], required: Sequence[int]) -> list[tuple[int, Sequence[Any]]]:
    """A title lacks a required cell, and has at most a third as many cells as the fullest row, or just one."""
    filled = [{at for at, cell in enumerate(cells) if clean_cell(cell) is not None} for _, cells in rows]
    most = max(1, max(map(len, filled)) // 3)
    return rows[next((n for n, own in enumerate(filled) if len(own) > most or own >= set(required)), 0) :]


def _has_numbers_for_names(header: Header, columns: ColumnSpec, positions_fit: bool) -> bool:
    """As in `question,1,2,3,4,answer`, or the `0,1,2` that pandas writes. A row of ratings such as `1,2,3` is data."""
    names = list(filter(None, header.names))
    if not set(columns.chosen) <= set(names):
        return False
    if not positions_fit or header.number == 0:
        return True
    counts_from = {start for start in (0, 1) if names == [str(start + n) for n in range(len(names))]}
    return 0 in counts_from or (1 in counts_from and len(names) > 3)


def likeliest(headers: Sequence[Header], columns: ColumnSpec) -> Header:
    """Of the made-up headers of one text, with each delimiter, the one whose rows are split most evenly."""
    last = max(positions_of(columns).values())

    def rank(header: Header) -> tuple[bool, bool, bool, bool]:
        is_split = header.width > 1
        is_even = is_split and header.is_even
        # Prose has commas and semicolons, but seldom tabs.
        return is_split, is_even, is_even and header.grid.delimiter == "\t", is_even and header.width == last + 1

    best = max(headers, key=rank)
    rivals = [header.grid.delimiter for header in headers if rank(header) == rank(best)]
    if len(rivals) > 1 and best.width > 1 and best.is_even:
        raise ConfigError(
            f"{best.grid.place}: its columns could be divided by {' or by '.join(map(repr, rivals))}. Add a header "
            "row, or save it as .xlsx."
        )
    return best
