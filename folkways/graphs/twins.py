"""The graph that writes a pair of twins: one history, and a last chat for each stance on one norm."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph

from folkways.agents.ccbench import twins
from folkways.agents.ccbench.verifier import Verifier
from folkways.agents.critic import Judgement
from folkways.agents.drafts import Round
from folkways.graphs.revision import Revising, Task, add_revision, fresh
from folkways.graphs.tracing import NO_LIMIT, Graph, Note, Rejected, Update, traced
from folkways.knowledge.cultures import Habit, Member, State
from folkways.knowledge.histories import Chat, History
from folkways.models.tape import Tape
from folkways.models.voice import Voice
from folkways.records import Record, Turn

SIDES: dict[str, State] = {"follower": "follow", "avoider": "avoid"}


class Talk(Record):
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Nursery:
    tape: Tape
    revisions: int
    member: Member
    norm: Habit
    history: History
    author: Voice
    verify: Verifier
    # Runs the dialogue graph.
    talk: Callable[[Chat], Awaitable[Sequence[Turn]]]


class Writing(Revising):
    topic: str


async def silence(state: Writing, nursery: Nursery, note: Note) -> Update:
    found = (await nursery.verify(nursery.history, [nursery.norm])).norms[nursery.norm.code]
    note.update(state=found.state, evidence=found.evidence)
    if found.state != "neutral":
        raise Rejected("not_silent", f"the shared history still shows a stance on the norm: {found.evidence}")
    return {}


async def topic(state: Writing, nursery: Nursery, note: Note) -> Update:
    note["topic"] = await twins.topic_for(nursery.author, nursery.norm)
    return {"topic": note["topic"]}


def last_chat(side: str, state: Writing, nursery: Nursery) -> Task[Talk]:
    norm, stance = nursery.norm, SIDES[side]

    async def write(rounds: Sequence[Round]) -> Talk:
        member, feedback = nursery.member.having(norm, stance), [f for r in rounds for f in r.problems.values()]
        chat = Chat(id=side, member=member, topic=state["topic"], focus=(norm,), must_show=True, feedback=feedback)
        return Talk(turns=await nursery.talk(chat))

    def check(talk: Talk) -> dict[str, str]:
        same = any(other.turns[::2] == talk.turns[::2] for other in state["accepted"].values())
        return {"duplicate": "Someone with the other stance wrote the very same messages."} if same else {}

    async def review(talk: Talk) -> dict[str, Judgement]:
        return twins.findings(await nursery.verify(History({side: talk.turns}), [norm]), norm, stance)

    return Task(write, check, review)


@functools.cache
def twin_graph() -> Graph:
    graph = StateGraph(Writing, context_schema=Nursery)
    for act in (silence, topic):
        graph.add_node(act.__name__, traced(act))
    graph.add_edge(START, "silence")
    graph.add_edge("silence", "topic")
    graph.add_edge("topic", "follower")
    add_revision(graph, "follower", functools.partial(last_chat, "follower"), then="avoider")
    add_revision(graph, "avoider", functools.partial(last_chat, "avoider"), then=END)
    return graph.compile(name="twin", checkpointer=False)


async def write_twins(nursery: Nursery) -> dict[str, Talk]:
    """The last chat of each side."""
    end = await twin_graph().ainvoke({**fresh(), "topic": ""}, NO_LIMIT, context=nursery)
    return dict(end["accepted"])
