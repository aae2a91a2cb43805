"""A graph with no loop: named acts, one after another."""

import functools
import itertools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from folkways.graphs.nodes import NO_LIMIT, Graph, Update, traced
from folkways.models.call_log import CallLog

Act = Callable[[], Awaitable[Any]]


@dataclass(frozen=True)
class _SequenceContext:
    call_log: CallLog
    acts: Mapping[str, Act]


class SequenceState(TypedDict):
    result: Any


@functools.cache
def sequence_graph(*names: str) -> Graph:
    graph = StateGraph(SequenceState, context_schema=_SequenceContext)
    for name in names:
        graph.add_node(name, traced(functools.partial(_perform, name), name))
    for source, target in itertools.pairwise((START, *names, END)):
        graph.add_edge(source, target)
    return graph.compile(name="sequence", checkpointer=False)


async def _perform(name: str, state: SequenceState, context: _SequenceContext, note: dict[str, Any]) -> Update:
    return {"result": await context.acts[name]()}


async def run_sequence(call_log: CallLog, **acts: Act) -> Any:
    """The result of the last act."""
    return (await sequence_graph(*acts).ainvoke({"result": None}, NO_LIMIT, context=_SequenceContext(call_log, acts)))[
        "result"
    ]
