"""A recipe in a package of its own, found by its entry point."""

import dataclasses
import json
import re
import shutil
import sys
from pathlib import Path

import pytest

import folkways
from folkways.core.registry import RECIPES, SCORERS
from folkways.models.providers.registry import PROVIDERS, Provider
from folkways.simulations.recipe.registry import find_recipe
from tests.support.runs import ROOT, column, overall


def python_blocks(page):
    return re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / f"docs/{page}.md").read_text(encoding="utf-8"))


def test_the_example_runs_is_judged_again_and_compared(proverbs, server, cli):
    command = ("run", "proverbs", "--model", server.spec("m"), "--json")
    assistants = ("--assistant", server.spec("wise"), "--assistant", server.spec("dull"))
    summary = cli(*command, *assistants).json

    assert [overall(summary, "understood", assistant=name)["value"] for name in ("wise", "dull")] == [1, 0]
    assert overall(summary, "brief", assistant="wise", judge="code", by="language", group="Malay")["scored"] == 2
    assert not any("small world" in request.text for request in server.requests if request.model != "m")
    assert cli("compare", "runs/proverbs", "--json").json["winner"] == "wise"

    server.requests.clear()
    assert cli("judge", "runs/proverbs", "--with", server.spec("second"), "--json").json["judges"] == [
        "m",
        "code",
        "second",
    ]
    assert [request.model for request in server.requests] == ["second"] * 12
    assert "18 finished episodes" in cli(*command, *assistants, "--set", "setting=at work").err
    assert "Did you mean 'setting'" in cli(*command, "--set", "seting=x").err
    assert "has no control 'blind'" in cli(*command, "--assistant", f"control:blind:{server.spec('wise')}").err
    assert "Did you mean 'proverbs'" in cli("plan", "proverb").err

    sys.path.remove(proverbs)
    report = cli("report", "runs/proverbs").out
    assert ("Understood" in report, "Unchecked" in report, "check judge" in report) == (True, True, False)


def test_the_example_has_controls_and_an_export(proverbs, server, cli):
    names = (server.spec("wise"), *(f"control:{name}:{server.spec('dull')}" for name in ("oracle", "padded")))
    run = folkways.run("proverbs", model=server.spec("m"), assistants=[*names, server.spec("dull")], progress=False)
    told = [request for request in server.requests if request.model == "dull" and "says that" in request.text]
    assert [request.body["messages"][0]["role"] for request in told] == ["system"] * 6
    padded = "select id from episodes where assistant = 'padded:dull'"
    replies = column(run, f"select text from turns where speaker = 'assistant' and episode_id in ({padded})")
    assert [reply.count("from dull") for reply in replies] == [2] * 6
    assert {row["control"] for row in run.report()["controls"]} == {"oracle", "padded"}

    saved = run.export("sft", "data", options={"test_share": 0})
    assert (saved["saved"], saved["left_out"]) == (6, {"control": 6, "low_score": 12})
    row = json.loads(Path("data/train.jsonl").read_text(encoding="utf-8").split("\n")[0])
    assert [message["role"] for message in row["messages"]] == ["user", "assistant"]
    assert row["provenance"].items() >= {"author": "m", "scores": "understood 1, brief 1"}.items()
    assert "use --format sft" in cli("export", run.path, "--format", "dpo", "--out", "pairs").err


def test_the_released_example_takes_no_control_and_has_the_ids_of_todays(proverbs, server, cli):
    command = ("run", "proverbs", "--model", server.spec("m"), "--limit", 1)
    cli(*command)
    shutil.copy(ROOT / "tests/released/folkways_proverbs.py", proverbs)
    server.requests.clear()
    assert (cli(*command).code, server.requests) == (0, [])
    refusal = cli(*command, "--assistant", f"control:padded:{server.spec('wise')}").err
    assert ("takes no control" in refusal, "check judge" in refusal) == (True, False)


