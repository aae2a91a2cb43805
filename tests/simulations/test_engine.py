"""A recipe of two stages runs on the engine as it is."""

import pytest

import folkways
from folkways import api
from folkways.simulations.config import load_config
from tests.support.fake_openai import error
from tests.support.runs import column, overall
from tests.support.two_stage_recipe import RECIPE


def test_one_stages_episodes_give_the_next_its_cases(server, cli):
    def run(*assistants, **options):
        settings = {"model": server.spec("author"), "assistants": [*map(server.spec, assistants)], "options": options}
        return api.execute(load_config(RECIPE, settings), redo=False, progress=False)

    counts = "select count(*) from episodes where status = 'done' group by stage order by stage desc"
    server.reply = lambda request: error(400, "no") if request.text == "proverb 1" else None
    assert column(run("a"), counts) == [2, 2]

    server.reply = lambda request: None
    server.requests.clear()
    done = run("a", "b")
    assert column(done, counts) == [3, 6]
    assert sorted(request.model for request in server.requests) == ["a", "author", "b", "b", "b"]
    assert overall(done.report(), "words", assistant="b")["value"] == 9
    assert "Words" in cli("report", done.path).out
    with pytest.raises(folkways.ConfigError, match="9 finished episodes"):
        run("a", "b", text="riddle")
