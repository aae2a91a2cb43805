"""Tables of ratings, by people or by judges: who gave which label to which item."""

import fnmatch
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, Header, TableRow, clean_cell, column_key
from folkways.core.files.tables import SUFFIXES, FileOptions, header_of, read_table, without_originals
from folkways.core.files.yaml_json import read_document
from folkways.core.text import count, number, user_path
from folkways.core.validation import Names
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

CANNOT_TELL, NORM_IS_WRONG = "cannot tell", "this norm is wrong"
SUBGROUPS = ("language", "culture")
# Items of one group are not independent.
GROUP = "group"
_FIELDS = ("item", "label", "rater", "metric", "note", "answered_at")
_ALIASES = {"item_id": "item", "episode_id": "item", "annotator": "rater", "judge": "rater"} | dict.fromkeys(
    ("rating", "score", "value"), "label"
)
_NOTES = dict.fromkeys(("notes", "comment", "comments", "remark", "remarks"), "note")
# Rows and columns that a spreadsheet's user adds to a wide table, and that would pass for a rater or an item.
_SUMMARIES = ("total", "sum", "mean", "average", "avg", "median", "majority", "consensus")


class RatingOptions(FileOptions):
    """The options that settle an ambiguous table of ratings."""

    # The columns of a wide table that hold labels. `*` stands for any text.
    labels: Names = ()


@dataclass(frozen=True)
class HumanRating:
    place: str
    item: str
    rater: str
    label: str
    metric: str = ""
    note: str = ""
    # As the raters' page writes it, so that later times sort later.
    answered_at: str = ""
    # By column, without the empty cells. A column may describe the item, the rater or this one rating.
    tags: Mapping[str, str] = field(default_factory=dict)


def read_ratings(places: Sequence[str], reading: RatingOptions, by: Sequence[str] = ()) -> list[HumanRating]:
    """The ratings in these files or folders. `by` names further columns to read as tags."""
    paths = list(dict.fromkeys(path for place in places for path in _files(user_path(place))))
    stems, tags = Counter(path.stem for path in paths), tuple(dict.fromkeys((*SUBGROUPS, GROUP, *by)))
    found: list[HumanRating] = []
    labels: dict[frozenset[tuple[str, str, str]], Path] = {}
    for path in paths:
        nameless = path.stem if stems[path.stem] == 1 else str(path)
        own = list(_nested(path, reading) or _table(path, nameless, tags, reading))
        if not own and len(paths) > 1:
            log.warning("%s has no label filled in.", path)
        first = labels.setdefault(frozenset((r.metric, r.item, r.label) for r in own), path)
        if first != path and len(own) > 5:
            log.warning("%s has the very labels of %s. If it is a copy, agreement will look too high.", path, first)
        found += own
    if not found:
        raise ConfigError(f"{', '.join(places)}: no label is filled in. Give the files that the raters sent back.")
    return _distinct(_respelt(found, tags))


def _respelt(ratings: Iterable[HumanRating], tags: Sequence[str]) -> Iterator[HumanRating]:
    """Raters and subgroups keep the first spelling of their names, and a metric is in lower case."""
    spellings: dict[tuple[str, str], str] = {}
    for rating in ratings:
        given = {**rating.tags, "rater": rating.rater}
        spelt = {name: spellings.setdefault((name, folded(value)), value) for name, value in given.items()}
        own = {name: value for name, value in spelt.items() if name in tags}
        yield replace(rating, rater=spelt["rater"], metric=folded(rating.metric), tags=own)


def _distinct(ratings: Iterable[HumanRating]) -> list[HumanRating]:
    """A rating given twice counts once, and a later correction stands. Under another subgroup, it is another one."""
    found: dict[tuple[str, str, str], list[HumanRating]] = defaultdict(list)
    for rating in ratings:
        kept = found[rating.metric, rating.item, rating.rater]
        for position, earlier in enumerate(kept):
            if any(rating.tags.get(name, value) != value for name, value in earlier.tags.items()):
                continue
            if earlier.answered_at and rating.answered_at and earlier.answered_at != rating.answered_at:
                kept[position] = max(earlier, rating, key=lambda own: own.answered_at)
                break
            if earlier.label.casefold() != rating.label.casefold():
                raise ConfigError(
                    f"{rating.place}: {rating.rater} labels the item {rating.item} '{rating.label}', but "
                    f"'{earlier.label}' at {earlier.place}. Keep one; or, if these are two people or two questions, "
                    "tell them apart under 'rater', 'metric' or a column that --by names."
                )
            kept[position] = replace(earlier, tags={**rating.tags, **earlier.tags})
            break
        else:
            kept.append(rating)
    return [rating for kept in found.values() for rating in kept]


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Excel keeps a lock file beside a workbook that is open.
    tables = (own for own in path.iterdir() if own.suffix.lower() in SUFFIXES and own.name[0] not in ".~")
    return without_originals(sorted(tables))


def _nested(path: Path, reading: FileOptions) -> list[HumanRating]:
    """JSON of the form {rater: {item: label}}, if that is what it is."""
    data = read_document(path, reading.encoding, verbatim=True).data if path.suffix.lower() == ".json" else None
    if not isinstance(data, dict) or not all(isinstance(labels, dict) for labels in data.values()):
        return []
    if any(keys >= {"item", "label"} for keys in (data.keys(), *(own.keys() for own in data.values()))):
        raise ConfigError(f"{path} holds a table by its columns or its index. Save it as records, or as CSV.")
    cells = (
        (f"{path}, at {rater}/{item}", rater, item, label) for rater, own in data.items() for item, label in own.items()
    )
    return [
        HumanRating(at, item, rater, _text(at, "label", clean_cell(label)))
        for at, rater, item, label in cells
        if clean_cell(label)
    ]


