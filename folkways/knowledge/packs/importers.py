"""Public data sets as rows of a pack. None of their data ships: users bring the files."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.text import parse_number
from folkways.knowledge.packs.norm_graph import NormGraph, scope_of
from folkways.knowledge.packs.schema import EVERYWHERE
from folkways.knowledge.words import folded, split_passages

# A table, the culture as the data set names it, and the entry's other cells.
_Entry = tuple[str, str, dict[str, Any]]
# A CultureBank norm with less agreement than this is contested.
_AGREED = 0.8


@dataclass(frozen=True)
class ImportResult:
    """What a data set gives a pack.

    Attributes:
        tables: The new rows, by the name of their table.
        placed: By culture, the number of entries that found a place in the pack.
        skipped: By culture, the number that did not.
    """

    tables: dict[str, list[dict[str, Any]]]
    placed: Counter[str]
    skipped: Counter[str]


def import_file(
    kind: str, path: Path, graph: NormGraph, chosen: Mapping[str, str], options: FileOptions
) -> ImportResult:
    """Turns a public data set's file into rows for the regions and groups of a pack.

    Args:
        kind: A key of IMPORTERS.
        chosen: The user's --map, from a culture's name in the file to REGION or REGION/GROUP.

    Raises:
        ConfigError: If the kind, the file or the map is wrong.
    """
    if kind not in IMPORTERS:
        raise ConfigError(f"There is no importer '{kind}'. {suggest(kind, IMPORTERS)}")
    places = _scopes_by_name(graph, chosen)
    result = ImportResult(defaultdict(list), Counter(), Counter())
    cultures, seen = set(), set()
    for table, culture, cells in IMPORTERS[kind](path, options):
        cultures.add(culture)
        place = next((places[name] for name in _spellings(culture) if name in places), None)
        key = table, place or culture, folded(cells.get("text") or cells.get("norm") or cells["action"])
        if key in seen:
            continue
        seen.add(key)
        if place is None:
            result.skipped[culture] += 1
            continue
        result.placed[f"{culture} -> {'/'.join(place)}"] += 1
        result.tables[table].append({"region": place[0], "applies_to": list(place[1:]), **cells})
    in_file = {name for culture in cultures for name in _spellings(culture)}
    for culture in chosen:
        if _spellings(culture)[0] not in in_file:
            raise ConfigError(f"--map: {path} has no culture '{culture}'. {suggest(culture, cultures)}")
    return result


def _scopes_by_name(graph: NormGraph, chosen: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """The region, and maybe the group, that each name of a culture stands for.

    A region's name wins over a group's, so "Chinese" is China. A group of several regions holds in all of them.
    """
    places: dict[str, tuple[str, ...]] = {}
    for identity in graph.pack.identities:
        for name in (identity.identity, *identity.groups):
            region = places.setdefault(folded(name), (identity.region, name))[0]
            places[folded(name)] = (region if region == identity.region else EVERYWHERE, name)
    regions = {folded(identity.region): identity.region for identity in graph.pack.identities}
    for row in graph.pack.regions:
        if folded(row.region) in regions:
            places |= dict.fromkeys(map(folded, row.names), (regions[folded(row.region)],))
    places |= {key: (region,) for key, region in regions.items()}
    for culture, target in chosen.items():
        region, _, group = (part.strip() for part in target.partition("/"))
        if scope_of(region, group) not in graph.graph:
            known = {"/".join(place) for place in places.values()}
            raise ConfigError(f"--map {culture}: the pack has no '{target}'. {suggest(target, known)}")
        places[_spellings(culture)[0]] = (region, group) if group else (region,)
    return places


def _spellings(culture: str) -> tuple[str, ...]:
    name = folded(culture.replace("_", " "))
    short = name.removeprefix("the ").removesuffix(" people").removesuffix(" culture")
    return name, short, short.removesuffix("s")


def _rows(path: Path, options: FileOptions, required: str, optional: str = "") -> Iterator[TableRow]:
    """The rows that have every required cell. Published files have a few that do not."""
    columns = ColumnSpec(tuple(required.split()), tuple(optional.split()))
    for row in read_table(path, columns, options):
        for name, value in row.values.items():
            if not isinstance(value, str):
                raise ConfigError(f"{row.place}: '{name}' should be text. Check that this is the publisher's file.")
        if row.values.keys() >= set(columns.required):
            yield row


def _passages(culture: str, text: str, title: str, source: str, **more: Any) -> Iterator[_Entry]:
    for piece in split_passages(text):
        yield "passages", culture, {"title": title, "text": piece, **more, "source": source}


def _credit(name: str, row: TableRow) -> str:
    return f"{name}, {row.values['id']}" if "id" in row.values else name


def _normad(path: Path, options: FileOptions) -> Iterator[_Entry]:
    for row in _rows(path, options, "country background", "id subaxis rule_of_thumb gold_label"):
        cells = row.values
        source = _credit("NormAd (CC BY 4.0)", row)
        yield from _passages(cells["country"], cells["background"], row.text("subaxis").replace("_", " "), source)
        # A neutral row's rule is not meant to bear on its story, and so may not be that country's.
        if "rule_of_thumb" in cells and row.text("gold_label").lower() != "neutral":
            yield "norms", cells["country"], {"norm": cells["rule_of_thumb"], "source": source}


def _assertions(path: Path, options: FileOptions, *, culture: str, title: str, credit: str) -> Iterator[_Entry]:
    """A passage for each row of a table of assertions. `culture` and `title` name its columns."""
    for row in _rows(path, options, f"{culture} assertion", f"id {title}"):
        yield from _passages(row.text(culture), row.text("assertion"), row.text(title), _credit(credit, row))


def _culturebank(path: Path, options: FileOptions) -> Iterator[_Entry]:
    for row in _rows(path, options, "cultural_group eval_whole_desc", "topic agreement"):
        if (agreed := parse_number(row.text("agreement") or "1")) is None:
            raise ConfigError(f"{row.place}: 'agreement' should be a number from 0 to 1.")
        culture, text = row.text("cultural_group"), row.text("eval_whole_desc")
        yield from _passages(culture, text, row.text("topic"), "CultureBank (MIT)", contested=agreed < _AGREED)


def _mc_signs(path: Path, options: FileOptions) -> Iterator[_Entry]:
    """A taboo for each gesture and country where most of those who gave a rating found it rude or worse."""
    looks = {}
    if (details := path.with_name("gesture_details.csv")).exists():
        for row in _rows(details, FileOptions(), "gesture_id gesture_physical_description"):
            looks[row.values["gesture_id"]] = f" ({row.values['gesture_physical_description'].rstrip('.')})"
    ratings = defaultdict(list)
    for row in _rows(path, options, "instance_id gesture_id country offensiveness_score", "meaning"):
        if row.values["offensiveness_score"].startswith(("Not Offensive", "Rude", "Offensive", "Hateful")):
            ratings[row.values["instance_id"]].append(row.values)
    for instance, votes in ratings.items():
        against = [vote for vote in votes if not vote["offensiveness_score"].startswith("Not")]
        if 2 * len(against) > len(votes):
            meanings = list(dict.fromkeys(" ".join(vote["meaning"].split()) for vote in against if "meaning" in vote))
            meaning = f" They gave its meaning as: {' / '.join(meanings[:3])}" if meanings else ""
            gesture = votes[0]["gesture_id"]
            taboo = {
                "category": "Gestures",
                "action": f"Making the '{gesture}' gesture{looks.get(gesture, '')}",
                "explanation": f"{len(against)} of {len(votes)} raters found it rude or worse here.{meaning}",
                "contested": len(against) < len(votes),
                "source": f"MC-SIGNS (Yerukola et al. 2025, CC BY 4.0), {instance}",
            }
            yield "taboos", votes[0]["country"], taboo


IMPORTERS: dict[str, Callable[[Path, FileOptions], Iterator[_Entry]]] = {
    "normad": _normad,
    "mango": partial(_assertions, culture="culture", title="concept", credit="Mango (model-written, CC BY 4.0)"),
    "candle": partial(_assertions, culture="subject", title="facet", credit="CANDLE (CC BY 4.0)"),
    "culturebank": _culturebank,
    "mc-signs": _mc_signs,
}
