"""What `excam data` saved, in the terminal."""

import shlex
from pathlib import Path

from rich.console import Console

from folkways.core.records import Row
from folkways.viewer.tables.base import Table
from folkways.viewer.terminal.console import draw, print_lines


def draw_examples(out: Console, saved: Row, run: Path | None) -> None:
    """Prints the counts that `dataset.save` returned. `run` is the plantings' folder, if a model was named."""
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
        print_lines(out, f"Next: folkways excam train {shlex.quote(saved['out'])} --preset phi3-medium --out ADAPTER")
