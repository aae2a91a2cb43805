"""The Model protocol."""

from dataclasses import dataclass
from typing import Any, Protocol

from folkways.core.records import Message, Reply

# The causes of failure that a retry would most likely buy again.
RECURRING = ("truncated", "unreadable", "empty_reply", "context_overflow", "content_filter")
# Those of them that leave a structured reply unread.
UNPARSABLE = ("unreadable", "truncated")


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    schema: dict[str, Any] | None = None
    # False asks for `schema` in the prompt alone, for when constrained decoding has looped.
    constrain: bool = True
    max_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    logprobs: bool = False
    seed: int = 0
    conversation_id: str | None = None


class Model(Protocol):
    async def complete(self, request: Request) -> Reply: ...

    async def has_adapter(self) -> bool:
        """Whether it can be seen to run a LoRA adapter."""

    async def aclose(self) -> None: ...


class ModelCallError(Exception):
    """A call gave nothing usable. That ends its episode or verdict, and not the run."""

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can be sent to a worker."""
        return ModelCallError, (self.cause, str(self))


class RetryableError(ModelCallError):
    """A fault that may pass, so the same request is worth sending again."""

    def __init__(self, cause: str, detail: str, retry_after: float | None = None) -> None:
        super().__init__(cause, detail)
        self.retry_after = retry_after


class EndpointUnreachableError(RetryableError):
    """No connection could be made. If that lasts, no other episode would fare better."""
