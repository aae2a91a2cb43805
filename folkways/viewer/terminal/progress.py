"""A run's progress on standard error: a bar in a terminal, and a line now and then anywhere else."""

import contextlib
import datetime
import sys
import threading
import time
from collections.abc import Callable, Iterator

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from folkways.simulations.progress import RunProgress, StageProgress
from folkways.viewer.tables.costs import dollars

_LINE_SECONDS, _CHORE_SECONDS = 30, 5


@contextlib.contextmanager
def show_progress(run_progress: RunProgress) -> Iterator[None]:
    console, ended = Console(stderr=True, force_jupyter=False), threading.Event()

    told: set[str] = set()

    def tell(*, over: bool) -> None:
        """Each stage gets one last line."""
        for progress in list(run_progress.stages.values()):
            if progress.total and progress.stage not in told and (over or (progress.left <= 0 and progress.is_whole)):
                told.add(progress.stage)
                print(_status(progress, over=True), file=sys.stderr, flush=True)

    def status() -> str:
        spent = f", {dollars(run_progress.spent())} spent" if run_progress.spent() else ""
        return _status(progress) + spent if (progress := run_progress.current) else ""

    def lines() -> None:
        while not ended.wait(1 if console.is_interactive else _LINE_SECONDS):
            tell(over=False)
            if not console.is_interactive and (line := status()):
                print(line, file=sys.stderr, flush=True)

    def bar() -> RenderableType:
        grid, progress = Table.grid(padding=(0, 1)), run_progress.current
        grid.add_row(ProgressBar(1, progress.share if progress else 0, width=12), Text(status()))
        return grid

    with contextlib.ExitStack() as stack:
        stack.callback(tell, over=True)
        if console.is_interactive:
            stack.enter_context(Live(get_renderable=bar, console=console, transient=True))
        stack.callback(ended.set)
        threading.Thread(target=lines, daemon=True).start()
        yield


@contextlib.contextmanager
def setup_spinner() -> Iterator[Callable[[str], None]]:
    """Shows the latest status that it was given, once the work proves slow."""
    console, shown = Console(stderr=True, force_jupyter=False), time.monotonic()
    live = Live(console=console, transient=True, auto_refresh=False)

    def show(status: str) -> None:
        nonlocal shown
        if time.monotonic() - shown > (0.2 if console.is_interactive else _CHORE_SECONDS):
            shown = time.monotonic()
            if console.is_interactive:
                live.start()
                live.update(Text(status), refresh=True)
            else:
                print(status, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        live.stop()


def _status(progress: StageProgress, *, over: bool = False) -> str:
    elapsed, share, outcomes = (
        (progress.latest if over else time.monotonic()) - progress.started,
        progress.share,
        progress.outcomes,
    )
    rejected = f", {outcomes['rejected']:,} rejected" if outcomes["rejected"] else ""
    counts = f"{progress.earlier + outcomes['done']:,}/{progress.total:,} done{rejected}, {outcomes['failed']:,} failed"
    if over:
        timing = f"{progress.calls:,} calls in {_clock(elapsed)}"
    elif share:
        timing = f"{_clock(elapsed / share - elapsed)} left"
    else:
        timing = "time left unknown"
    return f"{progress.stage}: {counts}, {progress.tokens:,} tokens, {timing}"


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))
