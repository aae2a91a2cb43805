"""JSON schemas for structured replies, and parsing such a reply."""

import functools
import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from folkways.core.text import repair_surrogates

T = TypeVar("T", bound=BaseModel)

_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_OBJECT = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)


class OutputParseError(ValueError):
    """A reply does not fit its schema. The message is written for the model, which is shown it and asked again."""


@functools.cache
def schema_of(form: type[BaseModel]) -> dict[str, Any]:
    """The JSON schema in the strict dialect: every key required, no other allowed, no defaults."""
    schema = form.model_json_schema()
    for node in (schema, *schema.get("$defs", {}).values()):
        node.pop("description", None)
        node.update(required=list(node["properties"]), additionalProperties=False)
        for field in node["properties"].values():
            field.pop("default", None)
            field.pop("title", None)
    return schema


def parse(text: str, form: type[T]) -> T:
    """Read a reply as `form`. Prose or a code fence around the object is fine, but broken JSON is never repaired.

    Raises:
        OutputParseError: The reply holds no object that fits, or several that differ.
    """
    candidates = _json_objects(_INVISIBLE.sub("", text))
    if not candidates:
        raise OutputParseError("it holds no complete JSON object")
    answers, problem = [], ""
    for candidate in candidates:
        try:
            answers.append(form.model_validate(candidate))
        except ValidationError as error:
            problem = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    # Any of several could be a draft, or a verdict that the transcript planted and the judge quoted.
    if answers and (problem or any(answer != answers[0] for answer in answers)):
        raise OutputParseError("it holds more than one JSON object")
    if not answers:
        raise OutputParseError(problem)
    return answers[0]


def _json_objects(text: str) -> list[Any]:
    objects, position = [], 0
    while start := _OBJECT.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
            objects.append(_normalised(value))
        except (ValueError, RecursionError):
            # Looking further would find objects quoted inside this one.
            raise OutputParseError("its JSON is not valid; escape any double quote inside a string") from None
    return objects


def _normalised(value: Any) -> Any:
    if isinstance(value, dict):
        return {repair_surrogates(key).strip().lower(): _normalised(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_normalised(item) for item in value]
    return repair_surrogates(value) if isinstance(value, str) else value
