"""The two types that benchmarks are read into, and helpers for their readers."""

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
from folkways.core.files.tables import FileOptions, read_fixed_table, read_table
from folkways.core.records import FrozenModel
from folkways.knowledge.words import folded

# A quoted text or None, and any space that alone parts it from the next.
_PYTHON_ITEM = re.compile(r"""('(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|None)(\s+(?=['"N]))?""")


class LayoutMismatchError(ConfigError):
    """The file is no table of this benchmark. In a folder, it is passed over."""


@dataclass(frozen=True)
class ContrastiveQA:
    """A question with one right answer and any wrong ones, from which a judge's training data is made.

    Attributes:
        group: Questions that give each other away share it, and so share a split.
        options: They are given only where the text makes no sense without them.
    """

    group: str
    text: str
    right: str
    wrong: tuple[str, ...] = ()
    culture: str = ""
    options: tuple[str, ...] = ()

    @property
    def instruction(self) -> str:
        return "\n".join((self.text, *(f"- {option}" for option in self.options)))


class BenchmarkItem(FrozenModel):
    """A question as an assistant is asked it.

    Attributes:
        group: Questions that are not independent share it.
        kind: What is asked for: one of the options, true or false for each, a few words, or one option as a label.
        letters: Set only where an empty option leaves a gap. The others keep theirs, since one may say "A and C".
        right: The letters of the right options, the answers that are accepted, or the label.
    """

    id: str
    benchmark: str
    group: str
    kind: Literal["choice", "each", "short", "label"]
    text: str
    options: tuple[str, ...] = ()
    letters: str = ""
    right: tuple[str, ...]
    instruction: str = ""
    category: str = ""
    culture: str = ""
    language: str = ""

    @property
    def lettered(self) -> dict[str, str]:
        """The options by their letters."""
        return dict(zip(self.letters or ascii_uppercase, self.options, strict=False))

    def as_questions(self, *, listed: bool) -> Iterator[ContrastiveQA]:
        """The item as a `ContrastiveQA`, unless no option is right. With `listed`, its text lists the options."""
        if true := [self.lettered[letter] for letter in self.right]:
            wrong = wrong_options((option for option in self.options if option not in true), true[0])
            yield ContrastiveQA(self.group, self.text, true[0], wrong, self.culture, self.options if listed else ())


def read_rows(
    path: Path, *layouts: Sequence[str], optional: Sequence[str] = (), file_options: FileOptions | None = None
) -> Iterator[TableRow]:
    """The rows, in the first layout whose columns the file has. Raises LayoutMismatchError if it has none."""
    refusals = []
    for required in layouts:
        columns = ColumnSpec(tuple(required), tuple(optional))
        try:
            rows = read_table(path, columns, file_options) if file_options else read_fixed_table(path, columns)
            first = next(rows, None)
        except ConfigError as error:
            if "there is no column" not in str(error) and "meant to be" not in str(error):
                raise
            refusals.append(str(error))
        else:
            if first:
                yield first
            yield from rows
            return
    raise LayoutMismatchError(refusals[0])


def answer_option(row: TableRow, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase) -> str:
    """The option that the row's answer stands for."""
    by_key = dict(zip(keys, options, strict=False))
    if (answer := row.text(name).upper()) not in by_key:
        raise ConfigError(f"{row.place}: '{name}' is '{answer[:20]}', and should be one of {', '.join(by_key)}.")
    return by_key[answer]


def answer_letter(
    row: TableRow, name: str, options: Sequence[str], keys: Iterable[str] = ascii_uppercase
) -> tuple[str]:
    """The letter that the row's answer stands for. Empty options count, but cannot be the answer."""
    letter = answer_option(row, name, ascii_uppercase[: len(options)], keys)
    if not options[ascii_uppercase.index(letter)]:
        raise ConfigError(f"{row.place}: '{name}' is '{row.text(name)}', but that option is empty. Fill it in.")
    return (letter,)


def option_fields(row: TableRow, options: Sequence[str]) -> dict[str, Any]:
    """A `BenchmarkItem`'s fields `options` and `letters`, without the options that are empty."""
    kept = {name: text for name, text in zip(ascii_uppercase, options, strict=False) if text}
    if len(kept) < 2:
        raise ConfigError(f"{row.place}: a question needs two options, and this has {len(kept)}. Fill them in.")
    letters = "".join(kept)
    return {"options": tuple(kept.values()), "letters": "" if ascii_uppercase.startswith(letters) else letters}


def list_cell(row: TableRow, name: str) -> tuple[str, ...]:
    """The texts in a cell that holds a list or a mapping, maybe written out as JSON or Python. Empty ones are kept."""
    value = row.values.get(name)
    if isinstance(value, str):
        # pandas writes an array with no commas, which Python would read as one text.
        with_commas = _PYTHON_ITEM.sub(lambda item: item[1] + ", " if item[2] else item[1], value)
        for parse, text in ((json.loads, value), (ast.literal_eval, with_commas)):
            with contextlib.suppress(MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
                value = parse(text)
                break
    if isinstance(value, dict):
        if isinstance(value.get("label"), list) and isinstance(value.get("text"), list):
            value = dict(zip(map(str, value["label"]), value["text"], strict=False))
        # An answer names its option by the key, whatever the order in the file.
        value = value.get("text") or _in_order({str(key): text for key, text in value.items()})
    entries = value if isinstance(value, list | tuple) else ()
    texts = tuple("" if text is None else text for text in map(clean_cell, entries))
    if not 2 <= len(texts) <= len(ascii_uppercase) or not all(isinstance(text, str) for text in texts):
        raise ConfigError(f"""{row.place}: '{name}' should list 2 to 26 texts, as in ["rice", "bread"].""")
    return texts


def _in_order(keyed: dict[str, Any]) -> list[Any]:
    """The values in the order of their keys, with None for a letter or number that the keys skip."""
    for names in (ascii_uppercase, ascii_lowercase, "123456789", "0123456789"):
        if keyed and set(keyed) <= set(names):
            return [keyed.get(name) for name in names[: max(map(names.index, keyed)) + 1]]
    return [keyed[key] for key in sorted(keyed, key=lambda key: (len(key), key))]


def wrong_options(options: Iterable[str], right: str) -> tuple[str, ...]:
    """The distinct options that are neither empty nor the right one in another spelling."""
    return tuple(dict.fromkeys(option for option in options if option and folded(option) != folded(right)))
