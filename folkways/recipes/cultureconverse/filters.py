"""The filters, which are the same for frozen scenarios and for seeds."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar, get_args

from folkways.core.errors import ConfigError, suggest
from folkways.knowledge.scenarios import Tier
from folkways.knowledge.words import folded
from folkways.recipes.cultureconverse.options import Options

T = TypeVar("T")


class HasIdentity(Protocol):
    @property
    def region(self) -> str: ...

    @property
    def identity(self) -> str: ...


class ScenarioFilter:
    def __init__(self, options: Options, people: Sequence[HasIdentity], domains: Iterable[str]) -> None:
        known = {
            "regions": {who.region for who in people},
            "identities": {who.identity for who in people},
            "domains": set(domains),
            "tiers": set(get_args(Tier)),
        }
        self._allowed: dict[str, set[str]] = {}
        for option, names in known.items():
            wanted = {folded(name): name for name in getattr(options, option)}
            for name in sorted(wanted.keys() - set(map(folded, names))):
                raise ConfigError(f"Option {option}: no scenario has '{wanted[name]}'. {suggest(name, names)}")
            self._allowed[option] = {name for name in names if not wanted or folded(name) in wanted}
        self._split = options.chosen_split
        self._used = [option for option in known if getattr(options, option)]

    def admit(self, who: HasIdentity, domain: str) -> bool:
        allowed = self._allowed
        return (
            who.region in allowed["regions"] and who.identity in allowed["identities"] and domain in allowed["domains"]
        )

    def admit_dealt(self, tier: str, split: str) -> bool:
        return tier in self._allowed["tiers"] and self._split in (split, "all")

    def require(self, chosen: list[T]) -> list[T]:
        if chosen:
            return chosen
        used = " and ".join((*self._used, *([f"split={self._split}"] if self._split != "all" else [])))
        fixes = ["Drop one of those options"] * bool(self._used) + ["Try --set split=all"] * (self._split != "all")
        raise ConfigError(f"No scenario matches {used}{' together' * bool(self._used)}. {'. '.join(fixes)}.")
