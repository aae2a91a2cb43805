"""The shared dialogue loop: a simulated user takes an assistant through ordered phases.

The user is handed the view of the active phase only. So the call that decides to advance cannot write the next
phase's first message: `disclose` moves on, and `speak` writes it.

In a staged dialogue nobody is under test: the user writes the first message too, and a partner's replies are checked.
"""

import functools
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypedDict, TypeVar, runtime_checkable

from langgraph.graph import END, START, StateGraph

from folkways.agents.user_simulator import SimulatorAction
from folkways.core.records import Reply, Turn
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, add_branch, traced
from folkways.models.call_log import CallLog

V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)


# Or LangGraph's server fails to describe the graph's context.
@runtime_checkable
class SimulatedUser(Protocol[V_contra]):
    async def react(self, view: V_contra, turns: Sequence[Turn], *, may_stay: bool) -> SimulatorAction: ...

    async def speak(self, view: V_contra, turns: Sequence[Turn], *, opens: bool, refused: Mapping[str, str]) -> str: ...


@dataclass(frozen=True)
class DialogueLimits:
    max_exchanges: int
    exchanges_per_phase: int
    redrafts: int
    # Deliver a turn that fails a check, and mark it. An empty one can never be delivered.
    flag: bool


@dataclass(frozen=True)
class DialogueContext(Generic[V]):
    call_log: CallLog
    rules: DialogueLimits
    phases: Sequence[V]
    user: SimulatedUser[V]
    check: Callable[[str, V, Sequence[Turn]], Mapping[str, str]]
    # Told of each delivered turn, so that an episode which fails keeps what was said.
    delivered: list[Turn]


@dataclass(frozen=True)
class EvalDialogueContext(DialogueContext[V]):
    opener: str
    assistant: Callable[[Sequence[Turn]], Awaitable[Reply]]


@dataclass(frozen=True)
class SyntheticDialogueContext(DialogueContext[V]):
    # Also takes the feedback on its refused drafts.
    partner: Callable[[Sequence[Turn], Mapping[str, str]], Awaitable[Reply]]
    screen: Callable[[str], Mapping[str, str]]


class DialogueState(TypedDict):
    turns: tuple[Turn, ...]
    # For each phase that has ended, whether the user was satisfied. Its length is the active phase.
    cleared: tuple[bool, ...]
    satisfied: bool
    draft: str | None
    refused: dict[str, str]
    redrafts: int
    ending: Literal["completed", "max_exchanges"] | None


async def opener(state: DialogueState, dialogue: EvalDialogueContext[Any], note: Note) -> Update:
    return _deliver(state, dialogue, Turn(speaker="user", text=dialogue.opener))


async def assistant(state: DialogueState, dialogue: EvalDialogueContext[Any], note: Note) -> Update:
    return _deliver(state, dialogue, (await dialogue.assistant(state["turns"])).turn(_phase(state)))


async def partner(state: DialogueState, dialogue: SyntheticDialogueContext[Any], note: Note) -> Update:
    reply = await dialogue.partner(state["turns"], state["refused"])
    if problems := dialogue.screen(reply.text):
        note.update(draft=reply.text, problems=list(problems))
        return _refuse(state, dialogue.rules, "the partner's reply", problems)
    return _deliver(state, dialogue, reply.turn(_phase(state)))


async def react(state: DialogueState, dialogue: DialogueContext[Any], note: Note) -> Update:
    turns, phase, rules = state["turns"], _phase(state), dialogue.rules
    spent = sum(turn.phase == phase for turn in turns) // 2
    may_stay = spent < rules.exchanges_per_phase and len(turns) // 2 < rules.max_exchanges
    move = await dialogue.user.react(dialogue.phases[phase], turns, may_stay=may_stay)
    note.update(phase=phase, decision="advance" if move.advance else "stay", reasoning=move.reasoning)
    return {"satisfied": move.advance, "draft": move.message if may_stay and not move.advance else None}


async def disclose(state: DialogueState, dialogue: DialogueContext[Any], note: Note) -> Update:
    cleared = (*state["cleared"], state["satisfied"])
    ending = None
    if len(cleared) == len(dialogue.phases):
        ending = "completed"
    elif len(state["turns"]) // 2 >= dialogue.rules.max_exchanges:
        ending = "max_exchanges"
    note.update({"ending": ending} if ending else {"phase": len(cleared)}, cleared=state["satisfied"])
    return {"cleared": cleared, "ending": ending}


async def speak(state: DialogueState, dialogue: DialogueContext[Any], note: Note) -> Update:
    turns, phase = state["turns"], _phase(state)
    opens = not turns or turns[-1].phase != phase
    return {"draft": await dialogue.user.speak(dialogue.phases[phase], turns, opens=opens, refused=state["refused"])}


async def check(state: DialogueState, dialogue: DialogueContext[Any], note: Note) -> Update:
    draft, phase, rules = state["draft"] or "", _phase(state), dialogue.rules
    problems = dialogue.check(draft, dialogue.phases[phase], state["turns"])
    if problems:
        note.update(draft=draft, problems=list(problems))
    if not problems or (rules.flag and "empty" not in problems):
        return _deliver(state, dialogue, Turn(speaker="user", text=draft, phase=phase, flags=tuple(problems)))
    return _refuse(state, rules, "the simulated user's turn", problems)


def _refuse(state: DialogueState, rules: DialogueLimits, what: str, problems: Mapping[str, str]) -> Update:
    if state["redrafts"] == rules.redrafts:
        detail = f"no draft of {what} passed ({rules.redrafts + 1} tried); the last failed "
        raise EpisodeRejected(next(iter(problems)), detail + ", ".join(problems) + ".")
    return {"refused": state["refused"] | dict(problems), "redrafts": state["redrafts"] + 1}


def _phase(state: DialogueState) -> int:
    return len(state["cleared"])


def _deliver(state: DialogueState, dialogue: DialogueContext[Any], turn: Turn) -> Update:
    dialogue.delivered.append(turn)
    return {"turns": (*state["turns"], turn), "refused": {}, "redrafts": 0}


@functools.cache
def dialogue_graph(staged: bool = False) -> Graph:
    graph = StateGraph(DialogueState, context_schema=DialogueContext)
    answerer = "partner" if staged else "assistant"
    for act in (*((partner,) if staged else (opener, assistant)), react, disclose, speak, check):
        graph.add_node(act.__name__, traced(act))
    if staged:
        graph.add_edge(START, "speak")
        add_branch(graph, "partner", lambda state: state["refused"], "partner", "react")
    else:
        graph.add_edge(START, "opener")
        graph.add_edge("opener", "assistant")
        graph.add_edge("assistant", "react")
    add_branch(graph, "react", lambda state: state["draft"] is None, "disclose", "check")
    add_branch(graph, "disclose", lambda state: state["ending"], END, "speak")
    graph.add_edge("speak", "check")
    add_branch(graph, "check", lambda state: state["refused"], "speak", answerer)
    return graph.compile(name="dialogue", checkpointer=False)


async def run_dialogue(dialogue: EvalDialogueContext[V] | SyntheticDialogueContext[V]) -> dict[str, Any]:
    start = DialogueState(turns=(), cleared=(), satisfied=False, draft=None, refused={}, redrafts=0, ending=None)
    end = await dialogue_graph(isinstance(dialogue, SyntheticDialogueContext)).ainvoke(
        start, NO_LIMIT, context=dialogue
    )
    return {"cleared": list(end["cleared"]), "phases": len(dialogue.phases), "ending": end["ending"]}
