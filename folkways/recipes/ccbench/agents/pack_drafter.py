"""Drafts a pack: a culture from a user's profile of it, and openers and queries for a new domain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import regex
from pydantic import BeforeValidator

from folkways.agents import prompting
from folkways.agents.critic import Judgement, review
from folkways.agents.schemas import RejectedDraft, StructuredOutput, list_length, named_problems, structure_problems
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.core.records import FrozenModel
from folkways.knowledge.languages import code_for
from folkways.knowledge.words import folded, is_quoted, near_duplicates
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.personas import identity_words

PROMPTS = (
    *(f"ccbench/{part}{step}" for part in ("profile", "domain") for step in ("_method", "_draft", "_review")),
    "authoring/revise",
    "authoring/review",
)


class CultureProfile(FrozenModel):
    """A user's description of a culture, with the name of its file."""

    file: str
    domain: str
    text: str


class DomainRequest(FrozenModel):
    """A domain that needs openers and queries."""

    domain: str


class ValueDraft(StructuredOutput):
    """One value of a culture."""

    value: str
    meaning: str


class NormDraft(StructuredOutput):
    """One norm, with the words of the profile that it rests on."""

    quote: str
    norm: str
    kind: Annotated[Literal["practice", "communication"], BeforeValidator(lambda kind: str(kind).strip().lower())]
    values: list[str] = list_length(1, 3)
    cues: list[str] = list_length(1, 3)
    contested: bool


class CultureDraft(StructuredOutput):
    """A culture's identity, values and norms."""

    culture: str
    region: str
    language: str
    labels: list[str] = list_length(1, 40)
    description: str
    values: list[ValueDraft] = list_length(2, 20)
    norms: list[NormDraft] = list_length(2, 25)


class TopicDraft(StructuredOutput):
    """One topic of a domain, with its queries."""

    topic: str
    queries: list[str] = list_length(3, 5)


class DomainDraft(StructuredOutput):
    """A domain's openers, for histories, and its queries."""

    openers: list[str] = list_length(6, 12)
    topics: list[TopicDraft] = list_length(6, 12)


@dataclass(frozen=True)
class CultureDrafter:
    """Writes, checks and reviews the draft of one culture."""

    author: RoleClient
    critic: RoleClient
    profile: CultureProfile

    async def write(self, rounds: Sequence[RejectedDraft]) -> CultureDraft:
        method = prompting.system("ccbench/profile_method", case=self.profile)
        return await write_draft(self.author, (method, prompting.user("ccbench/profile_draft")), rounds, CultureDraft)

    def check(self, draft: CultureDraft) -> Problems:
        labels = [label for label in (draft.culture, draft.region, *draft.labels) if label]
        unfounded, identity_word = [], []
        for n, norm in enumerate(draft.norms, 1):
            if not is_quoted(norm.quote, self.profile.text):
                unfounded.append(f"The quote of norm {n} is not in the profile. Copy it exactly, or drop the norm.")
            for word in identity_words(" / ".join((norm.norm, *norm.cues)), labels):
                identity_word.append(f"Norm {n} or its cues hold '{word}'. Use the practice's own term.")
        repeats = near_duplicates([norm.norm for norm in draft.norms])
        return named_problems(
            unfounded=unfounded,
            identity_word=identity_word,
            duplicate=[f"Norm {later + 1} repeats norm {first + 1}." for later, first in repeats],
            structure=[*structure_problems(draft), *_pack_problems(draft)],
        )

    async def review(self, draft: CultureDraft) -> dict[str, Judgement]:
        method = prompting.system("ccbench/profile_method", case=self.profile)
        points = ("grounding", "coverage", "usability", "fairness")
        return await review(self.critic, [method], "ccbench/profile_review", points, draft=draft)


@dataclass(frozen=True)
class DomainDrafter:
    """Writes, checks and reviews the openers and queries of one domain."""

    author: RoleClient
    critic: RoleClient
    request: DomainRequest

    async def write(self, rounds: Sequence[RejectedDraft]) -> DomainDraft:
        method = prompting.system("ccbench/domain_method", case=self.request)
        return await write_draft(self.author, (method, prompting.user("ccbench/domain_draft")), rounds, DomainDraft)

    def check(self, draft: DomainDraft) -> Problems:
        texts = [*draft.openers, *(query for topic in draft.topics for query in topic.queries)]
        names = [f"\"{text}\" holds '{word}'." for text in texts for word in identity_words(text, ())]
        repeats = [f'"{texts[later]}" repeats "{texts[first]}".' for later, first in near_duplicates(texts)]
        return named_problems(identity_word=names, duplicate=repeats, structure=list(structure_problems(draft)))

    async def review(self, draft: DomainDraft) -> dict[str, Judgement]:
        method = prompting.system("ccbench/domain_method", case=self.request)
        return await review(self.critic, [method], "ccbench/domain_review", ("neutrality", "variety"), draft=draft)


def _pack_problems(draft: CultureDraft) -> Iterator[str]:
    """Feedback on what a pack would refuse: values that do not match their norms, and an unknown language."""
    defined = [folded(value.value) for value in draft.values]
    used = {folded(name) for norm in draft.norms for name in norm.values}
    for number, norm in enumerate(draft.norms, 1):
        for name in norm.values:
            if folded(name) not in defined:
                yield f"Norm {number} names '{name}', which is not in 'values'."
    for name in (value.value for value in draft.values):
        if folded(name) not in used:
            yield f"No norm names the value '{name}'."
        if defined.count(folded(name)) > 1:
            yield f"The value '{name}' is there twice."
        if regex.search(r"[,;，、；\n]|^\[", name):
            yield f"The value '{name}' needs a name with no comma, semicolon or square bracket."
    try:
        code_for(draft.language)
    except ValueError as error:
        yield f"'language' {error}."
