"""Reading runs that left an assistant's non-answers out of its scores. The folder changes only when it is next run.

Marking a benchmark is free, so a reader marks such a run again, in memory.
"""

import json

import duckdb

from folkways.core.records import Turn
from folkways.core.text import to_json
from folkways.store import schema
from folkways.store.manifest import Manifest, ScorerRecord

# An episode that ended at the assistant's filter counts as failed, so that the next run plays on and judges it.
EPISODES = """
SELECT * REPLACE (if(cause = 'content_filter' AND starts_with(reason, 'assistant ('), 'failed', status) AS status)
FROM ({})"""
_VERDICTS = """
SELECT to_json(v), to_json(turns), data FROM stored.verdicts AS v
LEFT JOIN stored.episodes AS e ON e.id = v.episode_id AND e.status = 'done'
LEFT JOIN stored.cases ON hash = case_hash"""


def outdated(manifest: Manifest) -> list[ScorerRecord]:
    own = (grader for grader in manifest.graders if (manifest.recipe, grader.rubric) == ("benchmark", "key"))
    return [grader for grader in own if "answered_accuracy" not in grader.metrics]


def with_current_metrics(manifest: Manifest) -> Manifest:
    if not (old := outdated(manifest)):
        return manifest
    from folkways.recipes.benchmark import metrics as benchmark

    classes: dict[str, list[str]] = {}
    for tags in (metric.items for metric in manifest.scorecard.metrics if metric.items and "of" not in metric.items):
        classes.setdefault(tags["benchmark"], []).append(tags["label"])
    metrics = benchmark.scorecard(classes, manifest.scorecard.dimensions).metrics
    graders = tuple(g.model_copy(update={"metrics": benchmark.SCORES}) if g in old else g for g in manifest.graders)
    card = manifest.scorecard.model_copy(update={"metrics": metrics})
    return manifest.model_copy(update={"graders": graders, "scorecard": card})


def mark_again(connection: duckdb.DuckDBPyConnection, key: str) -> None:
    """Moves all verdicts to the table `journal`, with new marks in those of this grader."""
    from folkways.knowledge.benchmarks.items import BenchmarkItem
    from folkways.recipes.benchmark import metrics as benchmark

    lines = []
    for line, turns, case in connection.execute(_VERDICTS).fetchall():
        verdict = json.loads(line)
        if (verdict["key"], verdict["status"]) == (key, "scored") and case:
            replies = [Turn.model_validate(turn) for turn in json.loads(turns)[1::2]]
            scores, detail = benchmark.mark(BenchmarkItem.model_validate_json(case), replies, "")
            # The commonest answer was found among all of the questions, which only their file holds.
            verdict |= {"scores": scores | {"constant": verdict["scores"]["constant"]}, "detail": detail}
        lines.append(to_json(verdict))
    connection.execute("DELETE FROM journal WHERE kind = 'verdicts'")
    connection.execute(f"INSERT INTO journal SELECT 'verdicts', line FROM {schema.LISTED} t(line)", [to_json(lines)])
    connection.execute(f"CREATE OR REPLACE VIEW stored.verdicts AS {schema.from_journal('verdicts')}")