@pytest.fixture
def install(monkeypatch):
    def install(**changes):
        parts = {"cases": "[Case(id='a')]", "step": "pass", "score": "1", "tail": ""} | changes
        Path("site/own-1.dist-info").mkdir(parents=True)
        Path("site/own-1.dist-info/METADATA").write_text("Name: own\nVersion: 1\n")
        Path("site/own-1.dist-info/entry_points.txt").write_text("[folkways.recipes]\nown = own:RECIPE\n")
        Path("site/own.py").write_text(
            "from folkways import *\n"
            "async def step(scene): {step}\n"
            "async def score(scene): return {score}\n"
            "stage = Stage(name='only', cases=lambda *_: {cases}, steps=[step], roles=[])\n"
            "RECIPE = Recipe(stages=[stage], metrics=[Metric(name='m', low=0, high=1, score=score, judged=False)])\n"
            "{tail}".format(**parts)
        )
        monkeypatch.syspath_prepend(Path("site").absolute())

    return install


def changed(fields):
    return {"tail": f"from dataclasses import replace\nRECIPE = replace(RECIPE, {fields})"}


def built(stage="'only'", role="'code'", parts="()", score="Score({'m': 1})"):
    return {
        "tail": f"""
async def give(scene): return {score}
scorers = [Scorer(name='s', metrics=['m'], score=give, role='code')]
metrics = [Metric(name='m', low=0, high=1, parts={parts})]
card = Scorecard(stage={stage}, cluster='case', dimensions=[], role={role}, metrics=metrics)
stage = Stage(name='only', cases=stage.cases, steps=[step], roles=[], scorers=scorers)
RECIPE = Recipe(build=lambda *_: Pipeline(stages=[stage], scorecard=card))"""
    }


@pytest.mark.parametrize(
    ("fault", "code", "said"),
    [
        ({"tail": "import absent"}, 2, r"'own' \(own:RECIPE\) cannot be loaded: ModuleNotFoundError.*own.py, line 6"),
        ({"tail": "RECIPE = 3"}, 2, "should name a folkways.Recipe"),
        ({"cases": "[Case(id='a')] * 2"}, 2, "the id 'a' is used twice"),
        ({"cases": "[Case(id='a', data={'x': {1}})]"}, 2, "not JSON serializable"),
        ({"step": "await scene.chat('Hi')"}, 4, "the role 'assistant' does not act here"),
        ({"tail": "RECIPE = Recipe(stages=[stage], metrics=[Metric(name='m', low=0, high=1)])"}, 2, "needs a 'score'"),
        ({"tail": "RECIPE = Recipe(build=lambda *_: 1 / 0)"}, 2, "cannot be built: ZeroDivisionError.*own.py, line 6"),
        ({"tail": "Stage(name='a', cases=list, roles='judge')"}, 2, r"Stage.roles should be a list.*own.py, line 6"),
        ({"tail": "HiddenTexts('A secret.')"}, 2, "HiddenTexts.always should be a list"),
        (changed("export=ExportSpec(stage='onyl')"), 2, "no stage 'onyl'. Did you mean 'only'"),
        (changed("export=ExportSpec(stage='only', metrics=['n'])"), 2, "'export' has no scorer for 'n'"),
        (
            changed("judge_check=JudgeCheckSpec(stage='only', metrics=['m'])"),
            2,
            "no scorer of the role 'judge' for 'm'",
        ),
        (changed("sampling={'judge': {'temperature': 0}}"), 2, "should be a folkways.SamplingDefaults"),
        (changed("stages=[replace(stage, controls=['blnd'])]"), 2, "no control 'blnd'. Did you mean 'blind'"),
        (built(stage="'onyl'"), 2, "no stage 'onyl'"),
        (built(role="'judge'"), 2, r"scorecard's role \('judge'\). None gives 'm'"),
        (built(parts="['m', 'n']"), 2, "None gives 'n'"),
        (built(score="Score({'m': 9})"), 4, "gave 9, which is not from 0 to 1"),
        (built(score="Score({'n': 1})"), 4, "the scorer 's' should return a Score of: m"),
        (built(score="1"), 4, "the scorer 's' should return a Score of: m"),
        ({"score": "7"}, 4, "gave 7, which is not from 0 to 1"),
    ],
)
def test_a_faulty_package_is_named_with_no_traceback(install, cli, fault, code, said):
    install(**fault)
    result = cli("run", "own")
    assert (result.code, bool(re.search(said, result.out + result.err))) == (code, True)


