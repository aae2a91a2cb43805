"""If an id moves, every user buys their run again. So each recipe's ids are pinned, with a half-finished folder."""

import json
import shutil

import pytest

import folkways
from tests.support.fake_openai import error
from tests.support.pinned_runs import RUNS, arguments, ids_in, set_up
from tests.support.runs import ROOT, column

PINNED = ROOT / "tests/pinned"
REPLIES = "SELECT key FROM stored.calls WHERE error IS NULL"


@pytest.fixture
def launch(name, request, server, cli):
    if name == "proverbs":
        # The example as it was released, which must run unchanged.
        shutil.copy(ROOT / "tests/released/folkways_proverbs.py", request.getfixturevalue("proverbs"))
    set_up(server)
    if RUNS[name].first:
        assert cli(*arguments(RUNS[name].first, server)).code == 0
    server.requests.clear()
    return lambda *more: cli(*arguments(RUNS[name].command, server), *more)


def pin(name, launch, server):
    folder, usual = RUNS[name].folder, server.reply
    launch()
    (PINNED / f"{name}.json").write_text(json.dumps(ids_in(folder), indent=1) + "\n", encoding="utf-8")
    half = (len(server.requests) + 1) // 2 | 1
    for path in (folder, PINNED / name, "dpo", "data"):
        shutil.rmtree(path, ignore_errors=True)
    server.requests.clear()
    server.reply = lambda request: error(401, "No key.") if len(server.requests) > half else usual(request)
    assert launch("--concurrency", 1).code == 3
    shutil.copytree(folder, PINNED / name, ignore=shutil.ignore_patterns("report.html", "*.lock", ".*"))
    shutil.rmtree(folder)
    server.requests.clear()
    server.reply = usual


@pytest.mark.parametrize("name", RUNS)
def test_a_half_finished_folder_resumes_to_the_pinned_ids_and_repeats_no_call(name, launch, server, pytestconfig):
    if pytestconfig.getoption("--pin"):
        pin(name, launch, server)
    folder, pinned = RUNS[name].folder, json.loads((PINNED / f"{name}.json").read_bytes())
    run = folkways.open_run(shutil.copytree(PINNED / name, folder))
    bought, needed = len(column(run, REPLIES)), sum(len(keys.split()) for keys in pinned["replies"].values())
    assert 0 < bought < needed

    result = launch()
    assert (ids_in(folder), "--redo" in result.err) == (pinned, False)
    assert len(server.requests) == needed - bought
    assert len(column(run, REPLIES)) == needed
    assert set(column(run, "SELECT status FROM planned")) <= {"done", "rejected"}
