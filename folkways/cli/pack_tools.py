"""The work behind `check pack`, `pack import` and `pack search`. Each function returns what --json prints."""

import dataclasses
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.atomic import save_rows
from folkways.core.files.tables import FileOptions
from folkways.core.records import Row
from folkways.core.text import count
from folkways.core.validation import Names, validate
from folkways.knowledge.packs.importers import import_file
from folkways.knowledge.packs.lint import lint, require_identities
from folkways.knowledge.packs.loading import SHIPPED, load_pack, table_files, templates_note
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.packs.schema import NO_SOURCE, TABLES, Identity
from folkways.knowledge.packs.writing import EXAMPLE
from folkways.knowledge.retrieval.evidence import AT_HOME, evidence_of
from folkways.knowledge.words import folded
from folkways.simulations.recipe.knowledge_options import KnowledgeBase, KnowledgeOptions
from folkways.viewer.terminal.progress import setup_spinner

log = logging.getLogger("folkways")

_NORMAD_WARNING = (
    "NormAd's authors publish it encrypted, to keep it out of training data. Do not republish these rows, "
    "or scenario files that quote them as evidence."
)


class _ImportOptions(FileOptions):
    pack: Names = ()


def inspect_pack(sources: Sequence[str], settings: Mapping[str, str]) -> Row:
    """Count a pack's rows and what applies to each identity, and list its problems."""
    sources = sources or (SHIPPED,)
    graph = NormGraph(load_pack(sources, validate(FileOptions, settings, lambda _: "--set")))
    require_identities(graph.pack)
    tables = {name: getattr(graph.pack, name) for name in TABLES}
    by_source = Counter(entry.source for entries in tables.values() for entry in entries)
    notes = []
    if by_source[EXAMPLE]:
        notes.append(f"{count(by_source[EXAMPLE], 'row')} of the invented example are still there.")
    if by_source[NO_SOURCE]:
        notes.append(f"The source is empty in {count(by_source[NO_SOURCE], 'row')}.")
    if graph.pack.has_norms_only:
        notes.append("There are no taboos or passages, so this pack is for ccbench only.")
    elif not tables["templates"]:
        notes.append("There are no templates, so the shipped ones are used.")
    if note := templates_note(graph.pack, sources):
        notes.append(note)
    return {
        "rows": {name: len(entries) for name, entries in tables.items()},
        "coverage": [_coverage(graph, identity) for identity in graph.pack.identities],
        "problems": [dataclasses.asdict(problem) for problem in lint(graph)],
        "notes": notes,
    }


def import_into(
    out: Path, kind: str, file: Path, cultures: Mapping[str, str], settings: Mapping[str, str], *, overwrite: bool
) -> Row:
    """Add a public data set's rows to the pack in the folder `out`.

    Its cultures are matched with the identities in `out`, or with the shipped ones if it has none. `cultures` places
    some by hand, each at REGION or REGION/GROUP.
    """
    options = validate(_ImportOptions, settings, lambda _: "--set")
    file_options = FileOptions(encoding=options.encoding, sheet=options.sheet, columns=options.columns)
    if out.exists() and not out.is_dir():
        raise ConfigError(f"--out {out} is a file. Give the pack's folder.")
    pack_options = FileOptions(encoding=options.encoding)
    has_identities = out.is_dir() and table_files(out) and load_pack([str(out)], pack_options).identities
    packs = options.pack or (str(out) if has_identities else SHIPPED,)
    imported = import_file(kind, file, NormGraph(load_pack(packs, pack_options)), cultures, file_options)
    if not imported.tables:
        names = ", ".join(name for name, _ in imported.skipped.most_common(10)) or "nothing"
        raise ConfigError(f"No row of {file} is about anyone in the pack. It has: {names}. Use --map CULTURE=REGION.")
    files = {out / f"{table}-{kind}.jsonl": rows for table, rows in imported.tables.items()}
    for path in files:
        if path.exists() and not overwrite:
            raise ConfigError(f"{path} exists. To keep it, add a word to the end of its name; or add --overwrite.")
    if kind == "normad":
        log.warning(_NORMAD_WARNING)
    return {
        "files": {str(path): save_rows(path, rows) for path, rows in files.items()},
        "placed": dict(imported.placed.most_common()),
        "skipped": dict(imported.skipped.most_common()),
        "pack": ",".join(dict.fromkeys((*packs, str(out)))),
    }


def search_pack(query: str, settings: Mapping[str, str], *, identity: str, region: str | None, limit: int) -> list[Row]:
    """Find the evidence for a query among what applies to one identity: up to `limit` entries of each kind."""
    with setup_spinner() as progress:
        knowledge = KnowledgeBase(validate(KnowledgeOptions, settings, lambda _: "--set"))
        match = _find_identity(knowledge.graph.pack.identities, identity, region)
        scopes = knowledge.graph.reach(match.region, match.identity)
        entries = knowledge.retriever(progress).find([query], scopes, dict.fromkeys(AT_HOME, limit), fill=False)
    return [evidence_of(entry, "").model_dump(exclude={"code", "kept"}) for entry in entries]


def _find_identity(identities: Sequence[Identity], name: str, region: str | None) -> Identity:
    in_region = [identity for identity in identities if region is None or folded(identity.region) == folded(region)]
    if region is not None and not in_region:
        raise ConfigError(f"--region: the pack has no '{region}'. {suggest(region, {i.region for i in identities})}")
    matches = [identity for identity in in_region if folded(identity.identity) == folded(name)]
    if not matches:
        hint = suggest(name, {identity.identity for identity in in_region})
        raise ConfigError(f"--identity: the pack has no '{name}'. Name your own with --set pack=DIR. {hint}")
    if len(matches) > 1:
        raise ConfigError(f"'{name}' is in {' and '.join(i.region for i in matches)}. Choose one with --region.")
    return matches[0]


def _coverage(graph: NormGraph, identity: Identity) -> Row:
    kinds: Counter[type] = Counter(map(type, graph.entries_of(identity)))
    counts = {name: kinds[TABLES[name]] for name in ("taboos", "passages", "norms", "values")}
    return identity.model_dump(include={"region", "identity", "language"}) | counts
