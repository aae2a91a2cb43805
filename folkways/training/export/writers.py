"""Writes a data set's files, a row at a time."""

import contextlib
import csv
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import duckdb

from folkways.core.errors import ConfigError
from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.store import schema

Write = Callable[[Row], object]


@contextlib.contextmanager
def open_writer(path: Path, columns: Mapping[str, str]) -> Iterator[Write]:
    """Gives a function that writes a row as Parquet, CSV or JSON lines, by the path's suffix.

    Args:
        columns: DuckDB's type for each, so that both splits get the same, whatever their values.
    """
    if path.suffix == ".parquet":
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".") as lines:
            with open_writer(Path(lines.name), columns) as write:
                yield write
            _to_parquet(Path(lines.name), path, columns)
    elif path.suffix == ".csv":
        # Without the byte order mark, Excel takes the file for a legacy code page.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(columns)
            yield lambda row: writer.writerow(_csv_cell(row.get(name)) for name in columns)
    else:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield lambda row: file.write(to_json(row).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n")


def _csv_cell(value: Any) -> Any:
    """A list goes as JSON. A text that starts like a formula gets an apostrophe, or a spreadsheet would run it."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return to_json(value) if isinstance(value, list) else value


def _to_parquet(lines: Path, path: Path, columns: Mapping[str, str]) -> None:
    typed = f"SELECT unnest(from_json(json, {schema.literal(to_json(dict(columns)))}))"
    source = f"read_ndjson_objects({schema.files([lines])}, hive_partitioning = false)"
    options = "FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 4096, USE_TMP_FILE false"
    try:
        with schema.connect(threads=1) as connection:
            connection.execute("SET memory_limit = '256MB'")
            connection.execute(f"COPY ({typed} FROM {source}) TO {schema.literal(str(path.absolute()))} ({options})")
    except duckdb.Error as error:
        raise ConfigError(f"{path.parent} cannot be written: {error}") from None
