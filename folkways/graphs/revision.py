"""The shared revision loop: draft, check by code, review by a model, and draft again with all the feedback so far."""

import functools
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypedDict, TypeVar

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel

from folkways.agents.critic import Grade, Judgement
from folkways.agents.schemas import RejectedDraft
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, add_branch, traced
from folkways.models.base import RECURRING, ModelCallError
from folkways.models.call_log import CallLog

D = TypeVar("D", bound=BaseModel)


@dataclass(frozen=True)
class RevisionSteps(Generic[D]):
    write: Callable[[Sequence[RejectedDraft]], Awaitable[D]]
    # Each problem by name, with feedback. A draft that has any is not worth a critic's call.
    check: Callable[[D], Mapping[str, str]]
    review: Callable[[D], Awaitable[Mapping[str, Judgement | Grade]]]


@dataclass(frozen=True)
class RevisionResult(Generic[D]):
    """How a loop ended."""

    draft: D
    # Drafts written after the first, whichever was kept.
    revisions: int
    # Empty if it passed.
    problems: Mapping[str, str]
    scores: Mapping[str, int]


class RevisionContextLike(Protocol):
    @property
    def call_log(self) -> CallLog: ...

    # Drafts after the first.
    @property
    def revisions(self) -> int: ...


class RevisionState(TypedDict):
    """What the loop needs in its graph's state. Several loops can share it, one after another."""

    # None once it has been sent back.
    draft: Any
    rounds: tuple[RejectedDraft, ...]
    # The draft that passed, by the name of its loop.
    accepted: dict[str, Any]
    # Of the latest loop to end.
    kept: RevisionResult[Any] | None


def initial_state() -> RevisionState:
    return RevisionState(draft=None, rounds=(), accepted={}, kept=None)


def add_revision(
    graph: StateGraph[Any, Any],
    name: str,
    task: Callable[[Any, Any], RevisionSteps[Any]],
    then: str,
    *,
    lenient: bool = False,
) -> None:
    """Adds the nodes NAME, NAME_check and NAME_review. `task` takes the state and the context.

    At the cap a lenient loop keeps the best draft that reached the critic. Any other rejects the episode.
    """

    async def write(state: RevisionState, context: RevisionContextLike, note: Note) -> Update:
        return {"draft": await task(state, context).write(state["rounds"])}

    async def check(state: RevisionState, context: RevisionContextLike, note: Note) -> Update:
        problems = dict(task(state, context).check(state["draft"]))
        return _outcome(name, state, context, note, RejectedDraft(state["draft"], problems), lenient)

    async def review(state: RevisionState, context: RevisionContextLike, note: Note) -> Update:
        found = await task(state, context).review(state["draft"])
        note["passed"] = {point: verdict.reason for point, verdict in found.items() if verdict.passes}
        problems = {point: verdict.reason for point, verdict in found.items() if not verdict.passes}
        if scores := {point: verdict.score for point, verdict in found.items() if isinstance(verdict, Grade)}:
            note["scores"] = scores
        now = RejectedDraft(state["draft"], problems, scores)
        return _outcome(name, state, context, note, now, lenient) or _keep(name, state, now)

    async def after_check(state: RevisionState) -> str:
        return name if state["draft"] is None else then if lenient and name in state["accepted"] else reviewing

    checking, reviewing = f"{name}_check", f"{name}_review"
    for node, act in ((name, write), (checking, check), (reviewing, review)):
        graph.add_node(node, traced(functools.partial(_or_best, name, act) if lenient else act, node))
    if lenient:
        add_branch(graph, name, lambda state: name in state["accepted"], then, checking)
    else:
        graph.add_edge(name, checking)
    graph.add_conditional_edges(checking, after_check, [name, reviewing, *([then] if lenient else [])])
    add_branch(graph, reviewing, lambda state: state["draft"] is None, name, then)


@dataclass(frozen=True)
class RevisionContext(Generic[D]):
    """The context of a graph that is one loop and no more."""

    call_log: CallLog
    revisions: int
    task: RevisionSteps[D]


@functools.cache
def revision_graph(name: str, lenient: bool = False) -> Graph:
    graph = StateGraph(RevisionState, context_schema=RevisionContext)
    graph.add_edge(START, name)
    add_revision(graph, name, lambda state, context: context.task, then=END, lenient=lenient)
    return graph.compile(name=name, checkpointer=False)


async def revise(name: str, context: RevisionContext[D]) -> D:
    accepted: D = (await revision_graph(name).ainvoke(initial_state(), NO_LIMIT, context=context))["accepted"][name]
    return accepted


async def revise_keep_best(name: str, context: RevisionContext[D]) -> RevisionResult[D]:
    kept: RevisionResult[D] = (await revision_graph(name, True).ainvoke(initial_state(), NO_LIMIT, context=context))[
        "kept"
    ]
    return kept


def bind_steps(acts: Sequence[Callable[..., Any]], *given: Any) -> RevisionSteps[Any]:
    """The three acts, each with the same first arguments."""
    return RevisionSteps(*(functools.partial(act, *given) for act in acts))


def steps_of_writer(desk: Any, *given: Any) -> RevisionSteps[Any]:
    return bind_steps((desk.write, desk.check, desk.review), *given)


def _outcome(
    name: str, state: RevisionState, context: RevisionContextLike, note: Note, now: RejectedDraft, lenient: bool
) -> Update:
    rounds = (*state["rounds"], now)
    note.update(round=len(rounds), problems=dict(now.problems))
    if not now.problems:
        return {}
    note["draft"] = now.draft.model_dump(mode="json")
    if len(rounds) <= context.revisions:
        return {"draft": None, "rounds": rounds}
    if lenient and (best := _best(rounds, note)):
        return _keep(name, state, best)
    said = " ".join(f"[{check}] {feedback}" for check, feedback in now.problems.items())
    raise EpisodeRejected(
        next(iter(now.problems)), f"no draft of the {name} passed ({len(rounds)} tried). The last: {said}"
    )


async def _or_best(
    name: str,
    act: Callable[[RevisionState, RevisionContextLike, Note], Awaitable[Update]],
    state: RevisionState,
    context: RevisionContextLike,
    note: Note,
) -> Update:
    try:
        return await act(state, context, note)
    except ModelCallError as error:
        if error.cause not in RECURRING or not (best := _best(state["rounds"], note)):
            raise
        note["error"] = str(error)
        return _keep(name, state, best)


def _best(rounds: Sequence[RejectedDraft], note: Note) -> RejectedDraft | None:
    """A draft's worst point counts first, and of equals the earliest stays."""
    merits = {
        at: (min(each.scores.values()), sum(each.scores.values())) for at, each in enumerate(rounds) if each.scores
    }
    if not merits:
        return None
    at = max(merits, key=merits.__getitem__)
    note["kept"] = at + 1
    return rounds[at]


def _keep(name: str, state: RevisionState, best: RejectedDraft) -> Update:
    kept = RevisionResult(best.draft, len(state["rounds"]), best.problems, best.scores)
    return {"draft": best.draft, "rounds": (), "accepted": state["accepted"] | {name: best.draft}, "kept": kept}
