"""The errors that users meet. Each message names the place and the fix, and needs no traceback."""

import difflib
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path


class FolkwaysError(Exception):
    """The base of every error that Folkways raises on purpose."""


class ConfigError(FolkwaysError):
    """Wrong input or config, found before any model call."""


class RunStopped(FolkwaysError):
    """The run cannot go on for now. Finished work is stored, and the same command resumes it."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not among `known`."""
    names = sorted(known)
    by_folded = {name.casefold(): name for name in names}
    close = difflib.get_close_matches(word.casefold(), by_folded, n=1)
    hint = f"Did you mean '{by_folded[close[0]]}'? " if close else ""
    shown = ", ".join(names[:60]) + (", ..." if len(names) > 60 else "")
    return f"{hint}Choose from: {shown}." if names else "There is nothing to choose from here."


LIBRARY_PATHS = (sys.base_prefix, sys.prefix, str(Path(__file__).parents[1]), "<frozen")


def format_exception(error: BaseException) -> str:
    """An exception in a user's code, with the place where it was raised."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(LIBRARY_PATHS)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ") + place
