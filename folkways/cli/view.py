"""The command `view`."""

import contextlib
import sys
import webbrowser
from typing import Annotated

from typer import Option

from folkways.cli.flags import Folder
from folkways.cli.output import interruptible
from folkways.core.text import printable, user_path


def view(
    run: Folder,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="On loopback; by default 8642, or any that is free.")
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Also open it in your browser.")] = False,
) -> None:
    """Browse a run's scores, episodes and graphs, also while it goes on. Ctrl-C ends it."""
    from folkways.viewer.web.server import ViewerServer

    out = sys.stdout
    with interruptible("Closed."), contextlib.closing(ViewerServer(user_path(run), port)) as server:
        print(printable(f"{run} is at {server.url()}"), file=out, flush=True)
        if open_browser:
            webbrowser.open(server.url(single_use=True))
        server.serve_forever()
