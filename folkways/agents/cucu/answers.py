"""Answering a query at one level, the critic of that answer, and the judge of the finished pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.checks import Problems
from folkways.agents.critic import Grade, grade
from folkways.agents.cucu.sources import check_text
from folkways.agents.cucu.terms import Targeted
from folkways.agents.drafts import Form, Round
from folkways.agents.forms import OutOfTen
from folkways.agents.judges import Finding
from folkways.knowledge.glossaries import Term
from folkways.knowledge.languages import language
from folkways.models.base import CallFailed
from folkways.models.voice import Voice
from folkways.records import Message, Reply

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


class Order(Targeted):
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


class Answer(Form):
    text: str
    cut_off: bool


class Refused(CallFailed):
    """The answering model's provider filtered its reply. That is no draft to revise, so an earlier one is kept."""

    def __init__(self, reply: Reply) -> None:
        super().__init__("content_filter", "the assistant's reply was filtered.")
        self.reply = reply


class Rating(BaseModel):
    evidence: str
    right_language: bool
    cultural_fit: OutOfTen
    language_use: OutOfTen


@dataclass(frozen=True)
class Answerer:
    assistant: Voice
    critic: Voice
    order: Order

    async def write(self, rounds: Sequence[Round]) -> Answer:
        """In plain text, so that any agent can answer."""
        messages = [prompting.user("cucu/answer_abroad" if self.order.abroad else "cucu/answer", **self.order.facts)]
        if rounds:
            last = Message(role="assistant", content=dict(rounds[-1].draft)["text"])
            messages += [last, prompting.user("cucu/answer_revise", rounds=rounds, **self.order.facts)]
        reply = await self.assistant.say(messages)
        if reply.finish == "content_filter":
            raise Refused(reply)
        return Answer(text=reply.text, cut_off=reply.finish == "length")

    def check(self, draft: Answer) -> Problems:
        problems = check_text(draft.text, language(self.order.target))
        if draft.cut_off:
            problems["truncated"] = "It was cut off by the limit on tokens (max_tokens). Write less."
        return problems | self.order.check_terms(draft.text)

    async def review(self, draft: Answer) -> dict[str, Grade]:
        prompt, points = "cucu/answer_review", _POINTS
        if self.order.abroad:
            prompt, points = "cucu/answer_abroad_review", (*_POINTS, "names")
        return await grade(self.critic, prompt, points, answer=draft.text, **self.order.facts)


async def rate(voice: Voice, order: Order, answer: str) -> Finding:
    """The judge sees neither the outcome nor the critic's grades."""
    rating = await voice.ask([prompting.user("cucu/judge", answer=answer, **order.facts)], Rating)
    scores = {name: float(value) for name, value in rating if name != "evidence"}
    return Finding(scores, {"evidence": rating.evidence})
