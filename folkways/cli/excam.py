"""The commands `excam data` and `excam train`."""

import functools
import shlex
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from folkways import api
from folkways.cli.flags import Budget, Concurrency, Json, Redo, Repeated, Seed, parse_pairs
from folkways.cli.output import interruptible, print_result
from folkways.cli.train import Adapter, Base, Options, merge_settings, print_trained
from folkways.core.text import count, printable, user_path

excam = Typer(no_args_is_help=True, help="Build training data for the cultural-error judge, and train it.")


@excam.command()
def data(
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE=PLACE...",
            help="blend, culturalbench, click, kornat, include, normad, globalopinionqa, epic, calmqa, nativqa or "
            "mango, and a file, a folder or hub:ID.",
        ),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="For train.jsonl and test.jsonl.")],
    model: Annotated[str | None, Option(metavar="SPEC", help="Plants soft negatives; else there are none.")] = None,
    role: Annotated[Repeated, Option(metavar="ROLE=SPEC", help="The author or the critic.")] = None,
    plantings: Annotated[
        Path | None, Option(metavar="DIR", help="Their run folder, which builds can share; OUT/run by default.")
    ] = None,
    skip_failed: Annotated[bool, Option("--skip-failed", help="Go on without plantings that failed.")] = False,
    soft_share: Annotated[float, Option(min=0, max=1, help="Of the questions that have wrong options.")] = 0.5,
    test_share: Annotated[float, Option(min=0, max=1, help="Of the questions.")] = 0.2,
    hold_out: Annotated[str | None, Option(metavar="SOURCE", help="Test on this, and train on the rest.")] = None,
    limit: Annotated[int | None, Option(metavar="N", min=1, help="Questions from each source.")] = None,
    seed: Seed = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    redo: Redo = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the files of an earlier build.")] = False,
    as_json: Json = False,
) -> None:
    """Build balanced training and test sets from public benchmarks. The same command resumes."""
    from folkways.recipes.excam.training import dataset, examples, injection_run
    from folkways.recipes.excam.training.terminal import draw_examples

    out = user_path(out)
    roles = parse_pairs(role, "critic=SPEC", "--role") or None
    run = user_path(plantings or out / "run") if model or role else None
    config = {"out": run, "model": model, "roles": roles, "seed": seed, "concurrency": concurrency, "budget": budget}
    if not overwrite:
        dataset.refuse_to_overwrite(out)
    with interruptible():
        held_out = hold_out and hold_out.lower()
        questions, left_out = examples.gather_questions(_parse_sources(sources), test_share, held_out, seed or 0, limit)
        execute = functools.partial(api.execute, redo=redo, progress=True)
        planted, failed = injection_run.plant(questions, soft_share, config, execute) if run else ({}, [])
    if failed and not skip_failed:
        problem = f"{count(len(failed), 'planting')} failed, so no file is written yet: {failed[0]}"
        print(printable(f"{problem}\nThe same command retries, and --skip-failed goes on without."), file=sys.stderr)
        raise Exit(1)
    print_result(dataset.save(questions, planted, left_out, out), draw_examples, run, as_json=as_json)


def _parse_sources(entries: list[str]) -> dict[str, list[str]]:
    """By source, the places to read it from. A source can be given more than once."""
    places: dict[str, list[str]] = {}
    for entry in entries:
        for name, place in parse_pairs([entry], "blend=FOLDER", "excam data").items():
            places.setdefault(name.lower(), []).append(place)
    return places


@excam.command()
def train(
    examples: Annotated[Path, Argument(metavar="DATA", help="What excam data wrote, or a file of such rows.")],
    out: Adapter,
    base: Base = None,
    preset: Annotated[str | None, Option(metavar="NAME", help="gemma3-27b or phi3-medium.")] = None,
    options: Options = None,
    as_json: Json = False,
) -> None:
    """Train a LoRA adapter that reports cultural errors. The same command resumes."""
    from folkways.core.validation import validate
    from folkways.recipes.excam.training.adapter import PRESETS, train_excam
    from folkways.training.settings import TrainingConfig

    with interruptible():
        settings = merge_settings(PRESETS, preset, base, parse_pairs(options, "epochs=3"))
        card = train_excam(user_path(examples), validate(TrainingConfig, settings, lambda _: "--set"), user_path(out))
    role = shlex.quote(f"excam=local:{user_path(out).absolute()}")
    print_trained(card, f"folkways run excam --set pairs=TEST_FILE --role {role}", as_json=as_json)
