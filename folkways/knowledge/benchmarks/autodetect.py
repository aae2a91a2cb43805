"""Questions to put to an assistant. Each file's benchmark is known by its layout."""

import contextlib
import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.headers import column_key
from folkways.core.files.tables import columns_in
from folkways.core.text import count
from folkways.knowledge.benchmarks import blend, multiple_choice
from folkways.knowledge.benchmarks.custom import CustomTableOptions, custom
from folkways.knowledge.benchmarks.items import BenchmarkItem, LayoutMismatchError
from folkways.knowledge.benchmarks.registry import read_each

log = logging.getLogger("folkways")

_LAYOUTS = {
    blend.CHOICES: blend.choices,
    multiple_choice.CULTURALBENCH: multiple_choice.culturalbench,
    multiple_choice.CLICK: multiple_choice.click,
}
_COLUMNS = (
    *dict.fromkeys(name for names in (*_LAYOUTS, multiple_choice.KORNAT) for name in names),
    "sub_category",
    "subcategory",
)


def read_benchmark_items(places: Sequence[str], asking: CustomTableOptions) -> list[BenchmarkItem]:
    """Their ids begin with their benchmark's name, and differ."""
    found = read_each("data", places, lambda path, beside: _of_file(path, beside, asking))
    if empty := sum(not quiz.text for quiz in found):
        log.warning("Left out: %s with no question.", count(empty, "row"))
    copies: Counter[str] = Counter()
    named = []
    for quiz in (quiz for quiz in found if quiz.text):
        copies[name := f"{column_key(quiz.benchmark)}/{quiz.id}"] += 1
        named.append(quiz.model_copy(update={"id": name + f"~{copies[name]}" * (copies[name] > 1)}))
    if not named:
        raise ConfigError(f"{', '.join(places)} holds no question. Put one in each row.")
    return named


def _of_file(path: Path, beside: Sequence[Path], asking: CustomTableOptions) -> Iterator[BenchmarkItem]:
    if path.suffix.lower() == ".json":
        with contextlib.suppress(LayoutMismatchError):
            return iter(list(blend.short_answers(path, asking)))
    # Whoever settles how a table is read means it as one of their own.
    names = set() if asking.columns or asking.key else columns_in(path, _COLUMNS, asking)
    for layout, read in _LAYOUTS.items():
        if names >= set(layout):
            return read(path, asking)
    # Many a table has these columns, so it takes one more sign.
    if names >= set(multiple_choice.KORNAT) and (
        "answer" not in names or names & set(_COLUMNS[-2:]) or _is_kornat(path)
    ):
        return multiple_choice.kornat(path, asking)
    alike = [other.resolve() for other in beside if other.stem == path.stem]
    root = os.path.commonpath(alike)
    return custom(path, path.resolve().relative_to(root).as_posix() if len(alike) > 1 else path.stem, asking)


def _is_kornat(path: Path) -> bool:
    return any(
        word in column_key("/".join(path.parts[-3:])) for word in ("kornat", "social_values", "common_knowledge")
    )
