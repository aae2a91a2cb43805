"""Forms whose keys or choices depend on the case, so that a reply which skips or invents one is asked for again."""

import dataclasses
import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model


def _whole_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


OneToFive = Annotated[Literal[1, 2, 3, 4, 5], BeforeValidator(_whole_number)]
OutOfTen = Annotated[Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], BeforeValidator(_whole_number)]


@functools.cache
def keyed_schema(name: str, fields: tuple[tuple[str, Any], ...]) -> type[BaseModel]:
    """With exactly these keys, each of its type."""
    required: dict[str, Any] = {key: (kind, ...) for key, kind in fields}
    return create_model(name, __config__=ConfigDict(extra="forbid"), **required)


@functools.cache
def one_of(choices: tuple[str, ...] | tuple[int, ...]) -> Any:
    """A choice in another letter case, or a number in quotes, is still that choice."""
    literal: Any = Literal
    known = {str(choice).casefold(): choice for choice in choices}
    return Annotated[literal[choices], BeforeValidator(lambda value: known.get(str(value).strip().casefold(), value))]


@functools.cache
def some_of(choices: tuple[str, ...] | tuple[int, ...]) -> Any:
    listed: Any = list
    return Annotated[listed[one_of(choices)], Field(max_length=len(choices))]


SLOT = regex.compile(r"\{[^{}]+\}")


@dataclass(frozen=True)
class RejectedDraft:
    """A draft that was sent back, and why."""

    draft: BaseModel
    problems: Mapping[str, str]
    # Where a critic graded it.
    scores: Mapping[str, int] = dataclasses.field(default_factory=dict)


class StructuredOutput(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)


def list_length(fewest: int, most: int) -> Any:
    """The schema guides decoding. A wrong count is left to the audit, which sends it back with the other faults."""
    return Field(json_schema_extra={"minItems": fewest, "maxItems": most})


def structure_problems(form: BaseModel, within: str = "") -> Iterator[str]:
    """Lists of the wrong length, empty texts and unfilled slots, at any depth."""
    for name, field in type(form).model_fields.items():
        value, bounds = getattr(form, name), field.json_schema_extra
        if isinstance(bounds, dict) and not int(str(bounds["minItems"])) <= len(value) <= int(str(bounds["maxItems"])):
            yield f"'{name}'{within} has {len(value)} entries, and needs {bounds['minItems']} to {bounds['maxItems']}."
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            if isinstance(item, BaseModel):
                whose = f"{name.removesuffix('s')} {number}" if isinstance(value, list) else name
                yield from structure_problems(item, f" of {whose}")
            elif isinstance(item, str) and not regex.search(r"\p{L}", item):
                yield f"'{name}'{within} has an empty text."
            elif isinstance(item, str) and (slot := SLOT.search(item)):
                yield f"'{name}'{within} still has the slot {slot[0]}. Fill it in."


def named_problems(**found: Sequence[str]) -> dict[str, str]:
    return {name: " ".join(dict.fromkeys(feedback)) for name, feedback in found.items() if feedback}
