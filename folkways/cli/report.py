"""`report`, `show` and `sql`, which read a run folder and work during a run."""

from pathlib import Path
from typing import Annotated

import typer

from folkways.api import open_run
from folkways.cli.output import By, Json, print_json, print_report
from folkways.core.errors import ConfigError
from folkways.core.text import printable, user_path

Folder = Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")]

_LISTING = "SELECT id, case_id, stage, assistant, status, cause FROM episodes ORDER BY case_id, assistant, replicate"


def report(run: Folder, by: By = None, as_json: Json = False) -> None:
    """Print a run's scores, and write its report.html."""
    print_report(open_run(run), as_json=as_json, by=by or ())


def show(
    run: Folder,
    episode: Annotated[
        str | None,
        typer.Argument(metavar="[EPISODE]", help="An episode's id, its start, or a case's id. Without one, list them."),
    ] = None,
    calls: Annotated[bool, typer.Option("--calls", help="Also print what each call sent and got.")] = False,
    graph: Annotated[
        str | None, typer.Option(metavar="mermaid|svg", help="Print only its graph, with the path that it took.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Print an episode: its dialogue, its path and its verdicts."""
    from folkways.viewer.terminal.console import console
    from folkways.viewer.terminal.episode import draw_episode

    if graph is not None:
        from folkways.viewer.html.graph_svg import FORMATS, path_of

        if graph not in FORMATS or episode is None or as_json:
            raise ConfigError(f"--graph takes {' or '.join(FORMATS)}, and needs an episode and no --json.")
        print(printable(FORMATS[graph](path_of(open_run(run).episode(episode)))))
    elif episode is None:
        sql(run, _LISTING, as_json)
    elif as_json:
        print_json(open_run(run).episode(episode))
    else:
        draw_episode(console(), open_run(run).episode(episode), calls=calls)


def sql(
    run: Folder,
    query: Annotated[
        str, typer.Argument(metavar="QUERY", help="A DuckDB SELECT over episodes, turns, calls or scores.")
    ],
    as_json: Json = False,
) -> None:
    """Query a run's views."""
    from folkways.store.reader import open_reader
    from folkways.viewer.terminal.console import console, draw_rows

    with open_reader(user_path(run), public=query) as reader:
        names, rows = reader.ask(query)
    if as_json:
        print_json(rows)
    else:
        draw_rows(console(), names, rows)
