"""Putting a benchmark's question to an assistant. No prompt holds the key."""

from folkways.agents import prompting
from folkways.core.records import Message
from folkways.knowledge.benchmarks.items import BenchmarkItem

PROMPTS = tuple(f"quiz/{kind}" for kind in ("choice", "each", "short", "label"))


def prompts_for(quiz: BenchmarkItem) -> list[Message]:
    """Each begins a conversation of its own."""
    keyless = quiz.model_copy(update={"right": ()})
    if quiz.kind == "each":
        return [prompting.user("quiz/each", quiz=keyless, option=option) for option in quiz.options]
    return [prompting.user(f"quiz/{quiz.kind}", quiz=keyless)]
