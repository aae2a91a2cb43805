"""The graph that makes a preference pair: back to where a dialogue failed, and a better reply to the same prefix."""

import functools
import itertools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import END, START, StateGraph

from folkways.core.records import Reply, Turn
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, traced
from folkways.models.call_log import CallLog
from folkways.recipes.cultureconverse.preferences.judge import PreferenceJudge


@dataclass(frozen=True)
class PreferenceContext:
    call_log: CallLog
    stored: Sequence[Turn]
    gold: Callable[[Sequence[Turn]], Awaitable[Reply]]
    referee: PreferenceJudge
    # Whether a chat quotes hidden text.
    leaks: Callable[[Sequence[Turn]], bool]
    delivered: list[Turn]


class PreferenceState(TypedDict, total=False):
    prefix: Sequence[Turn]
    rejected: Turn
    chosen: Turn


async def locate(state: PreferenceState, fork: PreferenceContext, note: Note) -> Update:
    note.update(await fork.referee.locate(fork.stored))
    if not note["exchange"]:
        raise EpisodeRejected("no_failing_turn", note["evidence"])
    at = 2 * note["exchange"] - 1
    fork.delivered.extend(fork.stored[:at])
    return {"prefix": fork.stored[:at], "rejected": fork.stored[at]}


async def gold(state: PreferenceState, fork: PreferenceContext, note: Note) -> Update:
    fork.delivered.append(chosen := (await fork.gold(state["prefix"])).turn(state["rejected"].phase))
    return {"chosen": chosen}


async def check(state: PreferenceState, fork: PreferenceContext, note: Note) -> Update:
    if state["chosen"].flags:
        raise EpisodeRejected("truncated", "the gold reply hit its token cap.")
    if state["chosen"].text == state["rejected"].text:
        raise EpisodeRejected("not_preferred", "the gold reply is the very one that failed.")
    if fork.leaks((*state["prefix"], state["chosen"])):
        raise EpisodeRejected("hidden_text", "the gold reply quotes its notes.")
    return {}


async def ground(state: PreferenceState, fork: PreferenceContext, note: Note) -> Update:
    note.update(await fork.referee.ground(state["prefix"], state["chosen"].text))
    if note["unsignalled"]:
        raise EpisodeRejected("unsignalled", "; ".join(note["unsignalled"]))
    return {}


async def prefer(state: PreferenceState, fork: PreferenceContext, note: Note) -> Update:
    """In both orders, since a judge can favour a place."""
    new, old = state["chosen"].text, state["rejected"].text
    for place, replies in (("A", (new, old)), ("B", (old, new))):
        note[f"gold as {place}"] = found = await fork.referee.prefer(state["prefix"], *replies)
        if found["better"] != place:
            raise EpisodeRejected("not_preferred", found["evidence"])
    return {}


@functools.cache
def branching_graph() -> Graph:
    graph, acts = StateGraph(PreferenceState, context_schema=PreferenceContext), (locate, gold, check, ground, prefer)
    for act in acts:
        graph.add_node(act.__name__, traced(act))
    for source, target in itertools.pairwise((START, *(act.__name__ for act in acts), END)):
        graph.add_edge(source, target)
    return graph.compile(name="branching", checkpointer=False)


async def run_branching(fork: PreferenceContext) -> Turn:
    """The reply that was replaced."""
    rejected: Turn = (await branching_graph().ainvoke({"prefix": ()}, NO_LIMIT, context=fork))["rejected"]
    return rejected
