"""A recipe in a package of its own, found by its entry point."""

import re
import sys
from pathlib import Path

import pytest

import folkways
from tests.support.runs import ROOT, column, overall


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
    refusal = cli(*command, "--assistant", f"control:padded:{server.spec('wise')}").err
    assert ("takes no control" in refusal, "check judge" in refusal) == (True, False)
    assert "Did you mean 'proverbs'" in cli("plan", "proverb").err

    sys.path.remove(proverbs)
    report = cli("report", "runs/proverbs").out
    assert ("Understood" in report, "Unchecked" in report, "check judge" in report) == (True, True, False)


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


@pytest.mark.parametrize(
    ("fault", "code", "said"),
    [
        ({"tail": "import absent"}, 2, r"'own' \(own:RECIPE\) cannot be loaded: ModuleNotFoundError.*own.py, line 6"),
        ({"tail": "RECIPE = 3"}, 2, "should name a folkways.Recipe"),
        ({"cases": "[Case(id='a')] * 2"}, 2, "the id 'a' is used twice"),
        ({"cases": "[Case(id='a', data={'x': {1}})]"}, 2, "not JSON serializable"),
        ({"step": "await scene.chat('Hi')"}, 4, "the role 'assistant' does not act here"),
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
    (code,) = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/plugins.md").read_text(encoding="utf-8"))
    options = "import dataclasses, pydantic\nclass Own(pydantic.BaseModel): places: list[str] = []\n"
    install(tail=f"{code}{options}RECIPE = dataclasses.replace(RECIPE, options=Own)")
    server.reply = lambda request: "Pagi!"
    assert overall(cli("run", "own", "--assistant", server.spec("bot"), "--json").json, "in_kind")["value"] == 1
    assert cli("plan", "own", "--set", "places=Peru,Chile", "--json").json["options"] == {"places": ["Peru", "Chile"]}
