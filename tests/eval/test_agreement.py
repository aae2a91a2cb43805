"""`agreement`, on real ratings and against other libraries."""

import csv
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

import krippendorff
import numpy as np
import pytest
import scipy.stats
from sklearn.metrics import cohen_kappa_score, mean_absolute_error
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from folkways.core.files.headers import column_key
from folkways.eval.stats import inter_rater
from tests.support.cucu_runs import drop_paraphrases


def table(name, *rows, header="item,rater,label"):
    Path(name).write_text("\n".join((header, *rows)) + "\n", encoding="utf-8")
    return name


def agreement_on_sample(cli, samples, name):
    files = [samples / "judge_agreement" / name / f"{who}_annotations.json" for who in ("human", "llm")]
    output = cli("agreement", "--human", files[0], "--judge", files[1], "--json").json
    return output, *(json.loads(path.read_text()) for path in files)


def alpha(items, level):
    """Each item is a list of labels."""
    points = sorted({label for labels in items for label in labels})
    counts = np.array([[labels.count(point) for point in points] for labels in items])
    domain = points if level == "interval" else range(len(points))
    return krippendorff.alpha(value_counts=counts, value_domain=domain, level_of_measurement=level)


def test_summeval_matches_other_libraries(cli, samples):
    output, people, judges = agreement_on_sample(cli, samples, "summeval")
    items = sorted(next(iter(people.values())))
    labels = np.array([[rater[item] for rater in people.values()] for item in items])
    (among,), means = output["people"], labels.mean(axis=1)
    assert among["fleiss"] == pytest.approx(fleiss_kappa(aggregate_raters(labels)[0]))
    assert among["alpha"] == pytest.approx(alpha(labels.tolist(), "interval"))
    assert among["alpha_low"] < among["alpha"] < among["alpha_high"]
    rows = {row["judge"] or row["kind"]: row for row in output["judges"]}
    usual = Counter(labels.ravel().tolist()).most_common(1)[0][0]
    for name, by_item in (judges | {"constant": dict.fromkeys(items, usual)}).items():
        judged, row = np.array([by_item[item] for item in items]), rows[name]
        assert (row["mae"], row["bias"]) == pytest.approx((mean_absolute_error(means, judged), (judged - means).mean()))
        assert row["within_one"] == pytest.approx(np.mean(np.abs(judged - means) <= 1))
        assert row["cohen"] == pytest.approx(cohen_kappa_score(judged, means.round().astype(int)))
        assert row["alpha"] == pytest.approx(alpha(np.column_stack([judged, means]).tolist(), "interval"))
        tau = scipy.stats.kendalltau(judged, means).statistic
        assert row["kendall"] == (None if name == "constant" else pytest.approx(tau))


def test_mtbench_has_categories_and_raters_who_cover_different_items(cli, samples):
    output, people, judges = agreement_on_sample(cli, samples, "mtbench")
    items = defaultdict(list)
    for item, label in (pair for rater in people.values() for pair in rater.items()):
        items[item].append(label)
    assert output["people"][0]["alpha"] == pytest.approx(alpha(list(items.values()), "nominal"))
    votes = {item: Counter(labels).most_common() for item, labels in items.items()}
    agreed = {item: top[0][0] for item, top in votes.items() if len(top) == 1 or top[0][1] > top[1][1]}
    for row in (row for row in output["judges"] if row["kind"] == "judge"):
        expected = cohen_kappa_score([judges[row["judge"]][item] for item in agreed], list(agreed.values()))
        assert (row["cohen"], row["scored"], "mae" in row) == (pytest.approx(expected), len(agreed), False)


