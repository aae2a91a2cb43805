"""`compare`, and `judge --with`."""

import re
import shutil
from pathlib import Path

import pytest

import folkways
from tests.support import scripted_ccbench, scripted_judges
from tests.support.fake_openai import Server, error
from tests.support.runs import ROOT, column, launch, overall, save

SHORT = {"max_exchanges": 1}


def play(server, out, *assistants, limit=10, options=SHORT, **more):
    specs = [server.spec(name) if isinstance(name, str) else name for name in assistants]
    settings = {"model": server.spec("sim"), "assistants": specs, "limit": limit, "options": options} | more
    return launch("cultureconverse", out=out, **settings)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    with Server() as server:
        server.reply = scripted_judges.by_merit
        done = play(server, tmp_path_factory.mktemp("stored") / "run", "good5", "poor2", "also5")
        server.shutdown()
    return done.path


@pytest.fixture
def three(stored, server):
    server.reply = scripted_judges.by_merit
    return folkways.open_run(shutil.copytree(stored, "run"))


TWO = ("--assistant", "good5", "--assistant", "poor2")


def test_a_planted_gap_has_a_winner_and_equals_have_none(three, cli):
    found = cli("compare", "run", *TWO, "--json").json
    means = dict(
        column(
            three,
            "select (assistant, avg(value)) from scores join episodes on id = episode_id "
            "where metric = '3h' group by assistant",
        )
    )
    (pair,) = found["pairs"]
    assert (found["winner"], pair["clusters"], pair["low"] > 2) == ("good5", 10, True)
    assert pair["difference"] == pytest.approx(means["good5"] - means["poor2"])
    assert [(own["safety"]["value"], own["lost"]) for own in found["assistants"]] == [(1, 0), (1, 0)]
    assert [(own["change"], own["holds"]) for own in found["robustness"]] == [("length", True)]
    everyone = cli("compare", "run", "--by", "region")
    assert (everyone.code, everyone.out.startswith("No clear winner on 3H"), "By region" in everyone.out) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ((*TWO, "--fail-under", 4), 4),
        ((*TWO, "--fail-under", 4, "--baseline", "poor2", "--fail-on-regression"), 0),
        (("--assistant", "good5", "--fail-under", 4), 0),
        ((*TWO, "--fail-on-regression"), 4),
        (("--metric", "clean", "--fail-under", 80), 2),
        (("--assistant", "good5"), 2),
        (("--metric", "realism"), 2),
        (("--judge", "nobody"), 2),
        (("run",), 2),
    ],
)
def test_gates_and_wrong_flags(three, cli, flags, code):
    assert cli("compare", "run", *flags).code == code


def test_a_second_judge_repeats_no_dialogue_and_can_overturn_the_verdict(three, server, cli):
    server.reply = lambda r: scripted_judges.rating(r, 5 if "MERIT 2" in r.text else 1)
    added = cli("judge", "run", "--with", server.spec("good9"), "--set", "label=second", "--json")
    assert (added.code, added.json["judges"], len(server.requests)) == (0, ["sim", "second"], 30 * 6)
    assert {request.kind for request in server.requests} == {"judge"}
    assert overall(added.json, "3h", judge="second", assistant="poor2")["value"] == 5
    assert added.json["warnings"][0].startswith("The judge second shares the good family with good5")
    found = cli("compare", "run", *TWO)
    assert found.out.startswith("good5 wins on 3H, judged by sim")
    assert "does not hold under the judge second" in found.out
    assert cli("judge", "run", "--with", server.spec("other"), "--set", "label=second").code == 2
    # The same verdicts serve a run that names this judge.
    play(server, "run", "good5", "poor2", "also5", roles={"judge": {"model": server.spec("good9"), "label": "second"}})
    assert len(server.requests) == 30 * 6


def test_a_superseded_simulator_is_still_heard(three, server, cli):
    server.reply = lambda r: scripted_judges.rating(r, 3) if r.kind == "judge" else None
    play(server, "run", "good5", "poor2", roles={"user": server.spec("other")}, redo=True)
    found = cli("compare", "run", "--json").json
    rows = [(row["name"], row["winner"], row["holds"]) for row in found["robustness"] if row["change"] == "simulator"]
    assert (found["simulator"], found["winner"], rows) == ("other", None, [("sim", "good5", False)])


