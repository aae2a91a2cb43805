"""`judge` and `check judge`."""

import itertools
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from folkways import api
from folkways.cli.flags import pairs, settings
from folkways.cli.output import Json, print_json
from folkways.cli.report import Folder
from folkways.cli.run import Budget, Concurrency, Redo, conclude, interruptible
from folkways.core.errors import ConfigError
from folkways.core.registry import SCORERS
from folkways.core.text import count, redact, user_path

_EXIT = {"passed": 0, "unchecked": 1, "failed": 4, "inconclusive": 5}
Settings = Annotated[list[str] | None, settings("The model's setting, such as label, key_env or temperature")]


def judge(
    run: Folder,
    model: Annotated[str | None, typer.Option("--with", metavar="SPEC", help="A judge for the run's rubrics.")] = None,
    role: Annotated[
        list[str] | None, typer.Option(metavar="excam=SPEC", help="Or a model that reports cultural errors.")
    ] = None,
    options: Settings = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    redo: Redo = False,
    as_json: Json = False,
) -> None:
    """Add a judge's verdicts to a stored run, repeating no dialogue. The same command resumes."""
    from folkways.simulations.rescore import open_rescore, rescore_config
    from folkways.viewer.terminal.progress import show_progress

    roles = [*(pairs(role, "--role", "excam=local:FOLDER") or {}).items(), *([("judge", model)] if model else [])]
    if len(roles) != 1 or roles[0][0] not in ("judge", *SCORERS):
        others = " or ".join(f"--role {name}=SPEC" for name in SCORERS)
        raise ConfigError(f"Name one judge: --with SPEC for the run's own rubrics, or {others}.")
    with interruptible():
        spec = {**(pairs(options, "--set", "label=second") or {}), "model": roles[0][1]}
        config = rescore_config(user_path(run), roles[0][0], spec, concurrency=concurrency, budget=budget)
        with open_rescore(config, redo) as work, show_progress(work.run_progress):
            api.block_on(work.run())
    conclude(api.Run(config.out), as_json, only=(*config.settings.roles, work.judge))


def check_judge(
    model: Annotated[str, typer.Argument(metavar="SPEC", help="Such as openai:NAME or openai:NAME@URL.")],
    run: Annotated[
        Path | None,
        typer.Option("--run", metavar="RUN", help="Use this run's rubrics and pack, and record the result."),
    ] = None,
    recipe: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose rubrics: cultureconverse (default), ccbench, cucu or excam."),
    ] = None,
    pack: Annotated[
        list[str] | None, typer.Option("--pack", metavar="PACK", help="Also build pairs from this pack. Repeatable.")
    ] = None,
    options: Annotated[
        list[str] | None, settings("The model's setting, such as key_env; or the pack's encoding, sheet or columns")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Pairs from each source: all 55 shipped, and 40 of a pack.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Without --run; runs/check-judge by default.")] = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    as_json: Json = False,
) -> None:
    """Test a judge on replies whose order is known. Exits 4 if it fails, and 5 on too few pairs to tell."""
    from folkways.core.files.tables import FileOptions
    from folkways.core.validation import listed, validate
    from folkways.eval.judge_check.run import JudgeCheck
    from folkways.viewer.tables.judge_checks import judge_check_result, judge_check_tables
    from folkways.viewer.terminal.console import console, draw_tables, plain

    if run and out:
        raise ConfigError("With --run, the check is kept in that run's folder. Leave out --out.")
    given = pairs(options, "--set", "key_env=MY_KEY") or {}
    packs = [*(pack or ()), *listed(given.pop("pack", ""))]
    reading = validate(
        FileOptions, {key: given.pop(key) for key in FileOptions.model_fields if key in given}, lambda _: "--set"
    )
    with interruptible():
        pace = {"out": out, "concurrency": concurrency, "budget": budget}
        exam = JudgeCheck(given | {"model": model}, run and user_path(run), recipe, packs, reading, limit, **pace)
        print(f"Checking on {count(len(exam.trials), 'pair')}, in {count(exam.calls, 'call')}.", file=sys.stderr)
        # Nothing rests on an earlier check's verdicts, and they stay on disk.
        api.execute(exam.config, redo=True, progress=True)
    flags: dict[str, Any] = {"--run": [run], "--recipe": [recipe], "--pack": pack, "--set": options, "--out": [out]}
    flags |= {"--concurrency": [concurrency], "--budget": [budget]}
    typed = [(flag, str(value)) for flag, values in flags.items() for value in values or () if value is not None]
    found = exam.conclude([redact(word) for word in (model, *itertools.chain(*typed))])
    if run:
        api.Run(run).report()
    if as_json:
        print_json(found)
    else:
        draw_tables(screen := console(), judge_check_tables(found))
        for wrong in found["wrong"][:1]:
            command = f"folkways show {shlex.quote(found['folder'])} {wrong['trial']}/{wrong['reply']} --calls"
            screen.print(plain(f"To read one that it misplaced against the flawed reply: {command}"), soft_wrap=True)
        for line in judge_check_result(found):
            screen.print(plain(line, "bold"), soft_wrap=True)
    if code := _EXIT[found["status"]]:
        raise typer.Exit(code)
