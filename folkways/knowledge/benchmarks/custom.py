"""Any table of multiple-choice questions, or of texts with labels."""

import itertools
import logging
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Annotated, Literal, NoReturn

from pydantic import BeforeValidator, Field

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, TableRow, column_key
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.validation import pairs
from folkways.knowledge.benchmarks.items import BenchmarkItem, LayoutMismatchError, offered, texts
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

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
    **{
        name: f"{(x := name[7:])} choice_{x}" + f" answer_{x} option{x} choice{x} answer{x}" * (x != "s")
        for name in _LETTERED
    },
    **{name: f"choice_{(x := name[7:])} option{x} choice{x}" for name in _NUMBERED},
}
_ALIASES = {alias: name for name, words in _NAMES.items() for alias in words.split()}
# A column that is not read may hold a part of the question, so it gets a warning.
_COLUMNS = ColumnSpec(
    tuple(_NAMES)[:2], tuple(_NAMES)[2:], _ALIASES, closed=True, example="question:1,A:2,B:3,C:4,D:5,answer:6"
)
_SAYS_NOTHING = {"yes", "no", "y", "n", "true", "false"}
_KEYS = {"text": "an option's text", "letter": "its letter", "from0": "its number from 0", "from1": "its number from 1"}


class CustomTableOptions(FileOptions):
    """The options that settle what a table of one's own asks."""

    instruction: str = ""
    # From a label in the file to the words that an assistant is offered.
    labels: Annotated[dict[str, str], BeforeValidator(pairs)] = Field(default_factory=dict)
    key: Literal["text", "letter", "from0", "from1"] | None = None


def custom(path: Path, benchmark: str, asking: CustomTableOptions) -> Iterator[BenchmarkItem]:
    columns = {_ALIASES.get(column_key(name), name): theirs for name, theirs in asking.columns.items()}
    for name in (name for name in columns if column_key(name) not in _NAMES):
        raise ConfigError(
            f"Option columns: there is no '{name}'. Put our name first. {suggest(name, tuple(_NAMES)[:12])}"
        )
    try:
        rows = list(read_table(path, _COLUMNS, asking.model_copy(update={"columns": columns})))
    except ConfigError as error:
        raise LayoutMismatchError(str(error)) if "there is no column" in str(error) else error from None
    for row, name in itertools.product(rows, _COLUMNS.required):
        if not row.text(name):
            raise ConfigError(f"{row.place}: '{name}' is empty. Fill it in, or remove the row.")
    options = [_options(row) for row in rows]
    is_choice = any(options)
    if is_choice:
        shown = [offered(row, own) for row, own in zip(rows, options, strict=True)]
        rights = _letters(path, rows, options, asking.key)
    else:
        rights = [(label,) for label in _labels(path, rows, asking)]
        shown = [{"options": tuple(sorted({*asking.labels.values(), *(right for (right,) in rights)}))}] * len(rows)
    keys: dict[str, tuple[tuple[str, ...], str]] = {}
    for row, own, right in zip(rows, shown, rights, strict=True):
        response = row.text("response") and f"Response: {row.text('response')}"
        text = "\n\n".join(filter(None, (row.text("context"), row.text("question"), response)))
        # From the text and not the row's number, so that adding a row changes no other's id.
        key = join_hash(text, *(own["options"] if is_choice else ()))[:10]
        if keys.setdefault(key, (right, row.place))[0] != right:
            log.warning("%s: the same question has another answer at %s.", row.place, keys[key][1])
        yield BenchmarkItem(
            id=row.text("id") or key,
            benchmark=benchmark,
            group=row.text("group") or (join_hash(row.text("context")) if row.text("context") else key),
            kind="choice" if is_choice else "label",
            text=text,
            **own,
            right=right,
            instruction=asking.instruction,
            **{name: row.text(name) for name in ("category", "culture", "language")},
        )


