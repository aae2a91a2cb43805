"""`agreement`: how well people agree with each other, and then each judge with them."""

import dataclasses
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from folkways.errors import ConfigError, suggest
from folkways.eval import raters
from folkways.eval.intervals import cells, estimate
from folkways.eval.raters import Scale
from folkways.knowledge.ratings import CANNOT_TELL, NORM_IS_WRONG, TAGS, Rating
from folkways.records import Row
from folkways.simulations.store.reader import read
from folkways.simulations.trust.labels import plain, require_choice, scale_of
from folkways.simulations.trust.sample import SEAL, recall, run_in, seal
from folkways.text import count

log = logging.getLogger("folkways")

SUBGROUPS = ("language", "culture")


def agreement(
    people: list[Rating], judges: list[Rating], run: Path | None, order: Sequence[str], skip: Sequence[str]
) -> Row:
    skipped = {CANNOT_TELL, NORM_IS_WRONG, *map(plain, skip)}
    norms: dict[tuple[str, str], str] = {}
    if len({r.metric for r in people}) == 1 and not any(r.metric for r in judges):
        judges = [dataclasses.replace(rating, metric=people[0].metric) for rating in judges]
    given = list(judges)
    if run:
        people, own, norms = _in_run(run, people, skipped)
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
    found: Row = {"metrics": [], "people": [], "judges": []}
    for metric in dict.fromkeys(rating.metric for rating in people):
        labelled, said = ([rating for rating in each if rating.metric == metric] for each in (people, shared))
        for kind, row in _of_metric(labelled, said, order, skipped):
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
    run: Path, people: list[Rating], skipped: set[str]
) -> tuple[list[Rating], list[Rating], dict[tuple[str, str], str]]:
    """The people's ratings with their episodes' subgroups, the judges' on the same questions, and the norm of each."""
    seals = {rating.place: rating.item.partition(SEAL)[2] for rating in people}
    people = [dataclasses.replace(rating, item=rating.item.partition(SEAL)[0]) for rating in people]
    with read(run_in(run)) as reader:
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
    tagged, judges = [], {}
    for rating in known:
        if (key := (rating.item, rating.metric)) not in asked:
            fix = suggest(rating.metric, [metric for item, metric in asked if item == rating.item])
            raise ConfigError(f"{rating.place}: say under 'metric' which question this answers. {fix}")
        question, put = asked[key]
        if seals[rating.place] not in ("", seal(put.task)):
            raise ConfigError(f"{rating.place}: in {run}, that item is another chat. Give the run that was rated.")
        if plain(rating.label) not in skipped:
            require_choice(rating, question.choices)
        tags = {
            "language": put.episode.tags.get("language"),
            "culture": put.episode.culture,
            "group": put.episode.cluster,
        }
        tagged.append(dataclasses.replace(rating, **{name: getattr(rating, name) or tags[name] or "" for name in TAGS}))
        for verdict in (verdict for verdict in put.verdicts if verdict.rubric == question.rubric):
            if (label := question.judged(verdict)) is not None:
                judges[*key, verdict.judge] = Rating(str(run), rating.item, verdict.judge, str(label), rating.metric)
    return tagged, list(judges.values()), {key: question.norm for key, (question, _) in asked.items()}


def _of_metric(
    people: Sequence[Rating], judges: Sequence[Rating], order: Sequence[str], skipped: set[str]
) -> Iterator[tuple[str, Row]]:
    given, said = ([rating for rating in own if plain(rating.label) not in skipped] for own in (people, judges))
    labels = Counter(plain(rating.label) for rating in people)
    counts = {"ratings": len(given), "raters": len({r.rater for r in people}), "items": len({r.item for r in given})}
    counts |= {"cannot_tell": len(people) - len(given) - labels[NORM_IS_WRONG], "norm_is_wrong": labels[NORM_IS_WRONG]}
    if not given:
        yield "metrics", counts | {"scale": None, "commonest": None}
        return
    scale, numbers = scale_of(given, said, order)
    panel = _Panel(given, said, scale, numbers)
    mean = estimate(
        np.array([np.mean(own) for own in panel.items]), panel.clusters, (scale.points[0], scale.points[-1])
    )
    kind = "numbers" if scale.ordered else "yes or no" if "yes" in numbers and len(scale.points) == 2 else "categories"
    means = {} if kind == "categories" else cells(mean=mean)
    yield "metrics", counts | {"scale": kind, "commonest": panel.commonest} | means
    yield from panel.figures(None, None)
    for by in SUBGROUPS:
        groups = sorted(set(panel.tags[by]) - {""})
        for group in groups if len(groups) > 1 else ():
            yield from panel.figures(by, group)


class _Panel:
    """The ratings on one metric, with a position for each item."""

    def __init__(
        self, people: Sequence[Rating], judges: Sequence[Rating], scale: Scale, numbers: dict[str, float]
    ) -> None:
        items: dict[str, list[float]] = defaultdict(list)
        for rating in sorted(people, key=lambda rating: rating.item):
            items[rating.item].append(numbers[plain(rating.label)])
        known = {tag: {r.item: getattr(r, tag) for r in (*judges, *people) if getattr(r, tag)} for tag in TAGS}
        self.items, self._scale = list(items.values()), scale
        self.tags = {tag: [known[tag].get(item, "") for item in items] for tag in TAGS}
        self.clusters = np.unique([known["group"].get(item, f"item {item}") for item in items], return_inverse=True)[1]
        self._agreed = np.array([scale.consensus(own) for own in self.items])
        said = {(rating.rater, rating.item): numbers[plain(rating.label)] for rating in judges}
        self._judges = {
            judge: np.array([said.get((judge, item), np.nan) for item in items])
            for judge in sorted({rating.rater for rating in judges})
        }
        self._usual = max(sorted(Counter(n for own in self.items for n in own).items()), key=lambda own: own[1])[0]
        self.commonest = next(plain(r.label) for r in people if numbers[plain(r.label)] == self._usual)

    def figures(self, by: str | None, group: str | None) -> Iterator[tuple[str, Row]]:
        rows = np.flatnonzero(np.array(self.tags[by]) == group) if by else np.arange(len(self.items))
        items, clusters, where = [self.items[row] for row in rows], self.clusters[rows], {"by": by, "group": group}
        yield "people", where | raters.among(items, clusters, self._scale)
        if not self._judges:
            return
        if (rest := raters.each_against_the_rest(items, clusters, self._scale))["scored"]:
            yield "judges", where | {"judge": None, "kind": "people", "items": len(rows)} | rest
        constant = (None, "constant", np.full(len(self.items), self._usual))
        for judge, kind, said in (*((judge, "judge", said) for judge, said in self._judges.items()), constant):
            found = raters.against(said[rows], self._agreed[rows], clusters, self._scale)
            yield "judges", where | {"judge": judge, "kind": kind, "items": len(rows)} | found
