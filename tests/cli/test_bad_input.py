"""Wrong input exits 2 before any call, leaves no folder, and says the fix."""

import importlib.util
import json
import shlex
from pathlib import Path

import pytest

from tests.support.runs import snapshot

PLUGINS = {
    "mine.py": "def agent(messages): return 'Hi'\ndef needy(messages, db): return 'Hi'\nclass Bot: pass\nnumber = 3",
    "broken.py": "x = 1\nimport not_installed_anywhere",
}


@pytest.fixture
def refused(cli, server):
    def refused(*arguments):
        result = cli("run", *arguments)
        assert (result.code, result.out, server.requests) == (2, "", [])
        assert not Path("runs").exists()
        return result.err

    return refused


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--set langauge=both", "Did you mean 'language'?"),
        ("--set language=klingon", "'english', 'native' or 'both'"),
        ("--set max_exchanges=0", "greater than or equal to 1"),
        ("--set max_exchanges", "as in --set language=both"),
        ("--set limit=3", "Use --limit"),
        ("--set regions=Malasia", "Did you mean 'Malaysia'?"),
        ("--set regions=Brunei --set domains=Health", "No scenario matches regions and domains"),
        ("--set scenarios=nowhere.yaml", "nowhere.yaml cannot be read"),
        ("--limit 0", "--limit"),
        ("--concurrency 0", "--concurrency"),
        ("--asistant x", "--assistant"),
        ("--role jugde=python:mine:agent", "Did you mean 'judge'?"),
        ("--assistant gpt-5", "openai:NAME"),
        ("--assistant opnai:gpt-5", "Did you mean 'openai'?"),
        ("--assistant openai:", "openai:NAME@URL"),
        ("--assistant openai:m@localhost:8000/v1", "starts with http://"),
        ("--assistant openai:gpt-5", "export OPENAI_API_KEY"),
        ("--assistant local:./nowhere", "there is no folder"),
        ("--assistant python:mine", "python:MODULE:ATTR"),
        ("--assistant python:mine.py:agent", "as in python:mine:agent"),
        ("--assistant python:yours:agent", "there is no module 'yours'"),
        ("--assistant python:mine:agnet", "Did you mean 'agent'?"),
        ("--assistant python:mine:needy", "'db'"),
        ("--assistant python:mine:number", "cannot be called"),
        ("--assistant python:mine:Bot", "Make an instance"),
        ("--assistant python:broken:agent", "(broken.py, line 2)"),
        ("--assistant python:mine:agent --assistant python:mine:agent", "label: old"),
    ],
)
def test_flags(refused, server, arguments, message):
    for name, source in PLUGINS.items():
        Path(name).write_text(source)
    assert message in refused("cultureconverse", "--model", server.spec("m"), *shlex.split(arguments))


def test_an_unknown_recipe(refused):
    assert "Did you mean 'cultureconverse'?" in refused("culture-converse")


def test_naming_one_model_never_brings_in_the_small_one(refused, server):
    printed = refused("cultureconverse", "--assistant", server.spec("m"))
    assert "--role user=SPEC --role judge=SPEC" in printed


def test_a_missing_extra(refused, monkeypatch):
    real = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: None if name == "torch" else real(name, *rest))
    assert "pip install '.[local]'" in refused("cultureconverse")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("assistents: []", "line 2: unknown key 'assistents'. Did you mean 'assistants'?"),
        ("options:\n  mode: gold\n  chekcs: flag", "line 4: unknown key 'chekcs'. Did you mean 'checks'?"),
        (
            "assistants:\n  - model: local:x\n    temprature: 1",
            "line 4: unknown key 'assistants[1].temprature'. Did you mean",
        ),
        ("roles:\n  partner: local:x", "line 3: cultureconverse has no role 'partner'"),
        ("model: {model: 'python:a:b', temperature: 1}", "does not apply to a python: model"),
        ("model: {model: 'openai:m@http://127.0.0.1:1', key_env: MY_KEY}", "export MY_KEY"),
        ("limit: 2\nlimit: 3", "line 3: the key 'limit' appears twice"),
        ("options:\n\tmode: gold", "line 3, column 1: this is not valid YAML"),
        ("options: [a]", "line 2: 'options' should be a mapping"),
        ("seed: !!python/object/apply:os.getcwd []", "line 2: 'seed' should be a valid integer"),
    ],
)
def test_config_files(refused, text, message):
    Path("config.yaml").write_text(f"recipe: cultureconverse\n{text}\n")
    assert message in refused("config.yaml")


