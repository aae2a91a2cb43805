"""Streams a stage's episodes with their cases and scores, in constant memory.

DuckDB would join and sort whole dialogues in memory. So it only scans, into a temporary SQLite file that has the order.
"""

import contextlib
import json
import sqlite3
from collections.abc import Iterator

from folkways.core.errors import ConfigError
from folkways.core.records import Turn
from folkways.simulations.recipe.export import ScoredEpisode
from folkways.store.reader import RunReader

_TABLES = """
PRAGMA journal_mode = OFF;
CREATE TABLE plans (id UNIQUE, case_id, cluster, assistant, replicate, tags);
CREATE INDEX in_order ON plans (cluster, case_id, assistant, replicate);
CREATE TABLE episodes (id, attempt, case_hash, record, UNIQUE (id, attempt));
CREATE TABLE cases (hash UNIQUE, data);
CREATE TABLE scores (id, key, scores, UNIQUE (id, key));"""
_SCANS = {
    "plans": """SELECT id, case_id, cluster, assistant, replicate, to_json(tags) FROM stored.plans
        WHERE stage = ? AND plan IN (FROM run.plans)""",
    "episodes": """SELECT id, attempt, case_hash, to_json(struct_pack(status, cause, grants, flags, turns, output))
        FROM stored.episodes WHERE stage = ?""",
    "cases": "SELECT hash, data FROM stored.cases",
    "scores": "SELECT episode_id, key, to_json(scores) FROM stored.verdicts WHERE status = 'scored' AND key = ANY(?)",
}
_JOINED = """
SELECT p.id, case_id, cluster, assistant, tags, record, data,
    (SELECT json_group_array(json(scores)) FROM scores WHERE id = p.id)
FROM plans AS p
LEFT JOIN episodes AS e ON e.id = p.id AND attempt = (SELECT max(attempt) FROM episodes WHERE id = p.id)
LEFT JOIN cases ON hash = case_hash
ORDER BY cluster, case_id, assistant, replicate"""


def scored_episodes(reader: RunReader, stage: str, keys: list[str]) -> Iterator[ScoredEpisode]:
    """Every planned episode of the stage, cluster by cluster, with the scores of the verdicts that have these keys."""
    reader.connection.execute("SET threads = 1; SET memory_limit = '256MB'")
    arguments: dict[str, list[object]] = {"plans": [stage], "episodes": [stage], "cases": [], "scores": [keys or [""]]}
    try:
        with contextlib.closing(sqlite3.connect("")) as spool:
            spool.executescript(_TABLES)
            for table, query in _SCANS.items():
                slots = ",".join("?" for _ in spool.execute(f"PRAGMA table_info({table})"))
                rows = reader.stream(query, arguments[table])
                spool.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", rows)
            for key, case_id, cluster, assistant, tags, record, case, verdicts in spool.execute(_JOINED):
                fields = json.loads(record or '{"status": "pending"}')
                fields["turns"] = tuple(map(Turn.model_validate, fields.get("turns", ())))
                fields["scores"] = {name: score for scores in json.loads(verdicts) for name, score in scores.items()}
                yield ScoredEpisode(key, case_id, cluster, assistant, json.loads(tags), stored_case=case, **fields)
    except sqlite3.OperationalError as error:
        raise ConfigError(f"The export's temporary file failed: {error}. Set TMPDIR to a folder with room.") from None
