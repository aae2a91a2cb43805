"""Tables with no header, read with columns by position."""

import csv
import json
from pathlib import Path

import duckdb
import openpyxl
import pytest

from folkways import ConfigError
from folkways.core.files.headers import ColumnSpec
from folkways.core.files.tables import FileOptions, read_table
from folkways.eval.human.ratings import read_ratings
from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from folkways.knowledge.curricula import read_curriculum
from folkways.knowledge.packs.loading import load_pack
from folkways.recipes.ccbench.queries import read_questions

QUIZ = "What do guests bring?,tea,soap,cake,salt,C\nWho is served first?,the eldest,the cook,the child,the driver,A\n"
BY_POSITION = "question:1,A:2,B:3,C:4,D:5,answer:6"
CELLS = [["1.10", "x", 'Say "no", twice; then\naccept'], ["007", "", "Tea, then cake"], ["3", "y", "text"]]


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def read(name, columns="code:1,text:3", required=("code", "text")):
    rows = read_table(Path(name), ColumnSpec(required, ("note",)), FileOptions(columns=columns))
    return [list(row.values.values()) for row in rows]


def test_a_quiz_by_position_has_the_cases_of_one_with_a_header():
    headed = read_benchmark_items([write("quiz.csv", f"question,A,B,C,D,answer\n{QUIZ}")], CustomTableOptions())
    assert [(item.options[0], item.right) for item in headed] == [("tea", ("C",)), ("the eldest", ("A",))]
    assert read_benchmark_items(["quiz.csv"], CustomTableOptions(columns=BY_POSITION)) == headed
    assert read_benchmark_items([write("quiz.csv", f"\ufeff{QUIZ}")], CustomTableOptions(columns=BY_POSITION)) == headed


@pytest.mark.parametrize("form", ["Quiz on gifts\n\nSaved,2026\n{}", "sep=,\n{}", "```csv\n{}```\n"])
def test_what_stands_around_the_rows_is_no_question(form):
    plain = read_benchmark_items([write("quiz.csv", QUIZ)], CustomTableOptions(columns=BY_POSITION))
    assert (
        read_benchmark_items([write("quiz.csv", form.format(QUIZ))], CustomTableOptions(columns=BY_POSITION)) == plain
    )


def test_a_first_question_with_no_answer_is_no_title():
    with pytest.raises(ConfigError, match="row 1: 'answer' is empty"):
        read_benchmark_items([write("quiz.csv", QUIZ.replace(",C", ","))], CustomTableOptions(columns=BY_POSITION))


def test_a_first_question_whose_options_are_numbers_or_letters_is_no_header():
    for options in ("1,2,3,4,5,6", "A,B,C,D,E,F"):
        write("quiz.csv", f"Which?,{options},A\nAnd now?,{options},B\n")
        with pytest.raises(ConfigError, match="If the header row is missing"):
            read_benchmark_items(["quiz.csv"], CustomTableOptions())
        file_options = CustomTableOptions(columns="question:1,A:2,B:3,C:4,D:5,answer:8", key="letter")
        assert [item.text for item in read_benchmark_items(["quiz.csv"], file_options)] == ["Which?", "And now?"]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({}, f"If the header row is missing, add one, or give positions, as in --set columns={BY_POSITION}"),
        ("question:1", "each needs a position from 1 to 6"),
        ("question:1,answer:7", "each needs a position from 1 to 6"),
        ("question:0,answer:5", "Positions count from 1"),
    ],
)
def test_without_fitting_positions_the_message_names_the_missing_header(columns, message):
    with pytest.raises(ConfigError, match=f"^quiz.csv, row 1: there is no column 'question' or 'answer'.*{message}"):
        read_benchmark_items([write("quiz.csv", QUIZ)], CustomTableOptions(columns=columns))


def test_every_format_reads_alike():
    for name, delimiter in {"a.csv": ",", "b.csv": ";", "c.tsv": "\t", "d.csv": "\t", "e.txt": "|"}.items():
        with Path(name).open("w", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows([[], *CELLS])
    book = openpyxl.Workbook()
    for row in CELLS:
        book.active.append(row)
    book.create_sheet().append(["a note"])
    book.save("f.xlsx")
    write("g.json", json.dumps(CELLS, indent=1))
    write("h.jsonl", "\n".join(map(json.dumps, CELLS)))
    duckdb.sql("copy (select json[1], json[2], json[3] from 'h.jsonl') to 'i.parquet'")
    for path in Path().glob("[a-i].*"):
        assert read(path) == [[code, text] for code, _, text in CELLS], path


@pytest.mark.parametrize(
    ("text", "columns", "rows"),
    [
        ("code,1,2\nx,a,b\n", "text:2", [["x", "b"]]),
        (",0,1,2\n0,x,a,b\n", "code:1,text:2", [["a", "b"]]),
        ("Title\n2023,2024\nx,a\n", "code:2023,text:2024", [["x", "a"]]),
        ("1,2\n2,1\n", "code:1,text:2", [["1", "2"], ["2", "1"]]),
        ("code,text,Anmerkung\nx,a,b\n", "note:3", [["x", "a", "b"]]),
        ("x;Tea, then cake;1\ny;Rice, then soup;2\n", "code:1,text:2,note:3", [["x", "Tea, then cake", "1"]]),
    ],
    ids=["numbered options", "pandas", "years", "ratings", "under a header", "commas in each text"],
)
def test_numbers_are_names_where_a_header_has_them(text, columns, rows):
    assert read(write("t.csv", text), columns)[: len(rows)] == rows


def test_a_list_of_lines_is_one_column():
    lines = ["Tea, or cake?", "Who sits first?", "Why; and when?"]
    assert read(write("t.txt", "\n".join(lines)), "text:1", ("text",)) == [[line] for line in lines]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,one, two\n2,b\n3,c\n", "row 1: there are more cells than the 2 of other rows"),
        ("1;one, two\n2;three, four\n", "could be divided by ',' or by ';'"),
        ('1,a\n2,"b\n', "row 2: a cell starts with a double quote"),
    ],
)
def test_rows_that_do_not_line_up_are_refused(text, message):
    with pytest.raises(ConfigError, match=message):
        read(write("t.csv", text), "code:1,text:2")


def test_curricula_queries_ratings_and_packs_take_positions():
    write("c.csv", "H1,5,Describe the fair\nH2,6,Compare two fairs\n")
    curriculum = read_curriculum(["c.csv"], FileOptions(columns="code:1,grade:2,outcome:3"), {"grade": ["5"]}, {})
    assert [(outcome.code, outcome.text) for outcome in curriculum.outcomes] == [("H1", "Describe the fair")]
    assert [question.text for question in read_questions(["c.csv"], FileOptions(columns="text:3"))] == [
        "Describe the fair",
        "Compare two fairs",
    ]
    ratings = read_ratings([write("r.csv", "1,2,3\n2,2,1\n")], FileOptions(columns="item:1,rater:2,label:3"))
    assert [(rating.item, rating.label) for rating in ratings] == [("1", "3"), ("2", "1")]
    Path("pack").mkdir()
    write("pack/taboos-food.csv", "Standing chopsticks in rice,Japan,It recalls a funeral.\n")
    write("pack/taboos-gifts.csv", "region,explanation,action\nChina,It sounds like an end.,Giving a clock\n")
    taboos = load_pack(["pack"], FileOptions(columns="action:1,region:2,explanation:3")).taboos
    assert [(taboo.region, taboo.action[:4]) for taboo in taboos] == [("Japan", "Stan"), ("China", "Givi")]
