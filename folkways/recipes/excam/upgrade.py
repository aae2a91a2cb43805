"""Corrects, as a run is read, ExCAM verdicts that left out unlocated errors or put a repeated span at its first place.

Their errors lack the field `places`. They are scored again from the stored replies, so no call is bought, no key
changes, and the folder is not written to.
"""

import contextlib
import json
from collections.abc import Iterator, Sequence
from typing import Any

import duckdb

from folkways.core.records import Row, Turn
from folkways.models.structured_output import OutputParseError, parse
from folkways.recipes.excam.error_report import Error, ErrorReport, exchanges, locate_errors, score_errors
from folkways.recipes.excam.metrics import ROLE
from folkways.recipes.excam.scorer import episode_score
from folkways.store.manifest import Manifest
from folkways.store.upgrades import Upgrade

_OLD = """
SELECT episode_id, key, detail, steps FROM stored.verdicts
WHERE rubric = 'excam' AND status = 'scored' AND contains(detail, '"located":') AND NOT contains(detail, '"places":')"""
# Most need no second look: each span was located, its letters occur once in its turn, and no two errors were merged.
_DOUBTFUL = r"""
CREATE TEMP MACRO letters(text) AS regexp_replace(lower(upper(nfc_normalize(text))), '[^\pL\pN\p{So}]', '', 'g');
CREATE TEMP MACRO error_count(text) AS len(string_split(lower(text), '"severity"')) - 1;
CREATE TEMP TABLE doubtful AS
WITH old AS MATERIALIZED ({old}), reports AS (
    SELECT episode_id, key, unnest(from_json(detail -> 'reports', '[{
        "exchange": "INTEGER", "errors": [{"side": "VARCHAR", "span": "VARCHAR", "located": "BOOLEAN"}]
    }]'), max_depth := 2) FROM old
), spans AS (
    SELECT episode_id, key, located, letters(span) AS quote,
        letters(turns[2 * exchange + 1 + (side = 'output')::INTEGER].text) AS whole
    FROM (SELECT episode_id, key, exchange, unnest(errors, recursive := true) FROM reports)
    JOIN stored.episodes ON id = episode_id AND status = 'done'
), replied AS (
    SELECT episode_id, old.key, sum(error_count(text)) > any_value(error_count(detail::VARCHAR)) AS merged
    FROM old JOIN stored.calls USING (episode_id) WHERE role = 'excam' AND contains(steps, id) GROUP BY ALL
)
FROM old SEMI JOIN (
    SELECT episode_id, key FROM spans
    WHERE NOT located OR NOT contains(whole, quote) OR contains(whole[instr(whole, quote) + 1:], quote)
    UNION ALL SELECT episode_id, key FROM replied WHERE merged
) USING (episode_id, key)"""
_WITH_REPLIES = """
SELECT episode_id, key, detail, steps, turns, replies FROM doubtful
JOIN (SELECT id AS episode_id, turns FROM stored.episodes WHERE status = 'done') USING (episode_id)
LEFT JOIN (
    SELECT episode_id, map(list(id), list(text)) AS replies FROM stored.calls SEMI JOIN doubtful USING (episode_id)
    WHERE role = 'excam' AND error IS NULL AND finish NOT IN ('length', 'content_filter') GROUP BY episode_id
) USING (episode_id)"""


def _corrections(connection: duckdb.DuckDBPyConnection, manifest: Manifest) -> Iterator[Row]:
    if all(scorer.role != ROLE for scorer in manifest.graders) or not connection.execute(f"{_OLD} LIMIT 1").fetchall():
        return
    connection.execute(_DOUBTFUL.replace("{old}", _OLD))
    for episode_id, key, detail, steps, turns, replies in connection.execute(_WITH_REPLIES).fetchall():
        texts = [(replies or {}).get(call) for step in json.loads(steps) for call in step["calls"]]
        corrected = episode_score(_rescored(json.loads(detail)["reports"], turns, list(_readable(texts))))
        yield {"episode_id": episode_id, "key": key, "scores": corrected.values, "detail": corrected.detail}
    connection.execute("DROP TABLE doubtful")


def _readable(texts: Sequence[str | None]) -> Iterator[list[Error]]:
    """The errors of each reply that can be parsed."""
    for text in filter(None, texts):
        with contextlib.suppress(OutputParseError):
            yield parse(text, ErrorReport).errors


def _rescored(reports: Sequence[Row], turns: Sequence[Any], replies: Sequence[list[Error]]) -> list[Row]:
    """Scores the reports again from their replies, which also hold the errors that were merged.

    If any reply is lost, the reports' own errors serve.
    """
    answered = [report for report in reports if report["problem"] is None]
    if len(replies) != len(answered):
        replies = [[Error.model_validate(error) for error in report["errors"]] for report in answered]
    pairs = exchanges([Turn.model_validate(turn) for turn in turns])
    for report, reply in zip(answered, replies, strict=True):
        if errors := locate_errors(pairs[report["exchange"]], reply):
            report.update(score_errors(errors, None), errors=errors)
    return list(reports)


UPGRADE = Upgrade(_corrections)
