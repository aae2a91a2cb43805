"""The two forms that benchmarks are read into, and helpers for their readers."""

import ast
import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import Literal

from folkways.errors import ConfigError
from folkways.knowledge.files.grids import Columns, Row, tidy
from folkways.knowledge.files.tables import Reading, read_as_is, read_table
from folkways.knowledge.scenarios import Part
from folkways.knowledge.words import folded


class OtherLayout(ConfigError):
    """The file is no table of this benchmark. In a folder, it is passed over."""


@dataclass(frozen=True)
class Question:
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


class Quiz(Part):
    """As an assistant is asked it."""

    id: str
    benchmark: str
    group: str
    # One of the options; true or false for each option; a few words; or one of the options as a label.
    kind: Literal["choice", "each", "short", "label"]
    text: str
    options: tuple[str, ...] = ()
    # The letters of the right options, the answers that are accepted, or the label.
    right: tuple[str, ...]
    instruction: str = ""
    category: str = ""
    culture: str = ""
    language: str = ""

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    def as_questions(self, *, listed: bool) -> Iterator[Question]:
        """Nothing where no option is right."""
        true = [self.lettered[letter] for letter in self.right]
        for right in true[:1]:
            wrong = others((option for option in self.options if option not in true), right)
            yield Question(self.group, self.text, right, wrong, self.culture, self.options if listed else ())


def table(
    path: Path, *layouts: Sequence[str], optional: Sequence[str] = (), reading: Reading | None = None
) -> Iterator[Row]:
    """The rows, in the first layout whose columns the file has."""
    refusals = []
    for required in layouts:
        columns = Columns(tuple(required), tuple(optional))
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
    raise OtherLayout(refusals[0])


def pick(row: Row, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase) -> str:
    """The option that the row's answer stands for."""
    by_key = dict(zip(keys, options, strict=False))
    if (answer := row.text(name).upper()) not in by_key:
        raise ConfigError(f"{row.place}: '{name}' is '{answer[:20]}', and should be one of {', '.join(by_key)}.")
    return by_key[answer]


def letter(row: Row, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase) -> tuple[str]:
    return (pick(row, name, ascii_uppercase[: len(options)], keys),)


def texts(row: Row, name: str) -> tuple[str, ...]:
    """A list, a mapping's values, or either of them written out as JSON or Python does."""
    value = row.values.get(name)
    if isinstance(value, str):
        # pandas writes an array with no commas, which Python would read as one text.
        spelt = re.sub(r"""(?<=['"])\s+(?=['"])""", ", ", value)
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
        value = keyed.get("text") or [keyed[key] for key in sorted(keyed, key=lambda key: (len(str(key)), str(key)))]
    found = tuple(map(tidy, value)) if isinstance(value, list | tuple) else ()
    if not 2 <= len(found) <= len(ascii_uppercase) or not all(isinstance(text, str) for text in found):
        raise ConfigError(f"""{row.place}: '{name}' should list 2 to 26 texts, as in ["rice", "bread"].""")
    return found


def others(options: Iterable[str], right: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(option for option in options if option and folded(option) != folded(right)))
