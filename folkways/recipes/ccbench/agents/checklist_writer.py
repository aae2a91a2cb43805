"""Writes a query's checklist. It has an item for each stance on each norm, so a culture's personas all share it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.critic import Judgement, review
from folkways.agents.schemas import RejectedDraft, StructuredOutput, keyed_schema, named_problems, structure_problems
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.core.records import FrozenModel, Message
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.personas import CodedNorm, State
from folkways.recipes.ccbench.queries import UserQuery

PROMPTS = (
    *(f"ccbench/{name}" for name in ("checklist_method", "checklist", "checklist_review")),
    "authoring/revise",
    "authoring/review",
)
# Authors often repeat the words that an item is to complete.
_START = re.compile(r"^(the answer )?should (not )?", re.IGNORECASE)


class ChecklistRequest(FrozenModel):
    """What a checklist is written from."""

    domain: str
    norms: tuple[CodedNorm, ...]
    question: UserQuery


class Advice(StructuredOutput):
    """A checklist's two items on one norm.

    Attributes:
        answer_should: For a persona who follows the norm.
        answer_should_not: For one who avoids it.
        bears: Whether the norm really bears on the query. Twins get only such queries.
    """

    answer_should: str
    answer_should_not: str
    bears: bool

    def item(self, state: State) -> str:
        """The item for a persona in this state, as a whole sentence."""
        start, words = ("should", self.answer_should) if state == "follow" else ("should not", self.answer_should_not)
        return f"The answer {start} {_START.sub('', words)}"


@dataclass(frozen=True)
class ChecklistWriter:
    """Writes, checks and reviews one checklist. A draft has an `Advice` under each norm's code."""

    author: RoleClient
    critic: RoleClient
    request: ChecklistRequest

    async def write(self, rounds: Sequence[RejectedDraft]) -> BaseModel:
        task = prompting.user("ccbench/checklist", order=self.request)
        schema = keyed_schema("Checklist", tuple((norm.code, Advice) for norm in self.request.norms))
        return await write_draft(self.author, (self._method(), task), rounds, schema)

    def check(self, draft: BaseModel) -> Problems:
        items = ((code, text) for code, advice in draft for text in (advice.answer_should, advice.answer_should_not))
        codes = dict.fromkeys(code for code, text in items if len(_START.sub("", text).split()) < 2)
        too_short = [f"An item of {', '.join(codes)} is too short to mark. Write it out."] if codes else []
        return named_problems(structure=[*structure_problems(draft), *too_short])

    async def review(self, draft: BaseModel) -> dict[str, Judgement]:
        points = ("specificity", "contrast", "relevance", "safety")
        before = [self._method()]
        return await review(self.critic, before, "ccbench/checklist_review", points, order=self.request, draft=draft)

    def _method(self) -> Message:
        return prompting.system("ccbench/checklist_method", domain=self.request.domain, norms=self.request.norms)