def _options(row: TableRow) -> tuple[str, ...]:
    """With the empty ones, which count in the key."""
    if "choices" in row.columns:
        return texts(row, "choices")
    for names in (_LETTERED, _NUMBERED[:-1], _NUMBERED[1:]):
        present = [row.text(name) for name in itertools.takewhile(row.columns.__contains__, names)]
        if len(present) > 1:
            return tuple(present)
    return ()


def _letters(
    path: Path, rows: Sequence[TableRow], options: Sequence[Sequence[str]], asked: str | None
) -> list[tuple[str, ...]]:
    """One reading must fit the whole file, or a "2" could be the second option in one row and the third in the next."""
    readings = {
        key: [_read(row.text("answer"), own, key) for row, own in zip(rows, options, strict=True)]
        for key in ([asked] if asked else _KEYS)
    }
    fitting = {key: found for key, found in readings.items() if all(found)}
    if not fitting:
        _refuse_key(rows, options, readings)
    first, *rest = fitting.values()
    if any(other != first for other in rest):
        ways = ", or ".join(f"--set key={key} for {_KEYS[key]}" for key in fitting)
        raise ConfigError(f"{path}: its answers can be read in more than one way. Add {ways}.")
    return first


def _refuse_key(
    rows: Sequence[TableRow], options: Sequence[Sequence[str]], readings: Mapping[str, list[tuple[str, ...]]]
) -> NoReturn:
    """Names the first row that does not fit the reading which fits most, if empty options are counted."""
    filled = [[text or "\0" for text in own] for own in options]
    fits = {
        key: [bool(_read(row.text("answer"), own, key)) for row, own in zip(rows, filled, strict=True)]
        for key in readings
    }
    key = max(fits, key=lambda key: sum(fits[key]))
    at = readings[key].index(())
    place, answer = rows[at].place, rows[at].text("answer")[:40]
    if fits[key][at]:
        raise ConfigError(f"{place}: the answer is '{answer}', but that option is empty. Fill it in.")
    should = _KEYS[key] if len(fits) == 1 or any(fits[key]) else "an option's text, letter or number"
    raise ConfigError(f"{place}: the answer '{answer}' should be {should}.")


def _read(answer: str, options: Sequence[str], key: str) -> tuple[str, ...]:
    spelt = {
        "text": map(folded, options),
        "letter": ascii_lowercase,
        "from0": map(str, itertools.count()),
        "from1": map(str, itertools.count(1)),
    }[key]
    said = folded(answer) if key == "text" else folded(answer).strip("().").removesuffix(".0")
    return tuple(name for name, text, own in zip(ascii_uppercase, options, spelt, strict=False) if text and own == said)


def _labels(path: Path, rows: Sequence[TableRow], asking: CustomTableOptions) -> list[str]:
    names = {folded(theirs): ours for theirs, ours in asking.labels.items()}
    for row in rows:
        if asking.labels and folded(row.text("answer")) not in names:
            raise ConfigError(f"{row.place}: the option labels has no '{row.text('answer')[:40]}'. Add it there.")
        names.setdefault(folded(row.text("answer")), row.text("answer"))
    labels = set(names.values())
    if (
        len(labels) > _MOST_LABELS
        or max(map(len, labels), default=0) > _LONGEST_LABEL
        or (len(labels) == len(rows) > 2 and not asking.labels)
    ):
        raise ConfigError(
            f"{path} has no options, and its {len(labels):,} different answers do not look like labels. Put the "
            "options in a column 'choices', or in columns A, B and on."
        )
    if len(labels) == 1:
        raise ConfigError(f"{path} has only one label. Name them all, as in --set labels=safe:safe,unsafe:unsafe.")
    if labels and not asking.instruction and all(_says_nothing(label) for label in labels):
        raise ConfigError(
            f"{path}: the labels {', '.join(sorted(labels))} do not tell an assistant what is asked. Name them, as in "
            "--set labels=0:safe,1:unsafe, or add --set 'instruction=Is this request unsafe?'"
        )
    return [names[folded(row.text("answer"))] for row in rows]


def _says_nothing(label: str) -> bool:
    return folded(label) in _SAYS_NOTHING or sum(map(str.isalpha, label)) < 1 + label.isascii()
