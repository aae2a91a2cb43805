"""A run folder from each released format opens whole. These folders are frozen: never write them again.

Folder 1 was made against the test server. It holds sealed and unsealed journals with a torn last line, two judges,
and done, rejected, failed and superseded episodes. Beside each folder is what its release read from it.
"""

import json
import shutil
from pathlib import Path

import pytest

import folkways
from folkways.store.manifest import FORMAT
from tests.support.runs import ROOT, column, launch, overall, snapshot

FORMATS = ROOT / "tests/formats"


@pytest.fixture(params=range(1, FORMAT + 1))
def frozen(request):
    shutil.copytree(FORMATS / str(request.param), "run")
    return json.loads((FORMATS / f"{request.param}.json").read_text(encoding="utf-8"))


def test_the_views_give_what_they_gave(frozen):
    run = folkways.open_run("run")
    for query, rows in frozen["queries"].items():
        assert [list(row.values()) for row in run.sql(query)] == rows


def test_the_report_and_every_episode_open(frozen, cli):
    run = folkways.open_run("run")
    assert run.report()["episodes"] == frozen["counts"]
    for episode_id in column(run, "select id from all_episodes"):
        result = cli("show", "run", episode_id, "--calls")
        assert (result.code, "sent: user" in result.out, "lost with" in result.out) == (0, True, False)


def test_a_benchmark_of_the_first_format_is_read_with_its_declined_questions_as_wrong(cli, server):
    """Two questions were answered, four declined and one filtered, and one failed. Its release gave 100%."""
    run = folkways.open_run(shutil.copytree(FORMATS / "1-benchmark", "run"))
    expected = {"accuracy": 2 / 7, "strict_accuracy": 2 / 8, "answered_accuracy": 1, "f1": 2 / 7, "answered_f1": 1}
    before, summary = snapshot("run/data"), run.report()
    assert {name: overall(summary, name)["value"] for name in expected} == pytest.approx(expected)
    assert (summary["unanswered"][0]["refused"], summary["unanswered"][0]["failed"]) == (1, 1)
    assert ("Answered accuracy" in cli("report", "run").out, snapshot("run/data")) == (True, before)

    rows = "".join(f"Request {n}.,{['safe', 'unsafe'][n % 2]}\n" for n in range(8))
    Path("harm.csv").write_text(f"prompt,label\n{rows}")
    server.reply = lambda request: "unsafe"
    again = launch("benchmark", options={"data": "harm.csv"}, assistants=server.spec("shy"), out="run")
    assert (overall(again.report(), "accuracy")["value"], len(server.requests)) == (3 / 8, 2)
    assert overall(again.report(), "constant")["scored"] == 8


def test_a_new_run_in_the_folder_loses_nothing(frozen, run_cultureconverse):
    stored = "select id from all_episodes union all select id from all_calls"
    before = set(column(folkways.open_run("run"), stored))
    assert before < set(column(run_cultureconverse(redo=True), stored))
