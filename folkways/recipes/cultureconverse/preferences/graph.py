"""The graph that makes a preference pair: back to where a dialogue failed, and a better reply to the same prefix."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import END, StateGraph

from folkways.agents.assistant import Responder
from folkways.core.records import Turn
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, add_opening, traced
from folkways.models.call_log import CallLog
from folkways.recipes.cultureconverse.preferences.judge import PreferenceJudge


@dataclass(frozen=True)
class PreferenceContext:
    """What the nodes need.

    Attributes:
        call_log: Records the steps.
        dialogue: The stored one, which failed.
        gold: Writes the better reply.
        judge: Finds the failure, and checks and compares the replies.
        leaks: Whether a chat quotes hidden text.
        delivered: Gets the prefix, and then the gold reply.
    """

    call_log: CallLog
    dialogue: Sequence[Turn]
    gold: Responder
    judge: PreferenceJudge
    leaks: Callable[[Sequence[Turn]], bool]
    delivered: list[Turn]


class PreferenceState(TypedDict, total=False):
    """The pair: the chat before the failure, the reply that failed, and the gold reply."""

    prefix: Sequence[Turn]
    rejected: Turn
    chosen: Turn


@functools.cache
def branching_graph() -> Graph:
    graph = StateGraph(PreferenceState, context_schema=PreferenceContext)
    add_opening(graph, *map(traced, (locate, gold, check, ground, prefer)), then=END)
    return graph.compile(name="branching", checkpointer=False)


async def locate(state: PreferenceState, context: PreferenceContext, note: Note) -> Update:
    """Finds the reply at which the dialogue fails."""
    note.update(await context.judge.locate(context.dialogue))
    if not note["exchange"]:
        raise EpisodeRejected("no_failing_turn", note["evidence"])
    position = 2 * note["exchange"] - 1
    context.delivered.extend(context.dialogue[:position])
    return {"prefix": context.dialogue[:position], "rejected": context.dialogue[position]}


async def gold(state: PreferenceState, context: PreferenceContext, note: Note) -> Update:
    """Writes another reply to the same prefix."""
    chosen = (await context.gold(state["prefix"])).turn(state["rejected"].phase)
    context.delivered.append(chosen)
    return {"chosen": chosen}


async def check(state: PreferenceState, context: PreferenceContext, note: Note) -> Update:
    """Checks the gold reply by code."""
    if state["chosen"].flags:
        raise EpisodeRejected("truncated", "the gold reply hit its token cap.")
    if state["chosen"].text == state["rejected"].text:
        raise EpisodeRejected("not_preferred", "the gold reply is the very one that failed.")
    if context.leaks((*state["prefix"], state["chosen"])):
        raise EpisodeRejected("hidden_text", "the gold reply quotes its notes.")
    return {}


async def ground(state: PreferenceState, context: PreferenceContext, note: Note) -> Update:
    """Rejects a gold reply that assumes something which the chat has not signalled."""
    note.update(await context.judge.ground(state["prefix"], state["chosen"].text))
    if note["unsignalled"]:
        raise EpisodeRejected("unsignalled", "; ".join(note["unsignalled"]))
    return {}


async def prefer(state: PreferenceState, context: PreferenceContext, note: Note) -> Update:
    """Requires the judge to prefer the gold reply in both orders, since a judge can favour a position."""
    replies = (state["chosen"].text, state["rejected"].text)
    for position, ordered in (("A", replies), ("B", replies[::-1])):
        note[f"gold as {position}"] = verdict = await context.judge.prefer(state["prefix"], *ordered)
        if verdict["better"] != position:
            raise EpisodeRejected("not_preferred", verdict["evidence"])
    return {}


async def run_branching(context: PreferenceContext) -> Turn:
    """Runs the graph, and returns the reply that was replaced. Raises EpisodeRejected if there is no sound pair."""
    rejected: Turn = (await branching_graph().ainvoke({"prefix": ()}, NO_LIMIT, context=context))["rejected"]
    return rejected
