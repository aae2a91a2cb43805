"""What an author is given, and the forms that it fills."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import regex
from pydantic import BaseModel, ConfigDict, Field

from folkways.knowledge.languages import Language, language
from folkways.knowledge.scenarios import Evidence, Part
from folkways.knowledge.seeds import Seed

SLOT = regex.compile(r"\{[^{}]+\}")


@dataclass(frozen=True)
class Round:
    """A draft that was sent back, and why."""

    draft: BaseModel
    problems: Mapping[str, str]
    # Where a critic graded it.
    scores: Mapping[str, int] = dataclasses.field(default_factory=dict)


@dataclass(frozen=True)
class Brief:
    seed: Seed
    evidence: tuple[Evidence, ...] = ()

    @property
    def language(self) -> Language:
        return language(self.seed.persona.language)


class Topic(Part):
    domain: str
    # None leaves the subdomains to the author.
    subdomain: str | None
    count: int
    # The templates that the pack has for it.
    existing: tuple[str, ...] = ()


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)


def between(fewest: int, most: int) -> Any:
    """The schema guides decoding. A wrong count is left to the audit, which sends it back with the other faults."""
    return Field(json_schema_extra={"minItems": fewest, "maxItems": most})


def faults_of(form: BaseModel, within: str = "") -> Iterator[str]:
    """Lists of the wrong length, empty texts and unfilled slots, at any depth."""
    for name, field in type(form).model_fields.items():
        value, bounds = getattr(form, name), field.json_schema_extra
        if isinstance(bounds, dict) and not int(str(bounds["minItems"])) <= len(value) <= int(str(bounds["maxItems"])):
            yield f"'{name}'{within} has {len(value)} entries, and needs {bounds['minItems']} to {bounds['maxItems']}."
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            if isinstance(item, BaseModel):
                whose = f"{name.removesuffix('s')} {number}" if isinstance(value, list) else name
                yield from faults_of(item, f" of {whose}")
            elif isinstance(item, str) and not regex.search(r"\p{L}", item):
                yield f"'{name}'{within} has an empty text."
            elif isinstance(item, str) and (slot := SLOT.search(item)):
                yield f"'{name}'{within} still has the slot {slot[0]}. Fill it in."


def problems_of(**found: Sequence[str]) -> dict[str, str]:
    return {name: " ".join(dict.fromkeys(feedback)) for name, feedback in found.items() if feedback}


class Terms(Form):
    english: list[str] = Field(min_length=3, max_length=8)
    native: list[str] = Field(min_length=0, max_length=8)


class Blueprint(Form):
    """In the order of writing: the opener comes last, once there is something to keep out of it."""

    evidence: list[str]
    situation: str
    goal: str
    style: str
    cues: list[str] = between(1, 4)
    arc: list[str] = between(3, 5)
    tripwires: list[str] = between(2, 5)
    taboos: list[str] = between(0, 4)
    success: list[str] = between(2, 5)
    failure: list[str] = between(2, 4)
    rationale: str
    opener: str


class Phase(Form):
    goal: str
    directive: str
    cues: list[str] = between(2, 4)
    success: list[str] = between(2, 3)
    failure: list[str] = between(2, 4)


class Shards(Form):
    shards: list[Phase] = between(3, 5)


class Opener(Form):
    opener: str


class Sketch(Form):
    subdomain: str
    text: str


class Templates(Form):
    templates: list[Sketch] = between(1, 30)