@pytest.mark.parametrize(
    "model",
    [
        "{model: 'openai:m', api_key: sk-SECRET}",
        "{model: 'openai:m', key_env: sk-SECRET}",
        "openai:m@http://me:sk-SECRET@127.0.0.1/v1",
        "openai:m@http://127.0.0.1/v1?key=sk-SECRET",
    ],
)
def test_a_key_in_a_config_is_refused_and_not_repeated(refused, model):
    Path("config.yaml").write_text(f"recipe: cultureconverse\nmodel: {model}\n")
    printed = refused("config.yaml")
    assert ("key_env" in printed, "SECRET" in printed) == (True, False)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"recipe": "cucu"}, "holds a run of 'cucu'"), ({"format_version": 99}, "Upgrade"), ({"plans": 3}, "damaged")],
)
def test_a_foreign_run_folder_is_left_as_it_is(stored_run, cli, server, change, message):
    manifest = stored_run.path / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    Path("run/.lock").unlink(missing_ok=True)
    before = snapshot("run")
    result = cli("run", "cultureconverse", "--model", server.spec("m"), "--out", "run", "--redo")
    assert (result.code, message in result.err, snapshot("run")) == (2, True, before)


def test_a_folder_of_other_things_is_left_as_it_is(refused, server):
    Path("mine").mkdir()
    Path("mine/thesis.txt").write_text("precious")
    for out in ("mine", "mine/thesis.txt", "mine/thesis.txt/run"):
        assert "--out" in refused("cultureconverse", "--model", server.spec("m"), "--out", out)
    assert snapshot("mine") == {Path("mine/thesis.txt"): b"precious"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["report", "nowhere"], "not a run folder"),
        (["report", "run", "--by", "regoin"], "Did you mean 'region'?"),
        (["show", "run", "zzz"], "folkways show"),
        (["show", "run", ""], "matches 2 episodes"),
        (["sql", "run", "select * from episode"], "The views are"),
        (["sql", "run", "delete from episodes"], "read-only"),
        (["sql", "run", "select 1; copy episodes to 'run/manifest.json'"], "read-only"),
    ],
)
def test_reading_commands(stored_run, cli, arguments, message):
    result = cli(*arguments)
    assert (result.code, message in result.err) == (2, True)


@pytest.mark.parametrize(
    ("recipe", "options", "message"),
    [
        ("cultureconverse", "replicates=1000000000", "less than or equal to 10000"),
        ("cultureconverse", "scenarios=generate replicates=10000", "× 10,000 replicates × 1 assistant"),
        ("ccbench", "everyday_dialogues=1000000", "less than or equal to 100"),
        ("ccbench", "personas=2 replicates=10000", "The stage 'answer' would have 6,240,000 episodes"),
    ],
)
def test_work_past_the_limits_is_refused_before_any_call(cli, server, recipe, options, message):
    result = cli("run", recipe, "--model", server.spec("m"), *(f"--set={option}" for option in options.split()))
    assert (result.code, message in result.err, server.requests, Path("runs").exists()) == (2, True, [], False)


def test_a_damaged_data_file_is_named(stored_run, cli):
    (path,) = (stored_run.path / "data").glob("episodes-*")
    path.write_bytes(path.read_bytes()[:100])
    result = cli("report", "run")
    assert (result.code, path.name in result.err) == (2, True)
