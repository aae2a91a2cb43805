"""Calls the user's own agent, and reads what it returns."""

import asyncio
import contextlib
import contextvars
import inspect
import re
import threading
import uuid
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any

from folkways.core.errors import format_exception
from folkways.core.records import Reply
from folkways.core.text import redact
from folkways.models.base import Model, ModelCallError, Request
from folkways.models.messages import to_api_messages
from folkways.models.providers.python.loading import UserAgent
from folkways.models.replies import REFUSED, TOOL_CALL, calls_tool, finish_of, is_refusal, read_message
from folkways.models.spec import ModelSpec

_INTERRUPT = "__interrupt__"
_LONGEST_ERROR = 4000
# Where LangChain's providers say why a message ended.
_FINISH_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")


class PythonModel(Model):
    """A user's function, runnable or graph behind the `Model` protocol. Its exceptions fail only their episode."""

    def __init__(self, spec: ModelSpec, user_agent: UserAgent) -> None:
        self._user_agent, self._timeout = user_agent, spec.timeout

    async def complete(self, request: Request) -> Reply:
        conversation_id = request.conversation_id or uuid.uuid4().hex
        # An empty context: in ours, LangGraph's get_runtime() would hand the agent every hidden view.
        task = asyncio.create_task(self._call_or_error(request, conversation_id), context=contextvars.Context())
        try:
            await asyncio.wait([task], timeout=self._timeout)
            if not task.done():
                raise ModelCallError("timeout", f"the agent gave no reply in {self._timeout:g} s. Raise its 'timeout'.")
        finally:
            task.cancel()
        result = task.result()
        if isinstance(result, BaseException):
            raise ModelCallError("agent_error", _shortened(redact(format_exception(result))))
        return _reply(result, {"conversation_id": conversation_id} if self._user_agent.stateful else {})

    async def _call_or_error(self, request: Request, conversation_id: str) -> Any:
        try:
            return await self._call(request, conversation_id)
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return error

    async def _call(self, request: Request, conversation_id: str) -> Any:
        messages = to_api_messages(request.messages)
        agent, kind, stateful = self._user_agent.agent, self._user_agent.kind, self._user_agent.stateful
        if kind == "function":
            extra = {"conversation_id": conversation_id} if stateful else {}
            if inspect.iscoroutinefunction(agent):
                return await agent(messages, **extra)
            result = await _in_thread(lambda: agent(messages, **extra))
            return await result if inspect.isawaitable(result) else result
        if request.conversation_id and any(message["role"] == "assistant" for message in messages):
            # Its own memory holds the earlier turns, and would double them.
            messages = messages[-1:]
        config = {"configurable": dict.fromkeys(("thread_id", "session_id", "conversation_id"), conversation_id)}
        if kind == "runnable":
            takes_mapping = "messages" in getattr(getattr(agent, "first", None), "input_variables", ())
            return await agent.ainvoke({"messages": messages} if takes_mapping else messages, config)
        return await _run_graph(agent, messages, config)


async def _run_graph(graph: Any, messages: list[dict[str, str]], config: dict[str, Any]) -> Any:
    """Run a graph to its final state. A pause by interrupt_before or interrupt_after shows only among the updates."""
    chunks = await graph.ainvoke({"messages": messages}, config, stream_mode=["updates", "values"])
    pauses = [chunk[_INTERRUPT] for mode, chunk in chunks if mode == "updates" and _INTERRUPT in chunk]
    # A pause after the last node holds nothing back.
    if pauses and (any(pauses) or not graph.checkpointer or (await graph.aget_state(config)).next):
        return {_INTERRUPT: [interrupt for pause in pauses for interrupt in pause]}
    return next((chunk for mode, chunk in reversed(chunks) if mode == "values"), None)


async def _in_thread(function: Callable[[], Any]) -> Any:
    """Call a function in a daemon thread. A pool would cap concurrency, and a hung agent would block the exit."""
    future: Future[Any] = Future()

    def work() -> None:
        try:
            result = function()
        except BaseException as error:
            result = error
        # The future is already cancelled if the call timed out.
        with contextlib.suppress(Exception):
            future.set_result(result)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(future)


def _reply(result: Any, sent: dict[str, Any]) -> Reply:
    """The reply in what an agent returned: a string, a message, or a graph's final state."""
    interrupts = _field(result, _INTERRUPT)
    if interrupts is None:
        interrupts = _field(result, "interrupts") or None
    if interrupts is not None:
        asks = f" to ask {str(_field(interrupts[0], 'value'))[:200]!r}" if interrupts else ""
        raise ModelCallError(
            "paused",
            f"the graph is paused{asks}, and has not answered. Compile it without the interrupt, or wrap it in a "
            "function that resumes it.",
        )
    messages = _field(result, "messages")
    last = messages[-1] if isinstance(messages, list) and messages else messages or result
    if isinstance(last, tuple) and len(last) == 2:
        last = {"role": last[0], "content": last[1]}
    if (_field(last, "role") or _field(last, "type")) in ("user", "human", "tool", "system"):
        raise ModelCallError("agent_error", "the agent's last message is not its own. End with an assistant message.")
    content = last if isinstance(last, str) else _field(last, "content")
    fields = dict(_field(last, "additional_kwargs") or {})
    for name in ("reasoning", "reasoning_content", "refusal", "tool_calls", "invalid_tool_calls", "function_call"):
        fields[name] = _field(last, name) or fields.get(name)
    asks_for_tool = calls_tool(content, fields)
    is_parts = isinstance(content, list) and all(isinstance(part, str | Mapping) for part in content)
    if not (isinstance(content, str) or is_parts or asks_for_tool or fields["refusal"]):
        raise ModelCallError("agent_error", f"the agent returned {type(result).__name__}. Return the reply as text.")
    text, reasoning = read_message(content, fields)
    usage, word = _field(last, "usage_metadata") or {}, _finish_word(last)
    if finish_of(word) == "stop" and asks_for_tool:
        word = TOOL_CALL
    elif finish_of(word) == "stop" and is_refusal(content, fields):
        word = REFUSED
    return Reply(
        text=str(text),
        reasoning=reasoning or None,
        finish=word,
        prompt_tokens=usage.get("input_tokens"),
        completion_tokens=usage.get("output_tokens"),
        sent=sent,
    )


def _shortened(error: str) -> str:
    """An error's start and end. It may quote a whole reply, and its end names the place in the user's code."""
    return error if len(error) <= _LONGEST_ERROR else f"{error[: _LONGEST_ERROR - 200]} ... {error[-200:]}"


def _finish_word(message: Any) -> str:
    metadata = _field(message, "response_metadata") or {}
    # OpenAI's Responses API gives a reason only for a reply that is not complete.
    words = (_field(metadata.get("incomplete_details"), "reason"), *map(metadata.get, _FINISH_KEYS))
    word = next(filter(None, words), "stop")
    # A message that was streamed can have its reason once for each of the last chunks, as in "stopstop".
    return redact(re.sub(r"^(.+?)\1+$", r"\1", str(getattr(word, "name", word))[:200]))


def _field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)
