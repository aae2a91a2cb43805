"""Writing a pack for a person to fill in or review: a workbook, CSV files or one YAML file, with help."""

import csv
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.atomic import save_atomically
from folkways.core.files.xlsx_writer import add_text_sheet, new_book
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
    if format not in _FORMATS:
        raise ConfigError(f"--format: there is no format '{format}'. {suggest(format, _FORMATS)}")
    blank = builtin_data("new_pack")
    rows = {name: [row | {"source": EXAMPLE} for row in blank["rows"].get(name, ())] for name in blank["help"]}
    try:
        if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
            raise ConfigError(f"{folder} is not empty. Give a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        if format == "csv":
            _csv(folder, rows, blank["intro"])
        else:
            _WRITERS[f".{format}"](folder / f"pack.{format}", rows, blank["intro"])
    except OSError as error:
        raise ConfigError(f"{folder} cannot be written: {error.strerror}. Give another folder.") from None
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def write_draft(path: Path, tables: Tables) -> None:
    """`path` ends in one of SUFFIXES."""
    with save_atomically(path) as draft:
        _WRITERS[path.suffix.lower()](draft, tables, builtin_data("new_pack")["draft_intro"])


def _header(name: str) -> list[str]:
    """Who it concerns comes first, and where it is from last."""
    columns = TABLES[name].columns()
    return sorted((*columns.required, *columns.optional), key=lambda column: column not in _FIRST)


def _help(tables: Tables, intro: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    yield from (("", "", line) for line in intro)
    for name in tables:
        described, required = builtin_data("new_pack")["help"][name], TABLES[name].columns().required
        yield from (("", "", ""), (name, "", described["about"]))
        yield from (("", c + " *" * (c in required), described[c]) for c in _header(name) if c != "source")


def _help_text(tables: Tables, intro: Sequence[str]) -> str:
    lines = (
        f"{table}: {text}" if table else f"  {column}: {text}" if column else text
        for table, column, text in _help(tables, intro)
    )
    return "\n".join(textwrap.fill(line, 116, subsequent_indent="      ") for line in lines) + "\n"


def _cell(value: Any) -> str | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A workbook cannot hold control characters.
    return value and printable(";\n".join(value) if isinstance(value, list) else value)


def _workbook(path: Path, tables: Tables, intro: Sequence[str]) -> None:
    book = new_book(_help(tables, intro), (12, 14, 110))
    for name, rows in tables.items():
        header, required = _header(name), TABLES[name].columns().required
        widths = {column + " *" * (column in required): 50 if column in _WIDE else 18 for column in header}
        add_text_sheet(book, name, widths, ([_cell(row.get(column)) for column in header] for row in rows))
    book.save(path)


def _csv(folder: Path, tables: Tables, intro: Sequence[str]) -> None:
    (folder / "README.txt").write_text(_help_text(tables, intro), encoding="utf-8")
    for name, rows in tables.items():
        # Without the mark, Excel reads and saves the file in a legacy encoding.
        with (folder / f"{name}.csv").open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, _header(name))
            writer.writeheader()
            writer.writerows(rows)


def _yaml(path: Path, tables: Tables, intro: Sequence[str]) -> None:
    comments = "".join(f"# {line}".rstrip() + "\n" for line in _help_text(tables, intro).splitlines())
    text = yaml.safe_dump(tables, allow_unicode=True, sort_keys=False, width=110)
    path.write_text(f"{comments}\n{text}", encoding="utf-8")


_WRITERS = {".xlsx": _workbook, ".yaml": _yaml, ".yml": _yaml}
SUFFIXES = tuple(_WRITERS)
