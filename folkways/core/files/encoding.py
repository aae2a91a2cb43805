"""Reading a user's file as bytes, or as text in whatever encoding it was saved."""

import io
import itertools
import logging
import re
from pathlib import Path

import chardet

from folkways.core.errors import ConfigError

log = logging.getLogger("folkways")

MAX_BYTES = 1 << 30
_SAMPLE_LINES = 1000
# With fewer bytes beyond ASCII than this, chardet takes a Windows apostrophe for a letter of a DOS or Mac code page.
_FEW_BYTES = 40
_FIX = "Save the file as UTF-8, or name its encoding with --set encoding=NAME."


def read_bytes(path: Path, size: int = -1) -> bytes:
    """The file's first `size` bytes, or all. Raises ConfigError if it is too large or cannot be read."""
    try:
        if path.exists() and not path.is_file():
            raise ConfigError(f"{path} is not a file. Give the file itself.")
        if path.stat().st_size > MAX_BYTES:
            raise ConfigError(f"{path} is larger than {MAX_BYTES >> 30} GiB. Split it.")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}. Check the path.") from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """The file's text, with LF line ends.

    Args:
        encoding: It applies only to a file that is not Unicode, so that one setting can serve a whole folder.

    Raises:
        ConfigError: If the file cannot be read or decoded, or is not text.
    """
    raw = read_bytes(path)
    detected = _detect(raw)
    is_unicode = detected.lower().startswith("utf")
    name = detected if is_unicode else encoding or detected or "utf-8"
    try:
        text = raw.decode(name)
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise ConfigError(f"{path}, line {line}: this line is damaged, or is not {name.upper()}. {_FIX}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ConfigError(f"{path} is not a text file: line {line} has a NUL character. {_FIX}")
    if detected and not (is_unicode or encoding) and (quoted := re.search(r"[^\x00-\x7f].{0,20}", text)):
        message = "%s is not UTF-8, so it was read as %s, which gives '%s'. If that is wrong, use --set encoding=NAME."
        log.warning(message, path, name, quoted[0].strip())
    text = re.sub("\r+\n|\r", "\n", text) if "\r" in text else text
    return text.removesuffix("\x1a").lstrip("\ufeff")


def _detect(raw: bytes) -> str:
    """The encoding that chardet finds. Empty where it sees no text, as it does in one that starts with "BMW"."""
    # Given every line, chardet takes a few Korean rows among English ones for Western text. UTF-16 cannot be cut so.
    lines = itertools.islice(itertools.filterfalse(bytes.isascii, io.BytesIO(raw)), _SAMPLE_LINES)
    sample = raw if b"\0" in raw else b"".join(lines)
    is_short = len(sample.translate(None, bytes(range(128)))) < _FEW_BYTES
    era = chardet.EncodingEra.MODERN_WEB if is_short else chardet.EncodingEra.ALL
    return chardet.detect(sample, encoding_era=era, max_bytes=len(sample) + 1, prefer_superset=True)["encoding"] or ""
