"""What `export` and `excam data` saved, in the terminal."""

import shlex
from pathlib import Path

from rich.console import Console

from folkways.records import Row
from folkways.simulations.exports.sifting import removals
from folkways.simulations.exports.written import FORMATS
from folkways.text import count
from folkways.viewer.tables import Table
from folkways.viewer.terminal import draw, draw_tables, plain


def draw_written(out: Console, found: Row) -> None:
    kind, file = FORMATS[found["format"]], found["file"]
    use = kind.use.format(shlex.quote(str(file)))
    _say(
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
    _say(
        out,
        *(f"Saved {count(found['rows'][split], 'row')} in {file}." for split, file in found["files"].items()),
        f"The data card is {found['card']}." if found["saved"] else "No row is left, so nothing was written.",
        found["failed"] and f"{found['failed']:,} failed. The same command, with --overwrite, retries them.",
        is_branched and f"To read the branches: folkways view {shlex.quote(str(branches))}",
        found["rows"]["train"] and f"Next: folkways train {shlex.quote(str(folder))} --base HUB_ID --out ADAPTER",
    )


def draw_examples(out: Console, saved: Row, run: Path | None) -> None:
    """`run` is that of the plantings, if a model was named."""
    rows = [
        [
            row["source"],
            *(" + ".join(f"{n:,}" for n in row[split].values()) for split in ("train", "test")),
            "" if row["output_alone"] is None else f"{row['output_alone']:z.2f}",
            ", ".join(f"{n:,} {why.replace('_', ' ')}" for why, n in row["left_out"].items()),
        ]
        for row in saved["sources"]
    ]
    notes = [f"{saved['train']:,} rows to train on, and {saved['test']:,} to test on."]
    notes.append("Output alone: the scaled accuracy that a judge could get by remembering outputs. Chance is 0.")
    if run is None:
        notes.append("No --model was named, so there is no soft negative, and no minor error.")
    elif run.exists():
        notes.append(f"For the plantings that were rejected, and why: folkways report {shlex.quote(str(run))}")
    header = ["Source", "Train", "Test", "Output alone", "Questions left out"]
    draw(out, Table("Rows: gold + hard + soft", header, rows, notes))
    if saved["train"]:
        _say(out, f"Next: folkways excam train {shlex.quote(saved['out'])} --preset phi3-medium --out ADAPTER")


def _say(out: Console, *lines: object) -> None:
    """Those that are text, unwrapped so that a command can be copied whole."""
    for line in (line for line in lines if isinstance(line, str)):
        out.print(plain(line), soft_wrap=True)
