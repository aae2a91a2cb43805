"""CuCu's graphs. Every text goes through one loop, and a question or a paraphrase then meets the culture filter.

    write -> check by code -> grade by the critic -> culture filter
      ^-----------+------------------+  revise, until every grade is 5

At the cap on revisions, the best graded draft is kept, and is flagged.
"""

import functools
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langgraph.graph import END, START, StateGraph

from folkways.graphs import revision
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, traced
from folkways.graphs.revision import RevisionContext, RevisionResult, RevisionState, steps_of_writer
from folkways.recipes.cucu.inputs import CultureFilterOutput, QuestionOutput
from folkways.simulations.recipe import Scene


@dataclass(frozen=True)
class QuestionContext(RevisionContext[QuestionOutput]):
    """The loop's context, with the call that the culture filter makes."""

    screen: Callable[[QuestionOutput], Awaitable[CultureFilterOutput]]


@functools.cache
def question_graph() -> Graph:
    """The graph of a question, and of each paraphrase of it."""
    graph = StateGraph(RevisionState, context_schema=QuestionContext)
    graph.add_node("culture_filter", traced(culture_filter))
    graph.add_edge(START, "question")
    revision.add_revision(graph, "question", _steps, then="culture_filter", lenient=True)
    graph.add_edge("culture_filter", END)
    return graph.compile(name="question", checkpointer=False)


def _steps(state: RevisionState, context: QuestionContext) -> revision.RevisionSteps[QuestionOutput]:
    return context.steps


async def culture_filter(state: RevisionState, context: QuestionContext, note: Note) -> Update:
    """Rejects a question that general knowledge answers."""
    draft = state["accepted"]["question"]
    screening = await context.screen(draft)
    note.update(question=draft.question, **screening.model_dump())
    if not screening.culture_specific:
        raise EpisodeRejected("general_knowledge", f'"{draft.question}" {screening.reason}')
    return {}


async def run_question_graph(writer_class: type[Any], revisions: int, scene: Scene) -> dict[str, Any]:
    """As `run_loop`, for a writer that also has `screen`."""
    writer = writer_class(scene.models["author"], scene.models["critic"], scene.data)
    context = QuestionContext(scene.call_log, revisions, steps_of_writer(writer), writer.screen)
    state = await question_graph().ainvoke(revision.initial_state(), NO_LIMIT, context=context)
    return dict(state["kept"].draft) | record_result(scene, state["kept"])


async def run_loop(name: str, writer_class: type[Any], revisions: int, scene: Scene) -> dict[str, Any]:
    """Runs the loop alone, and returns the kept draft's fields with how the loop ended.

    Args:
        name: That of the loop's first node.
        writer_class: Takes the author, the critic and the case's data, and has `write`, `check` and `review`.
        revisions: The most drafts after the first.
    """
    writer = writer_class(scene.models["author"], scene.models["critic"], scene.data)
    kept = await revision.revise_keep_best(name, RevisionContext(scene.call_log, revisions, steps_of_writer(writer)))
    return dict(kept.draft) | record_result(scene, kept)


def record_result(scene: Scene, kept: RevisionResult[Any]) -> dict[str, Any]:
    """How a loop ended, for the episode's output. Flags the episode if no draft passed."""
    if kept.problems:
        scene.flags.add("unpassed")
    grades = {"scores": dict(kept.scores), "problems": dict(kept.problems)}
    return {"passed": not kept.problems, "revisions": kept.revisions, **grades}
