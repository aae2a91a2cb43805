"""The shared revision loop: draft, check by code, review by a model, and draft again with all the feedback so far."""

import functools
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel

from folkways.agents.critic import Grade, Judgement
from folkways.agents.schemas import RejectedDraft
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, NodeFunction, Note, Update, add_branch, traced
from folkways.models.base import RECURRING, ModelCallError
from folkways.models.call_log import CallLog

D = TypeVar("D", bound=BaseModel)


@dataclass(frozen=True)
class RevisionSteps(Generic[D]):
    """What the three nodes of a loop do.

    Attributes:
        write: Takes the drafts sent back so far, and gives the next.
        check: Gives feedback by the name of each failed check. A draft that fails one is not worth a critic's call.
        review: Gives the critic's verdict on each point.
    """

    write: Callable[[Sequence[RejectedDraft]], Awaitable[D]]
    check: Callable[[D], Mapping[str, str]]
    review: Callable[[D], Awaitable[Mapping[str, Judgement | Grade]]]


def steps_of_writer(writer: Any, *arguments: Any) -> RevisionSteps[Any]:
    """The methods `write`, `check` and `review` of an object, each with `arguments` as its first."""
    methods = (writer.write, writer.check, writer.review)
    return RevisionSteps(*(functools.partial(method, *arguments) for method in methods))


@dataclass(frozen=True)
class RevisionResult(Generic[D]):
    """How a loop ended.

    Attributes:
        draft: The one that was kept.
        revisions: How many drafts were written after the first, whichever was kept.
        problems: The feedback on the kept draft, which is empty if it passed.
        scores: Its grades by point, where the critic gives any.
    """

    draft: D
    revisions: int
    problems: Mapping[str, str]
    scores: Mapping[str, int]


class RevisionState(TypedDict):
    """What the loop needs in its graph's state. Several loops can share it, one after another.

    Attributes:
        draft: The latest one, or None once it has been sent back.
        rounds: The drafts that the active loop has sent back.
        accepted: By the name of each loop that has ended, the draft that it kept.
        kept: The result of the latest loop to end.
    """

    draft: Any
    rounds: tuple[RejectedDraft, ...]
    accepted: dict[str, Any]
    kept: RevisionResult[Any] | None


def initial_state() -> RevisionState:
    """The state before any loop has begun."""
    return RevisionState(draft=None, rounds=(), accepted={}, kept=None)


StepsFor = Callable[[Any, Any], RevisionSteps[Any]]


def add_revision(graph: StateGraph[Any, Any], name: str, steps: StepsFor, then: str, *, lenient: bool = False) -> None:
    """Adds a loop of three nodes: NAME, NAME_check and NAME_review.

    Args:
        graph: Its state extends `RevisionState`. Its context has a `call_log`, and `revisions`, which is the most
            drafts after the first.
        name: Of the loop, and of its first node.
        steps: Takes the state and the context, and gives what the nodes do.
        then: The node that follows.
        lenient: At the cap, or after a call that would fail again, the loop keeps the best draft that the critic
            graded. Without this, or without such a draft, the cap rejects the episode.
    """
    loop = _RevisionLoop(name, steps, lenient)
    check, review = f"{name}_check", f"{name}_review"

    async def after_check(state: RevisionState) -> str:
        if state["draft"] is None:
            return name
        return then if lenient and name in state["accepted"] else review

    for node, function in ((name, loop.write), (check, loop.check), (review, loop.review)):
        graph.add_node(traced(functools.partial(loop.or_best, function) if lenient else function, node))
    if lenient:
        add_branch(graph, name, lambda state: name in state["accepted"], then, check)
    else:
        graph.add_edge(name, check)
    graph.add_conditional_edges(check, after_check, [name, review, then] if lenient else [name, review])
    add_branch(graph, review, lambda state: state["draft"] is None, name, then)


@dataclass(frozen=True)
class RevisionContext(Generic[D]):
    """The context of a graph that is one loop and no more. `revisions` is the most drafts after the first."""

    call_log: CallLog
    revisions: int
    steps: RevisionSteps[D]


