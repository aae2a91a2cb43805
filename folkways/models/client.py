"""A model bound to a role within one episode: all that an agent holds."""

import dataclasses
import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from folkways.core.records import REFUSAL, Message, Reply
from folkways.models.base import ModelCallError, Request
from folkways.models.call_log import CachedReply, CallLog
from folkways.models.replies import REFUSED
from folkways.models.retry import ModelTransport
from folkways.models.structured_output import OutputParseError, T, parse, schema_of

TRIES = 3


@dataclass(frozen=True)
class SamplingDefaults:
    """A role's defaults, for what its model's spec leaves unset."""

    temperature: float | None = None
    max_tokens: int | None = None
    logprobs: bool | None = None


class RoleClient:
    def __init__(self, role: str, gate: ModelTransport, call_log: CallLog, defaults: SamplingDefaults) -> None:
        self._role, self._gate, self._call_log, self._defaults = role, gate, call_log, defaults
        self._spec = gate.resolved.spec
        self._conversation_id = uuid.uuid4().hex if gate.resolved.stateful else None

    @property
    def title(self) -> str:
        return self._spec.title

    @property
    def control(self) -> str | None:
        return self._spec.control

    @property
    def stateful(self) -> bool:
        return self._conversation_id is not None

    def new_conversation(self) -> "RoleClient":
        """The same model in a new conversation."""
        return RoleClient(self._role, self._gate, self._call_log, self._defaults)

    async def generate(self, messages: Sequence[Message]) -> Reply:
        """The next turn of this episode's conversation. The assistant's filtered reply is its refusal."""
        request = dataclasses.replace(self._request(messages), conversation_id=self._conversation_id)
        while True:
            try:
                answer = await self._call(request, may_refuse=self._role == "assistant")
            except ModelCallError as error:
                if (self._role, error.cause) != ("assistant", "content_filter"):
                    raise
                return Reply(text=REFUSAL, finish="content_filter")
            if answer.reply.text:
                return answer.reply
            if self._is_new(answer):
                if answer.reply.finish == "length":
                    raise self._failure("truncated", "the token cap came before any answer. Raise 'max_tokens'.")
                raise self._failure("empty_reply", "the reply was empty.")

    async def generate_structured(self, messages: Sequence[Message], form: type[T]) -> T:
        """A reply that fits `form`. One that does not is asked for again, and never mended."""
        return (await self.generate_structured_with_reply(messages, form))[0]

    async def has_adapter(self) -> bool:
        return await self._gate.has_adapter()

    async def generate_structured_with_reply(self, messages: Sequence[Message], form: type[T]) -> tuple[T, Reply]:
        """As `generate_structured`, with the reply that it was read from."""
        first = request = dataclasses.replace(self._request(messages), schema=schema_of(form))
        tries = 0
        while True:
            answer = await self._call(request)
            reply = answer.reply
            if reply.finish == "length":
                cause, problem = "truncated", f"cut off at {request.max_tokens} tokens. Raise 'max_tokens'"
                room = min(2 * (request.max_tokens or 0), 4 * (first.max_tokens or 0)) or None
                # Constrained decoding can loop on white space: many tokens, next to no text.
                looped = not reply.reasoning and len("".join(reply.text.split())) * 4 < (reply.completion_tokens or 0)
                request = dataclasses.replace(request, max_tokens=room, constrain=not (looped and reply.text))
            elif request.constrain and reply.reasoning and not reply.text:
                # Some servers apply the schema inside the reasoning block. What is there may be a draft.
                cause, problem = "unreadable", "it holds reasoning, and no answer"
                request = dataclasses.replace(request, constrain=False)
            else:
                try:
                    return parse(reply.text, form), reply
                except OutputParseError as error:
                    cause, problem = "unreadable", str(error)
                    request = dataclasses.replace(request, messages=(*first.messages, *_correction(reply, problem)))
            tries += self._is_new(answer)
            if tries == TRIES:
                raise self._failure(cause, f"no usable reply in {TRIES} tries; the last: {problem}.")

    def _is_new(self, answer: CachedReply) -> bool:
        """A bad reply from an attempt that already failed is passed over, or resume would fail on it for ever."""
        return answer.attempt == self._call_log.attempt

    def _request(self, messages: Sequence[Message]) -> Request:
        spec, defaults = self._spec, self._defaults
        system = [Message(role="system", content=spec.system)] if spec.system else []
        return Request(
            messages=(*system, *messages),
            max_tokens=spec.max_tokens or defaults.max_tokens,
            temperature=defaults.temperature if spec.temperature is None else spec.temperature,
            top_p=spec.top_p,
            logprobs=spec.logprobs or bool(defaults.logprobs),
        )

    async def _call(self, request: Request, *, may_refuse: bool = False) -> CachedReply:
        """With `may_refuse`, a refusal in the model's own words is a reply like any other."""
        answer = await self._call_log.call(self._role, self._gate, request)
        reply = answer.reply
        if reply.finish != "content_filter":
            return answer
        if not reply.text or reply.sent.get("finish_reason") != REFUSED:
            raise self._failure("content_filter", "the endpoint's content filter withheld the reply.")
        if not may_refuse:
            raise self._failure("content_filter", f"the model refused: {reply.text[:200]}")
        return answer

    def _failure(self, cause: str, detail: str) -> ModelCallError:
        return ModelCallError(cause, f"{self._role} ({self._spec.title}): {detail}")


def _correction(reply: Reply, problem: str) -> tuple[Message, Message]:
    return (
        Message(role="assistant", content=reply.text or "(nothing)"),
        Message(role="user", content=f"That reply cannot be used: {problem}. Send the whole JSON object, and no more."),
    )
