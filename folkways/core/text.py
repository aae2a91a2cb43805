"""Text helpers that every layer shares."""

import json
import math
import os
import re
from pathlib import Path
from typing import Any

_SURROGATE = re.compile("[\ud800-\udfff]")
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
# Escape sequences can rewrite a terminal, and bidirectional overrides can reorder what follows them.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def repair(text: str) -> str:
    """Text that encodes as UTF-8: split surrogate pairs are joined, and lone halves replaced."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def printable(text: str) -> str:
    """Text that is safe in a terminal: control characters are shown as escapes."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], repair(text).replace("\r\n", "\n"))


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def count(many: int, noun: str) -> str:
    return f"{many:,} {noun}{'' if many == 1 else 's'}"


def number(text: str) -> float | None:
    """As people type one, with a decimal comma or a true minus sign."""
    try:
        found = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return found if math.isfinite(found) else None


def first_line(error: BaseException) -> str:
    """Of a library's error, to be quoted in one of ours."""
    return redact((str(error).strip().splitlines() or [type(error).__name__])[0]).rstrip(".")


def redact(text: str) -> str:
    """An error's text without the value of any environment variable that is named like a secret."""
    for name, value in os.environ.items():
        if len(value) >= 8 and _SECRET_NAME.search(name):
            text = text.replace(value.strip() or value, "[key]")
    return repair(text)


def user_path(path: str | os.PathLike[str]) -> Path:
    """With ~ expanded. Unlike Path.expanduser, an unknown user's name stays as typed."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
