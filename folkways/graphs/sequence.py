"""A graph with no loop: named acts, one after another."""

import functools
import itertools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from folkways.graphs.tracing import NO_LIMIT, Graph, Update, traced
from folkways.models.tape import Tape

Act = Callable[[], Awaitable[Any]]


@dataclass(frozen=True)
class _Acts:
    tape: Tape
    acts: Mapping[str, Act]


class State(TypedDict):
    result: Any


@functools.cache
def sequence_graph(*names: str) -> Graph:
    graph = StateGraph(State, context_schema=_Acts)
    for name in names:
        graph.add_node(name, traced(functools.partial(_perform, name), name))
    for source, target in itertools.pairwise((START, *names, END)):
        graph.add_edge(source, target)
    return graph.compile(name="sequence", checkpointer=False)


async def _perform(name: str, state: State, context: _Acts, note: dict[str, Any]) -> Update:
    return {"result": await context.acts[name]()}


async def perform(tape: Tape, **acts: Act) -> Any:
    """The result of the last act."""
    return (await sequence_graph(*acts).ainvoke({"result": None}, NO_LIMIT, context=_Acts(tape, acts)))["result"]
