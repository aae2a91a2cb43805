"""Reading packs. A table is a file that is named after it, or a sheet or list of that name in any file."""

import difflib
import functools
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from folkways.core.errors import ConfigError
from folkways.core.files.headers import TableRow, column_key
from folkways.core.files.tables import SUFFIXES, FileOptions, choose_table, read_sheet, read_sheets, without_originals
from folkways.core.hashing import digest
from folkways.core.text import count, user_path
from folkways.core.validation import validate
from folkways.knowledge.packs import schema
from folkways.knowledge.packs.schema import TABLES, PackRow

log = logging.getLogger("folkways")

E = TypeVar("E", bound=PackRow)
SHIPPED, SHIPPED_TEMPLATES, SHIPPED_HEALTH = "shipped", "shipped-templates", "shipped-health"

_FOLDER = Path(__file__).parents[1] / "data"
_SHIPPED = {SHIPPED: "pack/*", SHIPPED_TEMPLATES: "pack/templates*", SHIPPED_HEALTH: "health/*"}
_PROSE = ("read", "readme", "notes", "licence", "license", "rejected")
# Spreadsheets that cannot be read, and must not be passed over in silence.
_UNREADABLE = (".xlsb", ".numbers")
_MAX_ERRORS = 20


@dataclass(frozen=True)
class Pack:
    """The rows of one pack, or of several that were joined, by table."""

    regions: tuple[schema.Region, ...] = ()
    identities: tuple[schema.Identity, ...] = ()
    values: tuple[schema.Value, ...] = ()
    norms: tuple[schema.Norm, ...] = ()
    taboos: tuple[schema.Taboo, ...] = ()
    passages: tuple[schema.Passage, ...] = ()
    templates: tuple[schema.Template, ...] = ()
    styles: tuple[schema.Style, ...] = ()
    openers: tuple[schema.Opener, ...] = ()
    queries: tuple[schema.Query, ...] = ()

    @property
    def hash(self) -> str:
        return digest(sorted(entry.hash for table in vars(self).values() for entry in table))

    @property
    def has_norms_only(self) -> bool:
        """Whether the pack can give personas but no scenarios, which are written from taboos and passages."""
        return bool(self.norms) and not (self.taboos or self.passages or self.templates)


def load_pack(sources: Sequence[str], options: FileOptions) -> Pack:
    """Reads packs and joins them. Each source is the name of a shipped one, a folder or one file.

    Raises:
        ConfigError: With a line for each row that cannot be read.
    """
    entries: list[PackRow] = []
    for name in dict.fromkeys(sources):
        if name != SHIPPED_TEMPLATES or SHIPPED not in sources:
            entries += _shipped(_SHIPPED[name]) if name in _SHIPPED else _read_pack(name, options)
    tables: dict[str, Any] = {name: tuple(e for e in entries if type(e) is kind) for name, kind in TABLES.items()}
    return Pack(**tables)


def templates_note(pack: Pack, sources: Sequence[str]) -> str | None:
    """A note for a pack whose few templates take the place of the shipped ones, which is easy to overlook."""
    if not pack.templates or {SHIPPED, SHIPPED_TEMPLATES} & set(sources):
        return None
    fix = f"To have the shipped ones too, use --set pack={','.join((*sources, SHIPPED_TEMPLATES))}"
    return f"Only the pack's own {count(len(pack.templates), 'template')} will be used. {fix}"


def shipped_templates() -> tuple[schema.Template, ...]:
    return tuple(entry for entry in _shipped(_SHIPPED[SHIPPED_TEMPLATES]) if isinstance(entry, schema.Template))


@functools.cache
def shipped_styles() -> dict[str, tuple[str, ...]]:
    """The texts of the shipped styles, by pool."""
    return styles_by_pool(entry for entry in _shipped("pack/styles*") if isinstance(entry, schema.Style))


