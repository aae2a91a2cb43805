"""`train`, and what it shares with `excam train`."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from folkways.cli.flags import pairs, settings
from folkways.cli.output import Json, print_json
from folkways.cli.run import interruptible
from folkways.core.errors import ConfigError, suggest
from folkways.core.text import count, printable, user_path

Adapter = Annotated[Path, typer.Option(metavar="DIR", help="For the adapter.")]
Base = Annotated[str | None, typer.Option(metavar="HUB_ID|FOLDER", help="The model to adapt.")]
Options = Annotated[list[str] | None, settings("Such as epochs, rate or rank")]


def train(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="What export wrote, or a file of such rows.")],
    out: Adapter,
    base: Base = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A paper's settings: cucu or cultureconverse.")
    ] = None,
    raw: Annotated[bool, typer.Option("--raw", help="DATA is a curriculum, whose text is learnt as it is.")] = False,
    options: Options = None,
    as_json: Json = False,
) -> None:
    """Fine-tune an assistant, as a LoRA adapter. The same command resumes."""
    from folkways.training.data import train_assistant
    from folkways.training.settings import PAPERS

    given, own_rate = settings_from(PAPERS, preset, base, options), "rate" in _own(options)
    with interruptible():
        card = train_assistant(user_path(data), given, user_path(out), raw=raw, own_rate=own_rate)
    both = (shlex.quote(f"local:{name}") for name in (card["settings"]["base"], _as_folder(out)))
    conclude(card, as_json, "folkways run benchmark --set data=PATH --assistant {} --assistant {}".format(*both))


def settings_from(
    presets: Mapping[str, dict[str, Any]], preset: str | None, base: str | None, options: list[str] | None
) -> dict[str, Any]:
    if preset and preset not in presets:
        raise ConfigError(f"There is no preset '{preset}'. {suggest(preset, presets)}")
    given = presets.get(preset or "", {}) | (
        {"base": base.removeprefix("local:").removeprefix("vllm:")} if base else {}
    )
    given |= _own(options)
    if "base" not in given:
        having = ", ".join(name for name, own in presets.items() if "base" in own)
        raise ConfigError(f"Name a model with --base HUB_ID{f', or one of --preset {having}' * bool(having)}.")
    return given


def conclude(card: dict[str, Any], as_json: bool, test: str) -> None:
    if as_json:
        print_json(card)
    else:
        result = card["result"]
        print(f"Trained on {count(result['examples'], 'example')} in {count(result['steps'], 'step')}.")
        print(printable(f"To test it: {test}"))


def _own(options: list[str] | None) -> Mapping[str, str]:
    return pairs(options, "--set", "epochs=3") or {}


def _as_folder(out: Path) -> str:
    return str(out) if str(out).startswith(("/", "./", "../", "~")) else f"./{out}"
