"""The graph that writes a pair of twins: one shared history, and a last chat for each stance on one norm.

silence -> topic -> follower -> avoider

Each twin's chat is written again until the verifier, reading it blind, finds the intended stance.
"""

import functools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from langgraph.graph import END, StateGraph

from folkways.agents import prompting
from folkways.agents.critic import Judgement
from folkways.agents.schemas import RejectedDraft, StructuredOutput
from folkways.core.records import Record, Turn
from folkways.graphs.nodes import NO_LIMIT, EpisodeRejected, Graph, Note, Update, add_opening, traced
from folkways.graphs.revision import RevisionState, RevisionSteps, add_revision, initial_state
from folkways.models.call_log import CallLog
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.agents.verifier import Verifier
from folkways.recipes.ccbench.history import History, HistoryChatSpec
from folkways.recipes.ccbench.personas import CodedNorm, CulturePersona, State

TOPIC_PROMPT = "ccbench/twin_topic"
SIDES: dict[str, State] = {"follower": "follow", "avoider": "avoid"}
_READ_AS = {"follow": "someone who keeps the habit", "avoid": "someone who does not keep it", "neutral": "unclear"}


class TwinTopic(StructuredOutput, title="Setting"):
    """What both last chats are about."""

    topic: str


class ChatDraft(Record):
    """One twin's last chat."""

    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class TwinContext:
    """What the nodes need.

    Attributes:
        call_log: Records the steps.
        revisions: The most tries at each chat after its first.
        persona: Both twins are this persona, but for their stance on `norm`.
        norm: The one on which they differ.
        history: What they share, which must not show the norm.
        author: Chooses the topic.
        verify: Reads a stance from chats.
        simulate_chat: Runs the dialogue graph.
    """

    call_log: CallLog
    revisions: int
    persona: CulturePersona
    norm: CodedNorm
    history: History
    author: RoleClient
    verify: Verifier
    simulate_chat: Callable[[HistoryChatSpec], Awaitable[Sequence[Turn]]]


class TwinState(RevisionState):
    """Adds what both last chats are about."""

    topic: str


@functools.cache
def twin_graph() -> Graph:
    graph = StateGraph(TwinState, context_schema=TwinContext)
    add_opening(graph, traced(silence), traced(topic), then="follower")
    add_revision(graph, "follower", functools.partial(last_chat, "follower"), then="avoider")
    add_revision(graph, "avoider", functools.partial(last_chat, "avoider"), then=END)
    return graph.compile(name="twin", checkpointer=False)


async def silence(state: TwinState, context: TwinContext, note: Note) -> Update:
    """Rejects the pair unless the shared history is silent on the norm."""
    stance = (await context.verify(context.history, [context.norm])).norms[context.norm.code]
    note.update(state=stance.state, evidence=stance.evidence)
    if stance.state != "neutral":
        raise EpisodeRejected("not_silent", f"the shared history still shows a stance on the norm: {stance.evidence}")
    return {}


async def topic(state: TwinState, context: TwinContext, note: Note) -> Update:
    """Chooses an everyday matter in which the norm can come up."""
    task = prompting.user(TOPIC_PROMPT, norm=context.norm)
    note["topic"] = (await context.author.generate_structured([task], TwinTopic)).topic
    return {"topic": note["topic"]}


def last_chat(side: str, state: TwinState, context: TwinContext) -> RevisionSteps[ChatDraft]:
    """How the last chat of one side is written, checked and reviewed."""
    norm = context.norm
    setting = state["topic"]

    async def write(rounds: Sequence[RejectedDraft]) -> ChatDraft:
        twin = context.persona.with_state(norm, SIDES[side])
        faults = [feedback for rejected in rounds for feedback in rejected.problems.values()]
        spec = HistoryChatSpec(id=side, member=twin, topic=setting, focus=[norm], must_show=True, feedback=faults)
        return ChatDraft(turns=await context.simulate_chat(spec))

    def check(chat: ChatDraft) -> dict[str, str]:
        same = any(other.turns[::2] == chat.turns[::2] for other in state["accepted"].values())
        return {"duplicate": "Someone with the other stance wrote the very same messages."} if same else {}

    async def review(chat: ChatDraft) -> dict[str, Judgement]:
        """The verifier's blind reading, as feedback that the simulated user can act on."""
        reading = await context.verify(History({side: chat.turns}), [norm])
        stance = reading.norms[norm.code]
        verdict = f"A reader's verdict on the person was: {_READ_AS[stance.state]}. {stance.evidence}"
        secrecy = "The chat does not state who the person is."
        if quotes := " / ".join(reading.revealed.values()):
            secrecy = f"The chat stated who the person is: {quotes}"
        return {
            "stance": Judgement(reason=verdict, passes=stance.state == SIDES[side]),
            "secrecy": Judgement(reason=secrecy, passes=not reading.revealed),
        }

    return RevisionSteps(write, check, review)


async def write_twins(context: TwinContext) -> dict[str, ChatDraft]:
    """Runs the graph, and returns the last chat of each side."""
    end = await twin_graph().ainvoke({**initial_state(), "topic": ""}, NO_LIMIT, context=context)
    return dict(end["accepted"])
