"""Writing a pack for a person to fill in or review: a workbook, CSV files or one YAML file, with help."""

import csv
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.atomic import save_atomically
from folkways.core.files.xlsx_writer import add_text_sheet, new_workbook
from folkways.core.text import printable
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.packs.schema import TABLES

EXAMPLE = "invented example"
_FIRST = ("region", "applies_to")
_WIDE = ("description", "action", "explanation", "text", "meaning", "norm", "cues", "source")
_FORMATS = ("xlsx", "csv", "yaml")
# Rows by the name of their table.
Tables = dict[str, list[dict[str, Any]]]


def write_blank(folder: Path, format: str) -> list[Path]:
    """Starts a pack of example rows in a new folder, and lists its files. Raises ConfigError if it cannot."""
    if format not in _FORMATS:
        raise ConfigError(f"--format: there is no format '{format}'. {suggest(format, _FORMATS)}")
    blank = builtin_data("new_pack")
    rows = {name: [row | {"source": EXAMPLE} for row in blank["rows"].get(name, ())] for name in blank["help"]}
    try:
        if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
            raise ConfigError(f"{folder} is not empty. Give a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        if format == "csv":
            _write_csv(folder, rows, blank["intro"])
        else:
            _WRITERS[f".{format}"](folder / f"pack.{format}", rows, blank["intro"])
    except OSError as error:
        raise ConfigError(f"{folder} cannot be written: {error.strerror}. Give another folder.") from None
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def write_draft(path: Path, tables: Tables) -> None:
    """Saves a drafted pack for review. `path` must end in one of SUFFIXES."""
    with save_atomically(path) as draft:
        _WRITERS[path.suffix.lower()](draft, tables, builtin_data("new_pack")["draft_intro"])


def _column_order(name: str) -> list[str]:
    """A table's columns: whom a row concerns comes first, and where it is from last."""
    columns = TABLES[name].columns()
    return sorted((*columns.required, *columns.optional), key=lambda column: column not in _FIRST)


def _heading(table: str, column: str) -> str:
    return f"{column} *" if column in TABLES[table].columns().required else column


def _help_rows(tables: Tables, intro: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """The help in three columns: a table's name, a column's heading, and the text."""
    yield from (("", "", line) for line in intro)
    for name in tables:
        texts = builtin_data("new_pack")["help"][name]
        yield from (("", "", ""), (name, "", texts["about"]))
        yield from (("", _heading(name, column), texts[column]) for column in _column_order(name) if column != "source")


def _help_text(tables: Tables, intro: Sequence[str]) -> str:
    lines = []
    for table, column, text in _help_rows(tables, intro):
        label = f"  {column}" if column else table
        lines.append(textwrap.fill(f"{label}: {text}" if label else text, 116, subsequent_indent="      "))
    return "\n".join(lines) + "\n"


def _cell_text(value: Any) -> str | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A workbook cannot hold control characters.
    return value and printable(";\n".join(value) if isinstance(value, list) else value)


def _write_workbook(path: Path, tables: Tables, intro: Sequence[str]) -> None:
    book = new_workbook(_help_rows(tables, intro), (12, 14, 110))
    for name, rows in tables.items():
        header = _column_order(name)
        widths = {_heading(name, column): 50 if column in _WIDE else 18 for column in header}
        add_text_sheet(book, name, widths, ([_cell_text(row.get(column)) for column in header] for row in rows))
    book.save(path)


def _write_csv(folder: Path, tables: Tables, intro: Sequence[str]) -> None:
    (folder / "README.txt").write_text(_help_text(tables, intro), encoding="utf-8")
    for name, rows in tables.items():
        # Without the mark, Excel reads and saves the file in a legacy encoding.
        with (folder / f"{name}.csv").open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, _column_order(name))
            writer.writeheader()
            writer.writerows(rows)


def _write_yaml(path: Path, tables: Tables, intro: Sequence[str]) -> None:
    comments = "".join(f"# {line}".rstrip() + "\n" for line in _help_text(tables, intro).splitlines())
    text = yaml.safe_dump(tables, allow_unicode=True, sort_keys=False, width=110)
    path.write_text(f"{comments}\n{text}", encoding="utf-8")


_WRITERS = {".xlsx": _write_workbook, ".yaml": _write_yaml, ".yml": _write_yaml}
SUFFIXES = tuple(_WRITERS)
