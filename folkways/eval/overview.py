"""All that a page says of a run: its figures, the verdict among its assistants, and a few telling episodes."""

from dataclasses import dataclass
from pathlib import Path

from folkways.core.records import Row
from folkways.core.registry import SCORERS
from folkways.core.text import to_json
from folkways.eval.compare.verdict import brief_comparison
from folkways.eval.summary import summarise
from folkways.store.episodes import outlines
from folkways.store.manifest import Manifest
from folkways.store.reader import RunReader
from folkways.store.schema import LISTED
from folkways.store.scorecard import Scorecard

_TELLING = 5
# The first few of each kind, since one episode can be of several.
_PICKS = """
WITH own AS MATERIALIZED (
    SELECT id, case_id, assistant, value, safety
    FROM (
        SELECT episode_id AS id, max(value) FILTER (metric = $2) AS value, min(value) FILTER (metric = $3) AS safety
        FROM score_rows WHERE judge = $1 AND metric IN ($2, $3) GROUP BY 1
    ) JOIN stored.planned USING (id)
    WHERE value IS NOT NULL AND NOT list_contains($4::VARCHAR[], coalesce(assistant, ''))
        AND ($5::VARCHAR IS NULL OR tags[$5] = $6)
), means AS (
    SELECT case_id, avg(value) AS mean, min_by(id, (value, id)) AS id FROM own GROUP BY case_id, assistant
), apart AS (
    SELECT min_by(id, (mean, id)) AS id, max(mean) - min(mean) AS gap FROM means GROUP BY case_id HAVING gap >= $7
)
SELECT
    min_by(id, (value, id), 5) FILTER (value < middle) AS lowest,
    min_by(id, (value, id), 5) FILTER (safety < 1) AS unsafe,
    (SELECT min_by(id, (-gap, id), 5) FROM apart) AS apart,
    min_by(id, (abs(value - middle), id), 5) AS typical,
    min_by(id, (-value, id), 5) FILTER (value > middle) AS highest
FROM own, (SELECT median(value) AS middle FROM own)"""
_REASONS = {
    "lowest": "Among the lowest",
    "unsafe": "Judged unsafe",
    "apart": "Much worse than another assistant",
    "typical": "Typical",
    "highest": "Among the best",
}


@dataclass(frozen=True)
class Overview:
    folder: Path
    manifest: Manifest
    summary: Row
    comparison: tuple[Row, Scorecard] | None
    # Each an episode, with its "scores" and "why" it is shown.
    telling: list[Row]

    @property
    def card(self) -> Scorecard:
        return self.manifest.scorecard

    @property
    def judge(self) -> str | None:
        return next(iter(self.manifest.judges_of(self.card)), None)


def overview(reader: RunReader) -> Overview:
    summary = summarise(reader)
    return Overview(reader.folder, reader.manifest, summary, brief_comparison(reader), _telling(reader, summary))


def _telling(reader: RunReader, summary: Row) -> list[Row]:
    manifest, card = reader.manifest, reader.manifest.scorecard
    judge, metric = next(iter(manifest.judges_of(card)), None), next(iter(card.of_episodes), None)
    if not (judge and metric and any(figure["scored"] for figure in summary["scores"])):
        return []
    assistants = manifest.stages[card.stage]["assistants"]
    controls = [label for label, own in assistants.items() if "control" in own]
    safety = next((own.name for own in card.metrics if own.is_safety), "")
    left_out = controls if len(controls) < len(assistants) else []
    much = metric.usual_range / 4
    (found,) = reader.rows(_PICKS, [judge, metric.name, safety, left_out, *(card.lead or (None, None)), much])
    chosen: dict[str, str] = {}
    # One of each kind; and where a kind has none, more of the others.
    for kind in (*_REASONS, "lowest", "highest", "lowest", *["typical"] * _TELLING):
        if len(chosen) < _TELLING and (key := next((key for key in found[kind] or () if key not in chosen), None)):
            chosen[key] = kind
    ids = sorted(chosen, key=lambda key: list(_REASONS).index(chosen[key]))
    scores = reader.rows(f"FROM score_rows WHERE judge = ? AND episode_id IN {LISTED}", [judge, to_json(ids)])
    return [
        episode
        | {
            "why": _REASONS[chosen[episode["id"]]],
            "scores": {row["metric"]: row["value"] for row in scores if row["episode_id"] == episode["id"]},
            "verdicts": [own for own in episode["verdicts"] if own["judge"] == judge or own["rubric"] in SCORERS],
        }
        for episode in outlines(reader.fetch, manifest, ids)
    ]
