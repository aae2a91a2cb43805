"""A corpus of general questions, to set a data set's topics against."""

from collections.abc import Sequence

from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import read_fixed_table
from folkways.core.hashing import join_hash
from folkways.core.text import user_path
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.words import one_line

_COLUMNS = ColumnSpec(("text",), ("input", "instances"), dict.fromkeys(("instruction", "question", "prompt"), "text"))
_MOST_TEXTS = 5000
_MOST_CHARS = 1000


def read_reference(sources: Sequence[str], encoding: str | None, seed: int) -> list[str]:
    """The distinct texts of these files or folders, in a seeded order. A large corpus is sampled."""
    texts: set[str] = set()
    for file in (file for source in sources for file in tables_at(user_path(source), "reference")):
        texts.update(map(_text, read_fixed_table(file, _COLUMNS, encoding)))
    return sorted(filter(None, texts), key=lambda text: join_hash(str(seed), text))[:_MOST_TEXTS]


def _text(row: TableRow) -> str:
    """An instruction with its input, as Alpaca and Self-Instruct lay them out."""
    instances = row.values.get("instances")
    first = instances[0] if isinstance(instances, list) and instances and isinstance(instances[0], dict) else {}
    parts = (row.values.get("text"), row.values.get("input") or first.get("input"))
    return one_line(" ".join(part for part in parts if isinstance(part, str)))[:_MOST_CHARS]
