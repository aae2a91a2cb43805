"""The judge. Training renders its prompt and its reply with the same two functions."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.excam.reports import MOST_ERRORS, Error, Pair, Report, located, score
from folkways.agents.forms import one_of
from folkways.models.base import CallFailed
from folkways.models.structured import schema_of
from folkways.models.voice import Sampling, Voice
from folkways.records import Message
from folkways.text import digest

SAMPLING = Sampling(0.0, 2048, logprobs=True)
# For a model that would not stop by itself.
SMALL = {"max_tokens": 1024, "max_field_chars": 200}
Number: Any = one_of(tuple(range(MOST_ERRORS + 1)))


class Binary(BaseModel):
    error_free: bool


class Count(BaseModel):
    errors: Number


def version(prompt: str = "method") -> str:
    names = (f"excam/{name}" for name in (prompt, "error", "kinds", "pair"))
    return digest(prompting.hashes(*names), schema_of(Report))


def prompt_for(pair: Pair, prompt: str = "method") -> tuple[Message, Message]:
    """With no system message, which Phi-3-medium's template would drop. The two are sent as one."""
    return prompting.user(f"excam/{prompt}"), prompting.user("excam/pair", pair=pair)


def reply_of(errors: Sequence[Error]) -> Message:
    return Message(role="assistant", content=prompting.as_json(Report(errors=list(errors))))


async def examine(voice: Voice, pair: Pair) -> dict[str, Any]:
    report, reply = await voice.answer(prompt_for(pair), Report)
    errors = located(pair, report.errors)
    return score(errors, reply.logprobs) | {"errors": errors, "produced_by": await produced_by(voice), "problem": None}


async def no_report(voice: Voice, error: CallFailed) -> dict[str, Any]:
    made = await produced_by(voice)
    return {"score": None, "tie_break": None, "errors": [], "produced_by": made, "problem": str(error)}


async def produced_by(voice: Voice) -> str:
    return "adapter" if await voice.has_adapter() else "prompt"


async def say_whether(voice: Voice, pair: Pair) -> float:
    return 0.0 if (await voice.ask(prompt_for(pair, "binary"), Binary)).error_free else -1.0


async def count_errors(voice: Voice, pair: Pair) -> float:
    return float(-(await voice.ask(prompt_for(pair, "count"), Count)).errors)
