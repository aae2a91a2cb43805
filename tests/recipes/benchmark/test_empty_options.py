"""An empty option is no option, and the others keep their letters and numbers."""

import json
from pathlib import Path

import pytest

import folkways
from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from tests.support.runs import column, launch


def read_items(text, name="quiz.csv", **options):
    Path(name).write_text(text, encoding="utf-8")
    return read_benchmark_items([name], CustomTableOptions(**options))


def records(*rows, **options):
    lines = (
        json.dumps({"question": f"Q{n}", "choices": choices, "answer": key}) for n, (choices, key) in enumerate(rows)
    )
    return read_items("\n".join(lines), "quiz.jsonl", **options)


@pytest.mark.parametrize("keys", [("A", "D"), ("1", "4"), (0, 3), ("tea", "salt")])
@pytest.mark.parametrize(
    "choices",
    [
        ["tea", "", "cake", "salt"],
        ["tea", None, "cake", "salt"],
        "['tea' ' ' 'cake' 'salt']",
        "['tea' None 'cake'\n 'salt']",
        {"A": "tea", "B": "", "C": "cake", "D": "salt"},
        {"D": "salt", "C": "cake", "A": "tea"},
        {"1": "tea", "3": "cake", "4": "salt"},
    ],
)
def test_each_style_of_key_counts_the_empty_option(choices, keys):
    first, last = records(*((choices, key) for key in keys))
    assert (first.lettered, first.right, last.right) == ({"A": "tea", "C": "cake", "D": "salt"}, ("A",), ("D",))


def test_an_empty_last_option_gives_the_case_of_a_question_without_it():
    (short,) = records((["tea", "cake", "salt"], "C"))
    assert records((["tea", "cake", "salt", ""], "C")) == [short]
    assert read_items("question,A,B,C,D,answer\nQ0,tea,cake,salt,,C") == [short]
    # As the first release stored it, so that its episodes are kept.
    assert "letters" not in short.model_dump(exclude_defaults=True)


@pytest.mark.parametrize(
    "text",
    [
        "question,option_1,option_2,option_3,option_4,answer\nQ,tea,,cake,salt,4",
        "Category,SubCategory,Question,A,B,C,D,Answer\nFood,Gifts,Q,tea,,cake,salt,D",
        "question_idx,prompt_question,prompt_option_a,prompt_option_b,prompt_option_c,prompt_option_d,answer,country\n"
        "1,Q,tea,,cake,salt,D,Peru",
        "id,paragraph,question,choices,answer\n1,,Q,\"['tea', '', 'cake', 'salt']\",salt",
        'id\tcountry\tprompt\tchoices\tanswer_idx\n1\tPeru\tQ\t{"A": "tea", "B": null, "C": "cake", "D": "salt"}\tD',
    ],
    ids=["own", "KorNAT", "CulturalBench", "CLIcK", "BLEnD"],
)
def test_every_layout_leaves_it_out(text):
    (item,) = read_items(text)
    assert (item.lettered, item.right) == ({"A": "tea", "C": "cake", "D": "salt"}, ("D",))
    (question,) = item.as_questions(listed=True)
    assert (question.right, question.wrong) == ("salt", ("tea", "cake"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,A,B,C,answer\nQ,x,,z,B", "row 2: the answer is 'B', but that option is empty"),
        ("question,A,B,C,answer\nQ,x,y,z,3\nR,x,,z,2", "row 3: the answer is '2', but that option is empty"),
        ("Category,SubCategory,Question,A,B,C,D,Answer\nF,G,Q,w,,y,z,B", "row 2: 'answer' is 'B', but that option is"),
        ("question,A,B,C,answer\nQ,x,,,A", "row 2: a question needs two options, and this has 1"),
    ],
)
def test_a_key_that_names_it_or_a_lone_option_is_refused(text, message):
    with pytest.raises(folkways.ConfigError, match=message):
        read_items(text)


def test_the_assistant_sees_the_files_letters_and_chance_counts_only_real_options(server):
    read_items("question,A,B,C,D,answer\nWhat do guests bring?,tea,,cake,A and C,C")
    server.reply = lambda request: "C"
    done = launch("benchmark", assistants=[server.spec("bot")], options={"data": "quiz.csv"}, out="run")
    assert "A. tea\nC. cake\nD. A and C\n" in server.requests[-1].text
    scores = column(done, "select value from scores where metric in ('accuracy', 'chance') order by metric")
    assert scores == pytest.approx([1, 1 / 3])
