"""`export`."""

from pathlib import Path
from typing import Annotated

import typer

from folkways.api import open_run
from folkways.cli.flags import pairs, settings
from folkways.cli.output import Json, print_json
from folkways.cli.report import Folder
from folkways.cli.run import Budget, Concurrency, interruptible
from folkways.core.text import user_path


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
    """Save training data, or other things that a run wrote. Only dpo calls models, and it buys no reply twice."""
    from folkways.simulations.recipe.registry import artifact_formats
    from folkways.store.manifest import read_manifest
    from folkways.viewer.terminal.console import console
    from folkways.viewer.terminal.exports import draw_artifact, draw_export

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
        draw_export(console(), found, run, out)
    else:
        draw_artifact(console(), found, artifact_formats(read_manifest(user_path(run)).recipe)[format])
    if not found["saved"] or found.get("failed"):
        raise typer.Exit(1 if found.get("failed") else 4)
