"""Validation of what users wrote, with errors that give the place and the fix."""

import inspect
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from folkways.core.errors import ConfigError, suggest

M = TypeVar("M", bound=BaseModel)
# A path of keys and list indexes within nested data.
Location = tuple[int | str, ...]

_MAX_SHOWN = 8
_MESSAGES = {
    "missing": "is missing. Add it.",
    "model_type": "should be a mapping of 'key: value' lines.",
    "dict_type": "should be a mapping of 'key: value' lines.",
    "tuple_type": "should be a list.",
    "string_type": "should be text. Put it in quotes.",
    "string_too_short": "is empty. Fill it in.",
    "too_short": "needs at least one entry.",
}


def validate(model: type[M], data: Any, place: Callable[[Location], str]) -> M:
    """Builds `model` from a user's data. `place` turns a path within `data` into words, such as a file and line.

    Raises:
        ConfigError: With a line for each of the first few problems.
    """
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # Values are never quoted below: a misplaced API key must not reach a log.
        problems = error.errors()
    parents = {problem["loc"][:n] for problem in problems for n in range(len(problem["loc"]))}
    lines = []
    # A misspelt key comes first, since it explains the "missing" beside it.
    for problem in sorted(problems, key=lambda problem: problem["type"] != "extra_forbidden"):
        location = problem["loc"]
        name = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        if problem["type"] == "extra_forbidden":
            advice = f"unknown key '{name}'. {suggest(str(location[-1]), _keys(model, location[:-1]))}"
        elif location in parents:
            continue
        else:
            message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
            kind = "string_too_short" if problem["input"] is None else problem["type"]
            advice = f"{repr(name) if name else 'this'} {_MESSAGES.get(kind, message + '.')}"
        lines.append(f"{place(location)}: {advice}")
    if len(lines) > _MAX_SHOWN:
        lines[_MAX_SHOWN:] = [f"... and {len(lines) - _MAX_SHOWN} more."]
    raise ConfigError("\n".join(lines))


def split_list(value: Any) -> Any:
    """Splits a flag's "a,b" into a list. In a list, paths become text. Any other value is left for validation."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return [os.fspath(item) if isinstance(item, Path) else item for item in value] if isinstance(value, list) else value


def split_pairs(value: Any) -> Any:
    """Splits a flag's "a:b,c:d" into a mapping. Any other value is left for validation."""
    if not isinstance(value, str):
        return value
    if not all(":" in part for part in split_list(value)):
        raise ValueError("should be pairs joined by ':', with commas between them, as in a:b,c:d")
    return {key.strip(): item.strip() for key, _, item in (part.partition(":") for part in split_list(value))}


def _filter(value: Any) -> Any:
    """Splits a flag's "a:x|y,b:z" into values by column. A column that is named twice takes the values of both."""
    if isinstance(value, dict):
        return {name: values if isinstance(values, list) else str(values).split("|") for name, values in value.items()}
    if not isinstance(value, str):
        return value
    by_column: dict[str, list[str]] = {}
    for part in split_list(value):
        for name, values in split_pairs(part).items():
            by_column.setdefault(name.casefold(), []).extend(values.split("|"))
    return by_column


Names = Annotated[tuple[str, ...], BeforeValidator(split_list)]
Filter = Annotated[dict[str, tuple[str, ...]], BeforeValidator(_filter)]
Positive = Annotated[int, Field(ge=1)]
# For options that multiply a run's work. Each limit is far above real use, and stops a slip of the finger.
Replicates = Annotated[Positive, Field(le=10_000)]
Repeats = Annotated[int, Field(ge=0, le=100)]
UpTo100 = Annotated[Positive, Field(le=100)]
UpTo1000 = Annotated[Positive, Field(le=1000)]


def changed_fields(model: BaseModel, names: Iterable[str]) -> list[str]:
    """The fields among `names` whose values differ from their defaults."""
    fields = type(model).model_fields
    return [name for name in names if getattr(model, name) != fields[name].get_default(call_default_factory=True)]


def _keys(model: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    """The keys that are allowed at a location within the model."""
    for part in location:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_in(model.model_fields[part].annotation) or model
    return [name for name, field in model.model_fields.items() if not field.exclude]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


class ListFields:
    """A base for dataclasses that users fill in. One text in a `Sequence` field would be read as its letters."""

    def __post_init__(self) -> None:
        for name, kind in inspect.get_annotations(type(self)).items():
            value = getattr(self, name)
            if getattr(kind, "__origin__", None) is Sequence and (
                isinstance(value, str) or not isinstance(value, Iterable)
            ):
                raise TypeError(f"{type(self).__name__}.{name} should be a list. Put [ ] around a single one")
