"""`agreement`: how well people agree with each other, and then each judge with them."""

import dataclasses
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from folkways.core.errors import ConfigError, suggest
from folkways.core.records import Row
from folkways.core.text import count
from folkways.eval.human.labels import plain, require_choice, scale_of
from folkways.eval.human.ratings import CANNOT_TELL, GROUP, NORM_IS_WRONG, SUBGROUPS, HumanRating
from folkways.eval.human.sampling import SEAL, recall, run_in, seal
from folkways.eval.human.subgroups import ItemTags, item_groups, with_subgroups
from folkways.eval.stats import inter_rater
from folkways.eval.stats.bootstrap import bootstrap_mean, estimate_columns
from folkways.eval.stats.inter_rater import RatingScale
from folkways.knowledge.words import folded
from folkways.store.reader import open_reader

log = logging.getLogger("folkways")


def agreement(
    people: list[HumanRating],
    judges: list[HumanRating],
    run: Path | None,
    order: Sequence[str],
    skip: Sequence[str],
    by: Sequence[str],
) -> Row:
    """The figures overall, and for each subgroup of language, of culture and of the columns in `by`."""
    skipped = {CANNOT_TELL, NORM_IS_WRONG, *map(plain, skip)}
    norms: dict[tuple[str, str], str] = {}
    tags: ItemTags = {}
    if len({r.metric for r in people}) == 1 and not any(r.metric for r in judges):
        judges = [dataclasses.replace(rating, metric=people[0].metric) for rating in judges]
    given = list(judges)
    if run:
        people, own, norms, tags = _in_run(run, people, skipped)
        judges = [*(dataclasses.replace(rating, item=rating.item.partition(SEAL)[0]) for rating in judges), *own]
    asked = {(rating.metric, rating.item) for rating in people}
    shared = [rating for rating in judges if (rating.metric, rating.item) in asked]
    heard = {rating.rater for rating in shared}
    for stray in (rating for rating in given if rating.rater not in heard):
        ours, theirs = (" ".join(filter(None, (each.item, each.metric))) for each in (people[0], stray))
        raise ConfigError(
            f"{stray.rater} rated none of the people's items: {people[0].place} has '{ours}', and {stray.place} has "
            f"'{theirs}'. Use the same ids, and the same metrics, in both."
        )
    groups = item_groups(people, shared, tags)
    people = with_subgroups(people, shared, tags, by)
    found: Row = {"metrics": [], "people": [], "judges": []}
    for metric in dict.fromkeys(rating.metric for rating in people):
        labelled, said = ([rating for rating in each if rating.metric == metric] for each in (people, shared))
        for kind, row in _of_metric(labelled, said, order, skipped, groups, by):
            found[kind].append({"metric": metric or None} | row)
    disputes = (rating for rating in people if plain(rating.label) == NORM_IS_WRONG)
    found["disputed"] = [
        {
            "item": r.item,
            "metric": r.metric or None,
            "rater": r.rater,
            "norm": norms.get((r.item, r.metric)),
            "note": r.note,
        }
        for r in disputes
    ]
    return found


def _in_run(
    run: Path, people: list[HumanRating], skipped: set[str]
) -> tuple[list[HumanRating], list[HumanRating], dict[tuple[str, str], str], ItemTags]:
    """The people's ratings of the run's items, the judges' on the same questions, their norms, and the items' tags."""
    seals = {rating.place: rating.item.partition(SEAL)[2] for rating in people}
    people = [dataclasses.replace(rating, item=rating.item.partition(SEAL)[0]) for rating in people]
    with open_reader(run_in(run)) as reader:
        asked = {
            (q.item, q.metric): (q, put) for put in recall(reader, {r.item for r in people}) for q in put.task.questions
        }
    items = {item for item, _ in asked}
    if not (known := [rating for rating in people if rating.item in items]):
        raise ConfigError(
            f"{people[0].place}: {run} has no item '{people[0].item}', nor any other of these. "
            "Give the run that they came from."
        )
    if strays := [rating for rating in people if rating.item not in items]:
        log.warning(
            "%s has no item for %s, which are left out. The first is at %s.",
            run,
            count(len(strays), "rating"),
            strays[0].place,
        )
    tags, judges = {}, {}
    for rating in known:
        if (key := (rating.item, rating.metric)) not in asked:
            fix = suggest(rating.metric, [metric for item, metric in asked if item == rating.item])
            raise ConfigError(f"{rating.place}: say under 'metric' which question this answers. {fix}")
        question, put = asked[key]
        if seals[rating.place] not in ("", seal(put.task)):
            raise ConfigError(f"{rating.place}: in {run}, that item is another chat. Give the run that was rated.")
        if plain(rating.label) not in skipped:
            require_choice(rating, question.choices)
        episode = put.episode
        tags[rating.item] = {**episode.tags, "culture": episode.culture or "", GROUP: episode.cluster}
        for verdict in (verdict for verdict in put.verdicts if verdict.rubric == question.rubric):
            if (label := question.judged(verdict)) is not None:
                judges[*key, verdict.judge] = HumanRating(
                    str(run), rating.item, verdict.judge, str(label), rating.metric
                )
    return known, list(judges.values()), {key: question.norm for key, (question, _) in asked.items()}, tags


