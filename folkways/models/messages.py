"""Reshaping chat messages for a back end."""

from collections.abc import Sequence

from folkways.core.records import Message


def to_api_messages(messages: Sequence[Message], *, fold_system: bool = False) -> list[dict[str, str]]:
    """Messages as sent. Neighbours with one role are joined, since many chat templates refuse repeats."""
    joined: list[dict[str, str]] = []
    for message in system_as_user(messages) if fold_system else messages:
        if joined and joined[-1]["role"] == message.role:
            joined[-1]["content"] += "\n\n" + message.content
        else:
            joined.append({"role": message.role, "content": message.content})
    return joined


def system_as_user(messages: Sequence[Message]) -> tuple[Message, ...]:
    return tuple(Message(role="user", content=m.content) if m.role == "system" else m for m in messages)


def thinking_switch(thinking: bool | None) -> dict[str, bool]:
    """A chat template's variables for it. Qwen, GLM and Gemma read the first, and DeepSeek and Granite the second."""
    return {} if thinking is None else {"enable_thinking": thinking, "thinking": thinking}


def estimate_tokens(messages: Sequence[Message]) -> float:
    """Roughly four bytes make a token, in most scripts."""
    return sum(len(m.content if m.content.isascii() else m.content.encode(errors="replace")) for m in messages) / 4
