"""The kinds of stage that several recipes have."""

import dataclasses
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from folkways.agents import prompting
from folkways.graphs.sequence import perform, sequence_graph
from folkways.graphs.tracing import Graph
from folkways.simulations.recipe import Criterion, Earlier, Item, Outlook, Scene, Stage

WRITERS = ("author", "critic")


def revising(
    name: str,
    graph: Graph,
    cases: Callable[[Earlier], Sequence[Item]],
    play: Callable[[Scene], Awaitable[dict[str, Any]]],
    revisions: int,
    prompts: Sequence[str],
    to_come: Callable[[Earlier], int] | None = None,
    roles: tuple[str, str] = WRITERS,
    filters: int = 0,
    **more: Any,
) -> Stage:
    """One revision loop between a writer and a critic. `to_come` counts the cases that earlier stages still owe it.

    `filters` are further calls of the critic, after the loop.
    """
    calls = {roles[0]: (1, revisions + 1), roles[1]: (1 + filters, revisions + 1 + filters)}
    stage = Stage(
        name, cases, graph, play, roles, lambda _: calls, {"revisions": revisions}, prompting.hashes(*prompts)
    )
    outlook = (lambda earlier: Outlook(to_come(earlier), calls)) if to_come else None
    return dataclasses.replace(stage, outlook=outlook, **more)


def reading(
    name: str, items: Sequence[Item], criteria: tuple[Criterion, ...], output: Mapping[str, Any] | None = None
) -> Stage:
    """No model acts: each case has its `turns` already, and they are only judged."""

    async def play(scene: Scene) -> dict[str, Any]:
        async def read() -> None:
            scene.turns.extend(scene.case.turns)

        await perform(scene.tape, read=read)
        return dict(output or {})

    return Stage(name, lambda earlier: items, sequence_graph("read"), play, (), lambda case: {}, criteria=criteria)
