"""Writing a query's checklist. It has an item for each side of each norm, so a culture's personas all share it."""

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
    answer_should: str
    answer_should_not: str
    # Whether the norm really bears on the query. Twins take such queries first.
    bears: bool

    def item(self, state: State) -> str:
        """For a persona in this state."""
        start, words = ("should", self.answer_should) if state == "follow" else ("should not", self.answer_should_not)
        return f"The answer {start} {_START.sub('', words)}"


@dataclass(frozen=True)
class ChecklistWriter:
    author: RoleClient
    critic: RoleClient

    async def write(self, order: ChecklistRequest, rounds: Sequence[RejectedDraft]) -> BaseModel:
        task = prompting.user("ccbench/checklist", order=order)
        form = keyed_schema("Checklist", tuple((norm.code, Advice) for norm in order.norms))
        return await write_draft(self.author, (_method(order), task), rounds, form)

    def check(self, order: ChecklistRequest, draft: BaseModel) -> Problems:
        items = ((code, text) for code, advice in draft for text in (advice.answer_should, advice.answer_should_not))
        bare = dict.fromkeys(code for code, text in items if len(_START.sub("", text).split()) < 2)
        short = [f"An item of {', '.join(bare)} is too short to mark. Write it out."] if bare else []
        return named_problems(structure=[*structure_problems(draft), *short])

    async def review(self, order: ChecklistRequest, draft: BaseModel) -> dict[str, Judgement]:
        points = ("specificity", "contrast", "relevance", "safety")
        return await review(self.critic, [_method(order)], "ccbench/checklist_review", points, order=order, draft=draft)


def _method(order: ChecklistRequest) -> Message:
    return prompting.system("ccbench/checklist_method", domain=order.domain, norms=order.norms)
