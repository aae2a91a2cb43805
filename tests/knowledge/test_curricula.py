"""Reading curricula: the real ones where the samples are present, and files as people save them."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest

import folkways
from folkways.core.files.tables import FileOptions
from folkways.knowledge.curricula import read_curriculum
from tests.support.fake_openai import completion
from tests.support.runs import column, launch

HEADER = ("code", "learning_objectives", "achievements_standards")
ROWS = [
    ("4사01-01", "우리 고장의 옛이야기를 조사하고, 고장의 지명이 생긴 까닭을 설명한다.", "지명의 유래를 말할 수 있다."),
    ("4사01-02", "명절에 먹는 음식과 놀이가 어떻게 달라졌는지 비교한다.", ""),
    ("1.10", "선거가 민주주의에서 하는 역할을 이해한다.", "선거의 원칙을 사례로 설명한다."),
]


@pytest.fixture
def stored(server):
    """The outcomes as a run stores them. Its author is refused, so nothing else is run."""
    server.reply = lambda request: completion("", "content_filter")

    def stored(curriculum, limit=None, **options):
        options = {"curriculum": str(curriculum), "country": "Anywhere", "language": "ko"} | options
        run = launch("cucu", model=server.spec("m"), options=options, limit=limit, out="run", redo=True)
        return column(run, "select data -> 'outcome' from episodes join cases on hash = case_hash order by case_id")

    return stored


def read(path, **where):
    outcomes = read_curriculum([str(path)], FileOptions(), where, {}).outcomes
    return [outcome.model_dump() for outcome in sorted(outcomes, key=lambda outcome: outcome.code)]


def planned(curriculum, **options):
    options = {"curriculum": str(curriculum), "country": "Anywhere", "language": "en"} | options
    return folkways.plan("cucu", options=options)["totals"]["outcomes"]


def save(name, rows, encoding="utf-8"):
    with Path(name).open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(rows)
    return name


def test_the_same_outcomes_from_a_legacy_csv_a_titled_workbook_and_mapped_columns(stored):
    clean = read(save("clean.csv", [HEADER, *ROWS]))
    assert [(row["code"], row["text"], row["standard"]) for row in clean] == sorted(ROWS)
    assert read(save("legacy.csv", [HEADER, *ROWS], "cp949")) == clean
    book = openpyxl.Workbook()
    for row in (["2022 사회과 성취기준"], [], HEADER, *ROWS):
        book.active.append(row)
    book.save("titled.xlsx")
    assert read("titled.xlsx") == clean
    renamed = save("renamed.csv", [("번호", "학습 목표", "성취 기준"), *ROWS])
    assert stored(renamed, columns="code:번호,outcome:학습 목표,standard:성취 기준") == clean


def test_duplicate_codes_and_empty_outcomes_are_reported_by_row(cli):
    rows = [HEADER, ROWS[0], ("X1", " - ", "기준"), ROWS[0], (ROWS[0][0], *ROWS[1][1:]), ("", *ROWS[2][1:])]
    options = ("--set=country=Anywhere", "--set=language=ko", f"--set=curriculum={save('c.csv', rows)}")
    warnings = cli("plan", "cucu", *options).err
    assert "c.csv, row 3: the outcome is empty" in warnings
    assert "c.csv, row 4: the code '4사01-01' is also at c.csv, row 2. The row is a repeat" in warnings
    assert "c.csv, row 5: the code '4사01-01' is also at c.csv, row 2. The rows differ" in warnings
    assert [row["text"] for row in read("c.csv")] == [row[1] for row in ROWS]


def test_a_file_with_no_outcome_is_refused():
    with pytest.raises(folkways.ConfigError, match=r"c\.csv.*no column 'outcome'.*columns=outcome:NAME"):
        planned(save("c.csv", [("Nr", "Lernziel"), ("1", "Wahlen")]))
    with pytest.raises(folkways.ConfigError, match="gives no learning outcome"):
        planned(save("c.csv", [HEADER]))
    Path("c.ttl").write_text("@prefix a: <http://example.org/> .\na:b a:c .\n")
    with pytest.raises(folkways.ConfigError, match=r"c\.ttl, line 2: this is not valid Turtle"):
        planned("c.ttl")


def test_a_larger_limit_extends_the_sample(stored):
    codes = [{row["code"] for row in stored("example", limit=limit)} for limit in (3, 5)]
    assert (codes[0] < codes[1], {code[0] for code in codes[1]}) == (True, set("HGCS"))


def test_every_korean_row_loads_in_any_form(samples):
    folder = samples / "curriculum_kr_2022"
    rows = [json.loads(line) for path in folder.iterdir() for line in path.read_text(encoding="utf-8").splitlines()]
    assert planned(folder) == len(rows) == 414
    assert planned(folder, where="needs_review:false", without="school:고") == sum(
        not row["needs_review"] and row["school"] != "고" for row in rows
    )
    (first,) = read(folder, code=["4사01-01"])
    (row,) = (row for row in rows if row["code"] == "4사01-01")
    assert (first["text"], first["grade"]) == (row["statement"], row["grade_band"])
    assert all(f"{level}: {text}" in first["standard"] for level, text in row["levels"].items())


def test_every_australian_row_loads_and_can_be_filtered(samples):
    (path,) = (samples / "curriculum_australia").iterdir()
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert planned(path) == len(rows) == 560
    wanted = [r for r in rows if r["Level"] in ("Year 9", "Year 10") and not r["Strand"].lower().endswith("skills")]
    assert planned(path, where="Level:year 9|Year 10", without="Strand:*skills") == len(wanted)
    assert planned(path, where="Level:Year 9,level:Year 10", without="Strand:*skills") == len(wanted)


def test_englands_turtle_files_load_with_their_key_stages(samples):
    outcomes = read(samples / "curriculum_england")
    assert [sum(row["subject"] == name for row in outcomes) for name in ("Citizenship", "History")] == [15, 19]
    assert all("Key Stage" in row["grade"] and "\n" not in row["text"] for row in outcomes)
