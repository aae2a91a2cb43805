"""Questions to put to an assistant. Each file's benchmark is known by its layout."""

import contextlib
import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from folkways.errors import ConfigError
from folkways.knowledge.benchmarks import blend, quizzes
from folkways.knowledge.benchmarks.custom import Asking, custom
from folkways.knowledge.benchmarks.questions import OtherLayout, Quiz
from folkways.knowledge.benchmarks.sources import read_each
from folkways.knowledge.files.grids import key_of
from folkways.knowledge.files.tables import columns_in
from folkways.text import count

log = logging.getLogger("folkways")

_LAYOUTS = {blend.CHOICES: blend.choices, quizzes.CULTURALBENCH: quizzes.culturalbench, quizzes.CLICK: quizzes.click}
_COLUMNS = (
    *dict.fromkeys(name for names in (*_LAYOUTS, quizzes.KORNAT) for name in names),
    "sub_category",
    "subcategory",
)


def read_quizzes(places: Sequence[str], asking: Asking) -> list[Quiz]:
    """Their ids begin with their benchmark's name, and differ."""
    found = read_each("data", places, lambda path, beside: _of_file(path, beside, asking))
    if empty := sum(not quiz.text for quiz in found):
        log.warning("Left out: %s with no question.", count(empty, "row"))
    copies: Counter[str] = Counter()
    named = []
    for quiz in (quiz for quiz in found if quiz.text):
        copies[name := f"{key_of(quiz.benchmark)}/{quiz.id}"] += 1
        named.append(quiz.model_copy(update={"id": name + f"~{copies[name]}" * (copies[name] > 1)}))
    if not named:
        raise ConfigError(f"{', '.join(places)} holds no question. Put one in each row.")
    return named


def _of_file(path: Path, beside: Sequence[Path], asking: Asking) -> Iterator[Quiz]:
    if path.suffix.lower() == ".json":
        with contextlib.suppress(OtherLayout):
            return iter(list(blend.short_answers(path, asking)))
    # Whoever settles how a table is read means it as one of their own.
    names = set() if asking.columns or asking.key else columns_in(path, _COLUMNS, asking)
    for layout, read in _LAYOUTS.items():
        if names >= set(layout):
            return read(path, asking)
    # Many a table has these columns, so it takes one more sign.
    if names >= set(quizzes.KORNAT) and ("answer" not in names or names & set(_COLUMNS[-2:]) or _is_kornat(path)):
        return quizzes.kornat(path, asking)
    alike = [other.resolve() for other in beside if other.stem == path.stem]
    root = os.path.commonpath(alike)
    return custom(path, path.resolve().relative_to(root).as_posix() if len(alike) > 1 else path.stem, asking)


def _is_kornat(path: Path) -> bool:
    return any(word in key_of("/".join(path.parts[-3:])) for word in ("kornat", "social_values", "common_knowledge"))
