"""What `export` and `excam data` saved, in the terminal."""

import shlex
from pathlib import Path

from rich.console import Console

from folkways.core.records import Row
from folkways.core.text import count
from folkways.simulations.recipe import ArtifactFormat
from folkways.training.export.filters import removals
from folkways.viewer.tables.base import Table
from folkways.viewer.terminal.console import draw_tables, print_lines


def draw_artifact(out: Console, found: Row, kind: ArtifactFormat) -> None:
    file = found["file"]
    use = kind.advice.format(shlex.quote(str(file)))
    print_lines(
        out,
        f"Saved {count(found['saved'], kind.noun)} in {file}. {use}" if file else "Nothing was accepted.",
        found["rejected"] and f"Saved {count(found['rejected'], 'rejection')} in {found['rejections']}.",
        found["unfinished"] and f"{found['unfinished']:,} more are unfinished. The same run command goes on.",
    )


def draw_export(out: Console, found: Row, run: Path, folder: Path) -> None:
    removed = [[name, f"{n:,}", why] for name, why, n in removals(found["left_out"], found["rejected_earlier"])]
    draw_tables(out, [Table("Left out", ["Filter", "Episodes", "Why"], removed)])
    branches = run / "branches"
    is_branched = found["format"] == "dpo" and branches.exists()
    print_lines(
        out,
        *(f"Saved {count(found['rows'][split], 'row')} in {file}." for split, file in found["files"].items()),
        f"The data card is {found['card']}." if found["saved"] else "No row is left, so nothing was written.",
        found["failed"] and f"{found['failed']:,} failed. The same command, with --overwrite, retries them.",
        is_branched and f"To read the branches: folkways view {shlex.quote(str(branches))}",
        found["rows"]["train"] and f"Next: folkways train {shlex.quote(str(folder))} --base HUB_ID --out ADAPTER",
    )
