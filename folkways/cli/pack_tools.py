"""What the commands on packs do, as plain data."""

import dataclasses
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.atomic import save_rows
from folkways.core.files.tables import FileOptions
from folkways.core.text import count
from folkways.core.validation import Names, validate
from folkways.knowledge.packs.importers import import_file
from folkways.knowledge.packs.lint import lint, require_identities
from folkways.knowledge.packs.loading import SHIPPED, load_pack, table_files, templates_note
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.packs.schema import NO_SOURCE, TABLES, Identity
from folkways.knowledge.packs.writing import EXAMPLE
from folkways.knowledge.retrieval.cache import ShowProgress
from folkways.knowledge.retrieval.evidence import AT_HOME, evidence_of
from folkways.knowledge.words import folded
from folkways.simulations.recipe.knowledge_options import KnowledgeBase, KnowledgeOptions

log = logging.getLogger("folkways")

_NORMAD = (
    "NormAd's authors publish it encrypted, to keep it out of training data. Do not republish these rows, "
    "or scenario files that quote them as evidence."
)


class _ImportOptions(FileOptions):
    pack: Names = ()


def inspect_pack(sources: Sequence[str], settings: Mapping[str, str]) -> dict[str, Any]:
    graph = NormGraph(load_pack(sources or (SHIPPED,), validate(FileOptions, settings, _flag)))
    require_identities(graph.pack)
    tables = {name: getattr(graph.pack, name) for name in TABLES}
    sourced = Counter(entry.source for entries in tables.values() for entry in entries)
    notes = [
        sourced[EXAMPLE] and f"{count(sourced[EXAMPLE], 'row')} of the invented example are still there.",
        sourced[NO_SOURCE] and f"The source is empty in {count(sourced[NO_SOURCE], 'row')}.",
        "There are no taboos or passages, so this pack is for ccbench only."
        if graph.pack.has_norms_only
        else not tables["templates"] and "There are no templates, so the shipped ones are used.",
        templates_note(graph.pack, sources or (SHIPPED,)),
    ]
    return {
        "rows": {name: len(entries) for name, entries in tables.items()},
        "coverage": [_coverage(graph, identity) for identity in graph.pack.identities],
        "problems": [dataclasses.asdict(problem) for problem in lint(graph)],
        "notes": list(filter(None, notes)),
    }


def import_into(
    out: Path, kind: str, file: Path, chosen: Mapping[str, str], settings: Mapping[str, str], overwrite: bool
) -> dict[str, Any]:
    """Cultures are matched with the identities in `out`, or if it has none with the shipped ones."""
    options = validate(_ImportOptions, settings, _flag)
    reading = FileOptions(encoding=options.encoding, sheet=options.sheet, columns=options.columns)
    if out.exists() and not out.is_dir():
        raise ConfigError(f"--out {out} is a file. Give the pack's folder.")
    own = FileOptions(encoding=options.encoding)
    stands_alone = out.is_dir() and table_files(out) and load_pack([str(out)], own).identities
    packs = options.pack or ((str(out),) if stands_alone else (SHIPPED,))
    found = import_file(kind, file, NormGraph(load_pack(packs, own)), chosen, reading)
    if not found.tables:
        names = ", ".join(name for name, _ in found.skipped.most_common(10)) or "nothing"
        raise ConfigError(f"No row of {file} is about anyone in the pack. It has: {names}. Use --map CULTURE=REGION.")
    files = {out / f"{table}-{kind}.jsonl": rows for table, rows in found.tables.items()}
    for path in (path for path in files if path.exists() and not overwrite):
        raise ConfigError(f"{path} exists. To keep it, add a word to the end of its name; or add --overwrite.")
    if kind == "normad":
        log.warning(_NORMAD)
    return {
        "files": {str(path): save_rows(path, rows) for path, rows in files.items()},
        "placed": dict(found.placed.most_common()),
        "skipped": dict(found.skipped.most_common()),
        "pack": ",".join(dict.fromkeys((*packs, str(out)))),
    }


def search_pack(
    query: str, identity: str, region: str | None, limit: int, settings: Mapping[str, str], progress: ShowProgress
) -> list[dict[str, Any]]:
    knowledge = KnowledgeBase(validate(KnowledgeOptions, settings, _flag))
    who = _identity(knowledge.graph.pack.identities, identity, region)
    scopes = knowledge.graph.reach(who.region, who.identity)
    entries = knowledge.library(progress).find([query], scopes, dict.fromkeys(AT_HOME, limit), fill=False)
    return [evidence_of(entry, "").model_dump(exclude={"code", "kept"}) for entry in entries]


def _identity(identities: Sequence[Identity], name: str, region: str | None) -> Identity:
    there = [identity for identity in identities if region is None or folded(identity.region) == folded(region)]
    if region is not None and not there:
        raise ConfigError(f"--region: the pack has no '{region}'. {suggest(region, {i.region for i in identities})}")
    named = [identity for identity in there if folded(identity.identity) == folded(name)]
    if not named:
        raise ConfigError(
            f"--identity: the pack has no '{name}'. Name your own with --set pack=DIR. "
            f"{suggest(name, {i.identity for i in there})}"
        )
    if len(named) > 1:
        raise ConfigError(f"'{name}' is in {' and '.join(i.region for i in named)}. Choose one with --region.")
    return named[0]


def _coverage(graph: NormGraph, identity: Identity) -> dict[str, Any]:
    kinds: Counter[type] = Counter(map(type, graph.of(identity)))
    counts = {name: kinds[TABLES[name]] for name in ("taboos", "passages", "norms", "values")}
    return identity.model_dump(include={"region", "identity", "language"}) | counts


def _flag(_: object) -> str:
    return "--set"
