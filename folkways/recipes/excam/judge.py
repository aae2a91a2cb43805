"""The calls of the judge and of its baselines. Training renders the prompt and the reply with the same functions."""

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
from folkways.recipes.excam.error_report import MOST_ERRORS, Error, ErrorReport, Exchange, locate_errors, score_errors

SAMPLING = SamplingDefaults(0.0, 2048, logprobs=True)
_ErrorCount: Any = one_of(tuple(range(MOST_ERRORS + 1)))


class BinaryBaselineOutput(BaseModel, title="Binary"):
    error_free: bool


class CountBaselineOutput(BaseModel, title="Count"):
    errors: _ErrorCount


def version(prompt: str = "method") -> str:
    """A hash of a prompt, with those that it includes, and of the report's schema. It is in verdicts' keys."""
    names = (f"excam/{name}" for name in (prompt, "error", "kinds", "pair"))
    return digest(prompting.hashes(*names), schema_of(ErrorReport))


def prompt_for(pair: Exchange, prompt: str = "method") -> tuple[Message, Message]:
    """The task and the pair, which are sent as one message. Phi-3-medium's template would drop a system message."""
    return prompting.user(f"excam/{prompt}"), prompting.user("excam/pair", pair=pair)


def reply_of(errors: Sequence[Error]) -> Message:
    """The reply that reports these errors, as the target of a training example."""
    return Message(role="assistant", content=prompting.as_json(ErrorReport(errors=list(errors))))


async def judge_exchange(client: RoleClient, pair: Exchange) -> dict[str, Any]:
    """The judge's report on one exchange. Raises ModelCallError if it gives none."""
    report, reply = await client.generate_structured_with_reply(prompt_for(pair), ErrorReport)
    errors = locate_errors(pair, report.errors)
    details = {"errors": errors, "produced_by": await produced_by(client), "problem": None}
    return score_errors(errors, reply.logprobs) | details


async def failed_report(client: RoleClient, error: ModelCallError) -> dict[str, Any]:
    """A report with no score, which says why the call failed."""
    origin = await produced_by(client)
    return {"score": None, "tie_break": None, "errors": [], "produced_by": origin, "problem": str(error)}


async def produced_by(client: RoleClient) -> str:
    """Gives "adapter" if a trained adapter is known to be behind the client, and otherwise "prompt"."""
    return "adapter" if await client.has_adapter() else "prompt"


async def baseline_score(client: RoleClient, pair: Exchange, baseline: str) -> float:
    """The score of the prompting baseline "binary" (0, or -1 for an error) or "count" (minus the number of errors)."""
    prompt = prompt_for(pair, baseline)
    if baseline == "binary":
        return 0.0 if (await client.generate_structured(prompt, BinaryBaselineOutput)).error_free else -1.0
    return float(-(await client.generate_structured(prompt, CountBaselineOutput)).errors)