def _of_metric(
    people: Sequence[HumanRating],
    judges: Sequence[HumanRating],
    order: Sequence[str],
    skipped: set[str],
    groups: Mapping[str, str],
    by: Sequence[str],
) -> Iterator[tuple[str, Row]]:
    given, said = ([rating for rating in own if plain(rating.label) not in skipped] for own in (people, judges))
    labels = Counter(plain(rating.label) for rating in people)
    counts = {"ratings": len(given), "raters": len({r.rater for r in people}), "items": len({r.item for r in given})}
    counts |= {"cannot_tell": len(people) - len(given) - labels[NORM_IS_WRONG], "norm_is_wrong": labels[NORM_IS_WRONG]}
    if not given:
        yield "metrics", counts | {"scale": None, "commonest": None}
        return
    scale, numbers = scale_of(given, said, order)
    panel = _RatingMatrix(given, scale, numbers, groups)
    yield "metrics", counts | {"scale": panel.kind, "commonest": panel.commonest} | panel.mean
    yield from panel.figures(said, None, None)
    for name in dict.fromkeys((*SUBGROUPS, *by)):
        members: dict[str, list[HumanRating]] = defaultdict(list)
        for rating in (rating for rating in given if name in rating.tags):
            members[rating.tags[name]].append(rating)
        split = _judges_split_by(said, name)
        for group in sorted(members) if len(members) > 1 or name in by else ():
            own = [r for r in said if r.rater not in split or folded(r.tags.get(name, group)) == folded(group)]
            yield from _RatingMatrix(members[group], scale, numbers, groups).figures(own, name, group)


def _judges_split_by(judges: Sequence[HumanRating], name: str) -> set[str]:
    """The judges that label an item once for each subgroup. Any other has one label, which is held against them all."""
    seen = {(rating.rater, rating.item, rating.tags[name]) for rating in judges if name in rating.tags}
    return {judge for (judge, _), times in Counter(each[:2] for each in seen).items() if times > 1}


class _RatingMatrix:
    """Some people's ratings on one metric, with a position for each item."""

    def __init__(
        self, people: Sequence[HumanRating], scale: RatingScale, numbers: Mapping[str, float], groups: Mapping[str, str]
    ) -> None:
        self._people, self._scale, self._numbers = people, scale, numbers
        self._labels = self._by_item(sorted(people, key=lambda rating: rating.item))
        self._items = list(self._labels.values())
        self._clusters = np.unique([groups.get(item, f"item {item}") for item in self._labels], return_inverse=True)[1]
        self._usual = max(sorted(Counter(n for own in self._items for n in own).items()), key=lambda own: own[1])[0]
        self.commonest = next(plain(r.label) for r in people if numbers[plain(r.label)] == self._usual)

    @property
    def kind(self) -> str:
        if self._scale.ordered:
            return "numbers"
        return "yes or no" if "yes" in self._numbers and len(self._scale.points) == 2 else "categories"

    @property
    def mean(self) -> Row:
        if self.kind == "categories":
            return {}
        means, points = np.array([np.mean(own) for own in self._items]), self._scale.points
        return estimate_columns(mean=bootstrap_mean(means, self._clusters, (points[0], points[-1])))

    def figures(self, judges: Sequence[HumanRating], by: str | None, group: str | None) -> Iterator[tuple[str, Row]]:
        items, clusters, scale, where = self._items, self._clusters, self._scale, {"by": by, "group": group}
        own = {"raters": len({rating.rater for rating in self._people}), "commonest": self.commonest} | self.mean
        yield "people", where | own | inter_rater.inter_rater_agreement(items, clusters, scale)
        if not judges:
            return
        if (rest := inter_rater.leave_one_out_agreement(items, clusters, scale))["scored"]:
            yield "judges", where | {"judge": None, "kind": "people", "items": len(items)} | rest
        agreed = np.array([scale.consensus(labels) for labels in items])
        for judge in (*sorted({rating.rater for rating in judges}), None):
            if judge is None:
                kind, said = "constant", np.full(len(items), self._usual)
            else:
                kind, given = "judge", self._by_item(rating for rating in judges if rating.rater == judge)
                said = np.array([scale.consensus(given[item]) if item in given else np.nan for item in self._labels])
            found = inter_rater.agreement_with_consensus(said, agreed, clusters, scale)
            yield "judges", where | {"judge": judge, "kind": kind, "items": len(items)} | found

    def _by_item(self, ratings: Iterable[HumanRating]) -> dict[str, list[float]]:
        found: dict[str, list[float]] = defaultdict(list)
        for rating in ratings:
            found[rating.item].append(self._numbers[plain(rating.label)])
        return found
