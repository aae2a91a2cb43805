"""data/checksums.json, by which a missing or damaged Parquet file is noticed."""

import functools
import json
import zlib
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from pathlib import Path

import duckdb

from folkways.core.errors import ConfigError
from folkways.core.files.atomic import atomic_write
from folkways.store import schema

NAME = "checksums.json"
# With no checksums, a table has lost a file if other rows refer to rows that it lacks.
_CALLERS = "SELECT steps FROM stored.episodes UNION ALL SELECT steps FROM stored.verdicts"
_DANGLING = {
    "calls": f"""SELECT unnest(flatten([step.calls FOR step IN from_json(steps, '[{{"calls": ["VARCHAR"]}}]')]))
        FROM ({_CALLERS}) EXCEPT SELECT id FROM stored.calls""",
    "messages": "SELECT unnest(messages) FROM stored.calls EXCEPT SELECT hash FROM stored.messages",
    "cases": "SELECT case_hash FROM stored.episodes EXCEPT SELECT hash FROM stored.cases",
    "episodes": "SELECT episode_id FROM stored.verdicts EXCEPT SELECT id FROM stored.episodes",
    "plans": "SELECT id FROM stored.episodes EXCEPT SELECT id FROM stored.plans",
}


def recorded(folder: Path) -> dict[str, int] | None:
    """The stored checksums by file name, or None for a folder that has none yet."""
    path = folder / "data" / NAME
    try:
        return {Path(name).name: int(checksum) for name, checksum in json.loads(path.read_bytes()).items()}
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, AttributeError, TypeError, ValueError):
        raise ConfigError(f"{path} is damaged. Restore it from a copy, or delete it to go without it.") from None


def record(folder: Path, segment: str) -> None:
    """Adds the checksums of the files just sealed, and of any earlier ones that have none yet."""
    known = recorded(folder) or {}
    for path in (path for table in schema.TABLES for path in schema.sealed(folder, table)):
        if path.name not in known or schema.segment(path) == segment:
            known[path.name] = _checksum(path)
    with atomic_write(folder / "data" / NAME) as draft:
        draft.write_text(json.dumps(known, indent=0, sort_keys=True), encoding="utf-8")


def verify(folder: Path, known: Mapping[str, int], live: Container[str]) -> None:
    """Raises ConfigError if a sealed file is missing or damaged.

    `live` are the segments that still have a journal, which wins over their files.
    """
    for name, checksum in known.items():
        path = folder / "data" / name
        is_given_up = path.with_suffix(".lost").exists() and not path.exists()
        if schema.segment(path) in live or is_given_up:
            continue
        if not path.is_file():
            raise _lost([path], "is missing")
        if _checksum(path) != checksum:
            raise _lost([path], "is damaged")


def verify_by_references(
    folder: Path, connection: duckdb.DuckDBPyConnection, files: Mapping[str, Sequence[Path]], live: Collection[str]
) -> None:
    """Raises ConfigError if rows refer to others that are gone. It serves a folder with no checksums.

    A segment need not have every table, so an absent file alone proves nothing.
    """
    last = max((int(schema.segment(path)) for paths in files.values() for path in paths), default=0)
    has_run = (folder / "journal").is_dir() or (folder / "report.html").exists()
    if has_run and not (last or live or (folder / "data").is_dir()):
        raise ConfigError(f"{folder / 'data'} is missing, with all that the run stored. Restore it from a copy.")
    segments = [name for name in (f"{number:06d}" for number in range(1, min(last, 10_000) + 1)) if name not in live]
    if any(losses(folder)):
        return
    for table, dangling in _DANGLING.items():
        absent = [path for name in segments if not (path := folder / "data" / f"{table}-{name}.parquet").exists()]
        if absent and connection.execute(f"FROM ({dangling}) LIMIT 1").fetchall():
            raise _lost(absent[:5], "is missing")


def losses(folder: Path) -> Iterator[str]:
    """A warning for each part of the folder that is known to be lost."""
    for path in sorted(folder.glob("data/*.lost")):
        yield f"{path.stem}.parquet was given up as lost, so the figures lack its rows."
    for path in sorted(folder.glob("journal/*.damaged")):
        yield f"Some lines of {path.name} could not be read, so the figures may lack them."


def _lost(paths: Sequence[Path], state: str) -> ConfigError:
    return ConfigError(
        f"{' or '.join(map(str, paths))} {state}, so the run's figures would be wrong. Restore it from a copy. "
        f"To go on without its rows, leave an empty file named {paths[0].stem}.lost in its place."
    )


def _checksum(path: Path) -> int:
    try:
        status = path.stat()
        return _crc(path.absolute(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None


@functools.lru_cache(maxsize=20_000)
def _crc(path: Path, *state: int) -> int:
    """Cached by the file's state, since a run opens its folder many times."""
    return zlib.crc32(path.read_bytes())
