"""Another paper is one more Recipe: two stages run on the engine as it is."""

from typing import TypedDict

import pytest
from langgraph.graph import START, StateGraph
from pydantic import BaseModel

import folkways
from folkways import api
from folkways.core.records import Message
from folkways.graphs.nodes import traced
from folkways.models.client import SamplingDefaults
from folkways.simulations.config import load_config
from folkways.simulations.recipe.types import Item, Pipeline, Recipe, Score, Scorer, Stage
from folkways.store.scorecard import Metric, Scorecard
from tests.support.fake_openai import error
from tests.support.runs import column, overall


class Case(BaseModel):
    text: str = "proverb"


class State(TypedDict):
    text: str


async def write(state, scene, note):
    (voice,) = scene.models.values()
    return {"text": (await voice.generate([Message(role="user", content=state["text"])])).text}


GRAPH = StateGraph(State).add_node(traced(write)).add_edge(START, "write").compile()


async def play(scene):
    return await GRAPH.ainvoke({"text": scene.case.text}, context=scene)


async def length(voice, case, episode):
    return Score({"words": len(episode.output["text"].split())}, {})


def design(options, seed, limit):
    def topics(earlier):
        return [Item(str(n), Case(text=f"{options.text} {n}"), str(n)) for n in range(3)]

    def questions(earlier):
        return [Item(output["text"], Case(**output), output["text"]) for output in earlier.outputs("ask")]

    shared = {"graph": GRAPH, "play": play, "calls": lambda case: {}}
    stages = (
        Stage("ask", topics, roles=("author",), **shared),
        Stage("answer", questions, roles=("assistant",), scorers=(Scorer("len", "1", ("words",), length),), **shared),
    )
    metrics = (Metric(name="words", title="Words", low=0, high=99),)
    return Pipeline(stages, Scorecard(stage="answer", cluster="question", metrics=metrics, dimensions=()))


RECIPE = Recipe("proverbs", Case, dict.fromkeys(("author", "assistant", "judge"), SamplingDefaults()), design)


def test_one_stages_episodes_give_the_next_its_cases(server, cli):
    def run(*assistants, **options):
        given = {"model": server.spec("author"), "assistants": [*map(server.spec, assistants)], "options": options}
        return api.execute(load_config(RECIPE, given), redo=False, progress=False)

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
