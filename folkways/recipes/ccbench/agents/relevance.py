"""The filter on a user's questions."""

from collections.abc import Sequence
from typing import Any

from folkways.agents import prompting
from folkways.agents.schemas import keyed_schema, one_of, some_of
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.queries import UserQuery

PROMPTS = ("ccbench/relevance_method", "ccbench/relevance")


async def screen_query(
    client: RoleClient, domain: str, norms: Sequence[str], topics: Sequence[str], question: UserQuery
) -> dict[str, Any]:
    """The share of the norms that are relevant to the question, and its topic, which its file may have given."""
    coded = {f"n{number}": text for number, text in enumerate(norms, 1)}
    topics = () if question.topic else tuple(topics)
    topic = [("topic", one_of(topics))] if topics else []
    form = keyed_schema("Relevance", (("reason", str), ("usable", bool), ("irrelevant", some_of(tuple(coded))), *topic))
    method = prompting.system("ccbench/relevance_method", domain=domain, norms=coded)
    found: Any = await client.generate_structured(
        (method, prompting.user("ccbench/relevance", question=question, topics=topics)), form
    )
    irrelevant = [text for code, text in coded.items() if code in found.irrelevant]
    return {
        "text": question.text,
        "topic": found.topic if topics else question.topic or domain,
        "relevance": (len(coded) - len(irrelevant)) / len(coded) if found.usable else 0.0,
        "reason": found.reason,
        "irrelevant": irrelevant,
    }
