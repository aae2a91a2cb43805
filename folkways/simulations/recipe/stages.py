"""The kinds of stage that several recipes have."""

import dataclasses
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from folkways.agents import prompting
from folkways.graphs.nodes import Graph
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.simulations.recipe.types import CaseForecast, Item, Scene, Scorer, Stage, Upstream

WRITERS = ("author", "critic")


def revision_stage(
    name: str,
    graph: Graph,
    cases: Callable[[Upstream], Sequence[Item]],
    play: Callable[[Scene], Awaitable[dict[str, Any]]],
    revisions: int,
    prompts: Sequence[str],
    to_come: Callable[[Upstream], int] | None = None,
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
    outlook = (lambda earlier: CaseForecast(to_come(earlier), calls)) if to_come else None
    return dataclasses.replace(stage, outlook=outlook, **more)


def score_only_stage(
    name: str, items: Sequence[Item], scorers: tuple[Scorer, ...], output: Mapping[str, Any] | None = None
) -> Stage:
    """No model acts: each case has its `turns` already, and they are only judged."""

    async def play(scene: Scene) -> dict[str, Any]:
        async def read() -> None:
            scene.turns.extend(scene.case.turns)

        await run_sequence(scene.call_log, read=read)
        return dict(output or {})

    return Stage(name, lambda earlier: items, sequence_graph("read"), play, (), lambda case: {}, scorers=scorers)
