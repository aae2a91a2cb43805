"""The subgroup of each rating, where a column may describe the item, the rater or the rating itself."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from folkways.core.errors import ConfigError, suggest
from folkways.core.text import count
from folkways.eval.human.ratings import GROUP, SUBGROUPS, HumanRating
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

# By item, what a run knows of it.
ItemTags = Mapping[str, Mapping[str, str]]


def with_subgroups(
    people: list[HumanRating], judges: Sequence[HumanRating], run: ItemTags, by: Sequence[str]
) -> list[HumanRating]:
    """The people's ratings, with each empty cell filled where the other cells, the judges' or the run settle it."""
    _warn_of_repeats(people)
    for name in dict.fromkeys((*SUBGROUPS, *by)):
        people = _filled(people, name, _of_items(name, judges, run))
        missing = [rating for rating in people if name not in rating.tags]
        if len(missing) == len(people) and name not in SUBGROUPS:
            known = {*SUBGROUPS, *(tag for tags in run.values() for tag in tags)}
            raise ConfigError(
                f"--by: there is no subgroup '{name}'. Name a column that is filled in. {suggest(name, known)}"
            )
        if missing and name in by:
            log.warning(
                "There is no %s for %s, which only the overall figures count. The first is at %s.",
                *(name, count(len(missing), "rating"), missing[0].place),
            )
    return people


def item_groups(people: Sequence[HumanRating], judges: Sequence[HumanRating], run: ItemTags) -> dict[str, str]:
    """By item, the group that it is resampled with. A column that groups raters says nothing of that."""
    return _of_items(GROUP, judges, run) | (_one_each(people, GROUP, "item") or {})


def _of_items(name: str, judges: Sequence[HumanRating], run: ItemTags) -> dict[str, str]:
    known = {item: tags[name] for item, tags in run.items() if tags.get(name)}
    return (_one_each(judges, name, "item") or {}) | known


def _filled(people: list[HumanRating], name: str, of_items: Mapping[str, str]) -> list[HumanRating]:
    given = {(rating.item, rating.tags[name]) for rating in people if name in rating.tags}
    by_item, by_rater = (_one_each(people, name, key) for key in ("item", "rater"))
    # An item's culture must not stand in for a rater's, so it is used only if the people's own cells bear it out.
    checked = [folded(of_items[item]) == folded(value) for item, value in given if item in of_items]
    if by_item is not None and all(checked) and (checked or not given):
        spellings = {folded(value): value for value in by_item.values()}
        by_item = {item: spellings.get(folded(value), value) for item, value in of_items.items()} | by_item
        by_rater = None
    elif (
        by_item and by_rater and all(r.rater in by_rater for r in people) and any(r.item not in by_item for r in people)
    ):
        # Both readings fit, but the column was filled in for every rater and not for every item.
        by_item = None

    def fill(rating: HumanRating) -> HumanRating:
        readings = ((by_item, rating.item), (by_rater, rating.rater))
        value, *others = {known.get(key) for known, key in readings if known is not None} or {None}
        return replace(rating, tags={**rating.tags, name: value}) if value and not others else rating

    return [rating if name in rating.tags else fill(rating) for rating in people]


def _one_each(ratings: Iterable[HumanRating], name: str, key: str) -> dict[str, str] | None:
    """The column's value for each item or each rater, or None if one of them has two."""
    found: dict[str, str] = {}
    for rating in (rating for rating in ratings if name in rating.tags):
        if found.setdefault(getattr(rating, key), rating.tags[name]) != rating.tags[name]:
            return None
    return found


def _warn_of_repeats(people: Iterable[HumanRating]) -> None:
    found: dict[tuple[str, str, str], list[HumanRating]] = defaultdict(list)
    for rating in people:
        found[rating.metric, rating.item, rating.rater].append(rating)
    if repeated := next((own for own in found.values() if len(own) > 1), None):
        log.warning(
            "%s: %s rates the item %s in more than one subgroup. The overall figures count these as different raters.",
            *(repeated[1].place, repeated[1].rater, repeated[1].item),
        )
