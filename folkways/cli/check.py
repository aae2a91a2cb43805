"""`check model`, `check judge` and `check pack`."""

import asyncio
from typing import Annotated

import typer

from folkways.cli.flags import pairs, settings
from folkways.cli.judge import check_judge
from folkways.cli.output import Json, print_json
from folkways.cli.run import interruptible

check = typer.Typer(no_args_is_help=True, help="Check an input before money is spent on it.")
check.command("judge")(check_judge)


@check.command("model")
def check_model(
    model: Annotated[str, typer.Argument(metavar="SPEC", help="Such as openai:NAME or openai:NAME@URL.")],
    options: Annotated[list[str] | None, settings("A model's setting, such as key_env or max_tokens")] = None,
    as_json: Json = False,
) -> None:
    """Probe roles, schemas, logprobs, the token cap and reasoning, in about 7,000 tokens. Exits 4 on a failure."""
    from folkways.core.validation import validate
    from folkways.models.endpoint_check import check_endpoint
    from folkways.models.resolve import check_requirements, resolve_model
    from folkways.models.spec import ModelSpec
    from folkways.viewer.terminal.console import console, draw_endpoint_check

    given = {"retries": 1, **(pairs(options, "--set", "key_env=MY_KEY") or {}), "model": model}
    with interruptible("Interrupted."):
        spec = validate(ModelSpec, given, lambda _: "check model")
        check_requirements(spec)
        found = asyncio.run(check_endpoint(resolve_model(spec)))
    if as_json:
        print_json(found)
    else:
        draw_endpoint_check(console(), found)
    if not found["passed"]:
        raise typer.Exit(4)


@check.command("pack")
def check_pack(
    packs: Annotated[
        list[str] | None, typer.Argument(metavar="[PACK]...", help="Folders or files, joined; 'shipped' by default.")
    ] = None,
    options: Annotated[list[str] | None, settings("encoding, sheet or columns")] = None,
    as_json: Json = False,
) -> None:
    """Report orphans, duplicates, identity words in cues and uncovered identities. Exits 4 if there are any."""
    from folkways.cli.pack_tools import inspect_pack
    from folkways.viewer.terminal.console import console
    from folkways.viewer.terminal.packs import draw_check

    found = inspect_pack(packs or (), pairs(options, "--set", "encoding=cp949") or {})
    if as_json:
        print_json(found)
    else:
        draw_check(console(), found)
    if found["problems"]:
        raise typer.Exit(4)
