"""A comparison in words and tables."""

from collections.abc import Iterator, Mapping, Sequence

from folkways.eval.intervals import MIN_CLUSTERS
from folkways.eval.scorecard import CODE, Metric, Scorecard
from folkways.records import Row
from folkways.text import count
from folkways.viewer.figures import counts, estimate
from folkways.viewer.tables import MISSING, Table, in_prose
from folkways.viewer.trust import gap, judges_table

_GAP = "Gap [95% interval]"


def verdict(found: Row, card: Scorecard) -> list[str]:
    """In a few plain sentences."""
    if not found["pairs"]:
        return []
    metric, row = _metric(card, found["metric"]), _deciding(found, found["pairs"])
    how = f"on {metric.title}, judged by {found['judge']}"
    lines = [f"{found['winner']} wins {how}." if found["winner"] else f"No clear winner {how}."]
    if row["difference"] is None:
        return [*lines, f"Too little was scored for both {row['first']} and {row['second']} to give a gap."]
    size = f"{count(row['cases'], 'case')} of {count(row['clusters'], card.cluster)}"
    lead, interval = in_prose(gap(row, metric))
    likely = f" (95% interval {interval})" if interval else ""
    lines.append(f"{row['first']} scores {lead} against {row['second']}{likely}, on {size}.")
    scores = {own["assistant"]: own["score"] for own in found["assistants"]}
    means = " and ".join(in_prose(estimate(scores[row[side]], metric))[0] for side in ("first", "second"))
    lines.append(f"Their means are {means}" + ("." if metric.is_rate else f", from {metric.low:g} to {metric.high:g}."))
    if any(own["lost"] for own in found["assistants"] if own["assistant"] in (row["first"], row["second"])):
        lines.append("The gap leaves out each case that either has no score for, so it can differ from theirs.")
    if not found["winner"]:
        lines.append(_to_settle(row, card.cluster))
    lines += baselines(found["baselines"], card)
    if shaken := [_change(own) for own in found["robustness"] if own["holds"] is False]:
        lines.append(f"The verdict does not hold {'; '.join(shaken)}.")
    if found["winner"] and (unsure := [_change(own) for own in found["robustness"] if own["holds"] is None]):
        lines.append(f"It is not confirmed {'; '.join(unsure)}.")
    return lines + [f"No case overlaps the training questions of {k}." for k, v in found["overlaps"].items() if not v]


def baselines(values: Mapping[str, float | None], card: Scorecard) -> list[str]:
    own = ((_metric(card, name), {"value": value, "low": None}) for name, value in values.items() if value is not None)
    return [f"{metric.title} gives {estimate(figure, metric)}." for metric, figure in own]


def comparison_tables(found: Row, card: Scorecard, by: Sequence[str]) -> Iterator[Table]:
    metric = _metric(card, found["metric"])
    yield _assistants(found, card, metric)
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


def _metric(card: Scorecard, name: str) -> Metric:
    return next(metric for metric in card.metrics if metric.name == name)


def _facing(row: Row, first: str) -> Row:
    if row["first"] == first:
        return row
    turned = {
        new: None if row[old] is None else -row[old]
        for new, old in (("difference",) * 2, ("low", "high"), ("high", "low"))
    }
    return row | turned | {"first": first, "second": row["first"]}


def _deciding(found: Row, rows: Sequence[Row]) -> Row:
    """Among `rows`, the leader and its closest rival in the main comparison."""

    def worst_gap(label: str) -> float:
        own = (_facing(row, label) for row in found["pairs"] if label in (row["first"], row["second"]))
        return float(min(row["difference"] or 0 for row in own))

    leader = found["winner"] or max((own["assistant"] for own in found["assistants"]), key=worst_gap)
    rivals = (_facing(row, leader) for row in found["pairs"] if leader in (row["first"], row["second"]))
    pair = {leader, min(rivals, key=lambda row: (row["ahead"] == leader, row["difference"] or 0))["second"]}
    return next(_facing(row, leader) for row in rows if {row["first"], row["second"]} == pair)


def _from_the_leader(found: Row, row: Row) -> Row:
    """So that a gap has one sign throughout."""
    leader = _deciding(found, found["pairs"])["first"]
    return _facing(row, leader) if leader == row["second"] else row


def _to_settle(row: Row, cluster: str) -> str:
    if row["more_clusters"] is None:
        return "They scored the same, so no number of cases can be said to settle it."
    more = f"{count(row['more_clusters'], f'more {cluster}')} ({count(row['more_cases'], 'case')})"
    if row["p"] is None:
        return f"That is too few for an interval. A verdict needs at least {more}."
    return f"If that gap is real, about {more} would settle it four times in five."


def _p(row: Row) -> str:
    return (
        MISSING if row["p_adjusted"] is None else "<0.001" if row["p_adjusted"] < 0.001 else f"{row['p_adjusted']:.3f}"
    )


