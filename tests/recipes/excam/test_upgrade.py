"""A frozen run whose ExCAM verdicts left out unlocated errors, and put repeated spans at their first place.

It was made against the test server. Its stored scores, in the order below, are -5, -5, -5, -1, none, -5 and 0.
"""

import shutil
from pathlib import Path

import pytest

import folkways
from folkways.eval.browser.index import RunIndex
from tests.support.runs import ROOT, column, overall

# By output: its score, and where its errors start.
RIGHT = {
    "Green tea comes first, and black tea last.": (-5, [None]),
    "Hot milk, then milk.": (-6, [0, None]),
    "Rice at dawn, rice and rice at dusk.": (-6, [14, 23]),
    "They bow, then wave.": (-6, [15, None]),
    "They bow.": (-5, [None]),
    "They nod.": (-5, [5]),
    "They smile.": (0, []),
}
SCORES = """select (text, (value, [e.start for e in errors])) from reports join turns using (episode_id)
    join scores using (episode_id) where speaker = 'assistant' and metric = 'excam'"""


@pytest.fixture
def old():
    shutil.copytree(ROOT / "tests/formats/excam", "run")
    return folkways.open_run("run")


def test_views_figures_and_pages_give_the_right_scores(old):
    assert dict(column(old, SCORES)) == RIGHT
    summary = old.report()
    assert [overall(summary, name)["value"] for name in ("excam", "error_free")] == pytest.approx([-33 / 7, 1 / 7])
    index = RunIndex(old.path)
    pages = index.outlines(column(old, "select id from episodes"))
    index.close()
    scores = {page["turns"][1]["text"]: page["verdicts"][0]["scores"]["excam"] for page in pages}
    assert scores == {text: score for text, (score, _) in RIGHT.items()}


def test_judging_it_again_buys_nothing(old, server, cli):
    result = cli("judge", "run", "--role", f"excam={server.spec('cam')}")
    assert (result.code, server.requests) == (0, [])


def test_without_its_calls_an_unlocated_error_still_counts(old):
    Path("run/data/calls-000001.parquet").unlink()
    Path("run/data/calls-000001.lost").touch()
    scores = dict(column(old, SCORES))
    assert [scores[text] for text in ("They bow.", "They bow, then wave.")] == [(-5, [None]), (-6, [15, None])]
