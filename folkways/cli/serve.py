"""`serve`."""

import contextlib
import signal
import sys
import time
from typing import Annotated

import typer

from folkways.cli.output import Json, print_json
from folkways.core.errors import ConfigError
from folkways.core.text import printable


def serve(
    models: Annotated[
        list[str], typer.Argument(metavar="MODEL...", help="A hub id or folder, or adapters of one base.")
    ],
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any free one.")] = 8000,
    gpus: Annotated[str | None, typer.Option(metavar="0,1", help="By default the first visible ones.")] = None,
    tensor_parallel: Annotated[
        int | None, typer.Option(metavar="N", help="GPUs for each copy; by default all of --gpus.")
    ] = None,
    data_parallel: Annotated[int | None, typer.Option(metavar="N", help="Copies of the model.")] = None,
    vllm_arg: Annotated[
        list[str] | None,
        typer.Option(metavar="ARG", help="For vLLM, as in --vllm-arg=--max-model-len=8192. Repeatable."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Serve a model or its adapters with vLLM on local GPUs, until Ctrl-C."""
    from folkways.core.validation import validate
    from folkways.models.providers.vllm.command import server_commands
    from folkways.models.providers.vllm.server import vllm_server
    from folkways.models.spec import ModelSpec

    placing = {"gpus": gpus or (), "tensor_parallel": tensor_parallel, "data_parallel": data_parallel}
    given = ({"model": f"vllm:{name.removeprefix('vllm:')}", "vllm_args": vllm_arg or (), **placing} for name in models)
    specs = [validate(ModelSpec, each, lambda _: "serve") for each in given]
    if len({launch.base for spec in specs for launch in server_commands([spec])}) > 1:
        raise ConfigError("One server holds one base model. Serve the others apart, with their own --gpus and --port.")
    (launch,) = server_commands(specs)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), vllm_server(launch, port) as server:
        server.wait_until_healthy()
        names = [f"openai:{name}@{server.url}" for name in (*launch.adapters, launch.base)]
        if as_json:
            print_json({"url": server.url, "specs": names})
        else:
            print(printable("\n  ".join(("Serving until Ctrl-C. Use:", *names))))
        sys.stdout.flush()
        while not (said := server.death()):
            time.sleep(1)
        print(printable(said), file=sys.stderr)
        raise typer.Exit(3)
    raise typer.Exit(130)
