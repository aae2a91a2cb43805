"""Results, on standard output."""

import json
import math
import os
import re
import shlex
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Any

import typer

from folkways.api import Run
from folkways.core.errors import ConfigError, suggest
from folkways.core.registry import RECIPES

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
By = Annotated[
    list[str] | None,
    typer.Option(metavar="SUBGROUP", help="Also print by a subgroup, such as region or topic. Repeatable."),
]


def print_json(value: Any) -> None:
    text = json.dumps(_jsonable(value), ensure_ascii=False, indent=2, default=str)
    # JSON leaves these control characters bare, and a terminal would act on them.
    print(re.sub("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]", lambda found: f"\\u{ord(found[0]):04x}", text))


def require_subgroups(asked: Iterable[str], known: Collection[str]) -> None:
    for name in (name for name in asked if name not in known):
        raise ConfigError(f"--by: there is no subgroup '{name}'. {suggest(name, known)}")


def print_report(run: Run, *, as_json: bool, by: Sequence[str] = ()) -> dict[str, Any]:
    from folkways.simulations.recipe.registry import find_recipe
    from folkways.store.manifest import read_manifest
    from folkways.store.upgrades import upgraded_manifest
    from folkways.viewer.tables.report import tables
    from folkways.viewer.terminal.console import console, draw, draw_notes, plain

    manifest = upgraded_manifest(read_manifest(run.path))
    card, folder = manifest.scorecard, shlex.quote(os.path.relpath(run.path))
    subgroups = dict.fromkeys(name for each in card.cards for name in each.subgroups)
    require_subgroups(by, subgroups)
    summary = run.report()
    if as_json:
        print_json(summary)
        return summary
    out = console()
    for table in tables(summary, card):
        if not table.minor or (by and table.by in (None, *by)):
            draw(out, table)
    draw_notes(out, (*summary["notes"], *summary["warnings"]))
    written = {row["stage"] for row in summary["episodes"] if row["done"]}
    # A report runs no code of another package.
    artifacts = find_recipe(manifest.recipe).artifacts if manifest.recipe in RECIPES else {}
    for name, kind in ((name, kind) for name, kind in artifacts.items() if kind.stage in written):
        save = f"folkways export {folder} --format {name} --out {name}{kind.suffixes[0]}"
        out.print(plain(f"\nTo save the accepted {name}: {save}"), soft_wrap=True)
    if card.teaches and card.stage in written:
        out.print(plain(f"\nAs training data: folkways export {folder} --format sft --out DATA"), soft_wrap=True)
    if summary["report"] and summary["scores"]:
        lead = f"Subgroups: add --by {'|'.join(subgroups)} to folkways report, or open" if subgroups else "As a page:"
        out.print(plain(f"\n{lead} {summary['report']}"), soft_wrap=True)
        out.print(plain(f"Episodes and their graphs: folkways view {folder}"))
    return summary


def _jsonable(value: Any) -> Any:
    """A query can give what JSON lacks: decimals, NaN, and keys that are not text."""
    if isinstance(value, dict):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value
