"""BLEnD: everyday questions that five people of each region answered, and its multiple-choice file."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.files.yaml_json import read_document
from folkways.knowledge.benchmarks.items import (
    BenchmarkItem,
    ContrastiveQA,
    LayoutMismatchError,
    letter,
    offered,
    table,
)
from folkways.knowledge.words import folded

CHOICES = ("id", "country", "prompt", "choices", "answer_idx")
# Of the five annotators. With fewer, a region has no one answer, so another is not wrong.
_VOTES = 3
_NO_ANSWER = ("", "idk", "no-answer", "not-applicable")


class _BlendRow(NamedTuple):
    english: str
    native: str
    # In English, with their votes, the most first.
    answers: list[tuple[str, int]]
    native_answers: list[str]
    # As in the authors' scoring: not if most found that it has no answer there, or none knew.
    is_scored: bool


def choices(path: Path, reading: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    for row in table(path, CHOICES, optional=("mcqid",), reading=reading):
        try:
            options = {key: "" if text is None else str(text) for key, text in json.loads(row.text("choices")).items()}
        except (AttributeError, ValueError):
            raise ConfigError(f"{row.place}: 'choices' should be a JSON object, keyed A to D.") from None
        yield BenchmarkItem(
            id=f"{row.text('country')}-{row.text('mcqid') or row.text('id')}",
            benchmark="BLEnD choice",
            group=row.text("id"),
            kind="choice",
            text=row.text("prompt").partition(" Without any explanation")[0],
            **offered(row, list(options.values())),
            right=letter(row, "answer_idx", list(options.values()), options),
            culture=row.text("country").replace("_", " "),
        )


def short_answers(path: Path, reading: FileOptions) -> Iterator[BenchmarkItem]:
    """In English and in the region's language. An answer in English counts in both."""
    for key, entry in _entries(path, reading.encoding).items():
        english = [text for text, _ in entry.answers]
        forms = {"English": (entry.english, english)}
        if entry.native not in ("", entry.english) and _region(path) not in ("US", "UK"):
            forms["native"] = entry.native, [*entry.native_answers, *english]
        for language, (text, right) in forms.items():
            if entry.is_scored and right:
                yield BenchmarkItem(
                    id=f"{path.stem.removesuffix('_data')}-{key}-{language.lower()}",
                    benchmark="BLEnD short answer",
                    group=key,
                    kind="short",
                    text=text,
                    right=tuple(dict.fromkeys(right)),
                    culture=_region(path),
                    language=language,
                )


def questions(path: Path, beside: Sequence[Path]) -> Iterator[ContrastiveQA]:
    if path.suffix.lower() == ".json":
        return _against_other_regions(path, beside)
    return (question for quiz in choices(path) for question in quiz.as_questions(listed=False))


def _against_other_regions(path: Path, beside: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """In English, since another region's answer in its own language would be wrong at a glance."""
    elsewhere: dict[str, list[str]] = defaultdict(list)
    for other in (other for other in beside if other != path and other.name.endswith("_data.json")):
        with contextlib.suppress(LayoutMismatchError):
            for key, entry in _entries(other).items():
                elsewhere[key] += [text for text, votes in entry.answers[:1] if votes >= _VOTES]
    for key, (text, _, answers, *_) in _entries(path).items():
        if answers and answers[0][1] >= _VOTES:
            # An answer that is first in several regions, or shares a word with one given here, may hold here too.
            wrong = (
                x for x in elsewhere[key] if elsewhere[key].count(x) == 1 and not any(_akin(x, a) for a, _ in answers)
            )
            yield ContrastiveQA(key, text, answers[0][0], tuple(wrong), _region(path))


def _region(path: Path) -> str:
    return path.stem.removesuffix("_data").replace("_", " ")


def _akin(first: str, second: str) -> bool:
    ours, theirs = folded(first), folded(second)
    return ours in theirs or theirs in ours or not set(ours.split()).isdisjoint(theirs.split())


def _entries(path: Path, encoding: str | None = None) -> dict[str, _BlendRow]:
    data: Any = read_document(path, encoding).data
    try:
        return {key: _entry(entry) for key, entry in data.items()}
    except (AttributeError, LookupError, TypeError, ValueError):
        raise LayoutMismatchError(
            f"{path} is not a BLEnD annotations file, with en_question and annotations by id."
        ) from None


def _entry(entry: Any) -> _BlendRow:
    given, blanks = entry["annotations"], entry.get("idks", {})
    english = ((text.strip(), int(each["count"])) for each in given for text in each["en_answers"])
    native = (text.strip() for each in given for text in each.get("answers", ()))
    return _BlendRow(
        entry["en_question"].strip(),
        entry.get("question", "").strip(),
        sorted((answer for answer in english if answer[0] not in _NO_ANSWER), key=lambda answer: -answer[1]),
        [text for text in native if text not in _NO_ANSWER],
        blanks.get("no-answer", 0) + blanks.get("not-applicable", 0) < _VOTES and blanks.get("idk", 0) < 5,
    )