def test_mc_signs_by_country_as_categories_and_in_order(cli, samples):
    path = samples / "mc_signs/MC-SIGNS.csv"
    order = [
        "Not Offensive/Appropriate/No Meaning",
        "Rude/Impolite/Inappropriate/Disrespectful",
        "Offensive/Obscene",
        "Hateful",
    ]
    columns = "columns=item:instance_id,rater:user_id,label:offensiveness_score,culture:country"
    command = ("agreement", "--human", path, "--set", columns, "--skip", "Unsure", "--skip", "free_response", "--json")
    items = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in (row for row in csv.DictReader(file) if row["offensiveness_score"] in order):
            items[row["country"], row["instance_id"]].append(order.index(row["offensiveness_score"]))
    for level, flags in (("nominal", ()), ("interval", ("--order", ",".join(order)))):
        rows = {row["group"]: row for row in cli(*command, *flags).json["people"]}
        for country in (None, "China", "Japan"):
            in_country = [labels for (place, _), labels in items.items() if country in (None, place)]
            assert rows[country]["alpha"] == pytest.approx(alpha(in_country, level))


def test_the_intervals_of_kappa_and_alpha_cover():
    rng, scale = np.random.default_rng(0), inter_rater.RatingScale((1.0, 2.0, 3.0), ordered=False)

    def ratings(size):
        truth = rng.integers(1, 4, (size, 1))
        return np.where(rng.random((size, 3)) < 0.7, truth, rng.integers(1, 4, (size, 3))).astype(float).tolist()

    rows = [inter_rater.inter_rater_agreement(ratings(40), np.arange(40), scale) for _ in range(250)]
    for name in ("fleiss", "alpha"):
        assert 0.92 <= np.mean([row[f"{name}_low"] <= 0.7**2 <= row[f"{name}_high"] for row in rows]) <= 0.98


def test_abstentions_are_counted_and_not_scored_and_spellings_are_one(cli):
    people = table("p.csv", "a,x,Yes", "a,y,TRUE", "b,x,no", "b,y,Cannot tell", "c,x,this norm is wrong", "d,x,")
    judge = table("j.csv", "a,1", "b,0.0", header="item,label")
    output = cli("agreement", "--human", people, "--judge", judge, "--json").json
    counts = {key: output["metrics"][0][key] for key in ("ratings", "cannot_tell", "norm_is_wrong", "mean")}
    assert counts == {"ratings": 3, "cannot_tell": 1, "norm_is_wrong": 1, "mean": 0.5}
    assert [(row["judge"], row["exact"]) for row in output["judges"][1:]] == [("j", 1), (None, 0.5)]
    assert [row["item"] for row in output["disputed"]] == ["c"]


@pytest.mark.parametrize(
    ("people", "judge", "message"),
    [
        (("a,x,1", "b,x,2", "c,x,4o"), None, "p.csv, row 4: '4o' is no number"),
        (("a,x,1", "a,x,2"), None, "p.csv, row 3: x labels the item a '2', but '1' at p.csv, row 2"),
        (("a,x,1", "a,y,1", "b,,2"), None, "p.csv, row 4: 'rater' is empty"),
        (("a,x,Y", "b,x,yes", "c,x,no", "d,x,n/a"), None, "p.csv, row 5: 'n/a' is neither"),
        (("a,Ann,1", "a,ann,2"), None, "Ann labels the item a '2'"),
        (("a,x,",), None, "no label is filled in"),
        (("a,x,1",), ("A1,j,1",), "rated none of the people's items"),
        (("a,x,good",), ("a,j,pass",), "none of the people's (good)"),
    ],
)
def test_a_wrong_table_is_refused_by_row(cli, people, judge, message):
    judge_flags = ("--judge", table("j.csv", *judge)) if judge else ()
    result = cli("agreement", "--human", table("p.csv", *people), *judge_flags)
    assert (result.code, message in result.err) == (2, True)


CULTURES = {"r1": "Kenya", "r2": "Kenya", "r3": "Peru", "r4": "Peru", "r5": "Nepal", "r6": "Nepal"}


def subgroups(output, by, part="people", **match):
    return {row["group"]: row for row in output[part] if ({"by": by} | match).items() <= row.items()}


