"""Reads a LoRA adapter's metadata from its folder, without loading anything heavy."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError

CONFIG = "adapter_config.json"
# Written by our trainer before its first step.
CARD = "training.json"
# Hashes of the words of the questions that it was trained on.
QUESTIONS = "questions.npz"


@dataclass(frozen=True)
class LoraAdapter:
    """The metadata of a LoRA adapter.

    Attributes:
        base: The hub id or folder of the model that it sits on.
        card: What our trainer recorded. It is empty for an adapter that was trained elsewhere.
    """

    folder: Path
    base: str
    rank: int
    card: dict[str, Any]


def adapter_in(folder: Path | None) -> LoraAdapter | None:
    """The adapter in a folder, if it holds one. Raises ConfigError if that is damaged or its training is unfinished."""
    if folder is None:
        return None
    if not (folder / CONFIG).exists():
        if (folder / CARD).exists():
            raise ConfigError(f"{folder} holds a training that has not finished. The same train command resumes it.")
        return None
    try:
        config = json.loads((folder / CONFIG).read_bytes())
        rank = max(int(config["r"]), *(config.get("rank_pattern") or {}).values(), 1)
        card = dict(json.loads((folder / CARD).read_bytes())) if (folder / CARD).exists() else {}
        return LoraAdapter(folder, config["base_model_name_or_path"].strip(), rank, card)
    except (OSError, AttributeError, LookupError, TypeError, ValueError):
        raise ConfigError(
            f"{folder} is no LoRA adapter, or is damaged: its {CONFIG} must give 'r' and 'base_model_name_or_path'."
        ) from None