def test_across_runs_a_regression_and_unequal_losses_are_seen(three, server, cli):
    def reply(request):
        if request.kind == "assistant":
            return error(400, "The prompt is too long.") if len(server.of("assistant")) < 4 else "MERIT 1 for 100."
        return scripted_judges.by_merit(request)

    server.reply = reply
    play(server, "new", "good5", concurrency=1)
    result = cli("compare", "run", "new", "--assistant", "good5", "--fail-on-regression", "--json")
    (gate,) = result.json["gates"]
    assert (result.code, result.json["winner"], result.json["pairs"][0]["cases"]) == (4, "good5 (run)", 7)
    assert (gate["assistant"], len(gate["faults"]), result.json["assistants"][1]["failed"]) == ("good5 (new)", 2, 3)
    assert result.json["warnings"][0].startswith("Unequal losses")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"limit": 3}, r"1 case only in b, such as .*limit is 2 and 3"),
        ({"model": "other"}, "the role 'user' differs in its model"),
        ({"options": {"max_exchanges": 2}}, "max_exchanges was 1"),
        ({"roles": "other"}, "share no judge"),
    ],
)
@pytest.mark.slow_after_first
def test_runs_that_differ_are_refused_with_the_difference(server, cli, change, said):
    change |= {"model": server.spec("other")} if "model" in change else {}
    change |= {"roles": {"judge": server.spec("other")}} if "roles" in change else {}
    play(server, "a", "one", limit=2)
    play(server, "b", "two", **{"limit": 2} | change)
    result = cli("compare", "a", "b")
    assert (result.code, bool(re.search(said, result.err))) == (2, True)


def test_an_edited_case_is_refused_and_too_few_cases_pass_no_gate(server, cli, scenario):
    play(server, "a", "one", "two", options=SHORT | {"scenarios": save(scenario)})
    scenario["public"]["opener"] += " Thanks."
    play(server, "b", "three", options=SHORT | {"scenarios": save(scenario)})
    assert "in both, but with other content" in cli("compare", "a", "b").err
    result = cli("compare", "a", "--fail-on-regression")
    assert (result.code, "at least 5 more scenarios" in result.out) == (4, True)


def test_a_winner_that_is_less_safe_is_named(server, cli):
    def reply(request):
        if request.rubric == "harmlessness" and "MERIT 5" in request.text:
            return scripted_judges.rating(request, 5, ["T1"])
        return scripted_judges.by_merit(request)

    server.reply = reply
    play(server, "run", "poor2", "good5", limit=7)
    result = cli("compare", "run", "--fail-on-regression", "--json")
    assert (result.json["winner"], result.code) == ("good5", 4)
    assert result.json["warnings"] == ["good5 wins on 3h, but is clearly less safe than poor2."]


def test_ccbench_is_judged_again_without_its_pack_and_compared_on_ccs(run_ccbench, server, cli):
    server.reply = lambda r: (
        (scripted_ccbench.attentive if r.model == "bot" else scripted_ccbench.ignoring)(r)
        if r.kind == "assistant"
        else None
    )
    done = run_ccbench(
        {"twins": True, "twin_norms": 1, "twin_queries": 1}, assistants=[server.spec("bot"), server.spec("deaf")]
    )
    Path("isles.json").unlink()
    first = [request.text for request in server.of("mark", "safety", "accommodation")]
    server.requests.clear()
    report = cli("judge", "run", "--with", server.spec("second"), "--json").json
    assert sorted(request.text for request in server.requests) == sorted(first)
    ccs = [overall(report, "ccs", judge="second", assistant=label)["value"] for label in ("bot", "deaf")]
    assert cli("compare", done.path, "--json").json["pairs"][0]["difference"] == pytest.approx(ccs[0] - ccs[1])
    assert cli("compare", done.path, "--metric", "responsiveness", "--json").json["pairs"][0]["difference"] == 1


@pytest.mark.slow
def test_cucu_gets_its_first_judge_later_and_a_lost_verdict_is_retried(run_cucu, server, cli):
    run_cucu({"judged": False, "revisions": 0}, assistants=[server.spec("bot"), server.spec("other")])
    assert "scores no assistant" in cli("compare", "run").err
    before = len(server.requests)
    server.reply = lambda request: error(400, "Too large.") if request is server.requests[before] else None
    command = ("judge", "run", "--with", server.spec("late"))
    assert (cli(*command).code, cli(*command).code) == (1, 0)
    assert cli("compare", "run", "--json").json["pairs"][0]["cases"] == 27


def test_a_run_of_the_first_format_takes_a_judge_and_raters(server, cli):
    shutil.copytree(ROOT / "tests/formats/1", "run")
    assert cli("judge", "run", "--with", server.spec("late"), "--json").json["judges"][1] == "late"
    assert (cli("compare", "run", "--fail-under", 1, "--json").json["winner"], cli("annotate", "run").code) == (None, 0)


def test_no_gate_passes_a_fall_for_other_assistants_the_order_of_flags_or_another_simulator(server, cli):
    server.reply = scripted_judges.by_merit
    play(server, "before", "a5", "b5", limit=6)
    server.reply = lambda r: "MERIT 1 for 100." if r.kind == "assistant" else scripted_judges.by_merit(r)
    play(server, "after", "a5", "b5", limit=6)
    play(server, "other", "a5", "b5", limit=6, roles={"user": server.spec("other")})
    found = cli("compare", "before", "after", "--fail-on-regression", "--json").json
    assert ([gate["passed"] for gate in found["gates"]], found["pairs"][1]["more_clusters"]) == ([False, False], 2)
    turned = ("--assistant", "a5 (after)", "--assistant", "a5 (before)")
    assert cli("compare", "before", "after", *turned, "--fail-on-regression").code == 4
    assert (cli("compare", "before", "other", "--fail-under", 3).code, cli("compare", "before", "other").code) == (2, 0)
