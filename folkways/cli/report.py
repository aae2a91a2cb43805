"""The commands `report`, `show` and `sql`, which read a run folder and also work during a run."""

from typing import Annotated

from typer import Argument, Option

from folkways.api import open_run
from folkways.cli.flags import By, Folder, Json
from folkways.cli.output import print_report, print_result
from folkways.core.errors import ConfigError
from folkways.core.text import printable, user_path

_LIST_QUERY = "SELECT id, case_id, stage, assistant, status, cause FROM episodes ORDER BY case_id, assistant, replicate"


def report(run: Folder, by: By = None, as_json: Json = False) -> None:
    """Print a run's scores, and write its report.html."""
    print_report(open_run(run), as_json=as_json, by=by or ())


def show(
    run: Folder,
    episode: Annotated[
        str | None,
        Argument(metavar="[EPISODE]", help="An episode's id, its start, or a case's id. Without one, list them."),
    ] = None,
    calls: Annotated[bool, Option("--calls", help="Also print what each call sent and got.")] = False,
    graph: Annotated[
        str | None, Option(metavar="mermaid|svg", help="Print only its graph, with the path that it took.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Print an episode: its dialogue, its path and its verdicts."""
    from folkways.viewer.terminal.episode import draw_episode

    if graph is not None:
        from folkways.viewer.html.graph_svg import FORMATS, trace_episode

        if graph not in FORMATS or episode is None or as_json:
            raise ConfigError(f"--graph takes {' or '.join(FORMATS)}, and needs an episode and no --json.")
        print(printable(FORMATS[graph](trace_episode(open_run(run).episode(episode)))))
    elif episode is None:
        sql(run, _LIST_QUERY, as_json)
    else:
        print_result(open_run(run).episode(episode), draw_episode, calls, as_json=as_json)


def sql(
    run: Folder,
    query: Annotated[str, Argument(metavar="QUERY", help="A DuckDB SELECT over episodes, turns, calls or scores.")],
    as_json: Json = False,
) -> None:
    """Query a run's views."""
    from folkways.store.reader import open_reader
    from folkways.viewer.terminal.console import draw_rows

    with open_reader(user_path(run), public=query) as reader:
        columns, rows = reader.ask(query)
    print_result(rows, draw_rows, columns, as_json=as_json)
