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
    """For each rubric that still lacks a verdict, the function that gives and stores one."""

    judges: Mapping[str, Callable[[], Awaitable[None]]]


class JudgingState(TypedDict):
    """Only names the episode, since each node stores its own verdict."""

    episode_id: str


@functools.cache
def judging_graph(rubrics: tuple[str, ...]) -> Graph:
    """The graph for these rubrics. The first goes alone, so that a server has the transcript cached for the others."""
    graph = StateGraph(JudgingState, context_schema=JudgingContext)
    first, *others = rubrics
    for rubric in rubrics:
        graph.add_node(rubric, _node(rubric))
    graph.add_edge(START, first)
    for rubric in others:
        graph.add_edge(first, rubric)
    for rubric in others or [first]:
        graph.add_edge(rubric, END)
    return graph.compile(name="judging", checkpointer=False)


def _node(rubric: str) -> Any:
    async def node(state: JudgingState, runtime: Runtime[JudgingContext]) -> None:
        if judge := runtime.context.judges.get(rubric):
            await judge()

    return node


async def run_judging(rubrics: tuple[str, ...], episode_id: str, context: JudgingContext) -> None:
    """Judges an episode on those of its stage's `rubrics` for which `context` has a function."""
    await judging_graph(rubrics).ainvoke({"episode_id": episode_id}, NO_LIMIT, context=context)
