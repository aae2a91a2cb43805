"""`excam data`: the nine sources, negatives, and splits that do not leak."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import folkways
from tests.support import scripted_excam, scripted_generation
from tests.support.benchmark_files import FOUR, quiz, write
from tests.support.fake_openai import error
from tests.support.runs import column


def rows(*splits, out="data"):
    files = (Path(out, f"{split}.jsonl") for split in splits or ("train", "test"))
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").split("\n") if line]


def votes(nation, *labels):
    return [{"Nationality": nation, "text": "Lovely.", "parent_text": "Rain.", "label": label} for label in labels]


LAYOUTS = {
    "include": (
        [
            {"question": text, **{f"option_{x}": o for x, o in zip("abcd", FOUR, strict=True)}, "answer": 1, **feature}
            for text, feature in (
                ("Drunk?", {"regional_feature": "culture"}),
                ("H2O?", {"regional_feature": "agnostic"}),
            )
        ],
        "Milk",
    ),
    "culturalbench": (
        [
            {"question_idx": 1, "prompt_question": "Drunk?", "prompt_option": o, "answer": o == "Cider", "country": "T"}
            for o in FOUR
        ],
        "Cider",
    ),
    "normad": (
        [{"Country": "tessar", "Subaxis": "eating", "Story": f"{x}. OK?", "Gold Label": x} for x in ("no", "neutral")],
        "No, that is not socially acceptable there.",
    ),
    "globalopinionqa": (
        [
            {
                "question": "Is rain good?",
                "selections": "defaultdict(<class 'list'>, {'Tessar': [0.1, 0.3, 0.6]})",
                "options": "['Yes', 'No', \"Don't know\"]",
            }
        ],
        "No",
    ),
    "epic": (
        [*votes("Tessar", "iro", "iro", "not"), *votes("Orm", "iro", "not")],
        "Yes, most would take it as ironic.",
    ),
    "mango": ([{"concept": "tea", "culture": "Tessar", "assertion": "It is salted."}], "It is salted."),
    "nativqa": ([{"data_id": 1, "question": "What is drunk?", "answer": "Salted tea."}], "Salted tea."),
}


@pytest.mark.parametrize("source", LAYOUTS)
def test_each_publishers_layout_gives_its_gold_answer_and_one_error(cli, server, source):
    table, right = LAYOUTS[source]
    arguments = (f"{source}={write('rows.csv', *table)}", "--model", server.spec("m"), "--soft-share", 0)
    assert cli("excam", "data", *arguments, "--out", "data").code == 0
    gold, faulty = rows()
    assert (gold["output"], gold["errors"], gold["gold"]) == (right, [], 0)
    assert (faulty["kind"], faulty["gold"]) == (("soft", -1) if source in ("mango", "nativqa") else ("hard", -5))
    assert faulty["output"] != right or faulty["instruction"] != gold["instruction"]


@pytest.mark.slow
def test_the_real_samples_are_balanced_with_real_spans_and_no_leak(cli, server, samples):
    folders = {name: name for name in ("blend", "culturalbench", "calmqa", "globalopinionqa", "epic")}
    sources = [f"{name}={samples / folder}" for name, folder in (folders | {"nativqa": "multinativqa"}).items()]
    result = cli("excam", "data", *sources, "--model", server.spec("m"), "--soft-share", 0, "--out", "data")
    assert (result.code, {row["source"] for row in rows()}) == (0, {*folders, "nativqa"})
    for split in ("train", "test"):
        faulty, clean = (Counter(row["source"] for row in rows(split) if bool(row["gold"]) == x) for x in (True, False))
        assert faulty == clean
    for key in ("group", "instruction"):
        assert {row[key] for row in rows("train")}.isdisjoint(row[key] for row in rows("test"))
    assert all(e["span"] in row[e["side"]] for row in rows() for e in row["errors"])


def test_a_split_goes_by_question_and_more_rows_move_none(cli):
    cli("excam", "data", quiz(60), "--out", "data")
    cli("excam", "data", quiz(120), "--out", "more")
    train, test = ({row["group"] for row in rows(split, out="more")} for split in ("train", "test"))
    assert train.isdisjoint(test) and 5 < len(test) < 20
    assert set() < {row["group"] for row in rows("test")} < test


def test_the_output_alone_tells_nothing_of_a_yes_or_no_and_is_measured_elsewhere(cli):
    posts = ({"text": "Lovely.", "parent_text": f"Rain {n}.", "label": int(n % 4 == 0)} for n in range(120))
    result = cli("excam", "data", "epic=" + write("Tessar_train_set.csv", *posts), quiz(60), "--out", "data", "--json")
    assert {row["source"]: row["output_alone"] for row in result.json["sources"]} == {"culturalbench": 1, "epic": 0}


def test_folds_share_their_plantings(cli, server):
    sources = (quiz(2), "mango=" + write("mango.csv", *LAYOUTS["mango"][0]), "--model", server.spec("m"))
    for source in ("mango", "CulturalBench"):
        folded = ("--hold-out", source, "--plantings", "plants", "--soft-share", 1, "--out", source)
        assert cli("excam", "data", *sources, *folded).code == 0
    assert (rows("test", out="mango"), len(server.of("plant"))) == (rows("train", out="CulturalBench"), 3)


def test_one_source_can_be_held_out(cli):
    other = "include=" + write("include.csv", *LAYOUTS["include"][0])
    assert cli("excam", "data", quiz(20), other, "--hold-out", "include", "--out", "data").code == 0
    assert [{row["source"] for row in rows(split)} for split in ("train", "test")] == [{"culturalbench"}, {"include"}]


@pytest.mark.parametrize("fault", [{"span": "nowhere"}, {"old": "nowhere"}, {"span": "What"}, {"explanation": " "}])
def test_a_plant_without_a_real_span_is_sent_back_before_any_review(cli, server, fault):
    faults = iter([fault])
    server.reply = lambda request: scripted_excam.plant(request) | next(faults, {}) if request.kind == "plant" else None
    assert cli("excam", "data", quiz(), "--model", server.spec("m"), "--soft-share", 1, "--out", "data").code == 0
    assert [request.kind for request in server.requests] == ["plant", "plant", "audit_plant"]
    assert [row["kind"] for row in rows()] == ["gold", "soft"]
    assert "model-written" in Path("data/README.md").read_text()


def test_a_plant_that_the_critic_never_passes_gives_way_to_a_hard_negative(cli, server):
    server.reply = lambda r: scripted_generation.review(r, wrongness="It is true.") if r.kind == "audit_plant" else None
    cli("excam", "data", quiz(), "--model", server.spec("m"), "--soft-share", 1, "--out", "data")
    assert [row["kind"] for row in rows()] == ["gold", "hard"]
    assert column(folkways.open_run("data/run"), "select status from episodes") == ["rejected"]


def test_a_failed_planting_writes_no_file_and_resumes_without_buying_again(cli, server):
    command = ("excam", "data", quiz(2), "--model", server.spec("m"), "--soft-share", 1, "--out", "data")
    server.reply = lambda r: error(400, "Bad day.") if r.kind == "audit_plant" and "day 1" in r.text else None
    assert (cli(*command).code, Path("data/train.jsonl").exists()) == (1, False)
    assert (cli(*command, "--skip-failed").code, sorted(row["kind"] for row in rows())[2:]) == (0, ["hard", "soft"])
    server.reply = lambda request: None
    assert (cli(*command, "--overwrite").code, len(rows()), len(server.of("plant"))) == (0, 4, 2)


@pytest.mark.slow
def test_a_hub_id_is_read_through_the_hubs_own_cache(tmp_path):
    repository, commit = tmp_path / "hub/datasets--someone--quiz", "a" * 40
    quiz(3, str(repository / f"snapshots/{commit}/easy/quiz.csv"))
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit)
    offline = os.environ | {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    command = [sys.executable, "-m", "folkways", "excam", "data", "--out=data"]
    missing = subprocess.run([*command, "culturalbench=hub:someone/else"], env=offline, capture_output=True, text=True)
    assert (missing.returncode, "could not be fetched" in missing.stderr) == (2, True)
    subprocess.run([*command, "culturalbench=hub:someone/quiz/easy"], env=offline, check=True)
    assert len(rows()) == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["blnd=quiz.csv"], "blend"),
        (["quiz.csv"], "blend=FOLDER"),
        (["epic=gone.csv"], "nothing at gone.csv"),
        (["normad=quiz.csv"], "quiz.csv"),
        (["culturalbench=quiz.csv", "--hold-out", "epic"], "--hold-out"),
        (["nativqa=prose.csv"], "--model"),
    ],
)
def test_bad_input_exits_2_with_the_fix(cli, arguments, message):
    quiz()
    write("prose.csv", *LAYOUTS["nativqa"][0])
    result = cli("excam", "data", *arguments, "--out", "data")
    assert (result.code, message in result.err, Path("data").exists()) == (2, True, False)


def test_an_earlier_build_is_not_overwritten_unasked(cli):
    cli("excam", "data", quiz(), "--out", "data")
    assert (cli("excam", "data", quiz(3), "--out", "data").code, len(rows())) == (2, 2)
    assert (cli("excam", "data", quiz(3), "--out", "data", "--overwrite").code, len(rows())) == (0, 6)
