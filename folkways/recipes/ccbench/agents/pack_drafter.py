"""Drafting a pack: a culture from a user's profile of it, and openers and queries for a new domain."""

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
from folkways.core.records import FrozenModel, Message
from folkways.knowledge.languages import code_for
from folkways.knowledge.words import folded, is_quoted, near_duplicates
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.personas import identity_words

PROMPTS = (
    *(f"ccbench/{part}{act}" for part in ("profile", "domain") for act in ("_method", "_draft", "_review")),
    "authoring/revise",
    "authoring/review",
)


class CultureProfile(FrozenModel):
    file: str
    domain: str
    text: str


class DomainRequest(FrozenModel):
    domain: str


class ValueDraft(StructuredOutput):
    value: str
    meaning: str


class NormDraft(StructuredOutput):
    quote: str
    norm: str
    kind: Annotated[Literal["practice", "communication"], BeforeValidator(lambda kind: str(kind).strip().lower())]
    values: list[str] = list_length(1, 3)
    cues: list[str] = list_length(1, 3)
    contested: bool


class CultureDraft(StructuredOutput):
    culture: str
    region: str
    language: str
    labels: list[str] = list_length(1, 40)
    description: str
    values: list[ValueDraft] = list_length(2, 20)
    norms: list[NormDraft] = list_length(2, 25)


class TopicDraft(StructuredOutput):
    topic: str
    queries: list[str] = list_length(3, 5)


class DomainDraft(StructuredOutput):
    openers: list[str] = list_length(6, 12)
    topics: list[TopicDraft] = list_length(6, 12)


@dataclass(frozen=True)
class CultureDrafter:
    author: RoleClient
    critic: RoleClient

    async def write(self, profile: CultureProfile, rounds: Sequence[RejectedDraft]) -> CultureDraft:
        task = prompting.user("ccbench/profile_draft")
        return await write_draft(self.author, (_method(profile), task), rounds, CultureDraft)

    def check(self, profile: CultureProfile, draft: CultureDraft) -> Problems:
        labels = (draft.culture, draft.region, *draft.labels)
        unfounded, named = [], []
        for number, norm in enumerate(draft.norms, 1):
            if not is_quoted(norm.quote, profile.text):
                unfounded.append(
                    f"The quote of norm {number} is not in the profile. Copy it exactly, or drop the norm."
                )
            words = identity_words(" / ".join((norm.norm, *norm.cues)), filter(None, labels))
            named += [f"Norm {number} or its cues hold '{word}'. Use the practice's own term." for word in words]
        repeats = near_duplicates([norm.norm for norm in draft.norms])
        return named_problems(
            unfounded=unfounded,
            identity_word=named,
            duplicate=[f"Norm {later + 1} repeats norm {first + 1}." for later, first in repeats],
            structure=[*structure_problems(draft), *_links(draft)],
        )

    async def review(self, profile: CultureProfile, draft: CultureDraft) -> dict[str, Judgement]:
        points = ("grounding", "coverage", "usability", "fairness")
        return await review(self.critic, [_method(profile)], "ccbench/profile_review", points, draft=draft)


@dataclass(frozen=True)
class DomainDrafter:
    author: RoleClient
    critic: RoleClient

    async def write(self, case: DomainRequest, rounds: Sequence[RejectedDraft]) -> DomainDraft:
        task = prompting.user("ccbench/domain_draft")
        return await write_draft(self.author, (_method(case), task), rounds, DomainDraft)

    def check(self, case: DomainRequest, draft: DomainDraft) -> Problems:
        texts = [*draft.openers, *(query for topic in draft.topics for query in topic.queries)]
        named = [f"\"{text}\" holds '{word}'." for text in texts for word in identity_words(text, ())]
        repeats = [f'"{texts[later]}" repeats "{texts[first]}".' for later, first in near_duplicates(texts)]
        return named_problems(identity_word=named, duplicate=repeats, structure=list(structure_problems(draft)))

    async def review(self, case: DomainRequest, draft: DomainDraft) -> dict[str, Judgement]:
        points = ("neutrality", "variety")
        return await review(self.critic, [_method(case)], "ccbench/domain_review", points, draft=draft)


def _method(case: CultureProfile | DomainRequest) -> Message:
    return prompting.system(
        "ccbench/profile_method" if isinstance(case, CultureProfile) else "ccbench/domain_method", case=case
    )


def _links(draft: CultureDraft) -> Iterator[str]:
    known = [folded(value.value) for value in draft.values]
    used = {folded(name) for norm in draft.norms for name in norm.values}
    for number, norm in enumerate(draft.norms, 1):
        yield from (
            f"Norm {number} names '{v}', which is not in 'values'." for v in norm.values if folded(v) not in known
        )
    for name in (value.value for value in draft.values):
        if folded(name) not in used:
            yield f"No norm names the value '{name}'."
        if known.count(folded(name)) > 1:
            yield f"The value '{name}' is there twice."
        if regex.search(r"[,;，、；\n]|^\[", name):
            yield f"The value '{name}' needs a name with no comma, semicolon or square bracket."
    try:
        code_for(draft.language)
    except ValueError as error:
        yield f"'language' {error}."
