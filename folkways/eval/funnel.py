"""The funnel of a recipe that makes a data set: what each step kept, its revisions, and the checks on the result."""

from folkways.core.records import Row
from folkways.store.reader import RunReader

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
_OUTPUTS = "SELECT output FROM episodes WHERE stage = ? AND status = 'done' ORDER BY case_id"


def dataset_funnel(reader: RunReader) -> Row:
    """A summary's "funnel", "totals", "revisions" and "validation". Each is empty for a recipe with no data set."""
    card = reader.manifest.scorecard
    outputs = reader.rows(_OUTPUTS, [card.exhibits]) if card.exhibits else []
    validation = [table for row in outputs for table in row["output"]["exhibits"]]
    if not (funnel := card.funnel):
        return {"funnel": [], "totals": {}, "revisions": [], "validation": validation}
    source: Row = {"stage": None, "title": funnel.source, "planned": funnel.kept + sum(funnel.left_out.values())}
    steps: list[Row] = [source | {"kept": funnel.kept, "dropped": funnel.left_out, "unfinished": 0}]
    outcomes = reader.rows(_OUTCOMES)
    steps += [_step(stage, title, outcomes) for stage, title in funnel.steps.items()]
    revisions = sorted(reader.rows(_REVISIONS), key=lambda row: list(funnel.steps).index(row["stage"]))
    for row in revisions:
        row["counts"] = [row["counts"].get(number, 0) for number in range(max(row["counts"]) + 1)]
    (sources,) = reader.column(_SOURCES, [[stage for stages in funnel.totals.values() for stage in stages]])
    totals = funnel.add_up(sources, {step["stage"]: step["kept"] for step in steps})
    return {"funnel": steps, "totals": totals, "revisions": revisions, "validation": validation}


def _step(stage: str, title: str, outcomes: list[Row]) -> Row:
    rows = [row for row in outcomes if row["stage"] == stage]
    return {
        "stage": stage,
        "title": title,
        "planned": sum(row["n"] for row in rows),
        "kept": sum(row["n"] for row in rows if row["status"] == "done"),
        "dropped": {row["cause"]: row["n"] for row in rows if row["status"] == "rejected"},
        "unfinished": sum(row["n"] for row in rows if row["status"] in ("pending", "failed")),
    }
