"""The checks on a finished data set."""

import json
import os
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import jensenshannon

from folkways.recipes.cucu.validation import topic_divergence
from folkways.recipes.cucu.validation.readability import count_sentences, readability
from tests.support import scripted_cucu
from tests.support.cucu_runs import drop_paraphrases
from tests.support.fake_openai import Raw, error
from tests.support.runs import column

MULTILINGUAL = "local:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def table_rows(summary, name):
    (table,) = (table for table in summary["validation"] if table["name"] == name)
    return table["rows"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Dr. Hyde spoke in 1892. He said “stop!” Then 3.5 million, e.g. In Cork, left. Why?", 4),
        ("3.1 운동은 1919년에 일어났어요. 왜 그랬을까요? 함께 알아봐요.", 3),
        ("春节很重要。大家都回家！为什么？", 3),
        ("「なぜ？」と聞いた。正月は大切です。", 2),
        ("It began after World War I. Then it grew.", 2),
        ("यह दिवाली है। सब खुश हैं।", 2),
        ("1. First point\n2. Second point.", 2),
    ],
)
def test_sentences_are_counted_in_any_script(text, number):
    assert count_sentences(text, "en") == number


def test_a_german_ordinal_ends_no_sentence():
    assert count_sentences("Am 3. Oktober 1990 kam die Einheit. Das war im 20. Jahrhundert.", "de") == 2


@pytest.mark.parametrize(
    ("language", "text", "tokens"),
    [
        ("ko", "나는 학교에 간다.", 5),
        ("ja", "私は学校に行く。", 5),
        ("zh-Hans", "我们喜欢学校。", 3),
        ("th", "ฉันไปโรงเรียน", None),
    ],
)
def test_tokens_come_from_the_languages_own_tokeniser(language, text, tokens):
    assert readability(language, {"basic": [text]})[0]["tokens"] == tokens


def test_rare_tokens_are_the_least_frequent_quarter_of_the_known_ones():
    plain, learned = readability("en", {"basic": ["The man was in it."], "advanced": ["Feudal hegemony of xqzzy."]})
    assert (plain["rare"], learned["rare"], learned["tokens"]) == (0, pytest.approx(2 / 3), 4)
    assert readability("cy", {"basic": ["Bore da i chi."]})[0]["rare"] is None


def test_the_report_has_readability_by_language_and_level(run_cucu, monkeypatch):
    drop_paraphrases(monkeypatch)
    summary = run_cucu({"targets": "ko", "judged": False}).report()
    assert [
        (row["language"], row["level"], row["answers"], row["sentences"]) for row in table_rows(summary, "readability")
    ] == [
        (language, level, answers, count)
        for language, answers in (("en", 3), ("ko", 1))
        for level, count in (("basic", 2), ("intermediate", 5), ("advanced", 8))
    ]
    assert "translation quality (set comet)" in " ".join(summary["notes"])


@given(st.lists(st.integers(0, 5), min_size=2, max_size=30), st.data())
def test_the_divergence_is_scipys(labels, data):
    first = data.draw(st.integers(1, len(labels) - 1))
    mixes = [np.bincount(side, minlength=6) for side in (labels[:first], labels[first:])]
    expected = np.nan_to_num(jensenshannon(*mixes, base=2)) ** 2
    assert topic_divergence._jensen_shannon(*topic_divergence.shares(np.array(labels), first)) == pytest.approx(
        expected, abs=1e-9
    )


def test_the_permutation_test_agrees_with_scipys_exact_one():
    ours, theirs = np.array([0, 0, 0, 1, 0, 2, 0]), np.array([1, 1, 2, 0, 1, 2, 2])

    def statistic(x, y):
        return jensenshannon(*(np.bincount(side, minlength=3) for side in (x, y)), base=2) ** 2

    exact = stats.permutation_test((ours, theirs), statistic, n_resamples=np.inf, alternative="greater")
    result = topic_divergence.divergence(np.concatenate((ours, theirs)), len(ours), seed=0)
    assert (result.p, result.chance) == pytest.approx((exact.pvalue, exact.null_distribution.mean()), abs=0.025)