def styles_by_pool(styles: Iterable[schema.Style]) -> dict[str, tuple[str, ...]]:
    """The texts of these styles, by pool."""
    by_pool: dict[str, tuple[str, ...]] = {}
    for style in styles:
        by_pool[style.pool] = (*by_pool.get(style.pool, ()), style.text)
    return by_pool


def table_files(folder: Path) -> list[Path]:
    """The files of a folder that may hold a table, without its hidden files and its notes."""
    try:
        return without_originals(sorted(filter(_is_table_file, folder.iterdir())))
    except OSError as error:
        raise ConfigError(f"{folder} cannot be read: {error.strerror}.") from None


def tables_at(path: Path, option: str, fix: str = "Give a file or a folder.") -> list[Path]:
    """The file itself, or a folder's `table_files`. If there is neither, a ConfigError names `option` and `fix`."""
    if not path.exists():
        raise ConfigError(f"Option {option}: there is nothing at {path}. {fix}")
    return table_files(path) if path.is_dir() else [path]


def parse_row(kind: type[E], row: TableRow) -> E:
    """A table's row as a row of a pack. Raises ConfigError if it is not valid."""
    # A cell that is empty is not in the row, and "is missing" would send the user looking for a column.
    blanks = dict.fromkeys(kind.columns().required)
    return validate(kind, blanks | row.values | {"place": row.place}, lambda _: row.place)


@functools.cache
def _shipped(pattern: str) -> tuple[PackRow, ...]:
    return _read_files(sorted(_FOLDER.glob(pattern)), FileOptions())


def _read_pack(source: str, options: FileOptions) -> tuple[PackRow, ...]:
    path = user_path(source)
    if not path.exists():
        raise ConfigError(f"There is no pack at {path}. Give a folder or a file, or start one: folkways pack new DIR")
    if not (entries := _read_files(table_files(path) if path.is_dir() else [path], options)):
        raise ConfigError(f"{path} holds no row of a pack. Name each file or sheet after a table: {', '.join(TABLES)}.")
    return entries


def _is_table_file(path: Path) -> bool:
    # Excel keeps a ~$ file beside a workbook that is open.
    hidden = path.name.startswith((".", "~$")) or _first_word(path.stem) in _PROSE
    return path.is_file() and not hidden and path.suffix.lower() in (*SUFFIXES, *_UNREADABLE)


def _read_files(files: Sequence[Path], options: FileOptions) -> tuple[PackRow, ...]:
    entries, errors = [], []
    for path in files:
        try:
            for kind, rows in _tables(path, options):
                for row in rows:
                    try:
                        entries.append(parse_row(kind, row))
                    except ConfigError as error:
                        errors.append(str(error))
        except ConfigError as error:
            errors.append(str(error))
    if len(errors) > _MAX_ERRORS:
        errors[_MAX_ERRORS:] = [f"... and {len(errors) - _MAX_ERRORS:,} more."]
    if errors:
        raise ConfigError("\n".join(errors))
    return tuple(entries)


def _tables(path: Path, options: FileOptions) -> Iterator[tuple[type[PackRow], Iterator[TableRow]]]:
    sheets = read_sheets(path, options, TABLES)
    if any(_first_word(name) in TABLES for name in sheets):
        for name, sheet in sheets.items():
            if kind := _row_type(name, f"{path}: the sheet or list '{name}'"):
                yield kind, read_sheet(sheet, kind.columns(), options)
    elif kind := _row_type(path.stem, str(path)):
        yield kind, choose_table(path, sheets, kind.columns(), options)


def _row_type(name: str, place: str) -> type[PackRow] | None:
    word = _first_word(name)
    if word in TABLES or word in _PROSE:
        return TABLES.get(word)
    if close := difflib.get_close_matches(word, TABLES, n=1, cutoff=0.75):
        raise ConfigError(f"{place} is not named after a table. Did you mean '{close[0]}'? Rename it.")
    log.warning("%s is not read, since its name starts with none of: %s.", place, ", ".join(TABLES))
    return None


def _first_word(name: str) -> str:
    return column_key(name).strip("0123456789_").split("_")[0]