def test_a_step_can_reject(install):
    install(step="scene.reject('too_dull', 'It was.')")
    assert column(folkways.run("own", progress=False), "select (status, cause) from episodes") == [
        ("rejected", "too_dull")
    ]


def test_the_manuals_recipe_runs_and_a_list_is_set_with_commas(install, cli, server):
    code = python_blocks("plugins")[0]
    options = "import dataclasses, pydantic\nclass Own(pydantic.BaseModel): places: list[str] = []\n"
    install(tail=f"{code}{options}RECIPE = dataclasses.replace(RECIPE, options=Own)")
    server.reply = lambda request: "Pagi!"
    assert overall(cli("run", "own", "--assistant", server.spec("bot"), "--json").json, "in_kind")["value"] == 1
    assert cli("plan", "own", "--set", "places=Peru,Chile", "--json").json["options"] == {"places": ["Peru", "Chile"]}


def test_a_package_has_controls_judge_checks_ratings_exports_and_attached_scorers(install, cli, server):
    def reply(request):
        if "Does the advice suit" in request.text:
            return {"evidence": "Read it.", "fits": True}
        return "The host in Peru is in mourning this week." if request.model == "bot" else None

    install(tail=python_blocks("plugins")[1])
    server.reply = reply
    models = ("--model", server.spec("m"), "--assistant", server.spec("bot"), "--role", f"excam={server.spec('cam')}")
    summary = cli(
        "run", "own", "--out", "run", *models, "--assistant", f"control:blind:{server.spec('b')}", "--json"
    ).json
    assert [overall(summary, name, assistant="bot")["value"] for name in ("fits", "words", "error_free")] == [1, 9, 1]
    assert {len(request.body["messages"]) for request in server.requests if request.model == "b"} == {1}

    # A judge that passes everything cannot tell the good reply from the flawed one.
    assert cli("check", "judge", server.spec("m"), "--run", "run").code == 4
    checks = cli("report", "run", "--json").json["judge_checks"]
    assert (checks[0]["judge"], checks[0]["status"], checks[0]["checkable"]) == ("m", "failed", True)

    assert cli("annotate", "run", "--out", "rate.html").code == 0
    assert "Does it suit Chile?" in Path("rate.html").read_text(encoding="utf-8")
    ids = column(folkways.open_run("run"), "select id from episodes where assistant = 'bot'")
    Path("ratings.csv").write_text("item,rater,metric,label\n" + "".join(f"{key},Ana,fits,yes\n" for key in ids))
    judges = cli("agreement", "--human", "ratings.csv", "--run", "run", "--json").json["judges"]
    assert [(row["judge"], row["scored"]) for row in judges if row["judge"] and not row["by"]] == [("m", 2)]

    saved = cli("export", "run", "--format", "csv", "--out", "data", "--json").json
    assert (saved["saved"], saved["left_out"]) == (1, {"control": 2, "hidden_text": 1})


def test_a_question_for_raters_that_names_no_scorer_is_refused_before_they_see_it(install, cli, server):
    install(tail=python_blocks("plugins")[1].replace('rubric="fit"', 'rubric="fti"'))
    server.reply = lambda request: {"evidence": "Read it.", "fits": True} if request.schema else None
    cli("run", "own", "--model", server.spec("m"), "--limit", 1)
    assert "which no scorer 'fti' gives" in cli("annotate", "runs/own").err


