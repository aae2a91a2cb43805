"""The judging graph: a node for each rubric, run on an episode that has ended."""

import functools
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from folkways.graphs.nodes import NO_LIMIT, Graph


@dataclass(frozen=True)
class JudgingContext:
    """For each rubric that still lacks a verdict, the act that gives and stores one."""

    acts: Mapping[str, Callable[[], Awaitable[None]]]


class JudgingState(TypedDict):
    episode_id: str


@functools.cache
def judging_graph(rubrics: tuple[str, ...]) -> Graph:
    """The first rubric goes alone, so that a server has the transcript in its cache when the others arrive."""
    graph = StateGraph(JudgingState, context_schema=JudgingContext)
    lead, *others = rubrics
    for rubric in rubrics:
        graph.add_node(rubric, _node(rubric))
    graph.add_edge(START, lead)
    for rubric in others:
        graph.add_edge(lead, rubric)
    for rubric in others or [lead]:
        graph.add_edge(rubric, END)
    return graph.compile(name="judging", checkpointer=False)


def _node(rubric: str) -> Any:
    async def node(state: JudgingState, runtime: Runtime[JudgingContext]) -> None:
        if act := runtime.context.acts.get(rubric):
            await act()

    return node


async def run_judging(rubrics: tuple[str, ...], episode_id: str, panel: JudgingContext) -> None:
    await judging_graph(rubrics).ainvoke({"episode_id": episode_id}, NO_LIMIT, context=panel)
