"""Nodes that leave a step on their episode's tape."""

import functools
from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.graph.state import CompiledStateGraph, StateGraph
from langgraph.runtime import Runtime

Graph = CompiledStateGraph[Any, Any, Any, Any]
Update = dict[str, Any]
Note = dict[str, Any]
# Every loop has its own cap, which is a normal ending, so LangGraph's limit must never be the one that bites.
NO_LIMIT: Any = {"recursion_limit": 1_000_000}


class EpisodeRejected(Exception):
    """A check refused the episode for good."""

    def __init__(self, check: str, detail: str) -> None:
        super().__init__(detail)
        self.check = check


def traced(act: Callable[[Any, Any, dict[str, Any]], Awaitable[Update]], name: str | None = None) -> Any:
    """`act` takes the state, the context, and a note to fill in for its step. The context must have a `call_log`."""

    async def node(state: Any, runtime: Runtime[Any]) -> Update:
        with runtime.context.call_log.step(node.__name__) as step:
            return await act(state, runtime.context, step.note)

    node.__name__ = name or act.__name__
    return node


def add_branch(graph: StateGraph[Any, Any], source: str, test: Callable[[Any], Any], yes: str, no: str) -> None:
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
