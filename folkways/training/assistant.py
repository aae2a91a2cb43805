"""`folkways train`: fine-tunes an assistant on chats, on preference pairs, or on a curriculum's own text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.validation import Filter, changed_fields, validate
from folkways.knowledge.curricula import read_curriculum
from folkways.knowledge.training_examples import PreferencePair, questions_of, read_examples
from folkways.training.settings import PREFERENCE_RATE, TrainingConfig
from folkways.training.train import train


class _DataOptions(FileOptions):
    """The options for reading the data. All but the encoding are for a curriculum."""

    where: Filter = Field(default_factory=dict)
    without: Filter = Field(default_factory=dict)


def train_assistant(data: Path, values: Mapping[str, Any], out: Path, *, raw: bool, own_rate: bool) -> dict[str, Any]:
    """Trains an adapter in `out` on the examples in `data`, and returns its card. It raises what `train` does.

    Args:
        values: The fields of a `TrainingConfig`, and the options for reading the data.
        raw: Whether `data` is a curriculum, whose text is learnt as it is.
        own_rate: Whether the user set the rate. If not, preference pairs get a lower one, even under a preset.
    """
    for_data = {key: value for key, value in values.items() if key in _DataOptions.model_fields}
    options = validate(_DataOptions, for_data, lambda _: "--set")
    settings = validate(TrainingConfig, {key: values[key] for key in values if key not in for_data}, lambda _: "--set")
    if raw:
        outcomes = read_curriculum([str(data)], options, options.where, options.without).outcomes
        texts = ["\n".join(filter(None, (outcome.text, outcome.standard))) for outcome in outcomes]
        return train(texts, settings, out, {"task": "text"}, questions_of(texts))
    if names := changed_fields(options, ("sheet", "columns", "where", "without")):
        raise ConfigError(f"--set {names[0]} is for a curriculum. Add --raw, or choose the rows when you export them.")
    examples = read_examples(data, options.encoding)
    task = "preference" if isinstance(examples[0], PreferencePair) else "chat"
    if task == "preference" and not own_rate:
        settings = settings.model_copy(update={"rate": PREFERENCE_RATE})
    return train(examples, settings, out, {"task": task}, questions_of(examples))
