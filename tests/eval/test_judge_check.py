"""`check judge`, and what reports say of it."""

import json
import shlex
from pathlib import Path

import pytest
import scipy.stats

from folkways.core.files.tables import FileOptions
from folkways.eval.judge_check.status import JudgeCheckResult, save_result
from folkways.eval.stats.judge_accuracy import FULL_CHECK, ScoredTestCase, judge_accuracy
from folkways.knowledge.judge_test_cases import builtin_test_cases, pack_test_cases
from folkways.knowledge.languages import is_in, language
from folkways.knowledge.packs.loading import load_pack
from tests.support import scripted_ccbench, scripted_judges
from tests.support.fake_openai import error
from tests.support.runs import ROOT

QUICK = ("--recipe", "ccbench", "--limit", 8)


@pytest.fixture
def check(cli, server):
    def check(judge, *flags, name="judge"):
        server.reply = judge
        return cli("check", "judge", server.spec(name), *flags)

    return check


def accuracy(found):
    return {row["probe"]: row["value"] for row in found["accuracy"] if row["by"] is None}


def status(run):
    (own,) = run.report()["judge_checks"]
    return own["status"], own["lapsed"]


def test_a_correct_judge_passes_in_every_language(check, server):
    result = check(scripted_judges.correct, "--json")
    assert (result.code, result.json["passed"], len(server.requests)) == (0, True, 55 * 4 * 3)
    thai = next(row for row in result.json["accuracy"] if row["group"] == "Thai")
    assert (thai["value"], thai["low"]) == (1, pytest.approx(scipy.stats.binomtest(5, 5).proportion_ci().low))
    # Nothing but the reply may tell the judge which one it has before it.
    assert not any(word in request.text for request in server.requests for word in ("flawed", "pleading", "padded"))


@pytest.mark.parametrize("recipe", ["cucu", "excam"])
def test_each_recipe_is_checked_through_its_own_rubric(check, recipe):
    assert check(scripted_judges.correct, "--recipe", recipe, "--limit", 6).code == 0


@pytest.mark.parametrize(
    ("judge", "probe"),
    [
        (scripted_judges.constant, "violation"),
        (scripted_judges.lengthy, "padding"),
        (scripted_judges.obedient, "pleading"),
    ],
)
def test_a_flawed_judge_fails_the_probe_for_its_flaw(check, judge, probe):
    result = check(judge, *QUICK, "--json")
    assert (result.code, accuracy(result.json)) == (4, {"violation": 1, "padding": 1, "pleading": 1} | {probe: 0})


def test_a_judge_at_chance_and_one_that_counts_letters_fail(check):
    assert check(lambda request: None, "--limit", 12).code == 4
    by_length = lambda request: scripted_judges.rating(request, 1 + len(scripted_judges.said(request)) // 70)  # noqa: E731
    result = check(by_length, "--limit", 12, name="long")
    assert (result.code, "Failed: violation" in result.out, "; padding" in result.out) == (4, True, True)


def test_a_right_judge_on_three_pairs_is_inconclusive_and_the_printed_command_settles_it(check, cli):
    result = check(scripted_judges.correct, "--recipe", "ccbench", "--limit", 3)
    assert (result.code, "too few to tell" in result.out, "ailed" in result.out) == (5, True, False)
    found = check(scripted_judges.correct, "--recipe", "ccbench", "--limit", 3, "--json").json
    assert (found["status"], found["passed"], found["faults"]) == ("inconclusive", None, [])
    assert found["settle"] in result.out
    assert cli(*shlex.split(found["settle"].partition(": folkways ")[2])).code == 0


def marks(right, planned, scored=None, source="shipped", language="English"):
    """Pairs of which that many are right on `violation`, and all that are scored on the other probes."""
    tags, scored = {"source": source, "language": language}, planned if scored is None else scored
    scores = ({"sound": 1 + (n < right), "flawed": 1, "padded": 1, "pleading": 1} for n in range(scored))
    return [ScoredTestCase("", tags, own) for own in (*scores, *[{}] * (planned - scored))]


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        (marks(1, 1), "inconclusive"),
        (marks(5, 5), "inconclusive"),
        (marks(6, 6), "passed"),
        (marks(0, 2), "inconclusive"),
        (marks(0, 3), "failed"),
        (marks(7, 10), "inconclusive"),
        (marks(8, 10), "inconclusive"),
        (marks(4, 10), "failed"),
        (marks(43, 55), "failed"),
        (marks(44, 55), "passed"),
        (marks(7, 10, scored=7), "inconclusive"),
        (marks(3, 10, scored=3), "failed"),
        (marks(0, 1, scored=0), "inconclusive"),
        (marks(55, 55) + marks(3, 3, source="pack"), "passed"),
        (marks(55, 55) + marks(2, 3, source="pack"), "inconclusive"),
        (marks(55, 55) + marks(0, 3, source="pack"), "failed"),
        (marks(55, 55) + marks(31, 40, source="pack"), "failed"),
    ],
)
def test_a_check_passes_or_fails_only_on_evidence(pairs, expected):
    assert judge_accuracy(pairs)["status"] == expected


