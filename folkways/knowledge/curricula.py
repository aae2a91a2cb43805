"""Learning outcomes, from a curriculum's files."""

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
_OWN = tuple(_ALIASES)
_WARNINGS = 10


class LearningOutcome(FrozenModel):
    code: str
    # Empty in the ablation, where the author has only the three last fields to go by.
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
    outcomes: list[LearningOutcome] = field(default_factory=list)
    # Rows, by the reason.
    left_out: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


def read_curriculum(sources: Sequence[str], reading: FileOptions, where: Filter, without: Filter) -> Curriculum:
    for name in (name for name in reading.columns if column_key(name) not in _OWN):
        raise ConfigError(f"Option columns: a curriculum has no '{name}'. Put our name first. {suggest(name, _OWN)}")
    aliases = {alias: name for name, words in _ALIASES.items() for alias in words.split()}
    columns = ColumnSpec(_OWN[:1], _OWN[1:], aliases, filters=tuple(dict.fromkeys(map(column_key, (*where, *without)))))
    rows = [row for source in sources for row in _rows(source, columns, reading)]
    chosen = _filtered(_filtered(rows, where, "where", rows), without, "without", rows)
    found = _outcomes(chosen)
    found.left_out += Counter(not_chosen=len(rows) - len(chosen))
    for problem in found.problems[:_WARNINGS]:
        log.warning(problem)
    if rest := found.problems[_WARNINGS:]:
        log.warning("The same goes for %s.", "; ".join(problem.partition(": ")[0] for problem in rest))
    if not found.outcomes:
        why = "No row meets all of the filters." if rows and not chosen else "Put one in each row, under 'outcome'."
        raise ConfigError(f"{', '.join(sources)} gives no learning outcome. {why}")
    return found


def ungrounded() -> list[LearningOutcome]:
    """Stand-ins with no text. Under greedy decoding, only a different prompt gives a different question."""
    grid = builtin_data("ungrounded")
    slots = itertools.product(grid["subjects"], grid["grades"], grid["angles"])
    return [
        LearningOutcome(code=f"free-{n:03d}", text="", subject=s, grade=g, area=a)
        for n, (s, g, a) in enumerate(slots, 1)
    ]


def _rows(source: str, columns: ColumnSpec, reading: FileOptions) -> Iterator[TableRow]:
    path = _EXAMPLE if source == EXAMPLE else user_path(source)
    tables = tables_at(path, "curriculum")
    turtles = sorted(p for p in (path.glob("[!.]*") if path.is_dir() else [path]) if p.suffix.lower() == ".ttl")
    for table in (table for table in tables if table not in turtles):
        yield from read_table(table, columns, reading)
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
    found = Curriculum()
    taken: dict[str, tuple[LearningOutcome, str]] = {}
    for row in rows:
        text = _cell(row, "outcome")
        if not any(map(str.isalpha, text)):
            found.left_out["empty_outcome"] += 1
            found.problems.append(f"{row.place}: the outcome is empty, so the row is left out. Fill it in.")
            continue
        code = _cell(row, "code") or f"o-{join_hash(text)[:6]}"
        standard = "\n".join(filter(None, map(one_line, _flat(row.values.get("standard")).splitlines())))
        outcome = LearningOutcome(
            code=code, text=text, standard=standard, **{name: _cell(row, name) for name in _OWN[3:]}
        )
        if code in taken:
            first, place = taken[code]
            # Which of two different rows has the wrong code cannot be known, so both stay.
            renamed = f"{code}~{join_hash(*outcome.model_dump().values())[:4]}"
            said = f"{row.place}: the {'code' if 'code' in row.values else 'outcome'} '{code}' is also at {place}"
            if outcome == first or renamed in taken:
                found.left_out["repeated_row"] += 1
                found.problems.append(f"{said}. The row is a repeat, and is left out. Remove it.")
                continue
            found.problems.append(f"{said}. The rows differ, so this one runs as '{renamed}'. Give it its own code.")
            outcome = outcome.model_copy(update={"code": renamed})
        taken[outcome.code] = outcome, row.place
    found.outcomes = [outcome for outcome, _ in taken.values()]
    return found


def _cell(row: TableRow, name: str) -> str:
    return one_line(_flat(row.values.get(name)))


def _flat(value: Any) -> str:
    """A standard can be a list, or a mapping from level to text."""
    if isinstance(value, dict):
        return "\n".join(f"{key}: {text}" for key, item in value.items() if (text := _flat(item)))
    if isinstance(value, list):
        return "\n".join(map(_flat, value))
    return "" if value is None else str(value)
