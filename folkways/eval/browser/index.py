"""A run as it stood at one moment, indexed so that a page reads a few of its files and not all."""

import contextlib
import functools
from collections.abc import Sequence
from pathlib import Path

from folkways.core.hashing import digest
from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.eval.overview import overview
from folkways.store import schema
from folkways.store.episodes import outlines, with_calls
from folkways.store.manifest import NAME
from folkways.store.reader import open_reader
from folkways.store.upgrades import with_corrections

_LISTING = """
CREATE TEMP TABLE listing AS
SELECT p.id, p.case_id, p.stage, p.assistant, p.replicate, p.cluster, p.tags,
    coalesce(e.status, 'pending') AS status, e.cause, coalesce(e.flags, []) AS flags
FROM stored.planned AS p LEFT JOIN stored.latest_episodes AS e USING (id)"""
_FACETS = """
SELECT stage, tag.key AS tag, list(DISTINCT tag.value) AS groups
FROM (SELECT stage, unnest(map_entries(tags)) AS tag FROM (SELECT DISTINCT stage, tags FROM listing)) GROUP BY ALL"""


def state_of(folder: Path) -> str:
    """It changes whenever the folder does."""
    paths = [
        folder / NAME,
        *schema.journals(folder),
        *schema.sealed(folder, "calls")[-1:],
        *folder.glob("checks/*.json"),
    ]
    seen = []
    for path in paths:
        with contextlib.suppress(OSError):
            seen.append((path.name, path.stat().st_size, path.stat().st_mtime_ns))
    return digest(seen)


class RunIndex:
    """One thread at a time may use it."""

    def __init__(self, folder: Path) -> None:
        self.state = state_of(folder)
        with contextlib.ExitStack() as stack:
            self.reader = stack.enter_context(open_reader(folder))
            self.manifest, self.overview = self.reader.manifest, overview(self.reader)
            self._index()
            # By stage and tag, the groups.
            self.facets: dict[str, dict[str, list[str]]] = {stage: {} for stage in self.manifest.stages}
            for row in sorted(self.reader.rows(_FACETS), key=lambda row: row["tag"]):
                self.facets[row["stage"]][row["tag"]] = sorted(row["groups"])
            self.close = stack.pop_all().close
        self.episode = functools.lru_cache(maxsize=8)(self._episode)
        self._searched: str | None = None

    def fetch(self, table: str, keys: Sequence[str]) -> list[Row]:
        wanted, query = [to_json(keys)], f"FROM live_{table}"
        if files := self.reader.files[table]:
            holding = f"SELECT DISTINCT file FROM where_{table} WHERE key IN (SELECT hash(k) FROM {schema.LISTED} t(k))"
            if paths := [files[number] for number in self.reader.column(holding, wanted)]:
                query = f"{schema.from_parquet(paths)} UNION ALL BY NAME {query}"
        if table == "verdicts":
            query = with_corrections(self.reader.connection, query)
        return self.reader.rows(f"FROM ({query}) WHERE {schema.KEYS[table]} IN {schema.LISTED}", wanted)

    def outlines(self, ids: Sequence[str]) -> list[Row]:
        return outlines(self.fetch, self.manifest, ids) if ids else []

    def search(self, text: str) -> None:
        """Leaves the ids in the table `found`. It reads every episode, so the last search is kept for its pages."""
        if text != self._searched:
            self.reader.connection.execute(
                """CREATE OR REPLACE TEMP TABLE found AS SELECT id FROM stored.latest_episodes WHERE contains(lower(
                    concat_ws(' ', id, case_id, reason, output, array_to_string([turn.text FOR turn IN turns], ' '))
                ), lower(?))""",
                [text],
            )
            self._searched = text

    def _episode(self, episode_id: str) -> Row | None:
        for episode in self.outlines([episode_id]):
            listed = self.reader.column("SELECT cluster FROM listing WHERE id = ?", [episode_id])
            return with_calls(self.fetch, episode) | {"superseded": not listed, "cluster": next(iter(listed), None)}
        return None

    def _index(self) -> None:
        run = self.reader.connection.execute
        run("SET memory_limit = '2GB'; SET threads = 4")
        run(_LISTING)
        for table, key in schema.KEYS.items():
            run(f"CREATE TEMP TABLE live_{table} AS {schema.from_journal(table)}")
            if paths := self.reader.files[table]:
                rows = f"SELECT DISTINCT hash({key}) AS key, file_index::INTEGER AS file FROM {schema.parquet(paths)}"
                run(f"CREATE TEMP TABLE where_{table} AS {rows}")
