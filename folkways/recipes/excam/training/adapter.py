"""Trains ExCAM's adapter on examples as chats, in the very prompt that the judge is given in use."""

from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.yaml_json import read_document
from folkways.core.records import Message
from folkways.core.validation import validate
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import ErrorReport, Exchange, find_span
from folkways.training.settings import TrainingConfig
from folkways.training.train import train

# ExCAM's paper names these models and LoRA. The other settings are ours.
PRESETS: dict[str, dict[str, Any]] = {
    "gemma3-27b": {"base": "google/gemma-3-27b-it", "micro_batch": 1, "recompute": True},
    "phi3-medium": {"base": "microsoft/Phi-3-medium-4k-instruct", "micro_batch": 2, "recompute": True},
}


def train_excam(data: Path, settings: TrainingConfig, out: Path) -> dict[str, Any]:
    """Trains the adapter in the folder `out`, and returns its card. Raises ConfigError for a bad row.

    `data` is a folder that `excam data` wrote, or a file of such rows.
    """
    path = data / "train.jsonl" if data.is_dir() else data
    document = read_document(path)
    if not isinstance(document.data, list) or not document.data:
        raise ConfigError(f"{path} should hold a record for each example, with instruction, output and errors.")
    chats = [_chat(row, document.place((index,))) for index, row in enumerate(document.data)]
    return train(chats, settings, out, {"task": "excam", "prompt": judge.version()})


def _chat(row: Any, place: str) -> tuple[Message, ...]:
    if not isinstance(row, dict):
        raise ConfigError(f"{place} should be a record, with instruction, output and errors.")
    pair = validate(Exchange, {name: row[name] for name in Exchange.model_fields if name in row}, lambda _: place)
    errors = validate(ErrorReport, row, lambda _: place).errors
    for error in errors:
        if not find_span(error.span, getattr(pair, error.side)):
            raise ConfigError(f"{place}: the span '{error.span[:60]}' is not in the {error.side}. Quote it exactly.")
    return *judge.prompt_for(pair), judge.reply_of(errors)
