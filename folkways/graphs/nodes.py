"""Parts for building graphs whose nodes are recorded as steps in their episode's call log."""

import functools
import itertools
from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.graph import START
from langgraph.graph.state import CompiledStateGraph, StateGraph
from langgraph.runtime import Runtime

Graph = CompiledStateGraph[Any, Any, Any, Any]
Update = dict[str, Any]
Note = dict[str, Any]
NodeFunction = Callable[[Any, Any, Note], Awaitable[Update]]
# Every loop has its own cap, which is a normal ending, so LangGraph's limit must never be the one that bites.
NO_LIMIT: Any = {"recursion_limit": 1_000_000}


class EpisodeRejected(Exception):
    """A check refused the episode for good. `check` is the name under which reports count it."""

    def __init__(self, check: str, detail: str) -> None:
        super().__init__(detail)
        self.check = check


def traced(function: NodeFunction, name: str | None = None) -> Any:
    """Makes a LangGraph node that is recorded as a step. The graph's context must have a `call_log`.

    Args:
        function: Takes the state, the context, and a note to fill in, which is stored with the step. Returns the
            changes to the state.
        name: Of the node and of its steps. By default, the function's.
    """

    async def node(state: Any, runtime: Runtime[Any]) -> Update:
        with runtime.context.call_log.step(node.__name__) as step:
            return await function(state, runtime.context, step.note)

    node.__name__ = name or function.__name__
    return node


def add_opening(graph: StateGraph[Any, Any], *nodes: Any, then: str) -> None:
    """Adds `traced` nodes that run in order from the start, and lead to the node `then`."""
    for node in nodes:
        graph.add_node(node)
    for source, target in itertools.pairwise((START, *(node.__name__ for node in nodes), then)):
        graph.add_edge(source, target)


def add_branch(graph: StateGraph[Any, Any], source: str, test: Callable[[Any], Any], yes: str, no: str) -> None:
    """Leads from the node `source` to `yes` if `test` holds of the state, and otherwise to `no`."""

    # Async, because LangGraph sends a plain function to a thread.
    async def route(state: Any) -> str:
        return yes if test(state) else no

    graph.add_conditional_edges(source, route, [yes, no])


@functools.cache
def topology(graph: Graph) -> dict[str, Any]:
    """The graph's real nodes and edges, stored with a run so that its episodes can be drawn after the code changes."""
    drawn = graph.get_graph()
    edges = [{"source": e.source, "target": e.target, "conditional": e.conditional} for e in drawn.edges]
    return {"nodes": list(drawn.nodes), "edges": edges}
