"""A graph with no loop: named steps, one after another."""

import functools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.graph import END, StateGraph

from folkways.graphs.nodes import NO_LIMIT, Graph, Note, Update, add_opening, traced
from folkways.models.call_log import CallLog


@dataclass(frozen=True)
class _SequenceContext:
    call_log: CallLog
    steps: Mapping[str, Callable[[], Awaitable[Any]]]


class _SequenceState(TypedDict):
    """Empty, since each step keeps its own results."""


@functools.cache
def sequence_graph(*names: str) -> Graph:
    """The graph with a node for each name, in order."""
    graph = StateGraph(_SequenceState, context_schema=_SequenceContext)
    add_opening(graph, *(traced(functools.partial(_run_step, name), name) for name in names), then=END)
    return graph.compile(name="sequence", checkpointer=False)


async def _run_step(name: str, state: _SequenceState, context: _SequenceContext, note: Note) -> Update:
    await context.steps[name]()
    return {}


async def run_sequence(call_log: CallLog, **steps: Callable[[], Awaitable[Any]]) -> None:
    """Runs the steps in order, and records each in `call_log` under its keyword."""
    await sequence_graph(*steps).ainvoke({}, NO_LIMIT, context=_SequenceContext(call_log, steps))
