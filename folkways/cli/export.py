"""`export`."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from folkways.api import open_run
from folkways.cli.flags import pairs, settings
from folkways.cli.launch import Budget, Concurrency, interruptible
from folkways.cli.output import Json, print_json
from folkways.cli.read import Folder
from folkways.text import count, printable


def export(
    run: Folder,
    format: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="Training data as sft, dpo, parquet or csv; or the run's scenarios, templates, pack or pairs.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR|FILE", help="A folder. What is not training data can also go into one file.")
    ],
    options: Annotated[
        list[str] | None,
        settings("min_score, gold_only, where, judge, test_share, system, state_level, key_env or prices"),
    ] = None,
    model: Annotated[str | None, typer.Option(metavar="SPEC", help="For dpo: the model of both roles.")] = None,
    role: Annotated[
        list[str] | None,
        typer.Option(metavar="ROLE=SPEC", help="For dpo: gold or judge; by default the run's assistant and judge."),
    ] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="For dpo: dialogues to branch.")] = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier export.")] = False,
    as_json: Json = False,
) -> None:
    """Save training data, or other things that a run wrote. Only dpo calls models, and the same command resumes it."""
    with interruptible():
        found = open_run(run).export(
            format,
            out,
            overwrite=overwrite,
            options=pairs(options, "--set", "min_score=4"),
            model=model,
            roles=pairs(role, "--role", "gold=openai:NAME"),
            limit=limit,
            concurrency=concurrency,
            budget=budget,
        )
    if as_json:
        print_json(found)
    elif "files" in found:
        _print_dataset(found, run, out)
    else:
        _print_written(found)
    if not found["saved"] or found.get("failed"):
        raise typer.Exit(1 if found.get("failed") else 4)


def _print_written(found: dict[str, Any]) -> None:
    from folkways.simulations.exports.written import FORMATS

    kind, file = FORMATS[found["format"]], found["file"]
    use = kind.use.format(shlex.quote(str(file)))
    lines = [
        f"Saved {count(found['saved'], kind.noun)} in {file}. {use}" if file else "Nothing was accepted.",
        found["rejected"] and f"Saved {count(found['rejected'], 'rejection')} in {found['rejections']}.",
        found["unfinished"] and f"{found['unfinished']:,} more are unfinished. The same run command goes on.",
    ]
    print(printable("\n".join(filter(None, lines))))


def _print_dataset(found: dict[str, Any], run: Path, out: Path) -> None:
    from folkways.simulations.exports.sifting import meaning_of
    from folkways.viewer.tables import Table
    from folkways.viewer.terminal import console, draw_tables

    removed = [[name, f"{number:,}", meaning_of(name)] for name, number in found["left_out"].items()]
    removed += [
        [name, f"{n:,}", "rejected for this by an earlier stage"] for name, n in found["rejected_earlier"].items()
    ]
    draw_tables(console(), [Table("Left out", ["Filter", "Episodes", "Why"], removed)])
    branches = run / "branches"
    lines = [
        *(f"Saved {count(found['rows'][split], 'row')} in {file}." for split, file in found["files"].items()),
        f"The data card is {found['card']}." if found["saved"] else "No row is left, so nothing was written.",
        found["failed"] and f"{found['failed']:,} failed. The same command, with --overwrite, retries them.",
        found["format"] == "dpo"
        and branches.exists()
        and f"To read the branches: folkways view {shlex.quote(str(branches))}",
        found["rows"]["train"] and f"Next: folkways train {shlex.quote(str(out))} --base HUB_ID --out ADAPTER",
    ]
    print(printable("\n".join(line for line in lines if line and isinstance(line, str))))