def test_raters_of_each_culture_agree_among_themselves(cli):
    rows = (
        f"e{n},{rater},{culture},{'yes' if (culture == 'Kenya') == (n % 2 == 0) else 'no'}"
        for n in range(10)
        for rater, culture in CULTURES.items()
    )
    command = ("agreement", "--human", table("p.csv", *rows, header="item,rater,culture,label"), "--by", "culture")
    output = subgroups(cli(*command, "--json").json, "culture")
    figures = {name: (row["pairs_agreeing"], row["items"], row["raters"]) for name, row in output.items()}
    assert figures == dict.fromkeys(("Kenya", "Nepal", "Peru"), (1, 10, 2))
    assert re.search(r"Nepal +100%", cli(*command).out)


@pytest.mark.parametrize(
    ("describes", "name"), [("item", "group"), ("rater", "group"), ("rater", "culture"), ("rating", "Home Town")]
)
def test_a_column_of_the_item_the_rater_or_the_rating_matches_other_libraries(cli, describes, name):
    rng = np.random.default_rng(1)
    shape = {"item": (24, 1), "rater": (1, 8), "rating": (24, 8)}[describes]
    sides = np.broadcast_to(rng.permutation(np.prod(shape)).reshape(shape) % 2, (24, 8))
    labels, judged = rng.integers(1, 4, (24, 1)) + sides * rng.integers(0, 3, (24, 8)), rng.integers(1, 6, 24)
    rows = (f"e{i},r{r},{'ab'[sides[i, r]]},{labels[i, r]}" for i, r in np.ndindex(24, 8))
    people = table("p.csv", *rows, header=f"item,rater,{name},label")
    judge = table("j.csv", *(f"e{i},{label}" for i, label in enumerate(judged)), header="item,label")
    output = cli("agreement", "--human", people, "--judge", judge, "--by", name, "--json").json
    by = column_key(name)
    for side, group in enumerate("ab"):
        items = {i: labels[i][sides[i] == side].tolist() for i in range(24) if side in sides[i]}
        means, theirs = np.array([np.mean(item) for item in items.values()]), judged[list(items)]
        among, row = subgroups(output, by)[group], subgroups(output, by, "judges", kind="judge")[group]
        assert (among["alpha"], among["mean"]) == pytest.approx((alpha(items.values(), "interval"), means.mean()))
        if describes != "rating":
            assert among["fleiss"] == pytest.approx(fleiss_kappa(aggregate_raters(np.array([*items.values()]))[0]))
        assert row["mae"] == pytest.approx(mean_absolute_error(means, theirs))
        assert row["cohen"] == pytest.approx(cohen_kappa_score(theirs, np.floor(means + 0.5).astype(int)))
        assert row["kendall"] == pytest.approx(scipy.stats.kendalltau(theirs, means).statistic)
        usual = scipy.stats.mode(np.concatenate([*items.values()])).mode
        assert subgroups(output, by, "judges", kind="constant")[group]["mae"] == pytest.approx(
            abs(means - usual).mean()
        )
    # A group of raters is no cluster of items, so it cannot take the intervals away.
    assert (output["people"][0]["alpha_low"] is None) == (name == "group" and describes == "item")


