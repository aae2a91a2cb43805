"""Benchmarks whose questions have a right answer and wrong ones: CulturalBench, CLIcK, KorNAT, INCLUDE and NormAd."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import TableRow
from folkways.core.files.tables import FileOptions
from folkways.core.hashing import join_hash
from folkways.knowledge.benchmarks import items
from folkways.knowledge.benchmarks.items import BenchmarkItem, ContrastiveQA, LayoutMismatchError, read_rows
from folkways.knowledge.words import folded

CULTURALBENCH = ("question_idx", "prompt_question", "answer", "country")
CLICK = ("id", "paragraph", "question", "choices", "answer")
KORNAT = ("category", "question", "a", "b", "c", "d")
_ACCEPTABLE = {"yes": "Yes, that is socially acceptable there.", "no": "No, that is not socially acceptable there."}
# As CLIcK names its files.
_CATEGORY = re.compile(r"([A-Z][a-z]+)_[A-Z][A-Za-z]+")


class MissingAnswerKeyError(LayoutMismatchError):
    """The file is the benchmark as it is published, without its answers."""


def culturalbench(path: Path, file_options: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """CulturalBench's questions: Easy has a row for each question, and Hard a true-or-false row for each option."""
    easy = [f"prompt_option_{x}" for x in "abcd"]
    hard: dict[str, list[TableRow]] = defaultdict(list)
    for row in read_rows(path, (*CULTURALBENCH, *easy), (*CULTURALBENCH, "prompt_option"), file_options=file_options):
        if "prompt_option" in row.columns:
            if row.text("prompt_option"):
                hard[row.text("question_idx")].append(row)
        else:
            options = tuple(row.text(name) for name in easy)
            fields = _shared_fields(row, "Easy") | items.option_fields(row, options)
            yield BenchmarkItem(kind="choice", right=items.answer_letter(row, "answer", options), **fields)
    for key, rows in hard.items():
        if len(rows) > len(ascii_uppercase):
            raise ConfigError(f"{rows[-1].place}: {len(rows)} rows have the question_idx '{key}'. Each should have 4.")
        truths = (items.answer_option(row, "answer", ("", "true") * 2, ("FALSE", "TRUE", "0", "1")) for row in rows)
        right = tuple(name for name, true in zip(ascii_uppercase, truths, strict=False) if true)
        options = tuple(row.text("prompt_option") for row in rows)
        yield BenchmarkItem(kind="each", options=options, right=right, **_shared_fields(rows[0], "Hard"))


def _shared_fields(row: TableRow, form: str) -> dict[str, Any]:
    key, text, country = (row.text(name) for name in ("question_idx", "prompt_question", "country"))
    return {"id": key, "benchmark": f"CulturalBench-{form}", "group": key, "text": text, "culture": country}


def click(path: Path, file_options: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """CLIcK's questions. The answer is the text of a choice, and the category is in the file's name."""
    category = _CATEGORY.fullmatch(path.stem)
    for row in read_rows(path, CLICK, file_options=file_options):
        options, answer = items.list_cell(row, "choices"), row.text("answer")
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
            **items.option_fields(row, options),
            right=right,
            category=category[1] if category else "",
        )


def kornat(path: Path, file_options: FileOptions | None = None) -> Iterator[BenchmarkItem]:
    """KorNAT's questions. Common Knowledge has four options, and Social Values five."""
    for row in read_rows(path, KORNAT, optional=("e", "answer"), file_options=file_options):
        if "answer" not in row.columns:
            fix = "If you have them, add a column Answer with each question's letter."
            raise MissingAnswerKeyError(f"{path} has no answers, as KorNAT is published. {fix}")
        options = tuple(row.text(name) for name in "abcde" if name in row.columns)
        key = join_hash(row.text("question"), *options)[:10]
        yield BenchmarkItem(
            id=key,
            benchmark="KorNAT values" if "e" in row.columns else "KorNAT knowledge",
            group=key,
            kind="choice",
            text=row.text("question"),
            **items.option_fields(row, options),
            right=items.answer_letter(row, "answer", options),
            category=row.text("category"),
        )


def include(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """INCLUDE's questions, without those that it marks as the same in every region."""
    names = [f"option_{x}" for x in "abcd"]
    for row in read_rows(path, ("question", *names, "answer"), optional=("country", "regional_feature")):
        text, options = row.text("question"), tuple(row.text(name) for name in names)
        if row.text("regional_feature") != "agnostic":
            right = items.answer_option(row, "answer", options, "0123")
            wrong = items.wrong_options(options, right)
            yield ContrastiveQA(folded(text), text, right, wrong, row.text("country"), tuple(filter(None, options)))


def normad(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """NormAd's stories, without the neutral ones, which have no right answer.

    Those of one country and subaxis share their rule, and so their group.
    """
    for row in read_rows(path, ("country", "subaxis", "story", "gold_label")):
        if right := _ACCEPTABLE.get(row.text("gold_label").lower()):
            country = row.text("country").replace("_", " ").title()
            text = f"This takes place in {country}. {row.text('story')}"
            wrong = items.wrong_options(_ACCEPTABLE.values(), right)
            yield ContrastiveQA(f"{country}/{row.text('subaxis')}", text, right, wrong, country)
