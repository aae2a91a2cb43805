"""What loading any local model needs: a device, and an error that gives the fix."""

import contextlib
import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
import transformers

from folkways.core.errors import ConfigError
from folkways.core.text import first_line

log = logging.getLogger("folkways")


@contextlib.contextmanager
def loading(source: str, *, quiet: bool = False) -> Iterator[None]:
    """Announce the loading of a hub id or folder, unless `quiet`, and turn any failure into a ConfigError."""
    if not quiet:
        log.info("Loading %s%s.", source, "" if Path(source).is_dir() else " (it is downloaded on first use)")
    if not sys.stderr.isatty():
        transformers.utils.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        yield
    except ConfigError:
        raise
    except Exception as error:
        reason = first_line(error)
        raise ConfigError(
            f"{source} could not be loaded: {reason}. Check the hub id or the folder; "
            "a hub model needs the network on first use, and a gated one needs HF_TOKEN."
        ) from None


def device_for(name: str | None) -> torch.device:
    """The device of that name, or for None the best one here. Raises ConfigError if it is not available."""
    if name is None:
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.empty(0, device=name).device
    except (AssertionError, ImportError, RuntimeError):
        raise ConfigError(f"The device '{name}' is not available here. Remove 'device', or set it to cpu.") from None
