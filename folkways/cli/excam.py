"""`excam data` and `excam train`."""

import functools
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from folkways import api
from folkways.cli.flags import pairs
from folkways.cli.output import Json, print_json
from folkways.cli.run import Budget, Concurrency, Redo, Seed, interruptible
from folkways.cli.train import Adapter, Base, Options, conclude, settings_from
from folkways.core.text import count, printable, user_path

excam = typer.Typer(no_args_is_help=True, help="Build training data for the cultural-error judge, and train it.")


@excam.command()
def data(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE=PLACE...",
            help="blend, culturalbench, click, kornat, include, normad, globalopinionqa, epic, calmqa, nativqa or "
            "mango, and a file, a folder or hub:ID.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="For train.jsonl and test.jsonl.")],
    model: Annotated[
        str | None, typer.Option(metavar="SPEC", help="Plants soft negatives; else there are none.")
    ] = None,
    role: Annotated[list[str] | None, typer.Option(metavar="ROLE=SPEC", help="The author or the critic.")] = None,
    plantings: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Their run folder, which builds can share; OUT/run by default.")
    ] = None,
    skip_failed: Annotated[bool, typer.Option("--skip-failed", help="Go on without plantings that failed.")] = False,
    soft_share: Annotated[float, typer.Option(min=0, max=1, help="Of the questions that have wrong options.")] = 0.5,
    test_share: Annotated[float, typer.Option(min=0, max=1, help="Of the questions.")] = 0.2,
    hold_out: Annotated[str | None, typer.Option(metavar="SOURCE", help="Test on this, and train on the rest.")] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Questions from each source.")] = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    redo: Redo = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the files of an earlier build.")] = False,
    as_json: Json = False,
) -> None:
    """Build balanced training and test sets from public benchmarks. The same command resumes."""
    from folkways.recipes.excam.training import dataset, examples, injection_run
    from folkways.recipes.excam.training.terminal import draw_examples
    from folkways.viewer.terminal.console import console

    out, roles = user_path(out), pairs(role, "--role", "critic=SPEC")
    run = user_path(plantings or out / "run") if model or role else None
    given = {"out": run, "model": model, "roles": roles, "seed": seed, "concurrency": concurrency, "budget": budget}
    if not overwrite:
        dataset.refuse_to_overwrite(out)
    with interruptible():
        found, left_out = examples.gather_questions(
            _places(sources), test_share, hold_out and hold_out.lower(), seed or 0, limit
        )
        execute = functools.partial(api.execute, redo=redo, progress=True)
        planted, failed = injection_run.plant(found, soft_share, given, execute) if run else ({}, [])
    if failed and not skip_failed:
        said = f"{count(len(failed), 'planting')} failed, so no file is written yet: {failed[0]}"
        print(printable(f"{said}\nThe same command retries, and --skip-failed goes on without."), file=sys.stderr)
        raise typer.Exit(1)
    saved = dataset.save(found, planted, left_out, out)
    print_json(saved) if as_json else draw_examples(console(), saved, run)


def _places(sources: list[str]) -> dict[str, list[str]]:
    """A source can be given more than once."""
    places: dict[str, list[str]] = {}
    for entry in sources:
        for name, place in (pairs([entry], "excam data", "blend=FOLDER") or {}).items():
            places.setdefault(name.lower(), []).append(place)
    return places


@excam.command()
def train(
    examples: Annotated[Path, typer.Argument(metavar="DATA", help="What excam data wrote, or a file of such rows.")],
    out: Adapter,
    base: Base = None,
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="gemma3-27b or phi3-medium.")] = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    """Train a LoRA adapter that reports cultural errors. The same command resumes."""
    from folkways.core.validation import validate
    from folkways.recipes.excam.training.adapter import PRESETS, train_excam
    from folkways.training.settings import TrainingConfig

    with interruptible():
        settings = validate(TrainingConfig, settings_from(PRESETS, preset, base, options), lambda _: "--set")
        card = train_excam(user_path(examples), settings, user_path(out))
    role = shlex.quote(f"excam=local:{user_path(out).absolute()}")
    conclude(card, as_json, f"folkways run excam --set pairs=TEST_FILE --role {role}")
