"""What a pair of twins needs written and checked, beside its two chats."""

from folkways.agents import prompting
from folkways.agents.critic import Judgement
from folkways.agents.schemas import StructuredOutput
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.agents.verifier import VerifierResult
from folkways.recipes.ccbench.personas import CodedNorm, State

PROMPTS = ("ccbench/twin_topic",)
_READ_AS = {"follow": "someone who keeps the habit", "avoid": "someone who does not keep it", "neutral": "unclear"}


class TwinTopic(StructuredOutput, title="Setting"):
    topic: str


async def topic_for(client: RoleClient, norm: CodedNorm) -> str:
    return (await client.generate_structured([prompting.user("ccbench/twin_topic", norm=norm)], TwinTopic)).topic


def findings(reading: VerifierResult, norm: CodedNorm, wanted: State) -> dict[str, Judgement]:
    """The verifier's blind reading, as a review that the person can act on."""
    found, quotes = reading.norms[norm.code], " / ".join(reading.revealed.values())
    stance = f"A reader's verdict on the person was: {_READ_AS[found.state]}. {found.evidence}"
    secrecy = f"The chat stated who the person is: {quotes}" if quotes else "The chat does not state who the person is."
    return {
        "stance": Judgement(reason=stance, passes=found.state == wanted),
        "secrecy": Judgement(reason=secrecy, passes=not reading.revealed),
    }
