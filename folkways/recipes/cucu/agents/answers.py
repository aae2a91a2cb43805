"""Answering a query at one level, the critic of that answer, and the judge of the finished pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.critic import Grade, grade
from folkways.agents.schemas import OutOfTen, RejectedDraft, StructuredOutput
from folkways.agents.turn_checks import Problems
from folkways.core.records import Message, Reply
from folkways.knowledge.languages import language
from folkways.models.base import ModelCallError
from folkways.models.client import RoleClient
from folkways.recipes.cucu.agents.inputs import check_text
from folkways.recipes.cucu.agents.terms import TranslationCase
from folkways.recipes.cucu.glossary import Term
from folkways.simulations.recipe import Score

LEVELS = ("basic", "intermediate", "advanced")
PROMPTS = tuple(
    f"cucu/{name}"
    for name in ("aim", "outcome", "grading", "level", "pair", "answer", "answer_revise", "answer_review")
)
# Only answers in a target language depend on these.
ABROAD_PROMPTS = tuple(
    f"cucu/{name}" for name in ("answer_abroad", "answer_abroad_review", "answer_names", "names", "own_names")
)
JUDGE_PROMPTS = ("cucu/judge", "cucu/pair", "cucu/level")
_POINTS: tuple[str, ...] = ("language", "difficulty", "alignment", "cultural_fit", "naturalness")


class AnswerRequest(TranslationCase):
    """A query to be answered at one level, in the language `target`."""

    level: str
    # Terms that the answer may need, beside those of the question.
    related: tuple[Term, ...] = ()

    @property
    def abroad(self) -> bool:
        return self.target != self.source.language

    @property
    def facts(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("source", "level", "abroad", "terms", "related")}
        return shown | {"target": language(self.target)}


class AnswerDraft(StructuredOutput):
    text: str
    cut_off: bool


class AnswerRefused(ModelCallError):
    """The answering model's provider filtered its reply. That is no draft to revise, so an earlier one is kept."""

    def __init__(self, reply: Reply) -> None:
        super().__init__("content_filter", "the assistant's reply was filtered.")
        self.reply = reply


class PairQuality(BaseModel, title="Rating"):
    evidence: str
    right_language: bool
    cultural_fit: OutOfTen
    language_use: OutOfTen


@dataclass(frozen=True)
class AnswerWriter:
    assistant: RoleClient
    critic: RoleClient
    order: AnswerRequest

    async def write(self, rounds: Sequence[RejectedDraft]) -> AnswerDraft:
        """In plain text, so that any agent can answer."""
        messages = [prompting.user("cucu/answer_abroad" if self.order.abroad else "cucu/answer", **self.order.facts)]
        if rounds:
            last = Message(role="assistant", content=dict(rounds[-1].draft)["text"])
            messages += [last, prompting.user("cucu/answer_revise", rounds=rounds, **self.order.facts)]
        reply = await self.assistant.generate(messages)
        if reply.finish == "content_filter":
            raise AnswerRefused(reply)
        return AnswerDraft(text=reply.text, cut_off=reply.finish == "length")

    def check(self, draft: AnswerDraft) -> Problems:
        problems = check_text(draft.text, language(self.order.target))
        if draft.cut_off:
            problems["truncated"] = "It was cut off by the limit on tokens (max_tokens). Write less."
        return problems | self.order.check_terms(draft.text)

    async def review(self, draft: AnswerDraft) -> dict[str, Grade]:
        prompt, points = "cucu/answer_review", _POINTS
        if self.order.abroad:
            prompt, points = "cucu/answer_abroad_review", (*_POINTS, "names")
        return await grade(self.critic, prompt, points, answer=draft.text, **self.order.facts)


async def rate(client: RoleClient, order: AnswerRequest, answer: str) -> Score:
    """The judge sees neither the outcome nor the critic's grades."""
    rating = await client.generate_structured([prompting.user("cucu/judge", answer=answer, **order.facts)], PairQuality)
    scores = {name: float(value) for name, value in rating if name != "evidence"}
    return Score(scores, {"evidence": rating.evidence})
