"""The questions that every persona asks: a pack's, or those of a user's forum files and tables."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from folkways.errors import ConfigError
from folkways.knowledge.files.grids import Columns
from folkways.knowledge.files.tables import Reading, read_table
from folkways.knowledge.packs.entries import Query
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.scenarios import Part
from folkways.knowledge.words import folded
from folkways.text import count, join_hash, user_path

log = logging.getLogger("folkways")

_COLUMNS = Columns(("text",), ("topic",), Query.aliases)
# A longer one is a pasted record, which every judge would have to read again.
_MAX_CHARS = 4000


class Question(Part):
    text: str
    # Empty until a model has named one.
    topic: str = ""

    @property
    def id(self) -> str:
        return f"q-{join_hash(folded(self.text))[:10]}"


def distinct(questions: Iterable[Question]) -> list[Question]:
    """Each once, and each topic in its first spelling."""
    found: dict[str, Question] = {}
    topics: dict[str, str] = {}
    for question in questions:
        topic = topics.setdefault(folded(question.topic), question.topic)
        found.setdefault(question.id, Question(text=question.text, topic=topic))
    return list(found.values())


def read_questions(sources: Sequence[str], reading: Reading) -> list[Question]:
    """Each source is a file, or a folder of them."""
    found = distinct(q for source in sources for path in _files(source) for q in _questions(path, reading))
    if not found:
        raise ConfigError(f"{', '.join(sources)} holds no question. Put one in each row, in the column 'question'.")
    return found


def _files(source: str) -> list[Path]:
    fix = [f"For a number of queries, use query_count={source}."] * source.isdigit()
    return tables_at(user_path(source), "queries", *fix)


def _questions(path: Path, reading: Reading) -> Iterator[Question]:
    skipped = []
    for row in read_table(path, _COLUMNS, reading):
        # Scraped posts are full of tabs and non-breaking spaces.
        text = "\n".join(filter(None, (" ".join(line.split()) for line in row.text("text").splitlines())))
        if any(map(str.isalpha, text)) and len(text) <= _MAX_CHARS:
            yield Question(text=text, topic=" ".join(row.text("topic").split()))
        else:
            skipped.append(row.place)
    if skipped:
        problem = f"the question has no words, or is over {_MAX_CHARS:,} characters"
        log.warning("%s: %s. %s like this left out.", skipped[0], problem, count(len(skipped), "row"))
