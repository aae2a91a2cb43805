"""Agreement among people, and of judges with them, as tables."""

from collections.abc import Iterator, Mapping, Sequence

from folkways.core.records import Row
from folkways.viewer.tables.base import MISSING, Table, bracketed

_PERSON = "(a person) is each rater against the other raters."
_RIVALS = {"constant": "Than a constant label", "people": "Than a person"}
_SHARES = ("pairs_agreeing", "within_one", "exact")
_AMONG = {"pairs_agreeing": "Same label", "fleiss": "Fleiss' kappa", "alpha": "Krippendorff's alpha"}
_CLOSE = {"within_one": "Within one point", "mae": "MAE", "bias": "Bias"}
_BEYOND_CHANCE = {"exact": "Same label", "kendall": "Kendall's tau-b", "cohen": "Cohen's kappa", "alpha": "Alpha"}


def agreement_tables(found: Row, by: Sequence[str]) -> Iterator[Table]:
    yield _ratings(found)
    yield _in_short(found)
    for name in (None, *by):
        people, judges = ([row for row in found[kind] if row["by"] == name] for kind in ("people", "judges"))
        suffix, lead = (f", by {name}", [name.replace("_", " ").title()]) if name else ("", [])
        if name:
            rows = [[*_where(row), f"{row['raters']:,}", _mean(row, found)] for row in people]
            yield Table(f"Ratings{suffix}", ["Metric", *lead, "Raters", "People's mean"], rows)
        rows = [[*_where(row), *_cells(row, _AMONG), f"{row['items']:,}"] for row in people]
        notes = [
            "On items with two raters or more. Kappa and alpha are 0 for chance and 1 for full agreement; Fleiss' "
            "kappa needs the same number of raters for each item. Where people disagree, no judge can match them all."
        ]
        yield Table(
            f"People with each other{suffix}", ["Metric", *lead, *_AMONG.values(), "Items"], rows, notes * (not name)
        )
        for title, columns, key, note in (
            (
                "Judges' distance from the people's mean",
                _CLOSE,
                "mae",
                f"A positive bias is a lenient judge. {_PERSON}",
            ),
            (
                "Judges' agreement with the people",
                _BEYOND_CHANCE,
                "alpha",
                "Labels are held against the people's rounded mean, or their commonest category; a tied vote is left "
                "out. A judge that does not beat the constant one tells nothing. " + _PERSON,
            ),
        ):
            rows = [
                [*_where(row), _judge(row, found), *_cells(row, columns), _scored(row)]
                for row in judges
                if key in row or (key == "alpha" and not row["scored"])
            ]
            yield Table(
                title + suffix, ["Metric", *lead, "Judge", *columns.values(), "Scored"], rows, [note] * (not name)
            )
    rows = [[row["item"], row["rater"], row["norm"] or "", row["note"]] for row in found["disputed"]]
    yield Table("Norms that a rater called wrong", ["Item", "Rater", "Norm", "Note"], rows)


def _in_short(found: Row) -> Table:
    rows, overall = [], [row for row in found["judges"] if row["by"] is None]
    for row in (row for row in overall if row["kind"] == "judge"):
        key, sign = ("mae", -1) if "mae" in row else ("exact", 1)
        others = {own["kind"]: own.get(key) for own in overall if own["metric"] == row["metric"]}
        gaps = (None if None in (row.get(key), others.get(k)) else sign * (row[key] - others[k]) for k in _RIVALS)
        said = (MISSING if x is None else "level" if abs(x) < 1e-9 else "closer" if x > 0 else "further" for x in gaps)
        rows.append([row["metric"] or "", row["judge"], *said])
    note = (
        "How near each judge is to the people, by MAE or else the same label. It is no test: see the intervals below."
    )
    return Table("In short", ["Metric", "Judge", *_RIVALS.values()], rows, [note])


def _ratings(found: Row) -> Table:
    rows = [
        [
            row["metric"] or "",
            *(f"{row[key]:,}" for key in ("items", "raters", "ratings")),
            _mean(row, found),
            *(f"{row[key]:,}" if row[key] else "" for key in ("cannot_tell", "norm_is_wrong")),
        ]
        for row in found["metrics"]
    ]
    header = ["Metric", "Items", "Raters", "Ratings", "People's mean", "Cannot tell", "Norm is wrong"]
    note = "Brackets are 95% intervals, from five items or groups of items up. Only the ratings are in the figures."
    return Table("Ratings", header, rows, [note])


def _mean(row: Row, found: Row) -> str:
    scale = next(own["scale"] for own in found["metrics"] if own["metric"] == row["metric"])
    if scale == "yes or no":
        return f"{_figure(row, 'mean', is_share=True)} yes"
    return _figure(row, "mean", is_share=False)


def _where(row: Row) -> list[str]:
    return [row["metric"] or "", *([row["group"]] if row["by"] else [])]


def _judge(row: Row, found: Row) -> str:
    if row["kind"] != "constant":
        return str(row["judge"] or "(a person)")
    people = next(own for own in found["people"] if all(own[key] == row[key] for key in ("metric", "by", "group")))
    return f"(always {people['commonest']})"


def _scored(row: Row) -> str:
    return f"{row['scored']:,}" + (f"/{row['items']:,}" if row["kind"] != "people" else "")


def _cells(row: Row, columns: Mapping[str, str]) -> list[str]:
    return [_figure(row, key, is_share=key in _SHARES) for key in columns]


def _figure(row: Row, key: str, *, is_share: bool) -> str:
    """Empty where the labels do not allow it, and a dash where these ratings leave it void."""
    if row.get(key) is None:
        return MISSING if key in row else ""
    scale, form, unit = (100, "z.0f", "%") if is_share else (1, "z.2f", "")
    return bracketed(row[key], row[f"{key}_low"], row[f"{key}_high"], form, scale, unit)
