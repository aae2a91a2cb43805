"""From the labels that raters typed to numbers on a scale."""

from collections import Counter
from collections.abc import Mapping, Sequence

from folkways.core.errors import ConfigError, suggest
from folkways.core.text import number
from folkways.eval.human.ratings import HumanRating
from folkways.eval.stats.inter_rater import RatingScale
from folkways.knowledge.words import folded

_YES_NO = {"no": 0.0, "false": 0.0, "n": 0.0, "0": 0.0, "yes": 1.0, "true": 1.0, "y": 1.0, "1": 1.0}
_MOST_CATEGORIES = 50


def plain(label: str) -> str:
    """The same for 4, 4.0 and a full-width 4, and in any letter case."""
    text = folded(label)
    value = number(text)
    return text if value is None else f"{value:.10g}"


def scale_of(
    people: Sequence[HumanRating], judges: Sequence[HumanRating], order: Sequence[str]
) -> tuple[RatingScale, dict[str, float]]:
    """The scale, and the number for each plain label."""
    everyone = [*people, *judges]
    seen = Counter(plain(rating.label) for rating in everyone)
    numbers = {label: value for label in seen if (value := number(label)) is not None}
    if order and not seen.keys().isdisjoint(map(plain, order)):
        numbers = {plain(label): float(rank) for rank, label in enumerate(order, 1)}
    elif seen.keys() <= _YES_NO.keys():
        return RatingScale((0.0, 1.0), ordered=False), _YES_NO
    elif len(seen.keys() & _YES_NO.keys() - {"0", "1"}) > 2:
        # Yes, no and maybe are categories; but among several spellings of yes, any other word is a slip.
        stray = next(rating for rating in everyone if plain(rating.label) not in _YES_NO)
        raise ConfigError(f"{stray.place}: '{stray.label[:40]}' is neither yes nor no. Correct it, or use --skip.")
    elif 2 * sum(seen[label] for label in numbers) < seen.total():
        return _categories(people, judges, seen)
    for rating in (rating for rating in everyone if plain(rating.label) not in numbers):
        like = "is not in the order that was given" if order else "is no number, unlike the other labels"
        raise ConfigError(
            f"{rating.place}: '{rating.label[:40]}' {like}. Correct it, or leave all such out with --skip."
        )
    # A judge may give fractions, such as a mean of tries, on a scale that people use in whole points.
    points = {numbers[plain(r.label)] for r in people} | {float(round(value)) for value in numbers.values()}
    return RatingScale(tuple(sorted(points)), ordered=True), numbers


def require_choice(rating: HumanRating, choices: Mapping[str, str]) -> None:
    label = plain(rating.label)
    if label not in choices and not ("yes" in choices and label in _YES_NO):
        raise ConfigError(
            f"{rating.place}: '{rating.label[:40]}' is no label of {rating.metric}. {suggest(label, choices)}"
        )


def _categories(
    people: Sequence[HumanRating], judges: Sequence[HumanRating], seen: Counter[str]
) -> tuple[RatingScale, dict[str, float]]:
    if len(seen) > _MOST_CATEGORIES:
        raise ConfigError(
            f"{people[0].place} and on: there are {len(seen):,} different labels, which looks like free text. "
            "Name the column of labels with --set columns=label:NAME."
        )
    ours, theirs = ({plain(rating.label) for rating in own} for own in (people, judges))
    if judges and ours.isdisjoint(theirs):
        raise ConfigError(
            f"{judges[0].place}: the judges' labels ({', '.join(sorted(theirs)[:5])}) are none of the people's "
            f"({', '.join(sorted(ours)[:5])}). Use the same words for both."
        )
    numbers = {label: float(rank) for rank, label in enumerate(sorted(seen))}
    return RatingScale(tuple(numbers.values()), ordered=False), numbers
