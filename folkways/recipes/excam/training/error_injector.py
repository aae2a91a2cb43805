"""Plants an error: the author names a stretch and its replacement, and code changes nothing else."""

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
from folkways.recipes.excam.error_report import Error, ErrorType, Exchange, Severity, find_span

PROMPTS = (
    *(f"excam/{name}" for name in ("planting", "plant", "plant_review", "error", "kinds", "pair")),
    "authoring/revise",
    "authoring/review",
)


class InjectionRequest(FrozenModel):
    """An error-free pair, and the error to aim for. A seed deals `side`, `kind` and `subtle`, so that errors vary."""

    pair: Exchange
    culture: str
    side: str
    kind: str
    subtle: bool

    @property
    def text(self) -> str:
        return str(getattr(self.pair, self.side))


class InjectedError(StructuredOutput, title="Plant"):
    """An edit that replaces `old` with `new`, and the report of the error that it makes."""

    old: str
    new: str
    span: str
    type: ErrorType
    severity: Severity
    explanation: str


@dataclass(frozen=True)
class ErrorInjector:
    """Writes, checks and reviews one soft negative."""

    author: RoleClient
    critic: RoleClient
    request: InjectionRequest

    async def write(self, rounds: Sequence[RejectedDraft]) -> InjectedError:
        task = prompting.user("excam/plant", order=self.request, pair=self.request.pair)
        return await write_draft(self.author, (prompting.system("excam/planting"), task), rounds, InjectedError)

    def check(self, draft: InjectedError) -> Problems:
        side, text = self.request.side, self.request.text
        if not draft.old or draft.old not in text or text.find(draft.old) != text.rfind(draft.old):
            return {
                "no_span": f"'old' must be in the {side} exactly once. Copy it exactly, with more words if need be."
            }
        places = find_span(draft.span, getattr(self.changed_pair(draft), side))
        inside = places and _holds_the_change(draft, *(offset - text.index(draft.old) for offset in places[0]))
        misplaced = []
        if not inside:
            misplaced = [f"'span' must quote what is changed in 'new', and not be earlier in the {side}."]
        elif len(places) > 1:
            # A training row has no offsets, so its quote alone must say where the error is.
            misplaced = [f"'span' is in the {side} more than once. Quote more of 'new', with more words if need be."]
        return named_problems(
            unchanged=["'new' says the same as 'old'."] if folded(draft.new) == folded(draft.old) else [],
            no_span=misplaced,
            structure=[] if any(map(str.isalpha, draft.explanation)) else ["The explanation is empty."],
        )

    async def review(self, draft: InjectedError) -> dict[str, Judgement]:
        points = ("wrongness", "span", "labels", "disguise")
        values = {"order": self.request, "pair": self.changed_pair(draft), "draft": draft}
        return await review(self.critic, [prompting.system("excam/planting")], "excam/plant_review", points, **values)

    def changed_pair(self, draft: InjectedError) -> Exchange:
        text = self.request.text.replace(draft.old, draft.new)
        return self.request.pair.model_copy(update={self.request.side: text})

    def error(self, draft: InjectedError) -> Error:
        return Error(side=self.request.side, **draft.model_dump(exclude={"old", "new"}))


def _holds_the_change(draft: InjectedError, start: int, end: int) -> bool:
    """Whether a span at these offsets in `new` holds the change. Where text was only cut, it need only touch there."""
    first = _common_start(draft.old, draft.new)
    last = len(draft.new) - _common_start(draft.old[::-1], draft.new[::-1])
    meets = start < last and first < end if first < last else start <= first and last <= end
    return meets and start >= 0 and end <= len(draft.new)


def _common_start(first: str, second: str) -> int:
    """The length of the prefix that two texts share."""
    shortest = min(len(first), len(second))
    return next((at for at in range(shortest) if first[at] != second[at]), shortest)
