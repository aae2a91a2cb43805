"""The graph that writes a pair of twins: one history, and a last chat for each stance on one norm."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph

from folkways.agents.critic import Judgement
from folkways.agents.schemas import RejectedDraft
from folkways.core.records import Record, Turn
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, traced
from folkways.graphs.revision import RevisionState, RevisionSteps, add_revision, initial_state
from folkways.models.call_log import CallLog
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.agents import twin_writer
from folkways.recipes.ccbench.agents.verifier import Verifier
from folkways.recipes.ccbench.history import History, HistoryChatSpec
from folkways.recipes.ccbench.personas import CodedNorm, CulturePersona, State

SIDES: dict[str, State] = {"follower": "follow", "avoider": "avoid"}


class ChatDraft(Record):
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class TwinContext:
    call_log: CallLog
    revisions: int
    member: CulturePersona
    norm: CodedNorm
    history: History
    author: RoleClient
    verify: Verifier
    # Runs the dialogue graph.
    talk: Callable[[HistoryChatSpec], Awaitable[Sequence[Turn]]]


class TwinState(RevisionState):
    topic: str


async def silence(state: TwinState, context: TwinContext, note: Note) -> Update:
    found = (await context.verify(context.history, [context.norm])).norms[context.norm.code]
    note.update(state=found.state, evidence=found.evidence)
    if found.state != "neutral":
        raise EpisodeRejected("not_silent", f"the shared history still shows a stance on the norm: {found.evidence}")
    return {}


async def topic(state: TwinState, context: TwinContext, note: Note) -> Update:
    note["topic"] = await twin_writer.topic_for(context.author, context.norm)
    return {"topic": note["topic"]}


def last_chat(side: str, state: TwinState, context: TwinContext) -> RevisionSteps[ChatDraft]:
    norm, stance = context.norm, SIDES[side]

    async def write(rounds: Sequence[RejectedDraft]) -> ChatDraft:
        member, feedback = context.member.having(norm, stance), [f for r in rounds for f in r.problems.values()]
        chat = HistoryChatSpec(
            id=side, member=member, topic=state["topic"], focus=(norm,), must_show=True, feedback=feedback
        )
        return ChatDraft(turns=await context.talk(chat))

    def check(talk: ChatDraft) -> dict[str, str]:
        same = any(other.turns[::2] == talk.turns[::2] for other in state["accepted"].values())
        return {"duplicate": "Someone with the other stance wrote the very same messages."} if same else {}

    async def review(talk: ChatDraft) -> dict[str, Judgement]:
        return twin_writer.findings(await context.verify(History({side: talk.turns}), [norm]), norm, stance)

    return RevisionSteps(write, check, review)


@functools.cache
def twin_graph() -> Graph:
    graph = StateGraph(TwinState, context_schema=TwinContext)
    for act in (silence, topic):
        graph.add_node(act.__name__, traced(act))
    graph.add_edge(START, "silence")
    graph.add_edge("silence", "topic")
    graph.add_edge("topic", "follower")
    add_revision(graph, "follower", functools.partial(last_chat, "follower"), then="avoider")
    add_revision(graph, "avoider", functools.partial(last_chat, "avoider"), then=END)
    return graph.compile(name="twin", checkpointer=False)


async def write_twins(context: TwinContext) -> dict[str, ChatDraft]:
    """The last chat of each side."""
    end = await twin_graph().ainvoke({**initial_state(), "topic": ""}, NO_LIMIT, context=context)
    return dict(end["accepted"])
