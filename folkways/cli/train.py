"""The command `train`, and what it shares with `excam train`."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from folkways.cli.flags import Json, Repeated, parse_pairs, set_flag
from folkways.cli.output import interruptible, print_json
from folkways.core.errors import ConfigError, suggest
from folkways.core.text import count, printable, user_path

Adapter = Annotated[Path, Option(metavar="DIR", help="For the adapter.")]
Base = Annotated[str | None, Option(metavar="HUB_ID|FOLDER", help="The model to adapt.")]
Options = Annotated[Repeated, set_flag("Such as epochs, rate or rank")]


def train(
    data: Annotated[Path, Argument(metavar="DATA", help="What export wrote, or a file of such rows.")],
    out: Adapter,
    base: Base = None,
    preset: Annotated[str | None, Option(metavar="NAME", help="A paper's settings: cucu or cultureconverse.")] = None,
    raw: Annotated[bool, Option("--raw", help="DATA is a curriculum, whose text is learnt as it is.")] = False,
    options: Options = None,
    as_json: Json = False,
) -> None:
    """Fine-tune an assistant, as a LoRA adapter. The same command resumes."""
    from folkways.training.assistant import train_assistant
    from folkways.training.settings import PRESETS

    overrides = parse_pairs(options, "epochs=3")
    settings = merge_settings(PRESETS, preset, base, overrides)
    with interruptible():
        card = train_assistant(user_path(data), settings, user_path(out), raw=raw, own_rate="rate" in overrides)
    # A bare relative path would be read as a hub id.
    adapter = str(out) if str(out).startswith(("/", "./", "../", "~")) else f"./{out}"
    flags = " ".join("--assistant " + shlex.quote(f"local:{name}") for name in (card["settings"]["base"], adapter))
    print_trained(card, f"folkways run benchmark --set data=PATH {flags}", as_json=as_json)


def merge_settings(
    presets: Mapping[str, Mapping[str, Any]], preset: str | None, base: str | None, overrides: Mapping[str, str]
) -> dict[str, Any]:
    """Lay --base and then --set over a preset. Raises ConfigError for an unknown preset, or with no base model."""
    if preset and preset not in presets:
        raise ConfigError(f"There is no preset '{preset}'. {suggest(preset, presets)}")
    settings = dict(presets[preset]) if preset else {}
    if base:
        settings["base"] = base.removeprefix("local:").removeprefix("vllm:")
    settings |= overrides
    if "base" not in settings:
        with_base = ", ".join(name for name in presets if "base" in presets[name])
        alternative = f", or one of --preset {with_base}" if with_base else ""
        raise ConfigError(f"Name a model with --base HUB_ID{alternative}.")
    return settings


def print_trained(card: dict[str, Any], test_command: str, *, as_json: bool) -> None:
    """Print what an adapter's card says of its training, and the command that tests it."""
    if as_json:
        print_json(card)
    else:
        result = card["result"]
        print(f"Trained on {count(result['examples'], 'example')} in {count(result['steps'], 'step')}.")
        print(printable(f"To test it: {test_command}"))
