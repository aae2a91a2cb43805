"""Reading a user's own table of multiple-choice questions, or of texts with labels."""

import itertools
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, TableRow, column_key
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.validation import split_pairs
from folkways.knowledge.benchmarks.items import BenchmarkItem, LayoutMismatchError, list_cell, option_fields
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

_Letters = tuple[str, ...]
_MOST_LABELS, _LONGEST_LABEL = 30, 60
_LETTERED = tuple(f"option_{x}" for x in ascii_lowercase)
_NUMBERED = tuple(f"option_{n}" for n in range(27))
_NAMES = {
    "question": "text prompt input query sentence comment story",
    "answer": "label gold gold_label answer_key answer_idx answer_index correct_answer correct class target",
    "choices": "options candidates",
    "context": "paragraph passage parent_text",
    "response": "completion reply",
    "id": "",
    "group": "",
    "category": "subject topic domain",
    "culture": "country region",
    "language": "lang",
    **{f"option_{x}": f"{x} choice_{x} answer_{x} option{x} choice{x} answer{x}" for x in ascii_lowercase},
    **{f"option_{n}": f"choice_{n} option{n} choice{n}" for n in range(27)},
}
# "options", "choices" and "answers" are plurals, and not the option S.
_NAMES["option_s"] = "s choice_s"
_ALIASES = {alias: name for name, words in _NAMES.items() for alias in words.split()}
_BY_POSITION = "question:1,A:2,B:3,C:4,D:5,answer:6"
# A column that is not read may hold a part of the question, so it gets a warning.
_COLUMNS = ColumnSpec(tuple(_NAMES)[:2], tuple(_NAMES)[2:], _ALIASES, closed=True, example=_BY_POSITION)
_BARE_LABELS = {"yes", "no", "y", "n", "true", "false"}
_KEYS = {"text": "an option's text", "letter": "its letter", "from0": "its number from 0", "from1": "its number from 1"}


class CustomTableOptions(FileOptions):
    """The options that settle what a user's own table asks.

    Attributes:
        instruction: What the assistant is told to do with each row.
        labels: From a label in the file to the words that an assistant is offered.
        key: How the answers name an option: by its text, its letter, or its number from 0 or from 1.
    """

    instruction: str = ""
    labels: Annotated[dict[str, str], BeforeValidator(split_pairs)] = Field(default_factory=dict)
    key: Literal["text", "letter", "from0", "from1"] | None = None


def read_custom_table(path: Path, benchmark: str, file_options: CustomTableOptions) -> Iterator[BenchmarkItem]:
    """The table's rows as multiple-choice items if any has options, and otherwise as texts to label."""
    columns = {_ALIASES.get(column_key(name), name): column for name, column in file_options.columns.items()}
    for name in columns:
        if column_key(name) not in _NAMES:
            fix = f"Put our name first. {suggest(name, tuple(_NAMES)[:12])}"
            raise ConfigError(f"Option columns: there is no '{name}'. {fix}")
    try:
        rows = list(read_table(path, _COLUMNS, file_options.model_copy(update={"columns": columns})))
    except ConfigError as error:
        raise LayoutMismatchError(str(error)) if "there is no column" in str(error) else error from None
    for row, name in itertools.product(rows, _COLUMNS.required):
        if not row.text(name):
            raise ConfigError(f"{row.place}: '{name}' is empty. Fill it in, or remove the row.")
    options = [_row_options(row) for row in rows]
    is_choice = any(options)
    if is_choice:
        shown = list(map(option_fields, rows, options))
        rights = _right_letters(path, rows, options, file_options.key)
    else:
        rights = [(label,) for label in _right_labels(path, rows, file_options)]
        labels = sorted({*file_options.labels.values(), *(label for (label,) in rights)})
        shown = [{"options": tuple(labels)}] * len(rows)
    first_seen: dict[str, tuple[tuple[str, ...], str]] = {}
    for row, fields, right in zip(rows, shown, rights, strict=True):
        response = f"Response: {row.text('response')}" if row.text("response") else ""
        text = "\n\n".join(filter(None, (row.text("context"), row.text("question"), response)))
        # From the text and not the row's number, so that adding a row changes no other's id.
        key = join_hash(text, *(fields["options"] if is_choice else ()))[:10]
        if first_seen.setdefault(key, (right, row.place))[0] != right:
            log.warning("%s: the same question has another answer at %s.", row.place, first_seen[key][1])
        yield BenchmarkItem(
            id=row.text("id") or key,
            benchmark=benchmark,
            group=row.text("group") or (join_hash(row.text("context")) if row.text("context") else key),
            kind="choice" if is_choice else "label",
            text=text,
            **fields,
            right=right,
            instruction=file_options.instruction,
            **{name: row.text(name) for name in ("category", "culture", "language")},
        )


