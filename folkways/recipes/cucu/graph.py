"""CuCu's graph for a question, and for each paraphrase of it: the revision loop, and then the culture filter."""

import functools
from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph

from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, traced
from folkways.graphs.revision import (
    RevisionResult,
    RevisionState,
    RevisionSteps,
    add_revision,
    initial_state,
    steps_of_writer,
)
from folkways.models.call_log import CallLog
from folkways.recipes.cucu.agents.questions import QuestionOutput, QuestionWriter


@dataclass(frozen=True)
class QuestionContext:
    call_log: CallLog
    revisions: int
    asker: QuestionWriter


def question(state: RevisionState, desk: QuestionContext) -> RevisionSteps[QuestionOutput]:
    return steps_of_writer(desk.asker)


async def culture_filter(state: RevisionState, desk: QuestionContext, note: Note) -> Update:
    draft = state["accepted"]["question"]
    found = await desk.asker.screen(draft)
    note.update(question=draft.question, **found.model_dump())
    if not found.culture_specific:
        raise EpisodeRejected("general_knowledge", f'"{draft.question}" {found.reason}')
    return {}


@functools.cache
def question_graph() -> Graph:
    graph = StateGraph(RevisionState, context_schema=QuestionContext)
    graph.add_node("culture_filter", traced(culture_filter))
    graph.add_edge(START, "question")
    add_revision(graph, "question", question, then="culture_filter", lenient=True)
    graph.add_edge("culture_filter", END)
    return graph.compile(name="question", checkpointer=False)


async def write_question(desk: QuestionContext) -> RevisionResult[QuestionOutput]:
    kept: RevisionResult[QuestionOutput] = (await question_graph().ainvoke(initial_state(), NO_LIMIT, context=desk))[
        "kept"
    ]
    return kept
