"""A run's figures and counts, as plain data."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from folkways.core.records import CODE, JUDGE
from folkways.core.registry import SCORERS
from folkways.eval import contamination
from folkways.eval.controls import against_controls, misranked_controls
from folkways.eval.funnel import dataset_funnel
from folkways.eval.judge_check import status
from folkways.eval.score_tables import gather_scores, load_score_tables
from folkways.eval.stats import aggregate
from folkways.eval.stats.aggregate import Figure
from folkways.eval.stats.score_table import on_shared_cases
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.store import checksums
from folkways.store.reader import RunReader
from folkways.store.scorecard import Scorecard

_COUNTS = """
SELECT p.stage, p.assistant, count(*) AS planned,
    count(*) FILTER (p.status = 'done') AS done, count(*) FILTER (p.status = 'rejected') AS rejected,
    count(*) FILTER (p.status = 'failed') AS failed, count(*) FILTER (p.status = 'pending') AS pending,
    count(*) FILTER (p.status = 'done' AND NOT list_has_all(['truncated', 'filtered'], flags)) AS flagged,
    count(*) FILTER (p.status = 'done' AND list_contains(flags, 'truncated')) AS truncated
FROM planned AS p LEFT JOIN episodes USING (id) GROUP BY ALL ORDER BY ALL"""
_FLAGS = """
SELECT flag, count(*) AS turns, count(DISTINCT episode_id) AS episodes
FROM (
    SELECT id AS episode_id, unnest(flatten([turn.flags FOR turn IN turns])) AS flag
    FROM (FROM stored.latest_episodes WHERE len(flags) > 0) SEMI JOIN stored.planned USING (id)
) WHERE flag NOT IN ('truncated', 'filtered') GROUP BY ALL ORDER BY 2 DESC, 1"""
_LOSSES = """
SELECT what, stage, status, assistant, judge, cause, count(*) AS count,
    arg_min(reason, id) AS reason, min(id) AS example
FROM (
    SELECT 'episode' AS what, stage, status, assistant, NULL AS judge, cause, reason, id
    FROM episodes WHERE status <> 'done'
    UNION ALL
    SELECT 'verdict', e.stage, v.status, e.assistant, v.judge, v.cause, v.reason, e.id
    FROM stored.latest_verdicts AS v JOIN episodes AS e ON e.id = v.episode_id
    WHERE v.status <> 'scored' AND list_contains(?, v.key)
) GROUP BY ALL ORDER BY count DESC, what, assistant, cause, judge"""
_USAGE = """
SELECT role, model, count(*) AS calls, sum(prompt_tokens) AS prompt_tokens, sum(cached_tokens) AS cached_tokens,
    sum(completion_tokens) AS completion_tokens, sum(retries) AS retries,
    CASE WHEN count(cost) >= count(*) FILTER (error IS NULL) THEN sum(cost) END AS cost,
    avg(seconds) FILTER (error IS NULL) AS seconds, max(seconds) FILTER (error IS NULL) AS longest_seconds
FROM calls GROUP BY ALL ORDER BY ALL"""


def summarise(reader: RunReader) -> dict[str, Any]:
    manifest, card = reader.manifest, reader.manifest.scorecard
    current = map(manifest.current, (card.role, JUDGE, CODE, *manifest.attached))
    judges = list(dict.fromkeys((*filter(None, current), *sorted(gather_scores(reader)))))
    roles = {(grader.judge, grader.role) for grader in manifest.graders}
    assistants = list(manifest.stages[card.stage]["assistants"])
    found: dict[str, list[Figure]] = {"scores": [], "gaps": [], "disparities": [], "checks": []}
    unanswered: dict[tuple[str, str | None], list[Figure]] = {}
    for judge, own in itertools.product(judges, card.cards):
        scored = own.judged and (judge, own.role) in roles
        for assistant, kinds in _figures(reader, own, judge, assistants or [None]) if scored else ():
            whose = {"assistant": assistant, "stage": own.stage}
            # It is the same under every judge.
            unanswered[own.stage, assistant] = [whose | row for row in kinds.pop("unanswered") if assistant]
            for kind, rows in kinds.items():
                found[kind] += [{"judge": judge, **whose, **row} for row in rows]
    for own in (own for own in card.cards if not own.judged):
        for _, kinds in _figures(reader, own, None, [None]):
            found["checks"] += [{"stage": own.stage, **row} for row in kinds["scores"]]
    standings, controls = status.judge_statuses(reader.folder, manifest, judges), against_controls(reader, judges)
    return {
        "recipe": manifest.recipe,
        "run": str(reader.folder),
        "assistants": assistants,
        "judges": judges,
        "episodes": sorted(reader.rows(_COUNTS), key=lambda row: list(manifest.stages).index(row["stage"])),
        "flags": reader.rows(_FLAGS),
        "losses": reader.rows(_LOSSES, [[grader.key for grader in manifest.graders if manifest.is_current(grader)]]),
        "usage": reader.rows(_USAGE),
        **found,
        "unanswered": [row for rows in unanswered.values() for row in rows],
        **dataset_funnel(reader),
        **_scorer_tables(reader),
        "judge_checks": standings,
        "controls": controls,
        "warnings": [
            *checksums.losses(reader.folder),
            *status.warnings(standings),
            *misranked_controls(controls),
            *contamination.warnings(manifest.overlaps),
        ],
        "notes": list(manifest.notes),
    }


def _scorer_tables(reader: RunReader) -> dict[str, list[dict[str, Any]]]:
    """By attachable scorer, its own tables. A scorer that has not scored this run is not loaded."""
    tables: dict[str, list[dict[str, Any]]] = {name: [] for name in SCORERS}
    for name in tables.keys() & {grader.role for grader in reader.manifest.graders}:
        tables[name] = [table.model_dump(mode="json") for table in attachable_scorers()[name].report_tables(reader)]
    return tables


def _figures(
    reader: RunReader, card: Scorecard, judge: str | None, assistants: Sequence[str | None]
) -> Iterator[tuple[str | None, dict[str, list[Figure]]]]:
    """By assistant and kind. All assistants' means are over the same cases."""
    loaded = {label: load_score_tables(reader, card, judge, label) for label in assistants}
    loaded = {label: sheets for label, sheets in loaded.items() if len(sheets[0].done)}
    wholes = on_shared_cases([sheets[0] for sheets in loaded.values()], card)
    for (label, sheets), whole in zip(loaded.items(), wholes, strict=True):
        means, disparities = aggregate.means(whole, card)
        for part, sheet in zip(card.slices, sheets[1:], strict=True):
            means += aggregate.of_slice(dataclasses.replace(sheet, shared=whole.shared), card, part)
        gaps, unanswered = aggregate.gaps(whole, card), aggregate.unanswered(whole, card)
        yield label, {"scores": means, "gaps": gaps, "disparities": disparities, "unanswered": unanswered}
