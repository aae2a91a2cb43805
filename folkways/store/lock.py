"""Locks a run folder for one writer."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import filelock

from folkways.core.errors import ConfigError
from folkways.store.links import refuse_links
from folkways.store.manifest import NAME, Manifest, read_manifest

_LOCK = ".lock"


def inspect_folder(folder: Path, recipe: str) -> Manifest | None:
    """The folder's manifest, or None if it is free for a new run. Nothing is written.

    Raises ConfigError if it holds other data, or a run of another recipe.
    """
    refuse_links(folder)
    if (folder / NAME).exists():
        manifest = read_manifest(folder)
        if manifest.recipe != recipe:
            raise ConfigError(f"{folder} holds a run of '{manifest.recipe}', not '{recipe}'. Choose another --out.")
        return manifest
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise ConfigError(f"{folder} holds other data, and is not a run folder. Give --out a new or empty folder.")
    return None


@contextlib.contextmanager
def lock_run(folder: Path, recipe: str) -> Iterator[Manifest | None]:
    """Locks the folder, making it if need be, and yields what `inspect_folder` gives.

    The system drops the lock when its process dies, so a killed run leaves nothing stale.
    """
    lock = filelock.FileLock(folder / _LOCK, blocking=False, thread_local=False)
    try:
        inspect_folder(folder, recipe)
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        # A run holds transcripts and hidden notes, so it is its owner's alone until they share it.
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            with contextlib.suppress(PermissionError):
                folder.chmod(0o700)
        lock.acquire()
    except filelock.Timeout:
        raise ConfigError(
            f"{folder} is in use by a running process. Wait for it, or choose another --out. "
            "report, show and sql work meanwhile."
        ) from None
    except OSError as error:
        raise ConfigError(f"{folder} cannot be written: {error.strerror}. Choose another --out.") from None
    try:
        yield inspect_folder(folder, recipe)
    finally:
        lock.release()
        if not (folder / NAME).exists():
            with contextlib.suppress(OSError):
                (folder / _LOCK).unlink(missing_ok=True)
                for path in created:
                    path.rmdir()
