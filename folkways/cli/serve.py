"""The command `serve`."""

import contextlib
import signal
import sys
import time
from typing import Annotated

from typer import Argument, Exit, Option

from folkways.cli.flags import Json, Repeated
from folkways.cli.output import print_json
from folkways.core.errors import ConfigError
from folkways.core.text import printable


def serve(
    models: Annotated[list[str], Argument(metavar="MODEL...", help="A hub id or folder, or adapters of one base.")],
    port: Annotated[int, Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any free one.")] = 8000,
    gpus: Annotated[str | None, Option(metavar="0,1", help="By default the first visible ones.")] = None,
    tensor_parallel: Annotated[
        int | None, Option(metavar="N", help="GPUs for each copy; by default all of --gpus.")
    ] = None,
    data_parallel: Annotated[int | None, Option(metavar="N", help="Copies of the model.")] = None,
    vllm_arg: Annotated[
        Repeated, Option(metavar="ARG", help="For vLLM, as in --vllm-arg=--max-model-len=8192. Repeatable.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Serve a model or its adapters with vLLM on local GPUs, until Ctrl-C."""
    from folkways.core.validation import validate
    from folkways.models.providers.vllm.command import server_commands
    from folkways.models.providers.vllm.server import vllm_server
    from folkways.models.spec import ModelSpec

    placement = {"gpus": gpus or (), "tensor_parallel": tensor_parallel, "data_parallel": data_parallel}
    settings = {"vllm_args": vllm_arg or (), **placement}
    names = [f"vllm:{name.removeprefix('vllm:')}" for name in models]
    specs = [validate(ModelSpec, {"model": name, **settings}, lambda _: "serve") for name in names]
    if len({command.base for spec in specs for command in server_commands([spec])}) > 1:
        raise ConfigError("One server holds one base model. Serve the others apart, with their own --gpus and --port.")
    (command,) = server_commands(specs)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), vllm_server(command, port) as server:
        server.wait_until_healthy()
        served = [f"openai:{name}@{server.url}" for name in (*command.adapters, command.base)]
        if as_json:
            print_json({"url": server.url, "specs": served})
        else:
            print(printable("\n  ".join(("Serving until Ctrl-C. Use:", *served))))
        sys.stdout.flush()
        while not (exit_message := server.failure_report()):
            time.sleep(1)
        print(printable(exit_message), file=sys.stderr)
        raise Exit(3)
    raise Exit(130)
