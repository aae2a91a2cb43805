"""Reading the cells of a Parquet file."""

import glob
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import NumberedRow

MAX_UNPACKED = 4 << 30
MAX_ROWS = 20_000_000


def parquet_rows(path: Path) -> Iterator[NumberedRow]:
    """The column names as row 0, and then the rows. Raises ConfigError for a damaged or oversized file."""
    import duckdb

    # DuckDB reads every path as a pattern.
    file = [glob.escape(str(path.absolute()))]
    settings: Any = {"autoinstall_known_extensions": False, "memory_limit": "768MB", "temp_directory": ""}
    try:
        with duckdb.connect(config=settings) as connection:
            connection.execute("SET enable_progress_bar = false")
            (rows,) = connection.execute("SELECT num_rows FROM parquet_file_metadata(?)", file).fetchall()[0]
            query = "SELECT coalesce(sum(total_uncompressed_size), 0) FROM parquet_metadata(?)"
            if rows > MAX_ROWS or connection.execute(query, file).fetchall()[0][0] > MAX_UNPACKED:
                raise ConfigError(f"{path} holds over {MAX_ROWS:,} rows or {MAX_UNPACKED >> 30} GiB. Split it.")
            source = "read_parquet(?, hive_partitioning = false)"
            columns = connection.execute(f"DESCRIBE FROM {source}", file).fetchall()
            # A time with a zone would need a library that nothing else does.
            picks = (f"#{n}::VARCHAR" if "TIME ZONE" in column[1] else f"#{n}" for n, column in enumerate(columns, 1))
            result = connection.execute(f"SELECT {', '.join(picks)} FROM {source}", file)
            yield 0, [column[0] for column in columns]
            yield from enumerate((row for rows in iter(lambda: result.fetchmany(2048), []) for row in rows), 1)
    except duckdb.Error:
        raise ConfigError(f"{path} is not a Parquet file, or is damaged. Write or download it again.") from None
