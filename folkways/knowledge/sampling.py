"""Seeded samples, in which a larger limit extends a smaller one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from folkways.core.hashing import digest, join_hash


class HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=HasId)
_LOOKAHEAD = 12


def stratified(items: Sequence[T], strata: Callable[[T], tuple[str, ...]], seed: int, limit: int | None) -> list[T]:
    """A stratified sample of `limit` items. The order of `items` plays no part.

    The first stratum is sampled in proportion, after one item from each of its groups. Within a group, the next
    item is the one whose other strata are furthest behind their share.
    """
    if limit is None or limit >= len(items):
        return list(items)
    keys = [strata(item) for item in items]
    totals = Counter(level for key in keys for level in enumerate(key))
    groups: dict[str, list[int]] = defaultdict(list)
    for index in sorted(range(len(items)), key=lambda index: digest(seed, items[index].id)):
        groups[keys[index][0]].append(index)
    slots = [(n / len(group), digest(seed, name), name) for name, group in groups.items() for n in range(len(group))]
    taken: Counter[tuple[int, str]] = Counter()
    sample = []
    for _, _, name in sorted(slots)[:limit]:
        best = min(groups[name][:_LOOKAHEAD], key=lambda i: sum(taken[k] / totals[k] for k in enumerate(keys[i])))
        groups[name].remove(best)
        taken.update(enumerate(keys[best]))
        sample.append(items[best])
    return sample


def random_key(*parts: str) -> float:
    """A number from 0 to 1 that looks random, and is always the same for these parts."""
    return int(join_hash(*parts), 16) / 2**64


def balanced(items: Sequence[T], group: Callable[[T], str], seed: int, limit: int) -> list[T]:
    """A sample of `limit` items in which the groups take turns, whatever their size, until each runs out."""
    taken: Counter[str] = Counter()
    turns = {}
    for item in sorted(items, key=lambda item: digest(seed, item.id)):
        taken[group(item)] += 1
        turns[item.id] = taken[group(item)], digest(seed, group(item))
    return sorted(items, key=lambda item: turns[item.id])[:limit]
