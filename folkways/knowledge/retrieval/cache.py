"""The folder for what is built once and can be built again: indexes and embeddings."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from folkways.core.errors import ConfigError
from folkways.core.text import user_path

# Told what is being done, in words for a progress line.
ShowProgress = Callable[[str], None]


def cache_folder() -> Path:
    return user_path(os.environ.get("FOLKWAYS_CACHE") or platformdirs.user_cache_dir("folkways"))


def cached_dir(name: str, build: Callable[[Path], None]) -> Path:
    """The folder `name`, which appears whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        with writing():
            folder.parent.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(prefix=".", dir=folder.parent))
            try:
                build(draft)
                # Another process may have got there first.
                if not folder.is_dir():
                    draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


@contextlib.contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigError(
            f"{cache_folder()} cannot be written: {error.strerror}. Set FOLKWAYS_CACHE to another folder."
        ) from None


@contextlib.contextmanager
def reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, EOFError, LookupError):
        raise ConfigError(f"The index in {folder} is damaged. Delete that folder, and it is built again.") from None
