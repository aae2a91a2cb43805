"""Marks again, as it is read, a run that left an assistant's non-answers out of its scores. Marking is free."""

import json
from collections.abc import Iterator

import duckdb

from folkways.core.records import Row, Turn
from folkways.knowledge.benchmarks.items import BenchmarkItem
from folkways.recipes.benchmark.metrics import SCORES, mark, scorecard
from folkways.store.manifest import Manifest, ScorerRecord
from folkways.store.upgrades import Upgrade

_VERDICTS = """
SELECT episode_id, scores['constant'], to_json(turns), data FROM stored.verdicts AS v
JOIN stored.episodes AS e ON e.id = v.episode_id AND e.status = 'done'
JOIN stored.cases ON hash = case_hash
WHERE key = ? AND v.status = 'scored'"""


def _outdated(manifest: Manifest) -> list[ScorerRecord]:
    marking = (scorer for scorer in manifest.graders if (manifest.recipe, scorer.rubric) == ("benchmark", "key"))
    return [scorer for scorer in marking if "answered_accuracy" not in scorer.metrics]


def _with_current_metrics(manifest: Manifest) -> Manifest:
    if not (old := _outdated(manifest)):
        return manifest
    classes: dict[str, list[str]] = {}
    for tags in (metric.items for metric in manifest.scorecard.metrics if metric.items and "of" not in metric.items):
        classes.setdefault(tags["benchmark"], []).append(tags["label"])
    card = manifest.scorecard.model_copy(update={"metrics": scorecard(classes, manifest.scorecard.dimensions).metrics})
    scorers = tuple(s.model_copy(update={"metrics": SCORES}) if s in old else s for s in manifest.graders)
    return manifest.model_copy(update={"graders": scorers, "scorecard": card})


def _marked_again(connection: duckdb.DuckDBPyConnection, manifest: Manifest) -> Iterator[Row]:
    for scorer in _outdated(manifest):
        for episode_id, constant, turns, case in connection.execute(_VERDICTS, [scorer.key]).fetchall():
            replies = [Turn.model_validate(turn) for turn in json.loads(turns)[1::2]]
            marked = mark(BenchmarkItem.model_validate_json(case), replies, "")
            # The commonest answer was found among all of the questions, which only their file holds.
            scores = {**marked.values, "constant": constant}
            yield {"episode_id": episode_id, "key": scorer.key, "scores": scores, "detail": marked.detail}


UPGRADE = Upgrade(_marked_again, _with_current_metrics)
