"""An assistant's examples: chats, preference pairs, or a curriculum's own text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.validation import Filter, changed, validate
from folkways.knowledge.curricula import read_curriculum
from folkways.knowledge.training_examples import Example, PreferencePair, questions_of, read_examples
from folkways.training.checkpoints import train
from folkways.training.settings import PREFERENCE_RATE, TrainingConfig


class _DataOptions(FileOptions):
    where: Filter = Field(default_factory=dict)
    without: Filter = Field(default_factory=dict)


def train_assistant(data: Path, given: Mapping[str, Any], out: Path, *, raw: bool, own_rate: bool) -> dict[str, Any]:
    """`given` has the settings, and the options for reading a curriculum. A preset's rate is not the user's own."""
    own = {key: value for key, value in given.items() if key not in _DataOptions.model_fields}
    rows = validate(_DataOptions, {key: given[key] for key in given.keys() - own.keys()}, lambda _: "--set")
    settings = validate(TrainingConfig, own, lambda _: "--set")
    examples: list[Example]
    if raw:
        outcomes = read_curriculum([str(data)], rows, rows.where, rows.without).outcomes
        examples, task = ["\n".join(filter(None, (each.text, each.standard))) for each in outcomes], "text"
    else:
        for name in changed(rows, ("sheet", "columns", "where", "without")):
            raise ConfigError(f"--set {name} is for a curriculum. Add --raw, or choose the rows when you export them.")
        examples = read_examples(data, rows.encoding)
        task = "preference" if isinstance(examples[0], PreferencePair) else "chat"
    if task == "preference" and not own_rate:
        settings = settings.model_copy(update={"rate": PREFERENCE_RATE})
    return train(examples, settings, out, {"task": task}, questions_of(examples))
