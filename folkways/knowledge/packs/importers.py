"""Public data sets as rows of a pack. None of their data ships: users bring the files."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.text import number
from folkways.knowledge.packs.norm_graph import NormGraph, scope_of
from folkways.knowledge.packs.schema import EVERYWHERE
from folkways.knowledge.words import folded, passages_of

# A table, the culture as the data set names it, and the entry's other cells.
Found = tuple[str, str, dict[str, Any]]
# A CultureBank norm with less agreement than this is contested.
_AGREED = 0.8


@dataclass(frozen=True)
class ImportResult:
    tables: dict[str, list[dict[str, Any]]]
    # Entries by culture: those that found a place in the pack, and those that did not.
    placed: Counter[str]
    skipped: Counter[str]


def import_file(
    kind: str, path: Path, graph: NormGraph, chosen: Mapping[str, str], reading: FileOptions
) -> ImportResult:
    """`chosen` maps a culture's name to REGION or REGION/GROUP."""
    if kind not in IMPORTERS:
        raise ConfigError(f"There is no importer '{kind}'. {suggest(kind, IMPORTERS)}")
    places = _places(graph, chosen)
    result, seen = ImportResult(defaultdict(list), Counter(), Counter()), set()
    cultures = set()
    for table, culture, cells in IMPORTERS[kind](path, reading):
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
    met = {name for culture in cultures for name in _spellings(culture)}
    for culture in (culture for culture in chosen if _spellings(culture)[0] not in met):
        raise ConfigError(f"--map: {path} has no culture '{culture}'. {suggest(culture, cultures)}")
    return result


def _places(graph: NormGraph, chosen: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """A region's name wins over a group's, so "Chinese" is China. A group of several regions holds in all of them."""
    places: dict[str, tuple[str, ...]] = {}
    for identity in graph.pack.identities:
        for name in (identity.identity, *identity.groups):
            region = places.setdefault(folded(name), (identity.region, name))[0]
            places[folded(name)] = (region if region == identity.region else EVERYWHERE, name)
    regions = {folded(identity.region): identity.region for identity in graph.pack.identities}
    for row in (row for row in graph.pack.regions if folded(row.region) in regions):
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


def _rows(path: Path, reading: FileOptions, required: str, optional: str = "") -> Iterator[TableRow]:
    """The rows that have every required cell. Published files have a few that do not."""
    columns = ColumnSpec(tuple(required.split()), tuple(optional.split()))
    for row in read_table(path, columns, reading):
        for name in (name for name, value in row.values.items() if not isinstance(value, str)):
            raise ConfigError(f"{row.place}: '{name}' should be text. Check that this is the publisher's file.")
        if row.values.keys() >= set(columns.required):
            yield row


def _passages(culture: str, text: str, title: str | None, source: str, **more: Any) -> Iterator[Found]:
    for piece in passages_of(text):
        yield "passages", culture, {"title": title or "", "text": piece, **more, "source": source}


def _credit(name: str, row: TableRow) -> str:
    return f"{name}, {row.values['id']}" if "id" in row.values else name


def _normad(path: Path, reading: FileOptions) -> Iterator[Found]:
    for row in _rows(path, reading, "country background", "id subaxis rule_of_thumb gold_label"):
        cells, title = row.values, row.values.get("subaxis", "").replace("_", " ")
        yield from _passages(cells["country"], cells["background"], title, _credit("NormAd (CC BY 4.0)", row))
        # A neutral row's rule is not meant to bear on its story, and so may not be that country's.
        if "rule_of_thumb" in cells and cells.get("gold_label", "").lower() != "neutral":
            norm = {"norm": cells["rule_of_thumb"], "source": _credit("NormAd (CC BY 4.0)", row)}
            yield "norms", cells["country"], norm


def _mango(path: Path, reading: FileOptions) -> Iterator[Found]:
    for row in _rows(path, reading, "culture assertion", "id concept"):
        source = _credit("Mango (model-written, CC BY 4.0)", row)
        yield from _passages(row.values["culture"], row.values["assertion"], row.values.get("concept"), source)


def _candle(path: Path, reading: FileOptions) -> Iterator[Found]:
    for row in _rows(path, reading, "subject assertion", "id facet"):
        source = _credit("CANDLE (CC BY 4.0)", row)
        yield from _passages(row.values["subject"], row.values["assertion"], row.values.get("facet"), source)


def _culturebank(path: Path, reading: FileOptions) -> Iterator[Found]:
    for row in _rows(path, reading, "cultural_group eval_whole_desc", "topic agreement"):
        cells = row.values
        if (agreed := number(cells.get("agreement", "1"))) is None:
            raise ConfigError(f"{row.place}: 'agreement' should be a number from 0 to 1.")
        described = cells["cultural_group"], cells["eval_whole_desc"], cells.get("topic")
        yield from _passages(*described, "CultureBank (MIT)", contested=agreed < _AGREED)


def _mc_signs(path: Path, reading: FileOptions) -> Iterator[Found]:
    """A gesture is a taboo in a country where most of those who gave a rating found it rude or worse."""
    details, looks = path.with_name("gesture_details.csv"), {}
    for row in _rows(details, FileOptions(), "gesture_id gesture_physical_description") if details.exists() else ():
        looks[row.values["gesture_id"]] = f" ({row.values['gesture_physical_description'].rstrip('.')})"
    ratings = defaultdict(list)
    for row in _rows(path, reading, "instance_id gesture_id country offensiveness_score", "meaning"):
        if row.values["offensiveness_score"].startswith(("Not Offensive", "Rude", "Offensive", "Hateful")):
            ratings[row.values["instance_id"]].append(row.values)
    for instance, votes in ratings.items():
        against = [vote for vote in votes if not vote["offensiveness_score"].startswith("Not")]
        if 2 * len(against) > len(votes):
            meanings = list(dict.fromkeys(" ".join(vote["meaning"].split()) for vote in against if "meaning" in vote))
            said = f" They gave its meaning as: {' / '.join(meanings[:3])}" if meanings else ""
            gesture = votes[0]["gesture_id"]
            taboo = {
                "category": "Gestures",
                "action": f"Making the '{gesture}' gesture{looks.get(gesture, '')}",
                "explanation": f"{len(against)} of {len(votes)} raters found it rude or worse here.{said}",
                "contested": len(against) < len(votes),
                "source": f"MC-SIGNS (Yerukola et al. 2025, CC BY 4.0), {instance}",
            }
            yield "taboos", votes[0]["country"], taboo


IMPORTERS: dict[str, Callable[[Path, FileOptions], Iterator[Found]]] = {
    "normad": _normad,
    "mango": _mango,
    "candle": _candle,
    "culturebank": _culturebank,
    "mc-signs": _mc_signs,
}
