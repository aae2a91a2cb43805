"""The judge. Training renders its prompt and its reply with the same two functions."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.schemas import one_of
from folkways.core.hashing import digest
from folkways.core.records import Message
from folkways.models.base import ModelCallError
from folkways.models.client import RoleClient, SamplingDefaults
from folkways.models.structured_output import schema_of
from folkways.recipes.excam.error_report import MOST_ERRORS, Error, ErrorReport, Exchange, located, score

SAMPLING = SamplingDefaults(0.0, 2048, logprobs=True)
# For a model that would not stop by itself.
SMALL = {"max_tokens": 1024, "max_field_chars": 200}
Number: Any = one_of(tuple(range(MOST_ERRORS + 1)))


class BinaryBaselineOutput(BaseModel, title="Binary"):
    error_free: bool


class CountBaselineOutput(BaseModel, title="Count"):
    errors: Number


def version(prompt: str = "method") -> str:
    names = (f"excam/{name}" for name in (prompt, "error", "kinds", "pair"))
    return digest(prompting.hashes(*names), schema_of(ErrorReport))


def prompt_for(pair: Exchange, prompt: str = "method") -> tuple[Message, Message]:
    """With no system message, which Phi-3-medium's template would drop. The two are sent as one."""
    return prompting.user(f"excam/{prompt}"), prompting.user("excam/pair", pair=pair)


def reply_of(errors: Sequence[Error]) -> Message:
    return Message(role="assistant", content=prompting.as_json(ErrorReport(errors=list(errors))))


async def judge_exchange(client: RoleClient, pair: Exchange) -> dict[str, Any]:
    report, reply = await client.generate_structured_with_reply(prompt_for(pair), ErrorReport)
    errors = located(pair, report.errors)
    return score(errors, reply.logprobs) | {"errors": errors, "produced_by": await produced_by(client), "problem": None}


async def failed_report(client: RoleClient, error: ModelCallError) -> dict[str, Any]:
    made = await produced_by(client)
    return {"score": None, "tie_break": None, "errors": [], "produced_by": made, "problem": str(error)}


async def produced_by(client: RoleClient) -> str:
    return "adapter" if await client.has_adapter() else "prompt"


async def say_whether(client: RoleClient, pair: Exchange) -> float:
    return (
        0.0 if (await client.generate_structured(prompt_for(pair, "binary"), BinaryBaselineOutput)).error_free else -1.0
    )


async def count_errors(client: RoleClient, pair: Exchange) -> float:
    return float(-(await client.generate_structured(prompt_for(pair, "count"), CountBaselineOutput)).errors)
