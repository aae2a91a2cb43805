"""The kinds of stage that several recipes have."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from folkways.agents import prompting
from folkways.simulations.recipe.case import Case, CaseForecast, Upstream
from folkways.simulations.recipe.scene import Scene
from folkways.simulations.recipe.scorer import Scorer
from folkways.simulations.recipe.stage import Stage

WRITERS = ("author", "critic")


def revision_stage(
    *,
    revisions: int,
    prompts: Sequence[str],
    to_come: Callable[[Upstream], int] | None = None,
    roles: tuple[str, str] = WRITERS,
    filters: int = 0,
    **fields: Any,
) -> Stage:
    """An incremental stage with one revision loop between a writer and a critic.

    Args:
        revisions: The most drafts after the first.
        prompts: The names of its prompt files.
        to_come: Counts the cases that earlier stages still owe it.
        roles: The writer and the critic.
        filters: Further calls of the critic, after the loop.
        fields: The other fields of the `Stage`.
    """
    calls = {roles[0]: (1, revisions + 1), roles[1]: (1 + filters, revisions + 1 + filters)}
    return Stage(
        roles=roles,
        prompts=prompting.hashes(*prompts),
        estimate_calls=lambda data: calls,
        forecast=(lambda earlier: CaseForecast(to_come(earlier), calls)) if to_come else None,
        **{"options": {"revisions": revisions}, "incremental": True, **fields},
    )


def score_only_stage(
    name: str, cases: Sequence[Case], scorers: Sequence[Scorer], output: Mapping[str, Any] | None = None
) -> Stage:
    """A stage in which no model acts. Each case's data has its `turns` already, and they are only scored."""

    async def read(scene: Scene) -> None:
        scene.turns.extend(scene.data.turns)
        scene.output.update(output or {})

    return Stage(name=name, cases=lambda *_: cases, roles=(), steps=[read], scorers=scorers)
