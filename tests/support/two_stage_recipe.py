"""A small recipe whose first stage writes questions and whose second answers them."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from pydantic import BaseModel

from folkways import Case, Metric, Pipeline, Recipe, SamplingDefaults, Score, Scorecard, Scorer, Stage
from folkways.core.records import Message
from folkways.graphs.nodes import traced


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
