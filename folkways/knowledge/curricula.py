"""Reading learning outcomes from a curriculum's files."""

import itertools
import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, TableRow, column_key
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.records import FrozenModel
from folkways.core.text import user_path
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.oak_ontology import descriptor_rows
from folkways.knowledge.packs.loading import tables_at
from folkways.knowledge.words import folded, one_line

log = logging.getLogger("folkways")

EXAMPLE = "example"
# By column, the values that a row may have there.
Filter = Mapping[str, Sequence[str]]

_EXAMPLE = Path(__file__).parent / "data" / "curriculum.yaml"
_ALIASES = {
    "outcome": "learning_objectives learning_objective learning_outcomes learning_outcome outcomes objectives "
    "objective statement content_desc content_description descriptor description",
    "code": "cd_code outcome_code id",
    "standard": "achievements_standards achievement_standards achievement_standard achievement_criteria standards "
    "criteria levels",
    "subject": "course learning_area",
    "grade": "grade_band year_level level year key_stage",
    "area": "strand topic unit",
}
_COLUMNS = tuple(_ALIASES)
_MAX_WARNINGS = 10


class LearningOutcome(FrozenModel):
    """One thing that a curriculum expects pupils to learn.

    Attributes:
        text: Empty for an ungrounded stand-in, where the author has only the three last fields to go by.
        standard: How its achievement is assessed.
    """

    code: str
    text: str
    standard: str = ""
    subject: str = ""
    grade: str = ""
    area: str = ""

    @property
    def id(self) -> str:
        return self.code


@dataclass
class Curriculum:
    """The outcomes that were read, and what was wrong with the rows.

    Attributes:
        left_out: The number of rows that give no outcome, by the reason.
        problems: A message for each row that is empty or repeats a code.
    """

    outcomes: list[LearningOutcome] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


def read_curriculum(sources: Sequence[str], options: FileOptions, where: Filter, without: Filter) -> Curriculum:
    """Reads the outcomes of tables, Turtle files and folders of them, and warns of faulty rows.

    Args:
        sources: Paths, or "example" for the shipped curriculum.
        where: By column, the values of which a row must have one. In a value, * stands for any text.
        without: By column, the values that leave a row out.

    Raises:
        ConfigError: If a file or a filter is wrong, or no outcome is left.
    """
    for name in options.columns:
        if column_key(name) not in _COLUMNS:
            fix = f"Put our name first. {suggest(name, _COLUMNS)}"
            raise ConfigError(f"Option columns: a curriculum has no '{name}'. {fix}")
    aliases = {alias: name for name, words in _ALIASES.items() for alias in words.split()}
    filters = tuple(dict.fromkeys(map(column_key, (*where, *without))))
    columns = ColumnSpec(_COLUMNS[:1], _COLUMNS[1:], aliases, filters=filters)
    rows = [row for source in sources for row in _rows(source, columns, options)]
    chosen = _filtered(_filtered(rows, where, "where", rows), without, "without", rows)
    curriculum = _outcomes(chosen)
    curriculum.left_out += Counter(not_chosen=len(rows) - len(chosen))
    for problem in curriculum.problems[:_MAX_WARNINGS]:
        log.warning(problem)
    if rest := curriculum.problems[_MAX_WARNINGS:]:
        log.warning("The same goes for %s.", "; ".join(problem.partition(": ")[0] for problem in rest))
    if not curriculum.outcomes:
        why = "No row meets all of the filters." if rows and not chosen else "Put one in each row, under 'outcome'."
        raise ConfigError(f"{', '.join(sources)} gives no learning outcome. {why}")
    return curriculum


def ungrounded_outcomes() -> list[LearningOutcome]:
    """Stand-in outcomes with no text, each different, since under greedy decoding one prompt gives one question."""
    grid = builtin_data("ungrounded")
    slots = itertools.product(grid["subjects"], grid["grades"], grid["angles"])
    return [
        LearningOutcome(code=f"free-{number:03d}", text="", subject=subject, grade=grade, area=area)
        for number, (subject, grade, area) in enumerate(slots, 1)
    ]


def _rows(source: str, columns: ColumnSpec, options: FileOptions) -> Iterator[TableRow]:
    path = _EXAMPLE if source == EXAMPLE else user_path(source)
    tables = tables_at(path, "curriculum")
    turtles = sorted(p for p in (path.glob("[!.]*") if path.is_dir() else [path]) if p.suffix.lower() == ".ttl")
    for table in tables:
        if table not in turtles:
            yield from read_table(table, columns, options)
    if turtles:
        yield from descriptor_rows(turtles, columns)


def _filtered(rows: list[TableRow], wanted: Filter, option: str, everything: Sequence[TableRow]) -> list[TableRow]:
    for name, values in wanted.items():
        present = {_cell(row, column_key(name)) for row in everything}
        matching: set[str] = set()
        for value in values:
            pattern = ".*".join(map(re.escape, folded(value).split("*")))
            if not (hits := {cell for cell in present if re.fullmatch(pattern, folded(cell))}):
                raise ConfigError(f"Option {option}: no row has '{value}' in {name}. {suggest(value, present - {''})}")
            matching |= hits
        rows = [row for row in rows if (_cell(row, column_key(name)) in matching) == (option == "where")]
    return rows


def _outcomes(rows: Iterable[TableRow]) -> Curriculum:
    left_out: Counter[str] = Counter()
    problems = []
    taken: dict[str, tuple[LearningOutcome, str]] = {}
    for row in rows:
        text = _cell(row, "outcome")
        if not any(map(str.isalpha, text)):
            left_out["empty_outcome"] += 1
            problems.append(f"{row.place}: the outcome is empty, so the row is left out. Fill it in.")
            continue
        code = _cell(row, "code") or f"o-{join_hash(text)[:6]}"
        standard = "\n".join(filter(None, map(one_line, _flatten(row.values.get("standard")).splitlines())))
        context = {name: _cell(row, name) for name in ("subject", "grade", "area")}
        outcome = LearningOutcome(code=code, text=text, standard=standard, **context)
        if code in taken:
            first, place = taken[code]
            # Which of two different rows has the wrong code cannot be known, so both stay.
            renamed = f"{code}~{join_hash(*outcome.model_dump().values())[:4]}"
            clash = f"{row.place}: the {'code' if 'code' in row.values else 'outcome'} '{code}' is also at {place}"
            if outcome == first or renamed in taken:
                left_out["repeated_row"] += 1
                problems.append(f"{clash}. The row is a repeat, and is left out. Remove it.")
                continue
            problems.append(f"{clash}. The rows differ, so this one runs as '{renamed}'. Give it its own code.")
            outcome = outcome.model_copy(update={"code": renamed})
        taken[outcome.code] = outcome, row.place
    return Curriculum([outcome for outcome, _ in taken.values()], left_out, problems)


def _cell(row: TableRow, name: str) -> str:
    return one_line(_flatten(row.values.get(name)))


def _flatten(value: Any) -> str:
    """A cell as text. A standard can be a list, or a mapping from level to text."""
    if isinstance(value, dict):
        return "\n".join(f"{key}: {text}" for key, item in value.items() if (text := _flatten(item)))
    if isinstance(value, list):
        return "\n".join(map(_flatten, value))
    return "" if value is None else str(value)
