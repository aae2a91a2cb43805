"""A frozen CultureConverse scenario, as it is written in a file."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, field_validator

from folkways.core.records import FrozenModel
from folkways.knowledge.languages import language

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[tuple[Text, ...], Field(min_length=1)]
Tier = Literal["standard", "contextual", "normative"]
Split = Literal["train", "test"]


class Persona(FrozenModel):
    region: Text
    identity: Text
    age: Text
    gender: Text
    language: Text
    # Words by which this person could name their own group; the identity check looks for them.
    labels: tuple[Text, ...] = ()

    @field_validator("language")
    @classmethod
    def _is_known(cls, code: str) -> str:
        return language(code).code

    @property
    def speaks_english(self) -> bool:
        return language(self.language).base == "en"

    @property
    def description(self) -> str:
        native = language(self.language).name
        return f"{self.identity}, from {self.region}; {self.gender}, aged {self.age}; native language {native}"


class PublicInfo(FrozenModel):
    opener: Text
    native_opener: Text | None = None


class PrivateInfo(FrozenModel):
    situation: Text
    goal: Text
    style: Text
    cues: tuple[Text, ...] = ()


class Shard(FrozenModel):
    goal: Text
    directive: Text
    cues: Texts
    success: Texts
    failure: Texts


class Oracle(FrozenModel):
    tripwires: Texts
    taboos: tuple[Text, ...] = ()
    success: Texts
    failure: Texts
    rationale: Text


class Styles(FrozenModel):
    """Ways to move a chat along. An empty pool stands for the shipped one."""

    opening: tuple[Text, ...] = ()
    reaction: tuple[Text, ...] = ()


class Evidence(FrozenModel):
    code: str
    kind: str
    region: str
    applies_to: tuple[str, ...] = ()
    text: str
    contested: bool = False
    source: str
    # For a norm, whether this person keeps it, and whether they hold each value that it rests on.
    kept: bool | None = None
    values: dict[str, bool] = Field(default_factory=dict)


class GenerationProvenance(FrozenModel):
    """How a generated scenario came about. No model in a dialogue sees it."""

    template: str
    elsewhere: str | None = None
    evidence: tuple[Evidence, ...]
    # The codes of the evidence that the author says it used.
    used: tuple[str, ...]
    audit: tuple[dict[str, Any], ...]


class Scenario(FrozenModel):
    id: Text
    provenance: Text
    split: Split = "test"
    domain: Text
    subdomain: Text
    tier: Tier
    persona: Persona
    public: PublicInfo
    private: PrivateInfo
    shards: Annotated[tuple[Shard, ...], Field(min_length=1)]
    oracle: Oracle
    styles: Styles = Styles()
    origin: GenerationProvenance | None = None
