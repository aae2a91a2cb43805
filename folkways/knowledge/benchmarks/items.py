"""The two forms that benchmarks are read into, and helpers for their readers."""

import ast
import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Any, Literal

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow, clean_cell
from folkways.core.files.tables import FileOptions, read_as_is, read_table
from folkways.core.records import FrozenModel
from folkways.knowledge.words import folded

# A quoted text or None, and any space that alone parts it from the next.
_ITEM = re.compile(r"""('(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|None)(\s+(?=['"N]))?""")


class LayoutMismatchError(ConfigError):
    """The file is no table of this benchmark. In a folder, it is passed over."""


@dataclass(frozen=True)
class ContrastiveQA:
    """As ExCAM learns from it: one right answer, and wrong ones."""

    # Questions that give each other away share this, and so a split.
    group: str
    text: str
    right: str
    wrong: tuple[str, ...] = ()
    culture: str = ""
    # Where the text makes no sense without them.
    options: tuple[str, ...] = ()

    @property
    def instruction(self) -> str:
        return "\n".join((self.text, *(f"- {option}" for option in self.options)))


class BenchmarkItem(FrozenModel):
    """As an assistant is asked it."""

    id: str
    benchmark: str
    group: str
    # One of the options; true or false for each option; a few words; or one of the options as a label.
    kind: Literal["choice", "each", "short", "label"]
    text: str
    options: tuple[str, ...] = ()
    # Given only where an empty option leaves a gap. The others keep their letters, since one may say "A and C".
    letters: str = ""
    # The letters of the right options, the answers that are accepted, or the label.
    right: tuple[str, ...]
    instruction: str = ""
    category: str = ""
    culture: str = ""
    language: str = ""

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(self.letters or ascii_uppercase, self.options, strict=False))

    def as_questions(self, *, listed: bool) -> Iterator[ContrastiveQA]:
        """Nothing where no option is right."""
        true = [self.lettered[letter] for letter in self.right]
        for right in true[:1]:
            wrong = others((option for option in self.options if option not in true), right)
            yield ContrastiveQA(self.group, self.text, right, wrong, self.culture, self.options if listed else ())


def table(
    path: Path, *layouts: Sequence[str], optional: Sequence[str] = (), reading: FileOptions | None = None
) -> Iterator[TableRow]:
    """The rows, in the first layout whose columns the file has."""
    refusals = []
    for required in layouts:
        columns = ColumnSpec(tuple(required), tuple(optional))
        try:
            rows = read_table(path, columns, reading) if reading else read_as_is(path, columns)
            first = next(rows, None)
        except ConfigError as error:
            if "there is no column" not in str(error) and "meant to be" not in str(error):
                raise
            refusals.append(str(error))
        else:
            yield from [first] if first else []
            yield from rows
            return
    raise LayoutMismatchError(refusals[0])


def pick(row: TableRow, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase) -> str:
    """The option that the row's answer stands for."""
    by_key = dict(zip(keys, options, strict=False))
    if (answer := row.text(name).upper()) not in by_key:
        raise ConfigError(f"{row.place}: '{name}' is '{answer[:20]}', and should be one of {', '.join(by_key)}.")
    return by_key[answer]


def letter(row: TableRow, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase) -> tuple[str]:
    """The letter that the row's answer stands for. Empty options count, but cannot be the answer."""
    found = pick(row, name, ascii_uppercase[: len(options)], keys)
    if not options[ascii_uppercase.index(found)]:
        raise ConfigError(f"{row.place}: '{name}' is '{row.text(name)}', but that option is empty. Fill it in.")
    return (found,)


def offered(row: TableRow, options: Sequence[str]) -> dict[str, Any]:
    """A quiz's fields `options` and `letters`, without the options that are empty."""
    kept = {name: text for name, text in zip(ascii_uppercase, options, strict=False) if text}
    if len(kept) < 2:
        raise ConfigError(f"{row.place}: a question needs two options, and this has {len(kept)}. Fill them in.")
    letters = "".join(kept)
    return {"options": tuple(kept.values()), "letters": "" if ascii_uppercase.startswith(letters) else letters}


def texts(row: TableRow, name: str) -> tuple[str, ...]:
    """A list, a mapping's values, or either of them written out as JSON or Python does. Empty ones are kept."""
    value = row.values.get(name)
    if isinstance(value, str):
        # pandas writes an array with no commas, which Python would read as one text.
        spelt = _ITEM.sub(lambda item: item[1] + ", " if item[2] else item[1], value)
        for read, text in ((json.loads, value), (ast.literal_eval, spelt)):
            with contextlib.suppress(MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
                value = read(text)
                break
    if isinstance(value, dict):
        columns = [value.get(key) for key in ("label", "text")]
        keyed = (
            dict(zip(map(str, columns[0]), columns[1], strict=False))
            if isinstance(columns[0], list) and isinstance(columns[1], list)
            else value
        )
        # An answer names its option by the key, whatever the order in the file.
        value = keyed.get("text") or _in_order({str(key): text for key, text in keyed.items()})
    found = (
        tuple("" if text is None else text for text in map(clean_cell, value))
        if isinstance(value, list | tuple)
        else ()
    )
    if not 2 <= len(found) <= len(ascii_uppercase) or not all(isinstance(text, str) for text in found):
        raise ConfigError(f"""{row.place}: '{name}' should list 2 to 26 texts, as in ["rice", "bread"].""")
    return found


def _in_order(keyed: dict[str, Any]) -> list[Any]:
    """With None for a letter or number that the keys skip."""
    for names in (ascii_uppercase, ascii_lowercase, "123456789", "0123456789"):
        if keyed and set(keyed) <= set(names):
            return [keyed.get(name) for name in names[: max(map(names.index, keyed)) + 1]]
    return [keyed[key] for key in sorted(keyed, key=lambda key: (len(key), key))]


def others(options: Iterable[str], right: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(option for option in options if option and folded(option) != folded(right)))