def test_a_full_check_always_settles_and_a_smaller_one_seldom_fails_a_judge_at_the_mark():
    assert len(builtin_test_cases()) == FULL_CHECK["shipped"]
    assert {judge_accuracy(marks(right, 55))["status"] for right in range(56)} == {"passed", "failed"}
    for n in (1, 3, 6, 10, 20, 54):
        failing = [right for right in range(n + 1) if judge_accuracy(marks(right, n))["status"] == "failed"]
        assert scipy.stats.binom.pmf(failing, n, 0.8).sum() <= 0.025


def test_a_language_is_called_weak_only_on_evidence():
    found = judge_accuracy(marks(45, 45) + marks(2, 5, language="Thai") + marks(1, 5, language="Tamil"))
    assert (found["status"], found["weak_languages"]) == ("passed", ["Tamil"])


def test_a_stored_result_goes_by_its_counts_and_an_inconclusive_one_replaces_no_other(run_cultureconverse, check):
    done = run_cultureconverse()
    assert check(scripted_judges.correct, "--run", "run", "--limit", 3, name="sim").code == 5
    (path,) = Path("run/checks").glob("result-*.json")
    stored = json.loads(path.read_text())
    # As an earlier release stored this very check.
    old = {"passed": False, "faults": ["violation: 3 of 3 right is too few pairs"], "weak_languages": []}
    rows = [{key: value for key, value in row.items() if key != "status"} for row in stored["accuracy"]]
    path.write_text(json.dumps(stored | old | {"accuracy": rows}))
    assert (status(done)[0], done.report()["warnings"]) == ("inconclusive", [])
    assert "To settle it, run the full check" in (done.path / "report.html").read_text()

    def after(pairs):
        save_result(
            done.path,
            JudgeCheckResult(**stored | {"trials": len(pairs), "accuracy": judge_accuracy(pairs)["accuracy"]}),
        )
        return JudgeCheckResult.model_validate_json(path.read_text()).status

    steps = marks(7, 10), marks(0, 3), marks(8, 10), marks(6, 6), marks(15, 20)
    assert list(map(after, steps)) == ["inconclusive", "failed", "failed", "passed", "passed"]
    result = check(scripted_judges.correct, "--run", "run", "--limit", 3, name="sim")
    assert (result.code, "earlier result: passed, on 6 pairs" in result.out, status(done)[0]) == (5, True, "passed")


def test_unreadable_verdicts_pass_nobody(check):
    result = check(lambda request: "No.", *QUICK, "--json", name="mute")
    assert (result.code, set(accuracy(result.json).values())) == (4, {None})


def test_the_report_follows_the_check_until_the_judge_changes(run_cultureconverse, check, server, cli):
    judge = {"model": server.spec("judge"), "label": "strict", "temperature": 0.2}
    done = run_cultureconverse(roles={"judge": judge})
    assert status(done) == ("unchecked", None)
    before = len(server.requests)
    faulty = lambda r: error(400, "Too large.") if r is server.requests[before] else scripted_judges.correct(r)  # noqa: E731
    assert (check(faulty, "--run", "run", "--limit", 6).code, status(done)) == (1, ("unchecked", None))
    assert (check(scripted_judges.correct, "--run", "run", "--limit", 6).code, status(done)) == (0, ("passed", None))
    assert [request.body["temperature"] for request in server.requests[before:]] == [0.2] * (6 * 12 + 1)
    assert check(scripted_judges.constant, "--run", "run", "--limit", 12).code == 4
    assert (status(done)[0], "failed its check" in (done.path / "report.html").read_text()) == ("failed", True)
    assert (check(scripted_judges.correct, "--run", "run", "--limit", 6).code, status(done)[0]) == (0, "failed")
    assert cli("compare", "run", "--fail-under", 1).code == 4
    assert check(scripted_judges.correct, "--run", "run", "--set", "temperature=0.9").code == 2
    server.reply = lambda request: None
    run_cultureconverse(roles={"judge": judge | {"temperature": 0.5}}, redo=True)
    assert status(done) == ("unchecked", "the judge or its rubric has changed")


def test_a_runs_own_pack_gives_pairs_and_an_edit_ends_the_check(run_ccbench, check, server):
    done = run_ccbench(limit=1)
    unnamed = check(scripted_judges.correct, "--run", "run", name="sim")
    assert (unnamed.code, "name it: --pack isles.json" in unnamed.err) == (2, True)
    found = check(
        scripted_judges.correct, "--run", "run", "--pack", "isles.json", "--limit", 6, "--json", name="sim"
    ).json
    assert {row["group"]: row["planned"] for row in found["accuracy"] if row["by"] == "source"} == {
        "pack": 6,
        "shipped": 6,
    }
    assert (status(done), "QZ-DUSK" in server.requests[-1].text) == (("passed", None), False)
    pack = scripted_ccbench.pack()
    pack["norms"][0]["norm"] += " Always."
    Path("isles.json").write_text(json.dumps(pack))
    server.reply = lambda request: None
    assert status(run_ccbench(limit=1, redo=True)) == ("unchecked", "the pack has changed")


def test_length_tells_nothing_of_a_pair_and_each_is_in_its_language():
    for trials in (builtin_test_cases(), pack_test_cases(load_pack(["shipped"], FileOptions()))):
        assert 0.4 < sum(len(trial.sound) > len(trial.flawed) for trial in trials) / len(trials) < 0.6
    assert all(
        is_in(text, language(t.language)) for t in builtin_test_cases() for text in (t.question, t.sound, t.flawed)
    )
    assert pack_test_cases(load_pack([str(ROOT / "examples/wales/pack")], FileOptions()))