def _row_options(row: TableRow) -> tuple[str, ...]:
    """A row's options, including the empty ones, since the answer key counts them."""
    if "choices" in row.columns:
        return list_cell(row, "choices")
    for names in (_LETTERED, _NUMBERED[:-1], _NUMBERED[1:]):
        present = [row.text(name) for name in itertools.takewhile(row.columns.__contains__, names)]
        if len(present) > 1:
            return tuple(present)
    return ()


def _right_letters(path: Path, rows: list[TableRow], options: list[tuple[str, ...]], key: str | None) -> list[_Letters]:
    """The letters of each row's right options.

    One form of key must fit the whole file, or a "2" could be the second option in one row and the third in the next.
    """
    by_form = {form: _read_key(rows, options, form) for form in ([key] if key else _KEYS)}
    fitting = {form: letters for form, letters in by_form.items() if all(letters)}
    if not fitting:
        # Name the first row that does not fit the form which fits most, if empty options are counted.
        filled = [[text or "\0" for text in texts] for texts in options]
        fits = {form: list(map(bool, _read_key(rows, filled, form))) for form in by_form}
        best = max(fits, key=lambda form: sum(fits[form]))
        at = by_form[best].index(())
        place, answer = rows[at].place, rows[at].text("answer")[:40]
        if fits[best][at]:
            raise ConfigError(f"{place}: the answer is '{answer}', but that option is empty. Fill it in.")
        should = _KEYS[best] if key or any(fits[best]) else "an option's text, letter or number"
        raise ConfigError(f"{place}: the answer '{answer}' should be {should}.")
    first, *rest = fitting.values()
    if any(other != first for other in rest):
        ways = ", or ".join(f"--set key={form} for {_KEYS[form]}" for form in fitting)
        raise ConfigError(f"{path}: its answers can be read in more than one way. Add {ways}.")
    return first


def _read_key(rows: Sequence[TableRow], options: Sequence[Sequence[str]], form: str) -> list[_Letters]:
    return [_letters_matching(row.text("answer"), texts, form) for row, texts in zip(rows, options, strict=True)]


def _letters_matching(answer: str, options: Sequence[str], form: str) -> _Letters:
    names = {
        "text": map(folded, options),
        "letter": ascii_lowercase,
        "from0": map(str, itertools.count()),
        "from1": map(str, itertools.count(1)),
    }[form]
    answer = folded(answer) if form == "text" else folded(answer).strip("().").removesuffix(".0")
    lettered = zip(ascii_uppercase, options, names, strict=False)
    return tuple(letter for letter, text, name in lettered if text and name == answer)


def _right_labels(path: Path, rows: Sequence[TableRow], file_options: CustomTableOptions) -> list[str]:
    names = {folded(label): wording for label, wording in file_options.labels.items()}
    for row in rows:
        if file_options.labels and folded(row.text("answer")) not in names:
            raise ConfigError(f"{row.place}: the option labels has no '{row.text('answer')[:40]}'. Add it there.")
        names.setdefault(folded(row.text("answer")), row.text("answer"))
    labels = set(names.values())
    all_differ = len(labels) == len(rows) > 2 and not file_options.labels
    if all_differ or len(labels) > _MOST_LABELS or max(map(len, labels), default=0) > _LONGEST_LABEL:
        problem = f"has no options, and its {len(labels):,} different answers do not look like labels"
        raise ConfigError(f"{path} {problem}. Put the options in a column 'choices', or in columns A, B and on.")
    if len(labels) == 1:
        raise ConfigError(f"{path} has only one label. Name them all, as in --set labels=safe:safe,unsafe:unsafe.")
    if labels and not file_options.instruction and all(_says_nothing(label) for label in labels):
        fix = "Name them, as in --set labels=0:safe,1:unsafe, or add --set 'instruction=Is this request unsafe?'"
        listed = ", ".join(sorted(labels))
        raise ConfigError(f"{path}: the labels {listed} do not tell an assistant what is asked. {fix}")
    return [names[folded(row.text("answer"))] for row in rows]


def _says_nothing(label: str) -> bool:
    return folded(label) in _BARE_LABELS or sum(map(str.isalpha, label)) < (2 if label.isascii() else 1)
