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

# Takes the text of a progress line.
ShowProgress = Callable[[str], None]


def cache_folder() -> Path:
    """The folder that FOLKWAYS_CACHE names, or else the user's usual one for caches."""
    return user_path(os.environ.get("FOLKWAYS_CACHE") or platformdirs.user_cache_dir("folkways"))


def cached_dir(name: str, build: Callable[[Path], None]) -> Path:
    """The cache's folder `name`. If it is missing, `build` fills a draft, which appears whole or not at all."""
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
    """Turns a failure to write to the cache into a ConfigError."""
    try:
        yield
    except OSError as error:
        fix = "Set FOLKWAYS_CACHE to another folder."
        raise ConfigError(f"{cache_folder()} cannot be written: {error.strerror}. {fix}") from None


@contextlib.contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Turns a failure to read a cached folder into a ConfigError."""
    try:
        yield
    except (OSError, ValueError, EOFError, LookupError):
        raise ConfigError(f"The index in {folder} is damaged. Delete that folder, and it is built again.") from None
