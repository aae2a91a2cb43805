"""What a report says of ExCAM itself: how its reports were made, and how it agrees with gold scores."""

import numpy as np

from folkways.core.records import Row
from folkways.eval.stats import meta_evaluation
from folkways.eval.stats.intervals import estimate_columns
from folkways.recipes.excam.metrics import ROLE
from folkways.store.reader import RunReader
from folkways.store.scorecard import Column, ReportTable

_BASELINES = {"binary": "a yes or no", "count": "a count of errors"}
_REPORT_COUNTS = """
SELECT judge, produced_by, count(*) AS reports, count(*) FILTER (tie_break = 'absent') AS no_tie_break,
    sum(len(errors))::BIGINT AS errors, sum(len(list_filter(errors, lambda e: NOT e.located)))::BIGINT AS not_found,
    count(*) FILTER (score IS NULL) AS no_score
FROM reports GROUP BY ALL ORDER BY ALL"""
_SCORED = """
SELECT judge, metric, tags['source'] AS source, tags['gold']::DOUBLE AS gold, value,
    dense_rank() OVER (ORDER BY cluster) AS unit
FROM (SELECT DISTINCT judge, metric FROM score_rows WHERE list_contains(?, metric))
CROSS JOIN planned LEFT JOIN (SELECT episode_id AS id, judge, metric, value FROM score_rows) USING (id, judge, metric)
WHERE tags['gold'] IS NOT NULL ORDER BY metric <> 'excam', judge, metric, case_id"""


def report_tables(reader: RunReader) -> list[ReportTable]:
    """The tables that ExCAM adds to a run's report, less any that has no row."""
    return [table for table in (_agreement_table(reader), _reports_table(reader)) if table.rows]


def _reports_table(reader: RunReader) -> ReportTable:
    rows = reader.rows(_REPORT_COUNTS)
    titles = {
        "judge": "Judge",
        "produced_by": "Produced by",
        "reports": "Reports",
        "errors": "Errors",
        "not_found": "Not located",
        "no_score": "No score",
        "no_tie_break": "No tie-break",
    }
    notes = {
        "prompt": "Prompt: no trained adapter was seen behind this judge.",
        "not_found": "Not located: the quote is not in the text, or is there more than once. The error still counts.",
        "no_tie_break": "No tie-break: the model gave no logprobs, so an error-free pair scores 0.",
    }
    shown = [note for key, note in notes.items() if any(row.get(key) or row["produced_by"] == key for row in rows)]
    columns = tuple(Column(key=key, title=title) for key, title in titles.items())
    return ReportTable(name="excam", title="ExCAM's reports", columns=columns, rows=rows, notes=shown)


def _agreement_table(reader: RunReader) -> ReportTable:
    """The paper's meta-evaluation, for each judge and method, overall and by source."""
    groups: dict[tuple[str, str, str], list[Row]] = {}
    scored = reader.rows(_SCORED, [[ROLE, *_BASELINES]])
    several = len({row["source"] for row in scored}) > 1
    for row in scored:
        for source in ("(all)", row["source"] or "(none)") if several else ("(all)",):
            groups.setdefault((source, row["judge"], row["metric"]), []).append(row)
    rows = [
        {"source": source, "judge": judge, "method": metric, **_figures(group)}
        for (source, judge, metric), group in sorted(groups.items(), key=lambda item: item[0][0])
    ]
    columns = (
        *(Column(key=key, title=key.title()) for key in ("source", "judge", "method")),
        Column(key="scaled_accuracy", title="Scaled accuracy", digits=2),
        Column(key="kendall", title="Kendall's tau", digits=2),
        Column(key="tie_calibrated", title="Tie-calibrated accuracy", digits=2),
        Column(key="scored", title="Scored"),
        Column(key="planned", title="Planned"),
        Column(key="faulty", title="Gold has an error", digits=2),
    )
    notes = [
        "Brackets are 95% intervals over questions. Scaled accuracy is 2 x accuracy - 1 at telling whether there is an "
        "error: chance is 0 where half of the scored pairs have one. The tie threshold is fitted to these same pairs "
        "and then held fixed, and tying every pair already earns the share that the gold ties.",
    ]
    methods = {row["method"] for row in rows}
    notes += [f"The baseline {name} is prompted for {what}." for name, what in _BASELINES.items() if name in methods]
    if any(row["scored"] < row["planned"] for row in rows):
        notes.append("Pairs with no score are left out, so rows that differ in Scored are not on the same pairs.")
    title = "Agreement with the gold scores"
    return ReportTable(name="agreement", title=title, columns=columns, rows=rows, notes=notes)


def _figures(planned: list[Row]) -> Row:
    rows = [row for row in planned if row["value"] is not None]
    gold, scores, units = (np.array([row[name] for row in rows], float) for name in ("gold", "value", "unit"))
    clusters = units.astype(np.int64)
    epsilon = meta_evaluation.tie_threshold(gold, scores)
    estimates = estimate_columns(
        scaled_accuracy=meta_evaluation.scaled_accuracy(gold, scores, clusters),
        kendall=meta_evaluation.kendall_tau_b(gold, scores, clusters),
        tie_calibrated=meta_evaluation.pairwise_accuracy(gold, scores, clusters, epsilon),
    )
    counts = {"scored": len(rows), "planned": len(planned), "faulty": float((gold < 0).mean()) if rows else None}
    return estimates | counts | {"epsilon": epsilon}
