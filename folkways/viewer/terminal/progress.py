"""A run's progress on standard error: a bar in a terminal, and a line now and then anywhere else."""

import contextlib
import datetime
import sys
import threading
import time
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from folkways.simulations.progress import RunProgress, StageProgress
from folkways.viewer.tables.costs import dollars

# Outside a terminal, the seconds between two lines on a run, and on the work before it.
_RUN_INTERVAL, _SETUP_INTERVAL = 30, 5


@contextlib.contextmanager
def show_progress(run_progress: RunProgress) -> Iterator[None]:
    """Show a run's progress for as long as the block lasts."""
    console = Console(stderr=True, force_jupyter=False)
    ended = threading.Event()
    reported: set[str] = set()

    def report_finished(*, run_ended: bool) -> None:
        """Print one last line for each stage that has ended."""
        for progress in list(run_progress.stages.values()):
            is_finished = run_ended or (progress.left <= 0 and progress.is_final)
            if is_finished and progress.total and progress.stage not in reported:
                reported.add(progress.stage)
                print(_stage_status(progress, finished=True), file=sys.stderr, flush=True)

    def status() -> str:
        spent = f", {dollars(run_progress.spent())} spent" if run_progress.spent() else ""
        progress = run_progress.current
        return _stage_status(progress) + spent if progress else ""

    def print_periodically() -> None:
        while not ended.wait(1 if console.is_interactive else _RUN_INTERVAL):
            report_finished(run_ended=False)
            if not console.is_interactive and (line := status()):
                print(line, file=sys.stderr, flush=True)

    def bar() -> Table:
        progress = run_progress.current
        grid = Table.grid(padding=(0, 1))
        grid.add_row(ProgressBar(1, progress.share if progress else 0, width=12), Text(status()))
        return grid

    with contextlib.ExitStack() as stack:
        stack.callback(report_finished, run_ended=True)
        if console.is_interactive:
            stack.enter_context(Live(get_renderable=bar, console=console, transient=True))
        stack.callback(ended.set)
        threading.Thread(target=print_periodically, daemon=True).start()
        yield


@contextlib.contextmanager
def setup_spinner() -> Iterator[Callable[[str], None]]:
    """Give a function that shows the status of work before a run, such as indexing. Quick work shows nothing."""
    console = Console(stderr=True, force_jupyter=False)
    live = Live(console=console, transient=True, auto_refresh=False)
    last_shown = time.monotonic()

    def show(status: str) -> None:
        nonlocal last_shown
        if time.monotonic() - last_shown > (0.2 if console.is_interactive else _SETUP_INTERVAL):
            last_shown = time.monotonic()
            if console.is_interactive:
                live.start()
                live.update(Text(status), refresh=True)
            else:
                print(status, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        live.stop()


def _stage_status(progress: StageProgress, *, finished: bool = False) -> str:
    elapsed = (progress.latest if finished else time.monotonic()) - progress.started
    outcomes = progress.outcomes
    rejected = f", {outcomes['rejected']:,} rejected" if outcomes["rejected"] else ""
    counts = (
        f"{progress.already_done + outcomes['done']:,}/{progress.total:,} done{rejected}, {outcomes['failed']:,} failed"
    )
    if finished:
        timing = f"{progress.calls:,} calls in {_clock(elapsed)}"
    elif share := progress.share:
        timing = f"{_clock(elapsed / share - elapsed)} left"
    else:
        timing = "time left unknown"
    return f"{progress.stage}: {counts}, {progress.tokens:,} tokens, {timing}"


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))
