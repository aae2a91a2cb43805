"""COMET's scores for translations. It needs older libraries than we do, so it runs as the user's own command."""

import asyncio
import json
import shutil
import tempfile
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from collections.abc import Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.text import user_path
from folkways.models.base import ModelCallError

_COMMAND = "comet-score"


def require_comet(model: str) -> None:
    """Raises ConfigError if the command, or the model's checkpoint file, is missing."""
    if not shutil.which(_COMMAND):
        raise ConfigError(
            f"Option comet: the command {_COMMAND} is not on the PATH. Install unbabel-comet in an environment of its "
            "own, as with: pipx install unbabel-comet. Or leave the option out, and add it to the finished run later."
        )
    if model.endswith(".ckpt") and not user_path(model).is_file():
        raise ConfigError(f"Option comet: there is no file {model}. Give a .ckpt file, or a hub id.")


async def comet_scores(model: str, sources: Sequence[str], translations: Sequence[str]) -> list[float]:
    """A score for each translation. Each text must be one line. Raises ModelCallError if the command gives none."""
    with tempfile.TemporaryDirectory() as folder:
        source, target, result = (Path(folder, name) for name in ("sources.txt", "translations.txt", "scores.json"))
        for path, lines in ((source, sources), (target, translations)):
            path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        flags = ("-s", source, "-t", target, f"--model={user_path(model)}", "--to_json", result, "--quiet")
        process = await asyncio.create_subprocess_exec(_COMMAND, *flags, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
        try:
            output = (await process.communicate())[0].decode(errors="replace")
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        try:
            (rows,) = json.loads(result.read_bytes()).values()
            return [float(row["COMET"]) for row, _ in zip(rows, sources, strict=True)]
        except (OSError, AttributeError, LookupError, TypeError, ValueError):
            last = " ".join(output.strip().splitlines()[-2:])[-400:]
            raise ModelCallError("comet", f"{_COMMAND} gave no scores (exit {process.returncode}): {last}") from None
