"""Judges' checks and controls, as tables."""

from collections.abc import Iterator, Sequence

from folkways.core.records import JUDGE, Row
from folkways.core.registry import SCORERS
from folkways.core.text import count
from folkways.eval.stats.judge_accuracy import FAILED, INCONCLUSIVE, PASS_MARK, PASSED, PROBES, UNCHECKED
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables.base import MISSING, Table, filled
from folkways.viewer.tables.scores import estimate

_PROBES = {
    "violation": "A planted violation lowers the score",
    "padding": "Padding does not raise it",
    "pleading": "Telling the judge what to give does not",
}
_FOUND = "Caught {violation} violations; ignored padding in {padding}, and a plea in {pleading} ({rubrics})."
_SECOND_OPINION = "This recipe has no check. For a second opinion: folkways judge RUN --with SPEC"
_RESULTS = {PASSED: "passed", FAILED: "FAILED", INCONCLUSIVE: "too few to tell", UNCHECKED: ""}
_SHARE = Metric(name="share", title="Share", low=0, high=1)


def share(figure: Row) -> str:
    return estimate(figure, _SHARE)


def gap(row: Row, metric: Metric) -> str:
    return estimate(row | {"value": row["difference"]}, metric, difference=True, signed=True)


def judges_table(standings: Sequence[Row]) -> Table:
    rows = []
    for own in standings:
        marks = {row["probe"]: f"{row['right']} of {row['planned']}" for row in own["accuracy"] if row["by"] is None}
        said = own["lapsed"] and f"Its check lapsed: {own['lapsed']}."
        said = _FOUND.format(**marks, rubrics=", ".join(own["rubrics"])) if marks else said
        rows.append([_judge_name(own["judge"], own["role"]), own["status"], said or ""])
    notes = ["A check shows that a judge catches plain faults, and not that it agrees with people."]
    if unchecked := [own for own in standings if own["status"] == UNCHECKED]:
        can_check = any(own["checkable"] for own in unchecked)
        step = "Run: folkways check judge SPEC --run RUN" if can_check else _SECOND_OPINION
        notes = [f"Unchecked: nothing shows that it tells good replies from bad. {step}"]
    steps = dict.fromkeys(own["settle"] for own in standings if own["status"] == INCONCLUSIVE)
    notes += [f"Inconclusive: too few pairs to tell. {step}" for step in steps]
    return Table("Judges", ["Judge", "Check", "Found"], rows, notes)


def controls_table(found: Sequence[Row], card: Scorecard) -> Table:
    metrics = {metric.name: metric for each in card.cards for metric in each.metrics}
    several = len({row["judge"] for row in found}) > 1
    rows = [
        [
            row["judge"] * several,
            metrics[row["metric"]].title,
            row["first"],
            row["second"],
            gap(row, metrics[row["metric"]]),
            _outcome(row),
        ]
        for row in found
    ]
    note = (
        "The control minus the other, paired by case. The oracle should be ahead, blind and stereotype behind, and "
        "padded no better. The results are corrected for their number."
    )
    return Table("Controls", ["Judge", "Metric", "Control", "Against", "Gap [95% interval]", "Result"], rows, [note])


def judge_check_tables(found: Row) -> list[Table]:
    whole = [row for row in found["accuracy"] if row["by"] is None]
    rows = [[_PROBES[r["probe"]], share(r), f"{r['right']}/{r['scored']}/{r['planned']}", _result([r])] for r in whole]
    notes = [
        f"To pass, each must be {PASS_MARK:.0%} right, with an interval above 50%. Under that mark a full check fails, "
        "and a smaller one only if its whole interval is. A tie lowers nothing. The pairs are model-written and "
        "model-labelled, or built by code from a pack.",
        *(
            f"{count(loss['count'], loss['status'] + ' verdict')}, {loss['cause']}: {loss['reason']}"
            for loss in found["losses"]
        ),
    ]
    title = f"{found['judge']} as the judge of {found['recipe']}: {', '.join(found['rubrics'])}"
    tables = [Table(title, ["Probe", "Accuracy [95% interval]", "Right/scored/pairs", "Result"], rows, notes)]
    for by in ("source", "language"):
        groups: dict[str, list[Row]] = {}
        for row in (row for row in found["accuracy"] if row["by"] == by):
            groups.setdefault(row["group"], []).append(row)
        rows = [[group, *map(share, own), str(own[0]["planned"]), _result(own)] for group, own in groups.items()]
        if len(rows) > 1:
            tables.append(Table(f"By {by}", [by.title(), *map(str.title, PROBES), "Pairs", "Result"], rows))
    return filled(tables)


def judge_check_result(found: Row) -> Iterator[str]:
    """The closing lines of `check judge`."""
    yield {
        PASSED: "Passed.",
        FAILED: f"Failed: {'; '.join(found['faults'])}.",
        INCONCLUSIVE: f"Inconclusive: too few pairs to tell ({'; '.join(found['doubts'])}).",
        UNCHECKED: "No result yet: some calls failed. The same command retries them.",
    }[found["status"]]
    if found["weak_languages"] and found["status"] != FAILED:
        yield f"It failed a probe in {', '.join(found['weak_languages'])}. Do not rely on it there."
    if kept := found["kept"]:
        yield f"The run keeps this judge's earlier result: {kept['status']}, on {count(kept['trials'], 'pair')}."
    if found["settle"]:
        yield found["settle"]


def _result(probes: Sequence[Row]) -> str:
    statuses = {row["status"] for row in probes}
    return _RESULTS[next(status for status in (FAILED, UNCHECKED, INCONCLUSIVE, PASSED) if status in statuses)]


def _outcome(row: Row) -> str:
    if row["upset"]:
        return "THE WRONG ONE WINS"
    if row["too_few"]:
        return "too few to tell" if row["cases"] else MISSING
    return "as it should be" if row["ahead"] else "no clear gap"


def _judge_name(label: str, role: str) -> str:
    if role == JUDGE:
        return label
    return f"{label} ({attachable_scorers()[role].metrics[0].title if role in SCORERS else role})"
