"""`run` and `plan`, which take the same arguments."""

import asyncio
import contextlib
import gc
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from folkways import api
from folkways.cli.flags import pairs
from folkways.cli.output import Json, print_json, print_report

if TYPE_CHECKING:
    from folkways.simulations.config import ResolvedConfig

Source = Annotated[
    str,
    typer.Argument(
        metavar="RECIPE|CONFIG.yaml",
        help="cultureconverse, ccbench, cucu, excam, benchmark, an installed recipe, or a config file.",
    ),
]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder; runs/RECIPE by default.")]
Model = Annotated[
    str | None,
    typer.Option(
        metavar="SPEC",
        help="The model for every role not named otherwise: openai:NAME, openai:NAME@URL, local:HUB_ID, "
        "local:FOLDER, vllm:HUB_ID, vllm:FOLDER or python:MODULE:ATTR. "
        "With no model named at all, a small local one plays every role.",
    ),
]
Assistants = Annotated[
    list[str] | None, typer.Option(metavar="SPEC", help="An assistant to test, or control:NAME:SPEC. Repeatable.")
]
Roles = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE=SPEC", help="The model for a role: user, partner, author, critic, judge or excam."),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="A recipe option, such as language=both. Repeatable; plan lists them."
    ),
]
Limit = Annotated[
    int | None, typer.Option(metavar="N", help="Take a seeded, stratified sample of N scenarios, personas or rows.")
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Seeds the sample and all other random choices; 0 by default.")
]
Concurrency = Annotated[int | None, typer.Option(metavar="N", help="Model calls in flight, run-wide; 16 by default.")]
Budget = Annotated[
    float | None, typer.Option(metavar="USD", help="Stop, resumably, when the folder's calls have cost about this.")
]
Ray = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Ray cluster; 'local' starts one here.")]
Workers = Annotated[int | None, typer.Option(metavar="N", help="Ray actors; by default one for each CPU, up to 16.")]
Redo = Annotated[bool, typer.Option("--redo", help="Accept a change that supersedes finished work.")]
Retest = Annotated[
    bool, typer.Option("--retest", help="Play the assistants' episodes again, on the same cases, as for a changed bot.")
]


def run(
    source: Source,
    out: Out = None,
    model: Model = None,
    assistant: Assistants = None,
    role: Roles = None,
    options: Options = None,
    limit: Limit = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    ray: Ray = None,
    workers: Workers = None,
    redo: Redo = False,
    retest: Retest = False,
    as_json: Json = False,
) -> None:
    """Simulate, judge and report. The same command resumes."""
    with interruptible():
        pace = {"concurrency": concurrency, "budget": budget, "ray": ray, "workers": workers}
        config = _config(source, assistant, role, options, out=out, model=model, limit=limit, seed=seed, **pace)
        finished = api.execute(config, redo=redo, retest=retest, progress=True)
    try:
        conclude(finished, as_json)
    except typer.Exit as ended:
        if retest and ended.exit_code == 1:
            print("To retry only what failed, leave out --retest. With it, all is played again.", file=sys.stderr)
        raise


@contextlib.contextmanager
def interruptible(said: str = "Interrupted. Nothing finished is lost. The same command resumes.") -> Iterator[None]:
    def as_ctrl_c(number: int, frame: Any) -> None:
        try:
            # Between two of the loop's steps, and so never within a write.
            asyncio.get_running_loop().call_soon_threadsafe(signal.default_int_handler, number, None)
        except RuntimeError:
            raise KeyboardInterrupt from None

    before = signal.signal(signal.SIGTERM, as_ctrl_c)
    try:
        # What a user's agent or a library prints must not mix with the results.
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except KeyboardInterrupt:
        print(said, file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def conclude(finished: api.Run, as_json: bool, only: tuple[str, ...] = ()) -> None:
    """Prints the report, and exits as it calls for. `only` names the role and the one judge whose work counts."""
    from folkways.core.records import CODE
    from folkways.store.manifest import read_manifest

    summary, manifest = print_report(finished, as_json=as_json), read_manifest(finished.path)
    card = next(card for card in manifest.scorecard.cards if not only or card.role == only[0])
    if judge := only[1] if only else manifest.current(card.role):
        names = {metric.name for each in manifest.scorecard.cards if each.role == card.role for metric in each.metrics}
        # A strict metric has a score even for a call that failed.
        names = {card.main.name} if card.role == CODE and card.main else names
        fruitful = any(f["scored"] for f in summary["scores"] if f["judge"] == judge and f["metric"] in names)
    else:
        fruitful = any(row["done"] for row in summary["episodes"] if row["stage"] == card.stage)
    if not fruitful:
        print("Nothing was scored." if judge else "Nothing was accepted.", file=sys.stderr)
        raise typer.Exit(4)
    if any(loss["status"] == "failed" and (loss["judge"] == judge or not only) for loss in summary["losses"]):
        raise typer.Exit(1)


def plan(
    source: Source,
    out: Out = None,
    model: Model = None,
    assistant: Assistants = None,
    role: Roles = None,
    options: Options = None,
    limit: Limit = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    ray: Ray = None,
    workers: Workers = None,
    redo: Redo = False,
    retest: Retest = False,
    as_json: Json = False,
) -> None:
    """Count the episodes and calls of a run and estimate its cost, calling no model."""
    from folkways.eval.dry_run import dry_run
    from folkways.simulations.planner import Planner
    from folkways.viewer.terminal.console import console, draw_plan

    with contextlib.redirect_stdout(sys.stderr):
        pace = {"concurrency": concurrency, "budget": budget, "ray": ray, "workers": workers}
        config = _config(source, assistant, role, options, out=out, model=model, limit=limit, seed=seed, **pace)
        found = dry_run(Planner(config, retests=retest))
    if as_json:
        print_json(found)
    else:
        draw_plan(console(), found)


def _config(
    source: str, assistants: list[str] | None, roles: list[str] | None, options: list[str] | None, **given: Any
) -> "ResolvedConfig":
    from folkways.simulations.config import load_config

    given |= {
        "assistants": assistants or None,
        "roles": pairs(roles, "--role", "judge=openai:NAME"),
        "options": pairs(options, "--set", "language=both"),
    }
    config = load_config(source, given, flags=True)
    # Collections otherwise walk every imported library again and again, for about a quarter of the CPU.
    gc.freeze()
    gc.set_threshold(50_000)
    return config
