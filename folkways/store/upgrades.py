"""Corrects, as a run is read, what earlier releases stored. No call is bought, and the folder is not written to."""

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import duckdb

from folkways.core.records import Row
from folkways.core.registry import UPGRADES
from folkways.core.text import to_json
from folkways.store.manifest import Manifest

# An episode that ended at the assistant's filter counts as failed, so that the next run plays on and judges it.
EPISODES = """
SELECT * REPLACE (if(cause = 'content_filter' AND starts_with(reason, 'assistant ('), 'failed', status) AS status)
FROM ({})"""
_CORRECTIONS = """
CREATE TABLE stored.corrections AS SELECT unnest(from_json(?, '[{
    "episode_id": "VARCHAR", "key": "VARCHAR", "scores": "MAP(VARCHAR, DOUBLE)", "detail": "JSON"
}]'), max_depth := 2)"""
_OVERLAID = """
SELECT v.* REPLACE (coalesce(c.scores, v.scores) AS scores, coalesce(c.detail, v.detail) AS detail) FROM ({}) AS v
LEFT JOIN stored.corrections AS c ON c.episode_id = v.episode_id AND c.key = v.key AND v.status = 'scored'"""


@dataclass(frozen=True)
class Upgrade:
    """The correction of one scorer's old verdicts.

    Attributes:
        corrections: Gives the episode_id, key, scores and detail of each verdict that changes.
        manifest: Gives the manifest that describes the corrected verdicts. An upgrade that has one is applied only
            for reports, since a run writes the manifest back.
    """

    corrections: Callable[[duckdb.DuckDBPyConnection, Manifest], Iterable[Row]]
    manifest: Callable[[Manifest], Manifest] | None = None


def upgraded_manifest(manifest: Manifest) -> Manifest:
    for upgrade in _upgrades_for(manifest):
        manifest = upgrade.manifest(manifest) if upgrade.manifest else manifest
    return manifest


def correct_verdicts(connection: duckdb.DuckDBPyConnection, manifest: Manifest, *, for_report: bool) -> None:
    """Puts the corrected verdicts in the view stored.verdicts, and so in every view that rests on it."""
    upgrades = (upgrade for upgrade in _upgrades_for(manifest) if for_report or not upgrade.manifest)
    if corrections := [row for upgrade in upgrades for row in upgrade.corrections(connection, manifest)]:
        connection.execute(_CORRECTIONS, [to_json(corrections)])
        connection.execute("ALTER VIEW stored.verdicts RENAME TO written_verdicts")
        connection.execute(f"CREATE VIEW stored.verdicts AS {_OVERLAID.format('FROM stored.written_verdicts')}")


def with_corrections(connection: duckdb.DuckDBPyConnection, query: str) -> str:
    """The same for a query that reads verdicts from their files, and not through the view."""
    has_any = connection.execute("FROM duckdb_tables() WHERE table_name = 'corrections'").fetchall()
    return _OVERLAID.format(query) if has_any else query


def _upgrades_for(manifest: Manifest) -> list[Upgrade]:
    scorers = {grader.rubric for grader in manifest.graders}
    return [pkgutil.resolve_name(path) for name, path in UPGRADES.items() if name in scorers]
