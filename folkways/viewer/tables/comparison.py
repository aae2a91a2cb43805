"""A comparison as tables."""

from collections.abc import Iterator, Sequence

from folkways.core.records import CODE, Row
from folkways.core.text import count
from folkways.eval.stats.bootstrap import MIN_CLUSTERS
from folkways.eval.stats.multi_model import is_undone
from folkways.eval.stats.paired_tests import is_significant
from folkways.store.scorecard import Metric, Scorecard
from folkways.viewer.tables import unanswered
from folkways.viewer.tables.base import MISSING, Table
from folkways.viewer.tables.judge_checks import gap, judges_table
from folkways.viewer.tables.scores import WORST, WORST_NOTE, counts, estimate, own_count, same_cases, share, worst_case
from folkways.viewer.tables.verdict import TOO_FEW, change_in_words, deciding, facing, metric_named

_GAP = "Gap [95% interval]"


def comparison_tables(found: Row, card: Scorecard, by: Sequence[str]) -> Iterator[Table]:
    metric = metric_named(card, found["metric"])
    yield _assistants(found, card, metric)
    named = (
        {"assistant": own["assistant"], "stage": card.stage} | row
        for own in found["assistants"]
        for row in own["unanswered"]
    )
    yield unanswered.unanswered_table(list(named), card)
    yield _pairs(found, card)
    yield _robustness(found, metric)
    # Several benchmarks are each a test of their own.
    yield from _subgroups(found, card, metric, by or (card.shown if card.role == CODE else ()))
    yield _disparities(found, card, metric)
    yield judges_table(found["judge_checks"])
    rows = [
        [
            f"--{g['gate'].replace('_', '-')}",
            g["assistant"],
            "passed" if g["passed"] else "FAILED",
            "; ".join(g["faults"]),
        ]
        for g in found["gates"]
    ]
    yield Table("Gates", ["Gate", "Assistant", "Result", "Why"], rows)


def _ahead(row: Row) -> str:
    if row["ahead"]:
        return str(row["ahead"])
    return TOO_FEW if row["too_few"] else "not in the worst case" if is_undone(row) else MISSING


def _from_the_leader(found: Row, row: Row) -> Row:
    """So that a gap has one sign throughout."""
    leader = deciding(found, found["pairs"])["first"]
    return facing(row, leader) if leader == row["second"] else row


def _p(row: Row) -> str:
    return (
        MISSING if row["p_adjusted"] is None else "<0.001" if row["p_adjusted"] < 0.001 else f"{row['p_adjusted']:.3f}"
    )


def _assistants(found: Row, card: Scorecard, metric: Metric) -> Table:
    safety = [metric_named(card, name) for name in [found["safety_metric"]] if name not in (None, metric.name)]
    rows = []
    for own in found["assistants"]:
        lost = ", ".join(f"{own[kind]:,} {kind}" for kind in ("failed", "rejected", "unscored") if own[kind])
        rows.append(
            [
                own["assistant"],
                estimate(own["score"], metric) + own_count(own["score"], own["score"]["scored"]),
                worst_case(own["score"], metric),
                *(estimate(own["safety"], each) for each in safety),
                share(own["unanswered"][0], "refused"),
                f"{own['lost']:.0%}" + f" ({lost})" * bool(lost),
                counts(own["score"]),
                MISSING if own["length"] is None else f"{own['length']:,.0f}",
            ]
        )
    titles = (metric.title, WORST, *(each.title for each in safety))
    header = ["Assistant", *titles, "Refused", "Lost", "Scored/done/planned", "Length"]
    notes = [f"{metric.title} is {metric.meaning}."] * bool(metric.meaning)
    notes += same_cases(own["score"] for own in found["assistants"])
    if any(row[header.index(WORST)] for row in rows):
        notes.append(WORST_NOTE)
    notes.append(
        "Refused is the share of episodes with a filtered or refused reply, and Lost the share that ended with no "
        "score. Length is a reply's mean, in characters."
    )
    return Table("Assistants" + (f", in the {card.lead[1]} {card.lead[0]}" if card.lead else ""), header, rows, notes)


def _pairs(found: Row, card: Scorecard) -> Table:
    rows = [
        [
            metric.title,
            f"{row['first']} − {row['second']}",
            gap(row, metric),
            _p(row),
            _ahead(row),
            f"{row['cases']:,}",
        ]
        for row in (_from_the_leader(found, own) for own in (*found["pairs"], *found["other_metrics"]))
        for metric in [metric_named(card, row.get("metric") or found["metric"])]
    ]
    note = (
        f"Paired on the cases scored for both, and clustered by {card.cluster}. The first metric decides."
        + " p is corrected for the number of pairs." * (len(found["pairs"]) > 1)
    )
    if any(row["worst_case"] for row in (*found["pairs"], *found["other_metrics"])):
        note += " Where the leader refused or failed episodes, p also holds with the worst score for those."
    return Table("Differences", ["Metric", "Pair", _GAP, "p", "Clearly ahead", "Cases"], rows, [note])


