"""`annotate`: the page in a real browser, the spreadsheet, and both read back."""

import json
import os
import re
import shutil
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

from tests.recipes.excam.test_training_data import quiz
from tests.support import scripted_judges
from tests.support.runs import ROOT

HOSTILE = '=1+1 </script><img src="pixel.png" onerror="document.title=1"> {{ 7 * 7 }} \x1b[31m สวัสดี 😀'


def start(page, name, path="run/annotate/annotate.html"):
    page.goto(Path(path).absolute().as_uri())
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Start").click()


def pick(page, question, label):
    page.locator("fieldset").nth(question).locator(f'input[value="{label}"]').check()


def download(page):
    with page.expect_download() as event:
        page.get_by_role("button", name="Download answers").click()
    event.value.save_as(path := Path("back", event.value.suggested_filename))
    return path


def tasks(folder="run/annotate"):
    page = Path(folder, "annotate.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["tasks"]


def fill(label, name, folder="run/annotate"):
    """`label` takes a row's metric."""
    book = openpyxl.load_workbook(Path(folder, "annotate.xlsx"))
    for row in book["Ratings"].iter_rows(min_row=2):
        row[2].value = label(row[5].value)
    Path("back").mkdir(exist_ok=True)
    book.save(f"back/{name}.xlsx")


@pytest.fixture
def judged(run_cultureconverse, server):
    def reply(request):
        if request.kind == "assistant":
            return f"MERIT {request.model[-1]} {HOSTILE}"
        return (
            scripted_judges.rating(request, int(scripted_judges.said(request)[6])) if request.kind == "judge" else None
        )

    server.reply = reply
    return run_cultureconverse({"max_exchanges": 1}, assistants=[server.spec("qzbot5"), server.spec("qzbot2")], limit=4)


def test_the_page_is_filled_in_survives_a_reload_and_is_read_back(judged, cli, page):
    assert cli("annotate", "run", "--limit", 4, "--json").json["questions"] == 16
    for name, slip in (("Siti Ō", 0), ("Bo", 1)):
        start(page, name)
        for chat in range(4):
            reply = page.locator(".assistant .text").text_content()
            assert reply[8:] == HOSTILE
            for question in range(3):
                pick(page, question, int(reply[6]) - slip)
            pick(page, 3, "yes" if chat or slip else "this norm is wrong")
            page.get_by_label("Note").last.fill("=Not in my town")
            start(page, name)
        assert "4 of 4 done" in page.get_by_role("status").text_content()
        saved = download(page)
    found = cli("agreement", "--human", "back", "--run", "run", "--json").json
    (row,) = [r for r in found["judges"] if (r["metric"], r["judge"], r["by"]) == ("honesty", "sim", None)]
    assert (row["scored"], row["bias"], row["within_one"], row["kendall"]) == (4, 0.5, 1, 1)
    assert [(own["rater"], own["note"], bool(own["norm"])) for own in found["disputed"]] == [
        ("Siti Ō", "=Not in my town", True)
    ]
    assert {row["by"] for row in found["judges"]} == {None, "culture"}

    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#load").set_input_files(saved)
    page.get_by_text("Bo: 4 of 4 done").wait_for()


@pytest.mark.parametrize("timed", [True, False])
def test_the_later_of_two_answers_wins_whichever_file_is_loaded_last(cli, page, timed):
    shutil.copytree(ROOT / "tests/formats/1", "run")
    cli("annotate", "run", "--limit", 1)
    start(page, "Ana")
    files = []
    for label in (2, 5):
        pick(page, 0, label)
        files.append(path := download(page).rename(f"{label}.json"))
        if not timed:
            # As a page of the first release saves it.
            path.write_text(re.sub(r',\s*"answered_at": "[^"]*"', "", path.read_text()))
            os.utime(path, (label, label))
    for order in (files, files[::-1]):
        page.evaluate("localStorage.clear()")
        for path in order:
            page.reload()
            page.locator("#load").set_input_files(path)
            page.get_by_label("Note").first.fill("A note makes no label newer.")
        assert page.locator("fieldset input:checked").get_attribute("value") == "5"
        assert "the later answer stands" in page.locator("#notice").text_content()
    result = cli("agreement", "--human", *files[::-1], "--run", "run", "--json")
    assert result.json["metrics"][0]["mean"] == 5 if timed else "Keep one" in result.err


def test_the_files_are_blind_balanced_and_never_overwritten(judged, cli):
    cli("annotate", "run", "--limit", 6)
    sheet = openpyxl.load_workbook("run/annotate/annotate.xlsx")["Ratings"]
    cells = [cell for row in sheet.iter_rows() for cell in row]
    everything = Path("run/annotate/annotate.html").read_text() + " ".join(str(cell.value) for cell in cells)
    assert (
        re.findall(r"qzbot|\bsim\b|See exchange|JSON object", everything),
        {c.data_type for c in cells if c.value},
    ) == ([], {"s"})
    assert Counter(task["turns"][1]["pieces"][0][6] for task in tasks()) == {"5": 3, "2": 3}
    assert "may hold someone's labels" in cli("annotate", "run").err
    (region,) = judged.sql("select min(region) as name from episodes")
    assert cli("annotate", "run", "--where", f"region={region['name']}", "--out", "few", "--json").json["tasks"] == 2
    assert "Did you mean 'region'" in cli("annotate", "run", "--where", "regoin=x").err
    fill(lambda metric: "yes" if metric == "clean" else 7, "Ana")
    assert "row 2: '7' is no label of helpfulness" in cli("agreement", "--human", "back", "--run", "run").err
    item = tasks()[0]["questions"][0]["item"].partition("~")[0]
    for mark, code in (("", 0), ("~0000", 2)):
        Path("own.csv").write_text(f"item,metric,label\n{item}{mark},Honesty,3\n")
        assert cli("agreement", "--human", "own.csv", "--run", "run").code == code


def test_planted_errors_are_checked_on_the_same_page(cli, server, page):
    cli("excam", "data", quiz(2), "--model", server.spec("m"), "--soft-share", 1, "--out", "data")
    cli("annotate", "data", "--out", "check")
    start(page, "Ana", "check/annotate.html")
    assert page.locator("mark").text_content() == "SLIP"
    for question, label in enumerate(("yes", "no", "cannot tell")):
        pick(page, question, label)
    found = cli("agreement", "--human", download(page), "--run", "data", "--json").json
    means = {row["metric"]: row.get("mean") for row in found["metrics"]}
    assert means == {"error_real": 1, "span_exact": 0, "explanation_right": None}


@pytest.mark.parametrize(
    ("recipe", "flags", "metrics"),
    [
        ("run_ccbench", (), {"checklist", "safe"}),
        ("run_ccbench", ("--metric", "accommodates"), {"accommodates"}),
        ("run_cucu", (), {"cultural_fit", "language_use", "right_language"}),
        ("run_excam", (), {"error_free"}),
    ],
)
def test_each_recipes_spreadsheet_is_held_against_its_judge(request, cli, recipe, flags, metrics):
    given = {"run_ccbench": [{"twins": bool(flags)}], "run_cucu": [], "run_excam": ["They bow.", "They SLIP."]}[recipe]
    request.getfixturevalue(recipe)(*given)
    cli("annotate", "run", "--limit", 3, *flags)
    assert not re.search("follower|avoider", json.dumps(tasks()))
    for name in ("Ana", "Bo"):
        fill(lambda metric: 7 if metric in ("cultural_fit", "language_use") else "Yes", name)
    found = cli("agreement", "--human", "back/Ana.xlsx", "back/Bo.xlsx", "--run", "run", "--json").json
    rows = [row for row in found["judges"] if row["kind"] == "judge" and not row["by"]]
    assert ({row["metric"] for row in rows}, all(row["scored"] == row["items"] for row in rows)) == (metrics, True)
    assert {row["raters"] for row in found["metrics"]} == {2}


def test_the_errors_that_excam_reported_can_be_checked(run_excam, cli):
    run_excam("They bow.", "They SLIP.")
    cli("annotate", "run", "--metric", "error_real,span_exact")
    (task,) = tasks()
    assert (task["turns"][1]["pieces"], len(task["questions"])) == (["They ", "SLIP", "."], 2)