@pytest.mark.slow
def test_similarity_pairs_each_answer_with_its_own_translation_and_can_be_added_later(run_cucu, server):
    def reply(request):
        if request.kind == "explain":
            level = request.text.partition("The level is ")[2][0]
            language = "Korean" if "Write in Korean" in request.text else "English"
            return f"{'bia'.index(level)} {scripted_cucu.sentence(language, request.text, '.')}"
        if request.kind == "embed":
            vectors = [[float(text[0] == digit) for digit in "012G"] for text in request.body["input"]]
            return Raw(200, {"data": [{"embedding": vector} for vector in vectors]})
        return None

    server.reply = reply
    options = {"targets": "ko", "judged": False}
    run_cucu(options, limit=2)
    server.requests.clear()
    (row,) = table_rows(run_cucu(options | {"embedder": server.spec("e")}, limit=2).report(), "similarity")
    assert (row["count"], row["mean"], row["unrelated"]) == (18, 1, pytest.approx(1 / 3))
    assert {request.kind for request in server.requests} == {"embed"}


@pytest.mark.slow
def test_comet_runs_as_the_users_command_and_its_failure_is_retried(run_cucu, monkeypatch):
    """A stand-in, with the flags and the output of unbabel-comet 2.2."""
    command = Path("bin/comet-score")
    command.parent.mkdir()
    monkeypatch.setenv("PATH", f"{command.parent.absolute()}{os.pathsep}{os.environ['PATH']}")
    command.write_text(f"#!{sys.executable}\nraise SystemExit('The repository is gated.')")
    command.chmod(0o755)
    options = {"targets": "ko,ja", "judged": False, "comet": "some/kiwi"}
    (loss,) = run_cucu(options).report()["losses"]
    assert (loss["status"], loss["cause"], "is gated" in loss["reason"]) == ("failed", "comet", True)
    command.write_text(f"""#!{sys.executable}
import json, sys
target, result = (sys.argv[sys.argv.index(flag) + 1] for flag in ("-t", "--to_json"))
rows = [{{"COMET": 0.9 if " " in line else 0.7}} for line in open(target, encoding="utf-8")]
json.dump({{target: rows}}, open(result, "w"))""")
    rows = table_rows(run_cucu(options).report(), "translation")
    assert [(row["language"], row["count"], round(row["mean"], 6)) for row in rows] == [("ko", 3, 0.9), ("ja", 3, 0.7)]


@pytest.mark.slow
def test_a_real_embedder_parts_the_korean_curriculum_from_general_questions_but_not_a_corpus_from_itself(
    samples, run_cucu, server
):
    """The scripted author's questions are the reference's other half, and the outcomes are the real ones."""
    if not topic_divergence.is_installed():
        pytest.skip("the 'topics' extra is not installed")
    lines = (samples / "kullm/user_oriented_instructions_eval.jsonl").read_text(encoding="utf-8").splitlines()
    Path("half.jsonl").write_text("\n".join(lines[::2]), encoding="utf-8")
    rest = [row["instruction"] + " " + row["instances"][0]["input"] for row in map(json.loads, lines[1::2])]
    rest = [text[:300].replace("{", "(") for text in rest]

    def reply(request):
        if request.kind == "question":
            return {"question": rest.pop()}
        # One answer is enough, and no paraphrase is needed.
        if request.kind == "paraphrase" or (request.kind == "explain" and "level is basic" not in request.text):
            return error(400, "Filtered.", "content_filter")
        return None

    server.reply = reply
    options = {"curriculum": samples / "curriculum_kr_2022", "country": "South Korea", "language": "ko", "revisions": 0}
    done = run_cucu(
        options | {"judged": False, "reference": "half.jsonl", "embedder": MULTILINGUAL}, limit=63, concurrency=1
    )
    assert column(done, "select distinct status from episodes where stage = 'validation'") == ["done"]
    halves, curriculum = table_rows(done.report(), "divergence")
    assert (halves["divergence"] < 0.1, halves["p"] > 0.05) == (True, True)
    assert (curriculum["divergence"] > 0.6, curriculum["p"]) == (True, 1 / 1001)
