"""For a recipe that makes a data set: what each step kept, what it took, and the checks on the result."""

from typing import Any

from folkways.core.records import Row
from folkways.store.reader import RunReader
from folkways.store.scorecard import Funnel

# A refusal is judged, but adds nothing to the data set.
_OUTCOMES = """
SELECT p.stage, if(refused, 'rejected', p.status) AS status, if(refused, 'content_filter', e.cause) AS cause,
    count(*) AS n
FROM planned AS p LEFT JOIN episodes AS e USING (id)
GROUP BY ALL ORDER BY n DESC, cause"""
_REVISIONS = """
SELECT stage, assistant, count(*) AS items, avg(n) AS mean, histogram(n) AS counts,
    count(*) FILTER (list_contains(flags, 'unpassed')) AS unpassed
FROM (SELECT stage, assistant, flags, (output ->> 'revisions')::INT AS n FROM episodes WHERE status = 'done')
WHERE n IS NOT NULL GROUP BY ALL ORDER BY assistant"""
_SOURCES = "SELECT count(DISTINCT cluster) FROM planned WHERE status = 'done' AND list_contains(?, stage)"
_EXHIBITS = "SELECT output FROM episodes WHERE stage = ? AND status = 'done' ORDER BY case_id"


def dataset_funnel(reader: RunReader) -> dict[str, Any]:
    """Each key is empty for any other recipe."""
    card = reader.manifest.scorecard
    outputs = reader.rows(_EXHIBITS, [card.exhibits]) if card.exhibits else []
    found: dict[str, Any] = {"funnel": [], "totals": {}, "revisions": []}
    if card.funnel:
        steps, order = _steps(reader, card.funnel), list(card.funnel.steps)
        revisions = sorted(reader.rows(_REVISIONS), key=lambda row: order.index(row["stage"]))
        (sources,) = reader.column(_SOURCES, [[stage for own in card.funnel.totals.values() for stage in own]])
        found = {
            "funnel": steps,
            "totals": card.funnel.add_up(sources, {step["stage"]: step["kept"] for step in steps}),
            "revisions": [row | {"counts": _by_number(row["counts"])} for row in revisions],
        }
    return found | {"validation": [exhibit for row in outputs for exhibit in row["output"]["exhibits"]]}


def _steps(reader: RunReader, funnel: Funnel) -> list[Row]:
    counts, read = reader.rows(_OUTCOMES), funnel.kept + sum(funnel.left_out.values())
    source = {"stage": None, "title": funnel.source, "planned": read, "kept": funnel.kept}
    steps = [source | {"dropped": funnel.left_out, "unfinished": 0}]
    for stage, title in funnel.steps.items():
        own = [row for row in counts if row["stage"] == stage]
        steps.append(
            {
                "stage": stage,
                "title": title,
                "planned": sum(row["n"] for row in own),
                "kept": sum(row["n"] for row in own if row["status"] == "done"),
                "dropped": {row["cause"]: row["n"] for row in own if row["status"] == "rejected"},
                "unfinished": sum(row["n"] for row in own if row["status"] in ("pending", "failed")),
            }
        )
    return steps


def _by_number(counts: dict[int, int]) -> list[int]:
    return [counts.get(number, 0) for number in range(max(counts) + 1)]
