"""Reading the cells of CSV, TSV and Excel's .txt."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.headers import RawTable

MAX_CELL = 10_000_000
_DELIMITERS = ",;\t|"


def delimited_tables(path: Path, text: str) -> list[RawTable]:
    """The text as split by each delimiter, the usual one first. The wanted columns settle which is right."""
    csv.field_size_limit(max(MAX_CELL, csv.field_size_limit()))
    usual = "," if path.suffix.lower() == ".csv" else "\t"
    # Excel's line "sep=;" and a chat's code fence are no rows, though they keep their numbers.
    if declared := re.match(r"sep=(.)\n", text):
        usual, text = declared[1], text[declared.end() - 1 :]
    elif fenced := re.fullmatch(r"(?s)```\w*(\n.*\n)```\s*", text):
        text = fenced[1]
    delimiters = sorted(_DELIMITERS, key=lambda delimiter: delimiter != usual)
    return [RawTable(str(path), _rows(path, text, delimiter), delimiter) for delimiter in delimiters]


def _rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows, numbered as a spreadsheet shows them: a cell with line breaks is still in one row."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error as error:
        place = f"{path}, row {number + 1}"
        if "field limit" in str(error):
            raise ConfigError(f"{place}: a cell is over {MAX_CELL:,} characters. Split it.") from None
        fix = 'Put the whole cell in double quotes, and write each quote inside it twice ("").'
        raise ConfigError(f"{place}: a cell starts with a double quote, and does not end with one. {fix}") from None
