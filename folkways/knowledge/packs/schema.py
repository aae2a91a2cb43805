"""The rows of a pack's tables."""

import abc
import ast
import contextlib
import functools
import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, field_validator

from folkways.core.files.headers import ColumnSpec
from folkways.core.hashing import digest
from folkways.core.records import FrozenModel
from folkways.knowledge.languages import code_for
from folkways.knowledge.scenarios import Text, Texts
from folkways.knowledge.words import folded

# In the column `region`, for an entry that holds in all of them.
EVERYWHERE = "all"
NO_SOURCE = "no source given"
# Domains: of the openers that any domain's histories use, and of the shipped queries.
EVERYDAY, HEALTH = "everyday", "health"


def _cell_list(value: Any, *, commas: bool) -> Any:
    if not isinstance(value, str):
        return value
    if value.startswith("["):
        with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return list(ast.literal_eval(value))
    separators = "[,，、]" if commas and not re.search("[;；\n]", value) else "[;；\n]"
    return [part for part in re.split(separators, value) if part.strip()]


def _yes_or_no(value: Any) -> Any:
    word = str(value).casefold()
    if word not in (*_YES, *_NO):
        raise ValueError("should be yes or no")
    return word in _YES


_YES, _NO = ("yes", "y", "true", "1", "x", "✓"), ("no", "n", "false", "0", "-")
_SPLIT_NAMES = BeforeValidator(functools.partial(_cell_list, commas=True))
_LOWER = BeforeValidator(lambda value: str(value).lower())
Names = Annotated[tuple[Text, ...], _SPLIT_NAMES]
Sentences = Annotated[tuple[Text, ...], BeforeValidator(functools.partial(_cell_list, commas=False))]


class PackRow(FrozenModel):
    """The base of each table's rows.

    Attributes:
        aliases: From another name that a column goes by to the field's.
        place: The file and row, for messages.
    """

    aliases: ClassVar[dict[str, str]] = {}

    source: Text = NO_SOURCE
    place: str = Field(default="", exclude=True)

    @classmethod
    @functools.cache
    def columns(cls) -> ColumnSpec:
        """The columns of this type's table, with `contested` and `source` last."""
        fields = {name: field for name, field in cls.model_fields.items() if not field.exclude}
        required = tuple(name for name, field in fields.items() if field.is_required())
        optional = sorted((name for name in fields if name not in required), key=("contested", "source").__contains__)
        return ColumnSpec(required, tuple(optional), cls.aliases, closed=True)

    @functools.cached_property
    def hash(self) -> str:
        return digest(self.model_dump(mode="json", exclude_defaults=True))


class Region(PackRow):
    """A region's other names.

    Attributes:
        names: What data sets call it and its people.
    """

    region: Text
    names: Names = ()


class Identity(PackRow):
    """A community of a region, from which personas are made: one for each of its ages and genders.

    Attributes:
        groups: The wider groups that it belongs to, whose entries also apply to it.
        labels: Words by which its members could name it.
    """

    region: Text
    identity: Text
    language: Text
    groups: Names = ()
    labels: Names = ()
    description: str = ""
    ages: Annotated[Texts, _SPLIT_NAMES] = ("18-34", "35-54", "55+")
    genders: Annotated[Texts, _SPLIT_NAMES] = ("woman", "man")

    @field_validator("language")
    @classmethod
    def _as_code(cls, name: str) -> str:
        return code_for(name)

    @property
    def identifying_words(self) -> tuple[str, ...]:
        """The words that would give the identity away: its labels, or else its name and groups."""
        return self.labels or tuple(dict.fromkeys((self.identity, *self.groups)))


class ScopedRow(PackRow):
    """Knowledge about a region, or about the identities and groups in it that `applies_to` names."""

    aliases: ClassVar[dict[str, str]] = {"country": "region"} | dict.fromkeys(
        ("subgroup", "subgroups", "group", "groups", "identity", "identities"), "applies_to"
    )

    region: Text
    applies_to: Names = ()
    contested: Annotated[bool, BeforeValidator(_yes_or_no)] = False

    @field_validator("applies_to")
    @classmethod
    def _all_is_the_region(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return () if [name.casefold() for name in names] == [EVERYWHERE] else names

    @property
    @abc.abstractmethod
    def statement(self) -> str:
        """The entry as a model reads it."""

    @property
    def searchable(self) -> str:
        """The text that retrieval matches a query against."""
        return " ".join((*self.applies_to, self.statement))


class Value(ScopedRow):
    """Something that a community holds dear, on which its norms rest."""

    value: Text
    meaning: str = ""

    @property
    def statement(self) -> str:
        return f"{self.value}: {self.meaning}" if self.meaning else self.value


class Norm(ScopedRow):
    """A practice or a way of speaking that some members keep.

    Attributes:
        values: The names of the values that it rests on.
        cues: Ways in which it shows, without naming the group.
    """

    norm: Text
    kind: Annotated[Literal["practice", "communication"], _LOWER] = "practice"
    values: Names = ()
    cues: Sentences = ()

    @property
    def statement(self) -> str:
        cues = "; ".join(cue.rstrip(".") for cue in self.cues)
        return f"{self.norm} It can show like this: {cues}." if cues else self.norm


class Taboo(ScopedRow):
    """An action that gives offence, and why."""

    category: str = ""
    action: Text
    explanation: Text

    @property
    def statement(self) -> str:
        return f"{self.action.rstrip('.')}: {self.explanation}"

    @property
    def searchable(self) -> str:
        return f"{self.category} {super().searchable}"


class Passage(ScopedRow):
    """A short text of background knowledge."""

    aliases: ClassVar[dict[str, str]] = ScopedRow.aliases | dict.fromkeys(("passage", "content", "contents"), "text")

    title: str = ""
    text: Text

    @property
    def statement(self) -> str:
        return f"{self.title}: {self.text}" if self.title else self.text


class Template(PackRow):
    """A situation with {slots}, which is written into a scenario for each persona."""

    aliases: ClassVar[dict[str, str]] = {"template": "text"}

    domain: Text
    subdomain: Text
    text: Text


def written_templates(outputs: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """The templates that a model wrote, each once: two topics can give the same one, which a pack refuses."""
    return list({folded(row["text"]): row for output in outputs for row in output["templates"]}.values())


class Style(PackRow):
    """A way for the simulated person to open a phase of the chat, or to react to a reply."""

    pool: Annotated[Literal["opening", "reaction"], _LOWER]
    text: Text


class Opener(PackRow):
    """A reason to start one of a persona's earlier chats."""

    aliases: ClassVar[dict[str, str]] = {"opener": "text"}

    domain: Annotated[Text, _LOWER]
    text: Text


class Query(PackRow):
    """A question that each persona asks after its earlier chats."""

    # In iCliniq's files `question` is only a title, so `question_text` comes first.
    aliases: ClassVar[dict[str, str]] = dict.fromkeys(("question_text", "question", "query"), "text")

    domain: Annotated[Text, _LOWER] = HEALTH
    topic: Text
    text: Text


TABLES: dict[str, type[PackRow]] = {
    "regions": Region,
    "identities": Identity,
    "values": Value,
    "norms": Norm,
    "taboos": Taboo,
    "passages": Passage,
    "templates": Template,
    "styles": Style,
    "openers": Opener,
    "queries": Query,
}