def test_wide_and_sparse_tables_give_the_figures_of_the_long_one(cli):
    labels, people = np.random.default_rng(2).integers(1, 6, (8, 6)), list(enumerate(CULTURES.items()))
    cells = [(i, r, rater, culture) for i in range(8) for r, (rater, culture) in people]
    layouts = {
        "item,rater,culture,label": [f"e{i},{rater},{culture},{labels[i, r]}" for i, r, rater, culture in cells],
        # Filled in once for each rater, and spelt in two ways.
        "item,rater,Culture,label": [
            f"e{i},{rater},{(culture, culture.upper())[r % 2] if i == r else ''},{labels[i, r]}"
            for i, r, rater, culture in cells
        ],
        f"rater,culture,{','.join(f'e{i}' for i in range(8))}": [
            f"{rater},{culture},{','.join(map(str, labels[:, r]))}" for r, (rater, culture) in people
        ],
        "item,culture,first,second": [
            f"e{i},{culture},{labels[i, r]},{labels[i, r + 1]}" for i, r, _, culture in cells if r % 2 == 0
        ],
    }
    for header, rows in layouts.items():
        output = cli("agreement", "--human", table("p.csv", *rows, header=header), "--by", "culture", "--json").json
        assert {row["group"]: row["alpha"] for row in output["people"]} == pytest.approx(
            {None: alpha(labels.tolist(), "interval")}
            | {culture: alpha(labels[:, r : r + 2].tolist(), "interval") for r, (_, culture) in people[::2]}
        )


def test_a_wide_table_with_a_column_that_holds_no_labels_asks_which_do(cli):
    people = table("p.csv", "ann,34,1,2", "bo,51,1,3", header="rater,age,q1,q2")
    assert "the column 'age' has no value in common" in cli("agreement", "--human", people).err
    output = cli("agreement", "--human", people, "--set", "labels=q*", "--json").json
    assert (output["metrics"][0]["ratings"], output["people"][0]["pairs_agreeing"]) == (4, 0.5)
    assert "no subgroup 'town'" in cli("agreement", "--human", people, "--set", "labels=q*", "--by", "town").err


def test_totals_and_remarks_in_a_wide_table_are_no_ratings(cli):
    people = table("p.csv", "a,1,1,1,Fine", "b,2,3,2.5,", "Total,3,4,,", header="item,ann,bo,Mean,Remarks")
    (output,) = cli("agreement", "--human", people, "--json").json["metrics"]
    assert (output["raters"], output["ratings"], output["mean"]) == (2, 4, 1.75)


def test_a_judge_that_answers_for_each_culture_is_held_against_that_culture(cli):
    header, rows = "item,rater,culture,label", ("a,{},Kenya,yes", "a,{},Peru,no", "b,{},Kenya,no", "b,{},Peru,yes")
    people = table("p.csv", *(row.format(n) for n, row in enumerate(rows)), header=header)
    judge = table("j.csv", *(row.format("j") for row in rows), header=header)
    output = cli("agreement", "--human", people, "--judge", judge, "--json").json
    exact = {name: row["exact"] for name, row in subgroups(output, "culture", "judges", kind="judge").items()}
    assert exact == {"Kenya": 1, "Peru": 1}


def test_a_runs_judge_is_held_against_each_cultures_raters_who_get_no_culture_from_the_run(run_cucu, cli, monkeypatch):
    drop_paraphrases(monkeypatch)
    done = run_cucu({"revisions": 0})
    scores = done.sql("select episode_id, (scores['cultural_fit'])::int as fit from verdicts order by 1")
    gaps = {"Ann,Kenya": 0, "Bo,Kenya": 0, "Cy,Peru": 3, "Di,Peru": 5, "Ed,": 1}
    rows = (f"{s['episode_id']},{who},cultural_fit,{s['fit'] - gap}" for s in scores for who, gap in gaps.items())
    people = table("p.csv", *rows, header="item,rater,culture,metric,label")
    result = cli("agreement", "--human", people, "--run", "run", "--by", "culture", "--by", "level", "--json")
    by_culture, by_level = (subgroups(result.json, by, "judges", kind="judge") for by in ("culture", "level"))
    assert {name: (row["bias"], row["scored"]) for name, row in by_culture.items()} == {"Kenya": (0, 9), "Peru": (4, 9)}
    assert [(row["bias"], row["scored"]) for row in by_level.values()] == [(pytest.approx(1.8), 3)] * 3
    assert "There is no culture for 9 ratings" in result.err
