"""CuCu's graph for a question, and for each paraphrase of it: the revision loop, and then the culture filter."""

import functools
from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph

from folkways.agents.cucu.questions import Asker, Question
from folkways.graphs.revision import Kept, Revising, Task, add_revision, fresh, task_at
from folkways.graphs.tracing import NO_LIMIT, Graph, Note, Rejected, Update, traced
from folkways.models.tape import Tape


@dataclass(frozen=True)
class Desk:
    tape: Tape
    revisions: int
    asker: Asker


def question(state: Revising, desk: Desk) -> Task[Question]:
    return task_at(desk.asker)


async def culture_filter(state: Revising, desk: Desk, note: Note) -> Update:
    draft = state["accepted"]["question"]
    found = await desk.asker.screen(draft)
    note.update(question=draft.question, **found.model_dump())
    if not found.culture_specific:
        raise Rejected("general_knowledge", f'"{draft.question}" {found.reason}')
    return {}


@functools.cache
def question_graph() -> Graph:
    graph = StateGraph(Revising, context_schema=Desk)
    graph.add_node("culture_filter", traced(culture_filter))
    graph.add_edge(START, "question")
    add_revision(graph, "question", question, then="culture_filter", lenient=True)
    graph.add_edge("culture_filter", END)
    return graph.compile(name="question", checkpointer=False)


async def write_question(desk: Desk) -> Kept[Question]:
    kept: Kept[Question] = (await question_graph().ainvoke(fresh(), NO_LIMIT, context=desk))["kept"]
    return kept
