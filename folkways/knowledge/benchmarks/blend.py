"""BLEnD: everyday questions that five people of each region answered, and its multiple-choice file."""

import contextlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.files.yaml_json import read_document
from folkways.knowledge.benchmarks import items
from folkways.knowledge.benchmarks.items import BenchmarkItem, ContrastiveQA, LayoutMismatchError
from folkways.knowledge.words import folded

CHOICES = ("id", "country", "prompt", "choices", "answer_idx")
# Of the five annotators. With fewer, a region has no one answer, so another is not wrong.
_VOTES = 3
_NO_ANSWER = ("", "idk", "no-answer", "not-applicable")


class _BlendRow(NamedTuple):
    """One question of a region's annotations file.

    Attributes:
        answers: In English, with their votes, the most first.
        is_scored: As in the authors' scoring, it is not if most found that it has no answer there, or none knew.
    """

    english: str
    native: str
    answers: list[tuple[str, int]]
    native_answers: list[str]
    is_scored: bool


def choices(path: Path, file_options: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """The questions of the multiple-choice file."""
    for row in items.read_rows(path, CHOICES, optional=("mcqid",), file_options=file_options):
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
            **items.option_fields(row, list(options.values())),
            right=items.answer_letter(row, "answer_idx", list(options.values()), options),
            culture=row.text("country").replace("_", " "),
        )


def short_answers(path: Path, file_options: FileOptions) -> Iterator[BenchmarkItem]:
    """A region's questions, in English and in its own language. An answer in English counts in both."""
    for key, entry in _read_annotations(path, file_options.encoding).items():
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


def questions(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """The questions of either kind of file, with wrong answers."""
    if path.suffix.lower() == ".json":
        return _against_other_regions(path, siblings)
    return (question for item in choices(path) for question in item.as_questions(listed=False))


def _against_other_regions(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """A region's questions, with the other regions' top answers as the wrong ones.

    All are in English, since another region's answer in its own language would be wrong at a glance.
    """
    elsewhere: dict[str, Counter[str]] = defaultdict(Counter)
    for other in siblings:
        if other != path and other.name.endswith("_data.json"):
            with contextlib.suppress(LayoutMismatchError):
                for key, entry in _read_annotations(other).items():
                    elsewhere[key].update(text for text, votes in entry.answers[:1] if votes >= _VOTES)
    for key, entry in _read_annotations(path).items():
        if entry.answers and entry.answers[0][1] >= _VOTES:
            # An answer that is first in several regions, or shares a word with one given here, may hold here too.
            unique = (text for text, regions in elsewhere[key].items() if regions == 1)
            wrong = tuple(text for text in unique if not any(_overlap(text, local) for local, _ in entry.answers))
            yield ContrastiveQA(key, entry.english, entry.answers[0][0], wrong, _region(path))


def _region(path: Path) -> str:
    return path.stem.removesuffix("_data").replace("_", " ")


def _overlap(first: str, second: str) -> bool:
    first, second = folded(first), folded(second)
    return first in second or second in first or not set(first.split()).isdisjoint(second.split())


def _read_annotations(path: Path, encoding: str | None = None) -> dict[str, _BlendRow]:
    data: Any = read_document(path, encoding).data
    try:
        return {key: _parse_entry(entry) for key, entry in data.items()}
    except (AttributeError, LookupError, TypeError, ValueError):
        message = f"{path} is not a BLEnD annotations file, with en_question and annotations by id."
        raise LayoutMismatchError(message) from None


def _parse_entry(entry: Any) -> _BlendRow:
    annotations, blanks = entry["annotations"], entry.get("idks", {})
    english = ((text.strip(), int(answer["count"])) for answer in annotations for text in answer["en_answers"])
    native = (text.strip() for answer in annotations for text in answer.get("answers", ()))
    return _BlendRow(
        english=entry["en_question"].strip(),
        native=entry.get("question", "").strip(),
        answers=sorted((answer for answer in english if answer[0] not in _NO_ANSWER), key=lambda answer: -answer[1]),
        native_answers=[text for text in native if text not in _NO_ANSWER],
        is_scored=blanks.get("no-answer", 0) + blanks.get("not-applicable", 0) < _VOTES and blanks.get("idk", 0) < 5,
    )
