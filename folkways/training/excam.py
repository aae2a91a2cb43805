"""ExCAM's examples as chats, in the very prompt that the judge is given in use."""

from pathlib import Path
from typing import Any

from folkways.agents.excam import judge
from folkways.agents.excam.reports import Error, Pair, Report, places
from folkways.errors import ConfigError
from folkways.knowledge.files.documents import read_document
from folkways.records import Message
from folkways.training.folder import train
from folkways.training.settings import Settings
from folkways.validation import validate


def train_excam(data: Path, settings: Settings, out: Path) -> dict[str, Any]:
    """`data` is a folder that `excam data` wrote, or a file of such rows."""
    path = data / "train.jsonl" if data.is_dir() else data
    document = read_document(path)
    if not isinstance(document.data, list) or not document.data:
        raise ConfigError(f"{path} should hold a record for each example, with instruction, output and errors.")
    chats = [_chat(row, document.place((index,))) for index, row in enumerate(document.data)]
    return train(chats, settings, out, {"task": "excam", "prompt": judge.version()})


def _chat(row: Any, place: str) -> tuple[Message, ...]:
    if not isinstance(row, dict):
        raise ConfigError(f"{place} should be a record, with instruction, output and errors.")
    pair = validate(Pair, {name: row[name] for name in Pair.model_fields if name in row}, lambda _: place)
    errors: list[Error] = validate(Report, row, lambda _: place).errors
    for error in (error for error in errors if not places(error.span, getattr(pair, error.side))):
        raise ConfigError(f"{place}: the span '{error.span[:60]}' is not in the {error.side}. Quote it exactly.")
    return *judge.prompt_for(pair), judge.reply_of(errors)
