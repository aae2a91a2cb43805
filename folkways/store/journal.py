"""The one writer: appends records as they happen, and seals each full journal into Parquet."""

import io
import logging
import os
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.records import Call, Episode, Row, Verdict
from folkways.core.text import repair_surrogates, to_json
from folkways.store import checksums, schema

log = logging.getLogger("folkways")

# Sealing takes four times this much memory.
SEGMENT_BYTES = 8 << 20
_SYNC_SECONDS = 5.0


class Journal:
    """Appends plans, calls, episodes and verdicts to the current JSONL segment.

    A full segment is sealed into Parquet on another thread. A write that fails raises RunStopped.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: io.FileIO | None = None
        self._size, self._synced = 0, time.monotonic()
        self._hashes: set[str] = set()
        self._fault: RunStopped | None = None
        self._sealer = ThreadPoolExecutor(1, thread_name_prefix="folkways-seal")
        left = schema.journals(folder)
        known = [*left, *(path for table in schema.TABLES for path in schema.sealed(folder, table))]
        self._number = max((int(schema.segment(path)) for path in known), default=0)
        # A journal that was left behind may end in a torn line, so it is never appended to.
        for path in left:
            self._sealer.submit(compact, folder, path)

    def plan(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._append({"table": "plans", **row})

    def call(self, call: Call) -> None:
        new = [m for m in call.messages if self._is_new(m.hash)]
        row = call.model_dump(exclude={"messages", "reply"}) | (call.reply.model_dump() if call.reply else {})
        self._append(
            *({"table": "messages", "hash": m.hash, "role": m.role, "content": m.content} for m in new),
            {"table": "calls", **row, "messages": [m.hash for m in call.messages]},
        )

    def episode(self, episode: Episode, case: Row) -> None:
        cases = [{"table": "cases", "hash": episode.case_hash, "data": case}] if self._is_new(episode.case_hash) else []
        self._append(*cases, {"table": "episodes", **episode.model_dump()})

    def verdict(self, verdict: Verdict) -> None:
        self._append({"table": "verdicts", **verdict.model_dump()})

    def close(self) -> None:
        self._rotate()
        self._sealer.shutdown()

    def _is_new(self, content_hash: str) -> bool:
        new = content_hash not in self._hashes
        self._hashes.add(content_hash)
        return new

    def _append(self, *rows: Row) -> None:
        """Unbuffered, so that the system holds the rows before the caller goes on, whatever kills the process."""
        if self._fault:
            raise self._fault
        text = "".join(to_json(row) + "\n" for row in rows)
        try:
            data = memoryview(text.encode())
        except UnicodeEncodeError:
            data = memoryview(repair_surrogates(text).encode())
        self._size += len(data)
        try:
            file = self._file or self._open()
            while data:
                data = data[file.write(data) :]
            if time.monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            # Another row would be glued to the torn one, and lost with it.
            self._fault = RunStopped(f"{self._folder} cannot be written: {error.strerror}.")
            raise self._fault from None
        if self._size >= SEGMENT_BYTES:
            self._rotate()

    def _open(self) -> io.FileIO:
        self._number += 1
        (self._folder / "journal").mkdir(exist_ok=True)
        self._file = io.FileIO(self._folder / "journal" / f"{self._number:06d}.jsonl", "x")
        return self._file

    def _rotate(self) -> None:
        if self._file:
            self._file.close()
            self._sealer.submit(compact, self._folder, Path(str(self._file.name)))
        # Forgetting keeps memory flat; sealing drops what an earlier segment already holds.
        self._file, self._size, self._hashes = None, 0, set()


def compact(folder: Path, journal: Path) -> None:
    """Seals a journal into a Parquet file for each table, and then deletes it.

    While the journal exists, readers ignore its Parquet files, so a crash here loses nothing.
    """
    number = schema.segment(journal)
    try:
        (folder / "data").mkdir(exist_ok=True)
        # One thread takes a third less memory, and leaves the other cores to the run.
        with schema.connect(threads=1) as connection:
            schema.load_journals(connection, [journal])
            for table in schema.TABLES:
                _seal_table(connection, folder, table, number)
            (readable,) = connection.execute("SELECT count(*) FROM journal").fetchall()[0]
        checksums.record(folder, number)
        with journal.open("rb") as file:
            lines = sum(line.endswith(b"\n") for line in file)
        if readable < lines:
            kept = journal.rename(journal.with_suffix(".damaged"))
            log.warning("%s has lines that cannot be read. The rest is sealed, and the lost work is done again.", kept)
        else:
            journal.unlink()
    except (OSError, ConfigError, duckdb.Error) as error:
        log.warning("%s stays unsealed, which loses nothing: %s", journal, error)


def _seal_table(connection: duckdb.DuckDBPyConnection, folder: Path, table: str, number: str) -> None:
    query = schema.from_journal(table)
    earlier = [path for path in schema.sealed(folder, table) if schema.segment(path) < number]
    if table in schema.BY_HASH and earlier:
        query = f"SELECT * FROM ({query}) ANTI JOIN ({schema.from_parquet(earlier)}) USING (hash)"
    draft = (folder / "data" / f".{table}.tmp").absolute()
    copy = f"COPY ({query}) TO {schema.literal(str(draft))} (FORMAT parquet, COMPRESSION zstd)"
    if connection.execute(copy).fetchall()[0][0]:
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(folder / "data" / f"{table}-{number}.parquet")
    draft.unlink(missing_ok=True)
