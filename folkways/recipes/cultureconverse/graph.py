"""CultureConverse's graph for writing a scenario from a seed."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from langgraph.graph import END, START, StateGraph

from folkways.graphs.nodes import NO_LIMIT, Graph, Note, Update, add_branch, traced
from folkways.graphs.revision import RevisionState, RevisionSteps, add_revision, bind_steps, initial_state
from folkways.knowledge.scenarios import Evidence
from folkways.knowledge.seeds import ScenarioSeed
from folkways.models.call_log import CallLog
from folkways.recipes.cultureconverse.agents import draft_checks
from folkways.recipes.cultureconverse.agents.author import ScenarioAuthor
from folkways.recipes.cultureconverse.agents.critic import ScenarioCritic
from folkways.recipes.cultureconverse.agents.schemas import Blueprint, GenerationInput, ShardDrafts, TranslatedOpener


@dataclass(frozen=True)
class ScenarioContext:
    call_log: CallLog
    revisions: int
    author: ScenarioAuthor
    critic: ScenarioCritic
    gather: Callable[[Sequence[str]], Awaitable[tuple[Evidence, ...]]]


class ScenarioState(RevisionState):
    brief: GenerationInput
    terms: tuple[str, ...]


async def query(state: ScenarioState, desk: ScenarioContext, note: Note) -> Update:
    note["terms"] = await desk.author.terms(state["brief"])
    return {"terms": note["terms"]}


async def retrieve(state: ScenarioState, desk: ScenarioContext, note: Note) -> Update:
    evidence = await desk.gather(state["terms"])
    note["evidence"] = [item.model_dump(mode="json", exclude_defaults=True) for item in evidence]
    return {"brief": GenerationInput(state["brief"].seed, evidence)}


def blueprint(state: ScenarioState, desk: ScenarioContext) -> RevisionSteps[Blueprint]:
    acts = desk.author.blueprint, draft_checks.check_blueprint, desk.critic.blueprint
    return bind_steps(acts, state["brief"])


def shards(state: ScenarioState, desk: ScenarioContext) -> RevisionSteps[ShardDrafts]:
    acts = desk.author.shards, draft_checks.check_shards, desk.critic.shards
    return bind_steps(acts, state["brief"], state["accepted"]["blueprint"])


def translation(state: ScenarioState, desk: ScenarioContext) -> RevisionSteps[TranslatedOpener]:
    acts = desk.author.translation, draft_checks.check_translation, desk.critic.translation
    return bind_steps(acts, state["brief"], state["accepted"]["blueprint"])


async def freeze(state: ScenarioState, desk: ScenarioContext, note: Note) -> Update:
    """The audit is over: nothing changes the English text from here on."""
    return {}


@functools.cache
def scenario_graph() -> Graph:
    graph = StateGraph(ScenarioState, context_schema=ScenarioContext)
    for act in (query, retrieve, freeze):
        graph.add_node(act.__name__, traced(act))
    graph.add_edge(START, "query")
    graph.add_edge("query", "retrieve")
    graph.add_edge("retrieve", "blueprint")
    add_revision(graph, "blueprint", blueprint, then="shards")
    add_revision(graph, "shards", shards, then="freeze")
    add_branch(graph, "freeze", lambda state: state["brief"].seed.persona.speaks_english, END, "translation")
    add_revision(graph, "translation", translation, then=END)
    return graph.compile(name="scenario", checkpointer=False)


async def write_scenario(seed: ScenarioSeed, desk: ScenarioContext) -> tuple[GenerationInput, dict[str, Any]]:
    """The brief with its evidence, and the accepted drafts by name."""
    end = await scenario_graph().ainvoke(
        {**initial_state(), "brief": GenerationInput(seed), "terms": ()}, NO_LIMIT, context=desk
    )
    return end["brief"], end["accepted"]
