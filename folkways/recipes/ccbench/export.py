"""What `export` saves: a drafted pack."""

from collections.abc import Iterable
from pathlib import Path

from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.knowledge.packs import writing
from folkways.knowledge.packs.schema import TABLES
from folkways.knowledge.words import folded
from folkways.recipes.ccbench.stages.pack_drafting import PACK
from folkways.simulations.recipe import ArtifactFormat


def _save_pack(path: Path, outputs: Iterable[Row]) -> int:
    """Merges the drafts into one pack, and returns the number of its rows."""
    tables: dict[str, dict[str, Row]] = {}
    for output in outputs:
        for name, rows in output.items():
            for row in rows:
                # Two profiles of one region can come up with the same value, which a pack refuses.
                key = folded(f"{row['region']}/{row['value']}") if name == "values" else to_json(row)
                tables.setdefault(name, {}).setdefault(key, row)
    if tables:
        writing.write_draft(path, {name: list(tables[name].values()) for name in TABLES if name in tables})
    return sum(map(len, tables.values()))


ARTIFACTS = {
    "pack": ArtifactFormat(
        stage=PACK,
        noun="row",
        written_by="the recipe ccbench and --set profile=FILE",
        advice="Review it, and then: folkways run ccbench --set pack={} --model SPEC --out NEW_FOLDER",
        suffixes=writing.SUFFIXES,
        save=_save_pack,
    )
}
