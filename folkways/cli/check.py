"""The commands `check model` and `check pack`, and the group that `check judge` joins."""

import asyncio
from typing import Annotated

from typer import Argument, Exit, Typer

from folkways.cli.flags import Json, Repeated, Spec, parse_pairs, set_flag
from folkways.cli.judge import check_judge
from folkways.cli.output import interruptible, print_result

check = Typer(no_args_is_help=True, help="Check an input before money is spent on it.")
check.command("judge")(check_judge)


@check.command("model")
def check_model(
    model: Spec,
    options: Annotated[Repeated, set_flag("A model's setting, such as key_env or max_tokens")] = None,
    as_json: Json = False,
) -> None:
    """Probe roles, schemas, logprobs, the token cap and reasoning, in about 7,000 tokens. Exits 4 on a failure."""
    from folkways.core.validation import validate
    from folkways.models.endpoint_check import check_endpoint
    from folkways.models.resolve import check_requirements, resolve_model
    from folkways.models.spec import ModelSpec
    from folkways.viewer.terminal.console import draw_endpoint_check

    settings = {"retries": 1, **parse_pairs(options, "key_env=MY_KEY"), "model": model}
    with interruptible("Interrupted."):
        spec = validate(ModelSpec, settings, lambda _: "check model")
        check_requirements(spec)
        result = asyncio.run(check_endpoint(resolve_model(spec)))
    print_result(result, draw_endpoint_check, as_json=as_json)
    if not result["passed"]:
        raise Exit(4)


@check.command("pack")
def check_pack(
    packs: Annotated[
        Repeated, Argument(metavar="[PACK]...", help="Folders or files, joined; 'shipped' by default.")
    ] = None,
    options: Annotated[Repeated, set_flag("encoding, sheet or columns")] = None,
    as_json: Json = False,
) -> None:
    """Report orphans, duplicates, identity words in cues and uncovered identities. Exits 4 if there are any."""
    from folkways.cli.pack_tools import inspect_pack
    from folkways.viewer.terminal.packs import draw_pack_check

    result = inspect_pack(packs or (), parse_pairs(options, "encoding=cp949"))
    print_result(result, draw_pack_check, as_json=as_json)
    if result["problems"]:
        raise Exit(4)
