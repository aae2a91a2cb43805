"""What a run has spent, and what the rest of it will."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from folkways.core.errors import ConfigError
from folkways.models.prices import FREE, Prices
from folkways.simulations.roles import RoleAssignment
from folkways.store.manifest import Manifest
from folkways.store.resume_state import ResumeState

log = logging.getLogger("folkways")

PriceTable = dict[str, dict[str, Prices]]
# A pilot with fewer episodes of a stage says too little of their length.
_PILOT = 3
# The prompt's tokens and the reply's, for a call that its recipe says nothing of.
_TYPICAL = (1500, 300)
_COUNTS = ("calls", "prompt_tokens", "completion_tokens", "cached_tokens")


def price_table(assignment: RoleAssignment, old: Manifest | None) -> PriceTable:
    """By role and label. Models that have left the run keep their prices, since their calls were paid for."""
    found = {role: dict(own) for role, own in (old.prices if old else {}).items()}
    for role, models in assignment.roles.items():
        for resolved in models:
            if resolved.limits.prices:
                found.setdefault(role, {})[resolved.spec.title] = resolved.limits.prices
    return found


def require_prices(assignment: RoleAssignment) -> None:
    for resolved in (resolved for resolved in assignment.everyone if resolved.limits.prices is None):
        raise ConfigError(
            f"A budget needs the price of {resolved.spec.title}, which is unknown. In a config "
            "file, give dollars for a "
            "million tokens, as in {model: SPEC, prices: {input: 2.5, output: 15}}. For a free one, give 0 and 0. "
            "The commands judge, check judge and export take --set prices=input:2.5,output:15."
        )


def spent(resume_state: ResumeState, prices: PriceTable, *, strict: bool) -> float:
    """By every call in the folder, superseded ones too. `strict` warns of those that cannot be counted."""
    total = 0.0
    for role, label, *tokens in resume_state.tokens():
        if own := prices.get(role, {}).get(label):
            total += own.cost(*tokens)
        elif strict:
            log.warning("The budget leaves out the earlier calls of %s (%s), whose price is unknown.", label, role)
    return total


@dataclass
class ExpectedUsage:
    """What a stage has yet to ask of one model in one role."""

    episodes: int = 0
    fewest: int = 0
    most: int = 0

    def add(self, episodes: int, fewest: int, most: int) -> None:
        self.episodes += episodes
        self.fewest += episodes * fewest
        self.most += episodes * most


def estimate(
    loads: Mapping[tuple[str, str, str], ExpectedUsage],
    assignment: RoleAssignment,
    typical: Mapping[str, tuple[int, int]],
    resume_state: ResumeState,
) -> Iterator[dict[str, Any]]:
    """For each role and model, over all stages. `loads` are by stage, role and label."""
    pilot = resume_state.pilot()
    for role, resolved in ((role, resolved) for role, models in assignment.roles.items() for resolved in models):
        totals, bases = np.zeros(len(_COUNTS)), set()
        for key in (key for key, load in loads.items() if key[1:] == (role, resolved.spec.title) and load.most):
            load, (episodes, *seen) = loads[key], pilot.get(key, (0,))
            if episodes >= _PILOT:
                totals += np.array(seen, float) * load.episodes / episodes
            else:
                tokens = typical.get(f"{key[0]}/{role}") or typical.get(role, _TYPICAL)
                totals += np.array((1, *tokens, 0)) * (load.fewest + load.most) / 2
            bases.add("pilot" if episodes >= _PILOT else "guess")
        prices = resolved.limits.prices if bases else FREE
        counts = {name: round(total) for name, total in zip(_COUNTS, totals.tolist(), strict=True)}
        cost = prices.cost(*totals[1:].tolist()) if prices else None
        yield {"role": role, "model": resolved.spec.title, **counts, "cost": cost, "basis": min(bases, default=None)}