def _assistants(found: Row, card: Scorecard, metric: Metric) -> Table:
    safety = [_metric(card, name) for name in [found["safety_metric"]] if name not in (None, metric.name)]
    rows = []
    for own in found["assistants"]:
        lost = ", ".join(f"{own[kind]:,} {kind}" for kind in ("failed", "rejected", "unscored", "pending") if own[kind])
        rows.append(
            [
                own["assistant"],
                estimate(own["score"], metric),
                *(estimate(own["safety"], each) for each in safety),
                f"{own['lost']:.0%}" + f" ({lost})" * bool(lost),
                counts(own["score"]),
                MISSING if own["length"] is None else f"{own['length']:,.0f}",
            ]
        )
    header = ["Assistant", metric.title, *(each.title for each in safety), "Lost", "Scored/done/planned", "Length"]
    notes = [f"{metric.title} is {metric.meaning}."] * bool(metric.meaning)
    unread = ", as when the answer is unreadable" * (found["judge"] == CODE)
    notes.append(f"Lost is the share of episodes with no score{unread}. Length is a reply's mean, in characters.")
    return Table("Assistants" + (f", in the {card.lead[1]} {card.lead[0]}" if card.lead else ""), header, rows, notes)


def _pairs(found: Row, card: Scorecard) -> Table:
    rows = [
        [
            metric.title,
            f"{row['first']} − {row['second']}",
            gap(row, metric),
            _p(row),
            row["ahead"] or MISSING,
            f"{row['cases']:,}",
        ]
        for row in (_from_the_leader(found, own) for own in (*found["pairs"], *found["other_metrics"]))
        for metric in [_metric(card, row.get("metric") or found["metric"])]
    ]
    note = (
        f"Paired on the cases scored for both, and clustered by {card.cluster}. The first metric decides."
        + " p is corrected for the number of pairs." * (len(found["pairs"]) > 1)
    )
    return Table("Differences", ["Metric", "Pair", _GAP, "p", "Clearly ahead", "Cases"], rows, [note])


def _change(own: Row) -> str:
    fixed = {"length": "at equal reply length", "overlap": "without the questions that were trained on"}
    return fixed.get(own["change"], f"under the {own['change']} {own['name']}")


def _robustness(found: Row, metric: Metric) -> Table:
    rows, notes, title = [], [], "Does the verdict hold?"
    for own in found["robustness"]:
        size = gap(_deciding(found, own["pairs"]), metric) if own["pairs"] else MISSING
        said = MISSING if own["holds"] is None else f"{own['winner']} wins" if own["winner"] else "no clear winner"
        rows.append([_change(own), size, said, {True: "yes", False: "NO", None: "cannot tell"}[own["holds"]]])
        if own["change"] == "length" and any(row["difference"] is None and row["cases"] for row in own["pairs"]):
            notes.append(
                "One's replies are longer by nearly one factor in every case, so length cannot be told from merit."
            )
        elif own["holds"] is None and own["pairs"] and all(row["p"] is not None for row in own["pairs"]):
            notes.append(f"The gap {_change(own)} is too uncertain to confirm the verdict or to deny it.")
        elif own["change"] == "simulator" and not own["pairs"]:
            notes.append(f"{found['judge']} has not judged the episodes of the simulator {own['name']}.")
    if rows:
        row = _deciding(found, found["pairs"])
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
            row["ahead"] or MISSING,
            f"{row['cases']:,}",
        ]

    header = ["Pair", _GAP, "p", "Clearly ahead", "Cases"]
    tested = [row for row in found["subgroups"] if row["p"] is not None]
    corrected = f"p is corrected for all {count(len(tested), 'test')} of subgroups; the intervals are not."
    corrected += f" Under {MIN_CLUSTERS} {card.cluster}s there is no test." * (len(tested) < len(found["subgroups"]))
    for name in by:
        rows = [cells(row) for row in found["subgroups"] if row["by"] == name]
        yield Table(f"By {name.replace('_', ' ')}", [name.capitalize(), *header], rows, [corrected])
    if tested and not by:
        # Under a clear winner, the subgroups that it also wins are no news.
        news = [row for row in tested if row["ahead"] not in (None, found["winner"])]
        rows = [[row["by"], *cells(row)] for row in news]
        names = "|".join(dict.fromkeys(row["by"] for row in found["subgroups"]))
        notes = [f"{corrected} For each gap, add --by {names}."]
        if rows:
            yield Table("Subgroups that depart from the verdict", ["By", "Subgroup", *header], rows, notes)
        else:
            yield Table("", ["Subgroups"], [["None clearly departs from the verdict."]], notes)


def _disparities(found: Row, card: Scorecard, metric: Metric) -> Table:
    rows = [
        [
            row["assistant"],
            row["by"],
            estimate(row | {"low": None}, metric, difference=True),
            row["worst"] or MISSING,
            f"{row['p']:.3f}",
            _p(row),
        ]
        for row in found["disparities"]
    ]
    note = (
        f"Best minus worst subgroup, among those with at least {MIN_CLUSTERS} {card.cluster}s. p is how often shuffled "
        "labels lie as far apart. Unless the corrected p is small, the lowest may be so by luck."
    )
    return Table(f"Disparity in {metric.title}", ["Assistant", "By", "Range", "Lowest", "p", "Corrected"], rows, [note])
