"""Writing files so that they appear whole."""

import contextlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from folkways.core.errors import ConfigError
from folkways.core.records import Row
from folkways.core.text import to_json


@contextlib.contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yields a draft path that then replaces `path`. A reader, or a crash, never sees a part of a file."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def save_atomically(path: Path) -> Iterator[Path]:
    """An `atomic_write` to a path that the user gave as --out. Raises ConfigError if it cannot be written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            yield draft
    except OSError as error:
        raise ConfigError(f"{path} cannot be written: {error.strerror}. Choose another --out.") from None


def save_rows(path: Path, rows: Iterable[Row]) -> int:
    """Saves rows as JSON lines, JSON or YAML, by the suffix, and returns their number. With none, it writes no file."""
    rest = iter(rows)
    if (first := next(rest, None)) is None:
        return 0
    suffix = path.suffix.lower()
    with save_atomically(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        for count, row in enumerate(itertools.chain([first], rest), 1):
            if suffix == ".jsonl":
                file.write(to_json(row) + "\n")
            elif suffix == ".json":
                file.write(("[\n" if count == 1 else ",\n") + json.dumps(row, ensure_ascii=False, indent=2))
            else:
                # Through JSON, which leaves nothing that YAML would write as an alias or a tag.
                yaml.safe_dump(json.loads(to_json([row])), file, allow_unicode=True, sort_keys=False, width=120)
        if suffix == ".json":
            file.write("\n]\n")
    return count
