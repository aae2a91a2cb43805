"""Tables with no header, whose columns the user gives by position, as in columns=question:1,answer:2."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from folkways.core.errors import ConfigError
from folkways.core.files.headers import HEADER_WITHIN, ColumnSpec, Header, RawTable, clean_cell, column_key, find_header


def positions_of(columns: ColumnSpec) -> dict[str, int]:
    """Each column's position from 0, by our name. Empty unless all that the user chose are numbers from 1."""
    if not all(number.isdecimal() and len(number) < 7 and int(number) for number in columns.chosen):
        return {}
    return {name: int(number) - 1 for number, name in columns.chosen.items()}


def header_by_position(table: RawTable, columns: ColumnSpec) -> Header:
    """Finds the header where columns are given by position. If the table has none, one is made up."""
    positions = positions_of(columns)
    top = list(itertools.islice(table.filled_rows(), HEADER_WITHIN))
    table = replace(table, rows=itertools.chain(top, table.rows))
    if not top:
        return find_header(table, columns)
    required = {positions[name] for name in columns.required if name in positions}
    body = top[_count_titles([cells for _, cells in top], required) :]
    widths = Counter(len(cells) for _, cells in body)
    # A workbook's rows end at their last value. Of delimited rows, one that is longer than most has a fault.
    width = max(sorted(widths), key=widths.__getitem__) if table.delimiter else max(widths)
    fits = all(positions.get(name, width) < width for name in columns.required)
    numbered = find_header(RawTable(table.place, iter(top)), columns)
    if numbered.has_required(columns) and _has_numbers_for_names(numbered, columns, fits):
        return find_header(table, columns)
    unchosen = replace(columns, chosen={})
    named = find_header(RawTable(table.place, iter(top)), unchosen)
    if named.has_required(columns) and (named.number == top[0][0] or len(named.positions) > 1):
        # The tables of a pack share the option, and those with a header keep the columns that it names.
        header = find_header(table, unchosen)
        keys = list(map(column_key, named.names))
        added = {name: at for name, at in positions.items() if name not in keys and at < len(keys)}
        return replace(header, positions=header.positions | added)
    if not fits:
        return replace(find_header(table, unchosen), width=width)
    names = {at: name for name, at in positions.items()}
    width = max(width, *(at + 1 for at in names if at < max(widths)))
    made_up = [names.get(at, f"column {at + 1}") for at in range(width)]
    # Parquet's names are its row 0.
    rest = replace(table, rows=(row for row in table.rows if row[0] >= max(1, body[0][0])))
    matched = {name: at for name, at in unchosen.match(made_up).items() if at in names or name in columns.filters}
    return Header(
        rest, number=0, names=made_up, positions=matched, width=width, is_made_up=True, is_even=len(widths) == 1
    )


def _count_titles(rows: Sequence[Sequence[object]], required: set[int]) -> int:
    """The number of title rows at the top.

    A title lacks a required cell, and has at most a third as many cells as the fullest row, or just one.
    """
    filled = [{at for at, cell in enumerate(cells) if clean_cell(cell) is not None} for cells in rows]
    most = max(1, max(map(len, filled)) // 3)
    return next((n for n, positions in enumerate(filled) if len(positions) > most or positions >= required), 0)


def _has_numbers_for_names(header: Header, columns: ColumnSpec, positions_fit: bool) -> bool:
    """Whether the numbers that the user chose are names in a true header.

    They are in `question,1,2,3,4,answer`, and in the `0,1,2` that pandas writes. Ratings such as `1,2,3` are data.
    """
    names = list(filter(None, header.names))
    if not set(columns.chosen) <= set(names):
        return False
    if not positions_fit or header.number == 0:
        return True
    counts_from = {start for start in (0, 1) if names == [str(start + n) for n in range(len(names))]}
    return 0 in counts_from or (1 in counts_from and len(names) > 3)


def most_evenly_split(headers: Sequence[Header], columns: ColumnSpec) -> Header:
    """Chooses among the made-up headers that each delimiter gives one text. Raises ConfigError for a tie."""
    last = max(positions_of(columns).values())

    def rank(header: Header) -> tuple[bool, bool, bool, bool]:
        is_split = header.width > 1
        is_even = is_split and header.is_even
        # Prose has commas and semicolons, but seldom tabs.
        return is_split, is_even, is_even and header.table.delimiter == "\t", is_even and header.width == last + 1

    best = max(headers, key=rank)
    rivals = [header.table.delimiter for header in headers if rank(header) == rank(best)]
    if len(rivals) > 1 and best.width > 1 and best.is_even:
        problem = f"its columns could be divided by {' or by '.join(map(repr, rivals))}"
        raise ConfigError(f"{best.table.place}: {problem}. Add a header row, or save it as .xlsx.")
    return best
