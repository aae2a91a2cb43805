"""`compare`."""

from pathlib import Path
from typing import Annotated

import typer

from folkways.cli.output import By, Json, print_json, require_subgroups
from folkways.core.text import user_path


def compare(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="One run folder, or several on the same cases.")],
    assistant: Annotated[
        list[str] | None, typer.Option(metavar="LABEL", help="Compare only these. Repeatable; all by default.")
    ] = None,
    metric: Annotated[
        str | None, typer.Option(metavar="NAME", help="What decides; by default the report's first metric.")
    ] = None,
    judge: Annotated[str | None, typer.Option(metavar="LABEL", help="Who decides; by default the run's own.")] = None,
    by: By = None,
    fail_under: Annotated[
        float | None,
        typer.Option(metavar="SCORE", help="Exit 4 if an assistant but the baseline scores less. A rate is 0 to 1."),
    ] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression", help="Exit 4 if one is clearly behind the baseline, less safe, or fails more."
        ),
    ] = False,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="LABEL", help="For the gates; by default the first run, or the first assistant."),
    ] = None,
    trained_on: Annotated[
        list[Path] | None,
        typer.Option(metavar="DATA", help="Warn of questions that are in this export. An adapter of ours needs none."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Say which assistant wins on the same cases, how sure that is, and whether it holds."""
    from folkways.eval.compare import verdict as comparison
    from folkways.eval.compare.thresholds import CIThresholds
    from folkways.viewer.tables.comparison import comparison_tables
    from folkways.viewer.tables.verdict import verdict
    from folkways.viewer.terminal.console import console, draw_notes, draw_tables, plain

    gates = CIThresholds(fail_under, fail_on_regression, baseline, controls=bool(assistant))
    folders, data = list(map(user_path, runs)), list(map(user_path, trained_on or ()))
    found, card = comparison.compare(folders, assistant or (), metric, judge, gates, data)
    require_subgroups(by or (), card.dimensions)
    if as_json:
        print_json(found)
    else:
        out = console()
        for position, line in enumerate(lines := verdict(found, card), 1):
            out.print(plain(line + "\n" * (position == len(lines)), "bold" if position == 1 else ""))
        draw_tables(out, comparison_tables(found, card, by or ()))
        draw_notes(out, found["warnings"])
    if not all(gate["passed"] for gate in found["gates"]) or not any(a["score"]["scored"] for a in found["assistants"]):
        raise typer.Exit(4)