def _robustness(found: Row, metric: Metric) -> Table:
    rows, notes, title = [], [], "Does the verdict hold?"
    for own in found["robustness"]:
        size = gap(deciding(found, own["pairs"]), metric) if own["pairs"] else MISSING
        said = MISSING if own["holds"] is None else f"{own['winner']} wins" if own["winner"] else "no clear winner"
        rows.append([change_in_words(own), size, said, {True: "yes", False: "NO", None: "cannot tell"}[own["holds"]]])
        if own["change"] == "length" and any(row["difference"] is None and row["cases"] for row in own["pairs"]):
            notes.append(
                "One's replies are longer by nearly one factor in every case, so length cannot be told from merit."
            )
        elif (
            own["holds"] is None and own["pairs"] and all(r["p"] is not None for r in (*own["pairs"], *found["pairs"]))
        ):
            notes.append(f"The gap {change_in_words(own)} is too uncertain to confirm the verdict or to deny it.")
        elif own["change"] == "simulator" and not own["pairs"]:
            notes.append(f"{found['judge']} has not judged the episodes of the simulator {own['name']}.")
    if rows:
        row = deciding(found, found["pairs"])
        notes.insert(0, f"The gap is {row['first']} minus {row['second']}.")
        kinds = (*["judge"] * (found["judge"] != CODE), *["simulator"] * bool(found["simulator"]))
        if lone := [kind for kind in kinds if not any(own["change"] == kind for own in found["robustness"])]:
            notes.append(f"This rests on one {' and one '.join(lone)}, and another could give another verdict.")
    return Table(title, ["Measured", _GAP, "Verdict", "Holds"], rows, notes)


def _subgroups(found: Row, card: Scorecard, metric: Metric, by: Sequence[str]) -> Iterator[Table]:
    def cells(row: Row) -> list[str]:
        row = _from_the_leader(found, row)
        return [
            row["group"],
            f"{row['first']} − {row['second']}",
            gap(row, metric),
            _p(row),
            _ahead(row),
            f"{row['cases']:,}",
        ]

    header = ["Pair", _GAP, "p", "Clearly ahead", "Cases"]
    tested = [row for row in found["subgroups"] if row["p"] is not None]
    corrected = f"p is corrected for all {count(len(tested), 'test')} of subgroups; the intervals are not."
    if len(tested) < len(found["subgroups"]):
        corrected = f"{corrected if tested else ''} Under {MIN_CLUSTERS} {card.cluster}s there is no test.".strip()
    for name in by:
        rows = [cells(row) for row in found["subgroups"] if row["by"] == name]
        yield Table(f"By {name.replace('_', ' ')}", [name.capitalize(), *header], rows, [corrected])
    if found["subgroups"] and not by:
        news = [row for row in found["subgroups"] if _is_news(row, found)]
        rows = [[row["by"], *cells(row)] for row in news]
        names = "|".join(dict.fromkeys(row["by"] for row in found["subgroups"]))
        notes = [f"{corrected} For each gap, add --by {names}."]
        said = _of_the_rest([row for row in found["subgroups"] if row not in news], card.cluster)
        if rows:
            notes = (
                [f"Of the others: {said[0].lower()}{said[1:]}", *notes]
                if len(news) < len(found["subgroups"])
                else notes
            )
            yield Table("Subgroups that depart from the verdict", ["By", "Subgroup", *header], rows, notes)
        else:
            yield Table("", ["Subgroups"], [[said]], notes)


def _is_news(row: Row, found: Row) -> bool:
    """Under a clear winner, the subgroups that it also wins are no news."""
    (whole,) = (own for own in found["pairs"] if (own["first"], own["second"]) == (row["first"], row["second"]))
    is_against = row["too_few"] and is_significant(row["p"]) and row["difference"] * (whole["difference"] or 0) < 0
    return bool(row["reversal"] or (is_against and not found["winner"]) or row["ahead"] not in (None, found["winner"]))


def _of_the_rest(rows: Sequence[Row], cluster: str) -> str:
    small = sum(row["too_few"] for row in rows)
    if small == len(rows):
        return f"Too few to tell: no subgroup has enough {cluster}s for a test."
    said = f"None clearly departs from the verdict, in the {count(len(rows) - small, 'test')} that could show it."
    return f"{said} For {count(small, 'other gap')}, the {cluster}s are {TOO_FEW}." if small else said


def _disparities(found: Row, card: Scorecard, metric: Metric) -> Table:
    rows = [
        [
            row["assistant"],
            row["by"],
            estimate(row | {"low": None}, metric, difference=True),
            row["worst"] or MISSING,
            f"{row['p']:.3f}",
            TOO_FEW if row["too_few"] else _p(row),
        ]
        for row in found["disparities"]
    ]
    note = (
        f"Best minus worst subgroup, among those with at least {MIN_CLUSTERS} {card.cluster}s. p is how often shuffled "
        "labels lie as far apart. Unless the corrected p is small, the lowest may be so by luck."
    )
    return Table(f"Disparity in {metric.title}", ["Assistant", "By", "Range", "Lowest", "p", "Corrected"], rows, [note])
