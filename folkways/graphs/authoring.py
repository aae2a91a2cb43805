"""CultureConverse's graph for writing a scenario from a seed."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from langgraph.graph import END, START, StateGraph

from folkways.agents import audit
from folkways.agents.author import Author
from folkways.agents.critic import Critic
from folkways.agents.drafts import Blueprint, Brief, Opener, Shards
from folkways.graphs.revision import Revising, Task, add_revision, fresh, task_of
from folkways.graphs.tracing import NO_LIMIT, Graph, Note, Update, branch, traced
from folkways.knowledge.scenarios import Evidence
from folkways.knowledge.seeds import Seed
from folkways.models.tape import Tape


@dataclass(frozen=True)
class Desk:
    tape: Tape
    revisions: int
    author: Author
    critic: Critic
    gather: Callable[[Sequence[str]], Awaitable[tuple[Evidence, ...]]]


class Writing(Revising):
    brief: Brief
    terms: tuple[str, ...]


async def query(state: Writing, desk: Desk, note: Note) -> Update:
    note["terms"] = await desk.author.terms(state["brief"])
    return {"terms": note["terms"]}


async def retrieve(state: Writing, desk: Desk, note: Note) -> Update:
    evidence = await desk.gather(state["terms"])
    note["evidence"] = [item.model_dump(mode="json", exclude_defaults=True) for item in evidence]
    return {"brief": Brief(state["brief"].seed, evidence)}


def blueprint(state: Writing, desk: Desk) -> Task[Blueprint]:
    acts = desk.author.blueprint, audit.check_blueprint, desk.critic.blueprint
    return task_of(acts, state["brief"])


def shards(state: Writing, desk: Desk) -> Task[Shards]:
    acts = desk.author.shards, audit.check_shards, desk.critic.shards
    return task_of(acts, state["brief"], state["accepted"]["blueprint"])


def translation(state: Writing, desk: Desk) -> Task[Opener]:
    acts = desk.author.translation, audit.check_translation, desk.critic.translation
    return task_of(acts, state["brief"], state["accepted"]["blueprint"])


async def freeze(state: Writing, desk: Desk, note: Note) -> Update:
    """The audit is over: nothing changes the English text from here on."""
    return {}


@functools.cache
def scenario_graph() -> Graph:
    graph = StateGraph(Writing, context_schema=Desk)
    for act in (query, retrieve, freeze):
        graph.add_node(act.__name__, traced(act))
    graph.add_edge(START, "query")
    graph.add_edge("query", "retrieve")
    graph.add_edge("retrieve", "blueprint")
    add_revision(graph, "blueprint", blueprint, then="shards")
    add_revision(graph, "shards", shards, then="freeze")
    branch(graph, "freeze", lambda state: state["brief"].seed.persona.speaks_english, END, "translation")
    add_revision(graph, "translation", translation, then=END)
    return graph.compile(name="scenario", checkpointer=False)


async def write_scenario(seed: Seed, desk: Desk) -> tuple[Brief, dict[str, Any]]:
    """The brief with its evidence, and the accepted drafts by name."""
    end = await scenario_graph().ainvoke({**fresh(), "brief": Brief(seed), "terms": ()}, NO_LIMIT, context=desk)
    return end["brief"], end["accepted"]
