"""Benchmarks whose questions have a right answer and wrong ones: CulturalBench, CLIcK, KorNAT, INCLUDE and NormAd."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from folkways.core.errors import ConfigError
from folkways.core.files.headers import TableRow
from folkways.core.files.tables import FileOptions
from folkways.core.hashing import join_hash
from folkways.knowledge.benchmarks.items import (
    BenchmarkItem,
    ContrastiveQA,
    LayoutMismatchError,
    letter,
    offered,
    others,
    pick,
    table,
    texts,
)
from folkways.knowledge.words import folded

CULTURALBENCH = ("question_idx", "prompt_question", "answer", "country")
CLICK = ("id", "paragraph", "question", "choices", "answer")
KORNAT = ("category", "question", "a", "b", "c", "d")
_FOUR = tuple("abcd")
_ACCEPTABLE = {"yes": "Yes, that is socially acceptable there.", "no": "No, that is not socially acceptable there."}
# As CLIcK names its files.
_CATEGORY = re.compile(r"([A-Z][a-z]+)_[A-Z][A-Za-z]+")


class MissingAnswerKeyError(LayoutMismatchError):
    """The benchmark as it is published, without its key."""


def culturalbench(path: Path, reading: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    easy = [f"prompt_option_{x}" for x in _FOUR]
    hard: dict[str, list[TableRow]] = defaultdict(list)
    for row in table(path, (*CULTURALBENCH, *easy), (*CULTURALBENCH, "prompt_option"), reading=reading):
        if "prompt_option" in row.columns:
            if row.text("prompt_option"):
                hard[row.text("question_idx")].append(row)
        else:
            options = tuple(row.text(name) for name in easy)
            own = {"kind": "choice", **offered(row, options), "right": letter(row, "answer", options)}
            yield BenchmarkItem.model_validate(_about(row, "Easy") | own)
    for key, rows in hard.items():
        if len(rows) > len(ascii_uppercase):
            raise ConfigError(f"{rows[-1].place}: {len(rows)} rows have the question_idx '{key}'. Each should have 4.")
        truths = (pick(row, "answer", ("", "true") * 2, ("FALSE", "TRUE", "0", "1")) for row in rows)
        right = tuple(name for name, true in zip(ascii_uppercase, truths, strict=False) if true)
        own = {"kind": "each", "options": tuple(row.text("prompt_option") for row in rows), "right": right}
        yield BenchmarkItem.model_validate(_about(rows[0], "Hard") | own)


def _about(row: TableRow, form: str) -> dict[str, str]:
    key, text, country = (row.text(name) for name in ("question_idx", "prompt_question", "country"))
    return {"id": key, "benchmark": f"CulturalBench-{form}", "group": key, "text": text, "culture": country}


def click(path: Path, reading: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """Its answer is the text of a choice, and its category is in the file's name."""
    category = _CATEGORY.fullmatch(path.stem)
    for row in table(path, CLICK, reading=reading):
        options, answer = texts(row, "choices"), row.text("answer")
        right = tuple(name for name, text in zip(ascii_uppercase, options, strict=False) if text == answer)
        if not (answer and right):
            raise ConfigError(f"{row.place}: 'answer' should be the text of one of its choices.")
        text = "\n\n".join(filter(None, (row.text("paragraph"), row.text("question"))))
        yield BenchmarkItem(
            id=row.text("id"),
            benchmark="CLIcK",
            # Several questions can be about one passage.
            group=join_hash(row.text("paragraph") or "\n".join((text, *options))),
            kind="choice",
            text=text,
            **offered(row, options),
            right=right,
            category=category[1] if category else "",
        )


def kornat(path: Path, reading: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """Common Knowledge has four options, and Social Values five."""
    for row in table(path, KORNAT, optional=("e", "answer"), reading=reading):
        if "answer" not in row.columns:
            raise MissingAnswerKeyError(
                f"{path} has no answers, as KorNAT is published. If you have them, add a column Answer with each "
                "question's letter."
            )
        options = tuple(row.text(name) for name in "abcde" if name in row.columns)
        key = join_hash(row.text("question"), *options)[:10]
        yield BenchmarkItem(
            id=key,
            benchmark="KorNAT values" if "e" in row.columns else "KorNAT knowledge",
            group=key,
            kind="choice",
            text=row.text("question"),
            **offered(row, options),
            right=letter(row, "answer", options),
            category=row.text("category"),
        )


def as_questions(
    read: Callable[[Path], Iterator[BenchmarkItem]],
) -> Callable[[Path, Sequence[Path]], Iterator[ContrastiveQA]]:
    return lambda path, beside: (q for quiz in read(path) for q in quiz.as_questions(listed=quiz.kind == "choice"))


def include(path: Path, beside: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """Questions that it marks as the same in every region are left out."""
    names = [f"option_{x}" for x in _FOUR]
    for row in table(path, ("question", *names, "answer"), optional=("country", "regional_feature")):
        text, options = row.text("question"), tuple(row.text(name) for name in names)
        if row.text("regional_feature") != "agnostic":
            right, options = pick(row, "answer", options, "0123"), tuple(filter(None, options))
            yield ContrastiveQA(folded(text), text, right, others(options, right), row.text("country"), options)


def normad(path: Path, beside: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """Stories that it labels neutral have no right answer. Those of one country and subaxis share their rule."""
    for row in table(path, ("country", "subaxis", "story", "gold_label")):
        if right := _ACCEPTABLE.get(row.text("gold_label").lower()):
            country = row.text("country").replace("_", " ").title()
            text = f"This takes place in {country}. {row.text('story')}"
            yield ContrastiveQA(
                f"{country}/{row.text('subaxis')}", text, right, others(_ACCEPTABLE.values(), right), country
            )
