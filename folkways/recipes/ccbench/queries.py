"""The questions that every persona asks: a pack's, or those of a user's forum files and tables."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.records import FrozenModel
from folkways.core.text import count, user_path
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.packs.schema import Query
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

_COLUMNS = ColumnSpec(("text",), ("topic",), Query.aliases)
# A longer one is a pasted record, which every judge would have to read again.
_MAX_CHARS = 4000


class UserQuery(FrozenModel):
    """A question that personas ask. Its topic is empty until its file or a model has named one."""

    text: str
    topic: str = ""

    @property
    def id(self) -> str:
        return f"q-{join_hash(folded(self.text))[:10]}"


def distinct(questions: Iterable[UserQuery]) -> list[UserQuery]:
    """The questions without repeats, and with each topic in its first spelling."""
    by_id: dict[str, UserQuery] = {}
    topics: dict[str, str] = {}
    for question in questions:
        topic = topics.setdefault(folded(question.topic), question.topic)
        by_id.setdefault(question.id, UserQuery(text=question.text, topic=topic))
    return list(by_id.values())


def read_questions(sources: Sequence[str], reading: FileOptions) -> list[UserQuery]:
    """The distinct questions in these files, or folders of files. Raises ConfigError if there is none."""
    questions = distinct(q for source in sources for path in _files(source) for q in _questions(path, reading))
    if not questions:
        raise ConfigError(f"{', '.join(sources)} holds no question. Put one in each row, in the column 'question'.")
    return questions


def _files(source: str) -> list[Path]:
    fix = [f"For a number of queries, use query_count={source}."] if source.isdigit() else []
    return tables_at(user_path(source), "queries", *fix)


def _questions(path: Path, reading: FileOptions) -> Iterator[UserQuery]:
    skipped = []
    for row in read_table(path, _COLUMNS, reading):
        # Scraped posts are full of tabs and non-breaking spaces.
        text = "\n".join(filter(None, (" ".join(line.split()) for line in row.text("text").splitlines())))
        if any(map(str.isalpha, text)) and len(text) <= _MAX_CHARS:
            yield UserQuery(text=text, topic=" ".join(row.text("topic").split()))
        else:
            skipped.append(row.place)
    if skipped:
        problem = f"the question has no words, or is over {_MAX_CHARS:,} characters"
        log.warning("%s: %s. %s like this left out.", skipped[0], problem, count(len(skipped), "row"))
