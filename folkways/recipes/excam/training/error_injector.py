"""Planting an error. The author names a stretch and its replacement. Code makes the change, so nothing else moves."""

import itertools
import operator
from collections.abc import Sequence
from dataclasses import dataclass

from folkways.agents import prompting
from folkways.agents.critic import Judgement, review
from folkways.agents.schemas import RejectedDraft, StructuredOutput, named_problems
from folkways.agents.turn_checks import Problems
from folkways.agents.writer import write_draft
from folkways.core.records import FrozenModel
from folkways.knowledge.words import folded
from folkways.models.client import RoleClient
from folkways.recipes.excam.error_report import Error, Exchange, Kind, Severity, places

PROMPTS = (
    *(f"excam/{name}" for name in ("planting", "plant", "plant_review", "error", "kinds", "pair")),
    "authoring/revise",
    "authoring/review",
)


class InjectionRequest(FrozenModel):
    pair: Exchange
    culture: str
    # What to aim for. A seed deals these, so that the errors vary.
    side: str
    kind: str
    subtle: bool

    @property
    def text(self) -> str:
        return str(getattr(self.pair, self.side))


class InjectedError(StructuredOutput, title="Plant"):
    old: str
    new: str
    span: str
    type: Kind
    severity: Severity
    explanation: str


@dataclass(frozen=True)
class ErrorInjector:
    author: RoleClient
    critic: RoleClient
    order: InjectionRequest

    async def write(self, rounds: Sequence[RejectedDraft]) -> InjectedError:
        task = prompting.user("excam/plant", order=self.order, pair=self.order.pair)
        return await write_draft(self.author, (prompting.system("excam/planting"), task), rounds, InjectedError)

    def check(self, draft: InjectedError) -> Problems:
        side, text = self.order.side, self.order.text
        if not draft.old or draft.old not in text or text.find(draft.old) != text.rfind(draft.old):
            return {
                "no_span": f"'old' must be in the {side} exactly once. Copy it exactly, with more words if need be."
            }
        found = places(draft.span, getattr(self.changed(draft), side))
        inside = found and _holds_the_change(draft, *(offset - text.index(draft.old) for offset in found[0]))
        misplaced = []
        if not inside:
            misplaced = [f"'span' must quote what is changed in 'new', and not be earlier in the {side}."]
        elif len(found) > 1:
            # A training row has no offsets, so its quote alone must say where the error is.
            misplaced = [f"'span' is in the {side} more than once. Quote more of 'new', with more words if need be."]
        return named_problems(
            unchanged=["'new' says the same as 'old'."] if folded(draft.new) == folded(draft.old) else [],
            no_span=misplaced,
            structure=[] if any(map(str.isalpha, draft.explanation)) else ["The explanation is empty."],
        )

    async def review(self, draft: InjectedError) -> dict[str, Judgement]:
        points, before = ("wrongness", "span", "labels", "disguise"), [prompting.system("excam/planting")]
        values = {"order": self.order, "pair": self.changed(draft), "draft": draft}
        return await review(self.critic, before, "excam/plant_review", points, **values)

    def changed(self, draft: InjectedError) -> Exchange:
        return self.order.pair.model_copy(update={self.order.side: self.order.text.replace(draft.old, draft.new)})

    def error(self, draft: InjectedError) -> Error:
        return Error(side=self.order.side, **draft.model_dump(exclude={"old", "new"}))


def _holds_the_change(draft: InjectedError, start: int, end: int) -> bool:
    """The offsets are in `new`. Where text was only taken out, the span need only touch the place."""
    first, last = _shared(draft.old, draft.new), len(draft.new) - _shared(draft.old[::-1], draft.new[::-1])
    meets = start < last and first < end if first < last else start <= first and last <= end
    return meets and start >= 0 and end <= len(draft.new)


def _shared(first: str, second: str) -> int:
    """The length of their common start."""
    return sum(1 for _ in itertools.takewhile(bool, map(operator.eq, first, second)))
