"""`excam data` and `excam train`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from folkways import api
from folkways.cli.flags import pairs
from folkways.cli.launch import Budget, Concurrency, Redo, Seed, interruptible
from folkways.cli.output import Json, print_json
from folkways.cli.train import Adapter, Base, Options, conclude, settings_from
from folkways.text import count, printable, user_path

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
    from folkways.simulations.recipes.excam import examples, saving

    places: dict[str, list[str]] = {}
    for name, place in (
        pair for entry in sources for pair in (pairs([entry], "excam data", "blend=FOLDER") or {}).items()
    ):
        places.setdefault(name.lower(), []).append(place)
    out, hold_out = user_path(out), hold_out and hold_out.lower()
    run = user_path(plantings or out / "run") if model or role else None
    if not overwrite:
        saving.refuse_to_overwrite(out)
    with interruptible():
        found, left_out = examples.gather(places, test_share, hold_out, seed or 0, limit)
        wanted = [each for each in found if not each.question.wrong or each.luck("soft") < soft_share]
        given = {
            "model": model,
            "roles": pairs(role, "--role", "critic=SPEC"),
            "seed": seed,
            "concurrency": concurrency,
            "budget": budget,
        }
        planted = _plant(wanted, given | {"out": run}, redo, skip_failed) if run and wanted else {}
    saved = saving.save(found, planted, left_out, out)
    for split in (split for split in saving.SPLITS if not saved[split]):
        print(f"Warning: {split}.jsonl is empty. See which questions were left out.", file=sys.stderr)
    print_json(saved) if as_json else _print_data(saved, run)


def _plant(wanted: list[Any], given: dict[str, Any], redo: bool, skip_failed: bool) -> dict[str, Any]:
    from folkways.simulations.config import load_config
    from folkways.simulations.recipes.excam.planting import planting_recipe

    print(f"Planting errors in {count(len(wanted), 'pair')}, at 2 to 8 calls each.", file=sys.stderr)
    run = api.execute(load_config(planting_recipe(wanted), given, flags=True), redo=redo, progress=True)
    rows = run.sql("SELECT case_id, status, reason, output FROM episodes ORDER BY case_id")
    if not skip_failed and (failed := [row["reason"] for row in rows if row["status"] == "failed"]):
        said = f"{count(len(failed), 'planting')} failed, so no file is written yet: {failed[0]}"
        print(printable(f"{said}\nThe same command retries, and --skip-failed goes on without."), file=sys.stderr)
        raise typer.Exit(1)
    return {row["case_id"]: row["output"] for row in rows if row["status"] == "done"}


def _print_data(saved: dict[str, Any], run: Path | None) -> None:
    from folkways.viewer.tables import Table
    from folkways.viewer.terminal import console, draw

    rows = [
        [
            row["source"],
            *(" + ".join(f"{n:,}" for n in row[split].values()) for split in ("train", "test")),
            "" if row["output_alone"] is None else f"{row['output_alone']:z.2f}",
            ", ".join(f"{n:,} {why.replace('_', ' ')}" for why, n in row["left_out"].items()),
        ]
        for row in saved["sources"]
    ]
    notes = [f"{saved['train']:,} rows to train on, and {saved['test']:,} to test on."]
    notes.append("Output alone: the scaled accuracy that a judge could get by remembering outputs. Chance is 0.")
    if run is None:
        notes.append("No --model was named, so there is no soft negative, and no minor error.")
    elif run.exists():
        notes.append(f"For the plantings that were rejected, and why: folkways report {shlex.quote(str(run))}")
    draw(
        console(),
        Table(
            "Rows: gold + hard + soft", ["Source", "Train", "Test", "Output alone", "Questions left out"], rows, notes
        ),
    )
    if saved["train"]:
        print(printable(f"Next: folkways excam train {shlex.quote(saved['out'])} --preset phi3-medium --out ADAPTER"))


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
    from folkways.training.excam import train_excam
    from folkways.training.settings import PRESETS, Settings
    from folkways.validation import validate

    with interruptible():
        settings = validate(Settings, settings_from(PRESETS, preset, base, options), lambda _: "--set")
        card = train_excam(user_path(examples), settings, user_path(out))
    role = shlex.quote(f"excam=local:{user_path(out).absolute()}")
    conclude(card, as_json, f"folkways run excam --set pairs=TEST_FILE --role {role}")