@functools.cache
def revision_graph(name: str, lenient: bool = False) -> Graph:
    """A graph that is one loop and no more. The arguments are those of `add_revision`."""
    graph = StateGraph(RevisionState, context_schema=RevisionContext)
    graph.add_edge(START, name)
    add_revision(graph, name, lambda state, context: context.steps, then=END, lenient=lenient)
    return graph.compile(name=name, checkpointer=False)


async def revise(name: str, context: RevisionContext[D]) -> D:
    """Runs `revision_graph(name)`, and returns the draft that passed. Raises EpisodeRejected if none does."""
    return (await _run(revision_graph(name), context)).draft


async def revise_keep_best(name: str, context: RevisionContext[D]) -> RevisionResult[D]:
    """Runs the lenient `revision_graph(name)`. Raises EpisodeRejected if no draft passes and none was graded."""
    return await _run(revision_graph(name, True), context)


async def _run(graph: Graph, context: RevisionContext[D]) -> RevisionResult[D]:
    kept: RevisionResult[D] = (await graph.ainvoke(initial_state(), NO_LIMIT, context=context))["kept"]
    return kept


@dataclass(frozen=True)
class _RevisionLoop:
    """The node functions of one loop. The fields are the arguments of `add_revision`."""

    name: str
    steps: StepsFor
    lenient: bool

    async def write(self, state: RevisionState, context: Any, note: Note) -> Update:
        return {"draft": await self.steps(state, context).write(state["rounds"])}

    async def check(self, state: RevisionState, context: Any, note: Note) -> Update:
        problems = dict(self.steps(state, context).check(state["draft"]))
        return self._send_back_if_faulty(RejectedDraft(state["draft"], problems), state, context.revisions, note)

    async def review(self, state: RevisionState, context: Any, note: Note) -> Update:
        verdicts = await self.steps(state, context).review(state["draft"])
        note["passed"] = {point: verdict.reason for point, verdict in verdicts.items() if verdict.passes}
        problems = {point: verdict.reason for point, verdict in verdicts.items() if not verdict.passes}
        if scores := {point: verdict.score for point, verdict in verdicts.items() if isinstance(verdict, Grade)}:
            note["scores"] = scores
        latest = RejectedDraft(state["draft"], problems, scores)
        return self._send_back_if_faulty(latest, state, context.revisions, note) or self._keep(latest, state)

    async def or_best(self, function: NodeFunction, state: RevisionState, context: Any, note: Note) -> Update:
        """Runs a node, and ends the loop with the best draft so far if its call fails in a way that would recur."""
        try:
            return await function(state, context, note)
        except ModelCallError as error:
            if error.cause not in RECURRING or not (best := _best(state["rounds"], note)):
                raise
            note["error"] = str(error)
            return self._keep(best, state)

    def _send_back_if_faulty(self, latest: RejectedDraft, state: RevisionState, revisions: int, note: Note) -> Update:
        """No change for a draft without problems. Any other is sent back, or at the cap it ends the loop."""
        rounds = (*state["rounds"], latest)
        note.update(round=len(rounds), problems=dict(latest.problems))
        if not latest.problems:
            return {}
        note["draft"] = latest.draft.model_dump(mode="json")
        if len(rounds) <= revisions:
            return {"draft": None, "rounds": rounds}
        if self.lenient and (best := _best(rounds, note)):
            return self._keep(best, state)
        last = " ".join(f"[{check}] {feedback}" for check, feedback in latest.problems.items())
        detail = f"no draft of the {self.name} passed ({len(rounds)} tried). The last: {last}"
        raise EpisodeRejected(next(iter(latest.problems)), detail)

    def _keep(self, best: RejectedDraft, state: RevisionState) -> Update:
        kept = RevisionResult(best.draft, len(state["rounds"]), best.problems, best.scores)
        accepted = state["accepted"] | {self.name: best.draft}
        return {"draft": best.draft, "rounds": (), "accepted": accepted, "kept": kept}


def _best(rounds: Sequence[RejectedDraft], note: Note) -> RejectedDraft | None:
    """The best graded draft, whose number it notes. The worst point counts first, and of equals the earliest wins."""
    graded = {number: draft.scores.values() for number, draft in enumerate(rounds, 1) if draft.scores}
    if not graded:
        return None
    note["kept"] = best = max(graded, key=lambda number: (min(graded[number]), sum(graded[number])))
    return rounds[best - 1]
