"""Reading the questions to put to an assistant. Each file's benchmark is detected by its layout."""

import contextlib
import logging
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.headers import column_key
from folkways.core.files.tables import columns_in
from folkways.core.text import count
from folkways.knowledge.benchmarks import blend, multiple_choice
from folkways.knowledge.benchmarks.custom import CustomTableOptions, read_custom_table
from folkways.knowledge.benchmarks.items import BenchmarkItem, LayoutMismatchError
from folkways.knowledge.benchmarks.registry import read_each

log = logging.getLogger("folkways")

_LAYOUTS = {
    blend.CHOICES: blend.choices,
    multiple_choice.CULTURALBENCH: multiple_choice.culturalbench,
    multiple_choice.CLICK: multiple_choice.click,
}
_SUBCATEGORY = ("sub_category", "subcategory")
_COLUMNS = tuple(dict.fromkeys(name for names in (*_LAYOUTS, multiple_choice.KORNAT, _SUBCATEGORY) for name in names))


def read_benchmark_items(places: Sequence[str], options: CustomTableOptions) -> list[BenchmarkItem]:
    """The questions in files, folders or hub:IDs. Each gets a unique id that begins with its benchmark's name.

    Raises:
        ConfigError: If a file is malformed, or there is no question.
    """
    rows = read_each("data", places, lambda path, siblings: _read_file(path, siblings, options))
    asked = [item for item in rows if item.text]
    if len(asked) < len(rows):
        log.warning("Left out: %s with no question.", count(len(rows) - len(asked), "row"))
    if not asked:
        raise ConfigError(f"{', '.join(places)} holds no question. Put one in each row.")
    copies: Counter[str] = Counter()
    items = []
    for item in asked:
        name = f"{column_key(item.benchmark)}/{item.id}"
        copies[name] += 1
        items.append(item.model_copy(update={"id": f"{name}~{copies[name]}" if copies[name] > 1 else name}))
    return items


def _read_file(path: Path, siblings: Sequence[Path], options: CustomTableOptions) -> Iterable[BenchmarkItem]:
    if path.suffix.lower() == ".json":
        with contextlib.suppress(LayoutMismatchError):
            return list(blend.short_answers(path, options))
    # Whoever settles how a table is read means it as one of their own.
    names = set() if options.columns or options.key else columns_in(path, _COLUMNS, options)
    for layout, read in _LAYOUTS.items():
        if names >= set(layout):
            return read(path, options)
    if _is_kornat(path, names):
        return multiple_choice.kornat(path, options)
    same_stem = [other.resolve() for other in siblings if other.stem == path.stem]
    root = os.path.commonpath(same_stem)
    benchmark = path.resolve().relative_to(root).as_posix() if len(same_stem) > 1 else path.stem
    return read_custom_table(path, benchmark, options)


def _is_kornat(path: Path, names: set[str]) -> bool:
    """Whether a table has KorNAT's columns and, since many a table does, one more sign of it."""
    path_words = column_key("/".join(path.parts[-3:]))
    is_named = any(word in path_words for word in ("kornat", "social_values", "common_knowledge"))
    has_sign = is_named or "answer" not in names or not names.isdisjoint(_SUBCATEGORY)
    return names >= set(multiple_choice.KORNAT) and has_sign