def _table(path: Path, nameless: str, tags: Sequence[str], reading: RatingOptions) -> Iterator[HumanRating]:
    """A table is wide if it has no column of labels, and has a column of items or one of raters, but not both."""
    optional = tuple(dict.fromkeys((*_FIELDS[2:], *(tag for tag in tags if tag not in _FIELDS))))
    long = ColumnSpec(_FIELDS[:2], optional, _ALIASES)
    header = header_of(path, long, reading)
    keys = [name for name in ("item", "rater") if name in header.found]
    if "label" not in header.found and len(keys) == 1:
        wide = ColumnSpec((keys[0],), optional[1:], _ALIASES | _NOTES)
        if names := _label_columns(header_of(path, wide, reading), reading.labels):
            return _wide(path, wide, names, tags, reading)
    return _long(list(read_table(path, long, reading)), nameless, tags)


def _long(rows: Sequence[TableRow], nameless: str, tags: Sequence[str]) -> Iterator[HumanRating]:
    """A name that is filled in once holds for the whole file. With none, the file's own name stands in."""
    names = _names(rows)
    for row in (row for row in rows if "label" in row.values):
        cells = {name: _text(row.place, name, value) for name, value in row.values.items()}
        if "item" not in cells or ("rater" not in cells and len(names) > 1):
            raise ConfigError(f"{row.place}: '{'rater' if 'item' in cells else 'item'}' is empty. Fill it in.")
        yield _rating(row.place, {"rater": next(iter(names), nameless)} | cells, tags)


def _label_columns(header: Header, patterns: Sequence[str]) -> dict[str, str]:
    """The names of a wide table's columns of labels, by key."""
    names = [
        name for position, name in enumerate(header.names) if column_key(name) and position not in header.found.values()
    ]
    chosen = set() if patterns else {name for name in names if column_key(name) not in _SUMMARIES}
    for pattern in patterns:
        if not (hits := {name for name in names if fnmatch.fnmatchcase(folded(name), folded(pattern))}):
            raise ConfigError(
                f"Option labels: {header.grid.place} has no column '{pattern}'. {suggest(pattern, names)}"
            )
        chosen |= hits
    return {column_key(name): name for name in names if name in chosen}


def _wide(
    path: Path, columns: ColumnSpec, names: Mapping[str, str], tags: Sequence[str], reading: RatingOptions
) -> Iterator[HumanRating]:
    """A row for each item and a column for each rater, or the other way round."""
    (down,) = columns.required
    across = "rater" if down == "item" else "item"
    every = read_table(path, replace(columns, optional=(*columns.optional, *names)), reading)
    rows = [row for row in every if column_key(row.text(down)) not in _SUMMARIES]
    texts = [{name: _text(row.place, name, value) for name, value in row.values.items()} for row in rows]
    if not reading.labels:
        _require_labels(path, {name: {folded(row[key]) for row in texts if key in row} for key, name in names.items()})
        shown = ", ".join(list(names.values())[:12]) + (", ..." if len(names) > 12 else "")
        log.warning(
            "%s has no column 'label', so it is read as labels for %s: %s. To choose, use --set labels=NAME,NAME.",
            *(path, count(len(names), across), shown),
        )
    for row, cells in zip(rows, texts, strict=True):
        for key, name in ((key, name) for key, name in names.items() if key in cells):
            if down not in cells:
                raise ConfigError(f"{row.place}: '{down}' is empty. Fill it in.")
            yield _rating(f"{row.place}, under '{name}'", cells | {across: name, "label": cells[key]}, tags)


def _require_labels(path: Path, columns: Mapping[str, set[str]]) -> None:
    """Refuse a column that is unlike all the others, such as the item's text or the rater's age."""
    filled = {name: values for name, values in columns.items() if values}
    numbers = {name: [n for value in values if (n := number(value)) is not None] for name, values in filled.items()}

    def are_alike(one: str, other: str) -> bool:
        ours, theirs = numbers[one], numbers[other]
        if ours and theirs:
            return min(ours) <= max(theirs) + 1 and min(theirs) <= max(ours) + 1
        return not filled[one].isdisjoint(filled[other])

    for name in filled if len(filled) > 1 else ():
        if not any(are_alike(name, other) for other in filled if other != name):
            raise ConfigError(
                f"{path} has no column 'label', and the column '{name}' has no value in common with the others. "
                "Name the columns that hold labels, as in --set labels=ann,bo or --set 'labels=q*'."
            )


def _rating(place: str, cells: Mapping[str, str], tags: Sequence[str]) -> HumanRating:
    fields = {name: cells.get(name, "") for name in _FIELDS}
    return HumanRating(place, **fields, tags={name: cells[name] for name in tags if name in cells})


def _names(rows: Iterable[TableRow]) -> set[str]:
    return {_text(row.place, "rater", row.values["rater"]) for row in rows if "rater" in row.values}


def _text(place: str, name: str, value: object) -> str:
    if not isinstance(value, str):
        raise ConfigError(f"{place}: '{name}' holds a list or a mapping. Give each rating a row, with one label.")
    return value
