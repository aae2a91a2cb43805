"""Writing files so that they appear whole."""

import contextlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

import yaml

from folkways.core.errors import ConfigError
from folkways.core.records import Row
from folkways.core.text import to_json


@contextlib.contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Gives a draft to write. A reader, or a crash, sees the old file or the new one, and never a part."""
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
    """As `replacing`, for a path that the user gave as --out."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            yield draft
    except OSError as error:
        raise ConfigError(f"{path} cannot be written: {error.strerror}. Choose another --out.") from None


def save_rows(path: Path, rows: Iterable[Row]) -> int:
    """As JSON lines, JSON or YAML. With no row, no file is written."""
    rest = iter(rows)
    if (first := next(rest, None)) is None:
        return 0
    with save_atomically(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        return _write(file, path.suffix.lower(), itertools.chain([first], rest))


def _write(file: TextIO, suffix: str, rows: Iterable[Row]) -> int:
    count = 0
    for count, row in enumerate(rows, 1):
        if suffix == ".jsonl":
            file.write(to_json(row) + "\n")
        elif suffix == ".json":
            file.write(("[\n" if count == 1 else ",\n") + json.dumps(row, ensure_ascii=False, indent=2))
        else:
            # Through JSON, which leaves nothing that YAML would write as an alias or a tag.
            yaml.safe_dump(json.loads(to_json([row])), file, allow_unicode=True, sort_keys=False, width=120)
    file.write("\n]\n" if suffix == ".json" else "")
    return count
