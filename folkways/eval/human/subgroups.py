"""Works out the subgroup of each rating, where a column may describe the item, the rater or the rating itself."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from folkways.core.errors import ConfigError, suggest
from folkways.core.text import count
from folkways.eval.human.ratings import GROUP, SUBGROUPS, HumanRating
from folkways.knowledge.words import folded

log = logging.getLogger("folkways")

# By item, the tags that it has in a run.
ItemTags = Mapping[str, Mapping[str, str]]


def with_subgroups(
    people: list[HumanRating], judges: Sequence[HumanRating], run_tags: ItemTags, by: Sequence[str]
) -> list[HumanRating]:
    """The people's ratings, with each empty cell filled where the other cells, the judges' or the run settle it."""
    _warn_of_repeats(people)
    for name in dict.fromkeys((*SUBGROUPS, *by)):
        people = _fill_column(people, name, _item_values(name, judges, run_tags))
        missing = [rating for rating in people if name not in rating.tags]
        if len(missing) == len(people) and name not in SUBGROUPS:
            hint = suggest(name, {*SUBGROUPS, *(tag for tags in run_tags.values() for tag in tags)})
            raise ConfigError(f"--by: there is no subgroup '{name}'. Name a column that is filled in. {hint}")
        if missing and name in by:
            message = "There is no %s for %s, which only the overall figures count. The first is at %s."
            log.warning(message, name, count(len(missing), "rating"), missing[0].place)
    return people


def item_clusters(people: Sequence[HumanRating], judges: Sequence[HumanRating], run_tags: ItemTags) -> dict[str, str]:
    """Each item's cluster, from the column "group" or the run. A column that groups raters says nothing of that."""
    return _item_values(GROUP, judges, run_tags) | (_unique_values(people, GROUP, "item") or {})


def _item_values(name: str, judges: Sequence[HumanRating], run_tags: ItemTags) -> dict[str, str]:
    """A column's value for each item, as the run or else the judges' files have it."""
    from_run = {item: tags[name] for item, tags in run_tags.items() if tags.get(name)}
    return (_unique_values(judges, name, "item") or {}) | from_run


def _fill_column(people: list[HumanRating], name: str, item_values: Mapping[str, str]) -> list[HumanRating]:
    """Reads the column as one of items and as one of raters. A cell is filled if the readings that fit agree on it."""
    cells = {(rating.item, rating.tags[name]) for rating in people if name in rating.tags}
    by_item, by_rater = _unique_values(people, name, "item"), _unique_values(people, name, "rater")
    items, raters = {rating.item for rating in people}, {rating.rater for rating in people}
    # An item's culture must not stand in for a rater's, so it is used only if the people's own cells bear it out.
    matches = [folded(item_values[item]) == folded(value) for item, value in cells if item in item_values]
    if by_item is not None and all(matches) and (matches or not cells):
        spellings = {folded(value): value for value in by_item.values()}
        by_item = {item: spellings.get(folded(value), value) for item, value in item_values.items()} | by_item
        by_rater = None
    elif by_item and by_rater and raters <= by_rater.keys() and not items <= by_item.keys():
        # Both readings fit, but the column was filled in for every rater and not for every item.
        by_item = None

    def fill(rating: HumanRating) -> HumanRating:
        readings = ((by_item, rating.item), (by_rater, rating.rater))
        value, *others = {values.get(key) for values, key in readings if values is not None} or {None}
        return replace(rating, tags={**rating.tags, name: value}) if value and not others else rating

    return [rating if name in rating.tags else fill(rating) for rating in people]


def _unique_values(ratings: Iterable[HumanRating], name: str, key: str) -> dict[str, str] | None:
    """The column's value for each "item" or each "rater", as `key` says. It is None if one of them has two."""
    values: dict[str, str] = {}
    for rating in ratings:
        if name in rating.tags and values.setdefault(getattr(rating, key), rating.tags[name]) != rating.tags[name]:
            return None
    return values


def _warn_of_repeats(people: Iterable[HumanRating]) -> None:
    ratings = defaultdict(list)
    for rating in people:
        ratings[rating.metric, rating.item, rating.rater].append(rating)
    if repeat := next((same[1] for same in ratings.values() if len(same) > 1), None):
        problem = f"{repeat.place}: {repeat.rater} rates the item {repeat.item} in more than one subgroup"
        log.warning("%s. The overall figures count these as different raters.", problem)
