"""Another paper is one more Recipe: two stages run on the engine as it is."""

from typing import TypedDict

import pytest
from langgraph.graph import START, StateGraph
from pydantic import BaseModel

import folkways
from folkways import Case, Metric, Pipeline, Recipe, SamplingDefaults, Score, Scorecard, Scorer, Stage, api
from folkways.core.records import Message
from folkways.graphs.nodes import traced
from folkways.simulations.config import load_config
from tests.support.fake_openai import error
from tests.support.runs import column, overall


class Text(BaseModel):
    text: str = "proverb"


class State(TypedDict):
    text: str


async def write(state, scene, note):
    (client,) = scene.models.values()
    return {"text": (await client.generate([Message(role="user", content=state["text"])])).text}


GRAPH = StateGraph(State).add_node(traced(write)).add_edge(START, "write").compile()


async def run_graph(scene):
    return await GRAPH.ainvoke({"text": scene.data.text}, context=scene)


async def length(scene):
    return Score({"words": len(scene.output["text"].split())})


def topics(options, earlier):
    return [Case(id=str(n), data=Text(text=f"{options.text} {n}")) for n in range(3)]


def questions(options, earlier):
    return [Case(id=output["text"], data=Text(**output)) for output in earlier.outputs("ask")]


def build(options, seed, limit):
    shared = {"graph": GRAPH, "run": run_graph, "incremental": True}
    scorer = Scorer(name="len", metrics=["words"], score=length)
    stages = (
        Stage(name="ask", cases=topics, roles=["author"], **shared),
        Stage(name="answer", cases=questions, roles=["assistant"], scorers=[scorer], **shared),
    )
    metrics = (Metric(name="words", low=0, high=99),)
    return Pipeline(
        stages=stages, scorecard=Scorecard(stage="answer", cluster="question", metrics=metrics, dimensions=())
    )


ROLES = dict.fromkeys(("author", "assistant", "judge"), SamplingDefaults())
RECIPE = Recipe(name="proverbs", options=Text, sampling=ROLES, build=build)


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