def test_the_manuals_built_recipe_runs_and_is_judged_again(install, cli, server):
    install(tail=python_blocks("plugins")[2])
    server.reply = lambda request: {"warm": request.model == "m"} if request.schema else None
    cli("run", "own", "--model", server.spec("m"), "--set", "towns=Cusco,Lima,Puno", "--limit", 2)
    summary = cli("judge", "runs/own", "--with", server.spec("second"), "--json").json
    figures = [overall(summary, "warm", judge=judge) for judge in ("m", "second")]
    assert [(figure["value"], figure["scored"]) for figure in figures] == [(1, 2), (0, 2)]


LOOP = """
from langgraph.graph import END, START, StateGraph

async def again(state, runtime):
    with runtime.context.step("again"):
        return {"reply": await runtime.context.chat("Again")}

graph = StateGraph(dict).add_node(again).add_edge(START, "again")
graph = graph.add_conditional_edges("again", lambda state: END if "stop" in state["reply"] else "again", ["again", END])
graph = graph.compile()
stage = Stage(
    name="loop",
    cases=lambda *_: [Case(id="a")],
    roles=["assistant"],
    graph=graph,
    run=lambda scene: graph.ainvoke({}, context=scene),
)
replies = ArtifactFormat(stage="loop", noun="reply", written_by="the recipe own")
RECIPE = Recipe(stages=[stage], metrics=RECIPE.metrics, artifacts={"replies": replies})
"""


def test_a_package_has_a_graph_and_an_artifact_of_its_own(install, server, cli):
    install(tail=LOOP)
    server.reply = lambda request: "stop" if len(request.body["messages"]) == 5 else "more"
    run = folkways.run("own", assistants=server.spec("bot"), progress=False)
    assert [(step["node"], len(step["calls"])) for step in run.episode("a")["steps"]] == [("again", 1)] * 3
    assert "Saved 1 reply" in cli("export", run.path, "--format", "replies", "--out", "replies.jsonl").out
    assert json.loads(Path("replies.jsonl").read_text()) == {"reply": "stop"}


def test_the_contributors_provider_and_scorer_each_take_a_file_and_a_row(monkeypatch, server, run_cultureconverse, cli):
    provider, provider_row, scorer, scorer_row = python_blocks("architecture")
    Path("echo.py").write_text(provider)
    Path("politeness.py").write_text(scorer)
    monkeypatch.syspath_prepend(Path().absolute())
    for table, row in ((PROVIDERS, provider_row), (SCORERS, scorer_row)):
        row = re.sub(r"folkways[.\w]*\.", "", row)
        monkeypatch.setitem(table, *eval(f"{{{row}}}", {"Provider": Provider}).popitem())

    def reply(request):
        if "Is the assistant polite" in request.text:
            return {"evidence": "Read it.", "polite": request.model == "kind" and "Eko heard" in request.text}
        return None

    server.reply = reply
    run = run_cultureconverse({"max_exchanges": 1}, assistants="echo:Eko", roles={"politeness": server.spec("kind")})
    server.requests.clear()
    summary = cli("judge", run.path, "--role", f"politeness={server.spec('stern')}", "--json").json
    assert [overall(summary, "polite", judge=judge)["value"] for judge in ("kind", "stern")] == [1, 0]
    assert [request.model for request in server.requests] == ["stern"]
    assert [row["checkable"] for row in summary["judge_checks"] if row["role"] == "politeness"] == [False, False]
    assert "--role politeness=SPEC" in cli("judge", run.path, "--role", "politeness=echo:Eko").out
    assert "Politeness, judged by stern" in cli("report", run.path).out


def test_changing_a_cases_data_changes_its_hash():
    case = folkways.Case(id="a", data={"text": "one"})
    assert case.hash != dataclasses.replace(case, data={"text": "two"}).hash


@pytest.mark.parametrize("name", RECIPES)
def test_our_recipes_are_of_the_public_type(name):
    assert type(find_recipe(name)) is folkways.Recipe
