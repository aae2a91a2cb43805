"""`view`."""

import contextlib
import sys
import webbrowser
from typing import Annotated

import typer

from folkways.cli.report import Folder
from folkways.cli.run import interruptible
from folkways.core.text import printable, user_path


def view(
    run: Folder,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="On loopback; by default 8642, or any that is free."),
    ] = None,
    open_it: Annotated[bool, typer.Option("--open", help="Also open it in your browser.")] = False,
) -> None:
    """Browse a run's scores, episodes and graphs, also while it goes on. Ctrl-C ends it."""
    from folkways.viewer.web.server import ViewerServer

    out = sys.stdout
    with interruptible("Closed."), contextlib.closing(ViewerServer(user_path(run), port)) as browser:
        print(printable(f"{run} is at {browser.url()}"), file=out, flush=True)
        if open_it:
            webbrowser.open(browser.url(single_use=True))
        browser.serve_forever()
