"""The `openai:` back end. This is the only module that imports langchain-openai."""

import asyncio
import contextlib
import functools
import json
import logging
import ssl
from typing import Any

import aiohttp
import httpx2
import openai
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_openai import ChatOpenAI
from pydantic import PrivateAttr, SecretStr

from folkways.core.records import Reply
from folkways.models.base import ModelCallError, Request, RetryableError
from folkways.models.markup import split_reply
from folkways.models.messages import estimate_tokens, to_api_messages
from folkways.models.providers.openai.endpoint import OPENAI_URL, Endpoint
from folkways.models.providers.openai.error_response import APIErrorResponse, refusal_in, refusal_of
from folkways.models.providers.openai.errors import (
    blames_schema,
    classify,
    connection_fault,
    may_be_schema,
    ran_out,
    refused_feature,
)
from folkways.models.providers.openai.schema_levels import SchemaLevel, first_level, fit, in_words, next_level
from folkways.models.replies import FAULT, REFUSED, TOOL_CALL, calls_tool, finish_of, is_refusal, read_message
from folkways.models.reply_size import MAX_BODY_WITH_LOGPROBS, BodyLimit
from folkways.models.spec import ModelSpec

log = logging.getLogger("folkways")

_QUIRKS = {
    "temperature": "refuses 'temperature', so its own default applies",
    "top_p": "refuses 'top_p', so its own default applies",
    "logprobs": "refuses 'logprobs', so none are stored",
    "schema_keywords": "refuses some JSON Schema keywords, so those limits are put in the prompt, and checked here",
    "any_schema": "refuses 'response_format', so JSON is asked for in the prompt alone",
    "one_schema": "refuses one of the JSON schemas, so that JSON is asked for in the prompt alone",
    "json_in_reasoning": "puts constrained JSON in its reasoning, so JSON is asked for in the prompt alone",
    "system": "refuses a system message, so it is folded into the first user message",
    "token_cap": "refuses the usual name for the token cap, so the other one is sent",
    "ignored_cap": "wrote past the token cap, so that is sent under both of its names",
    "both_caps": "refuses the token cap under both names, so one is sent",
    "no_cap": "ignores the token cap, so replies can be longer and dearer than planned",
}
_ROLES = {"system": "system", "human": "user", "ai": "assistant"}
_CACHED = ("cache_read_input_tokens", "prompt_cache_hit_tokens", "cached_tokens")
_CAPS = ("max_tokens", "max_completion_tokens")


@functools.cache
def _tls() -> ssl.SSLContext:
    """Loading the certificates takes a tenth of a second, so all models share them."""
    return httpx2.create_ssl_context()


class _RawChatOpenAI(ChatOpenAI):
    """Sends settings as given, and hands the body back whole.

    ChatOpenAI renames or drops settings, drops reasoning and trips over odd bodies. Its typed request and response
    also take a fifth of a call's CPU. Secrets are added last, since LangChain's tracing records fields and settings.
    """

    _endpoint: Endpoint = PrivateAttr()

    def connect(self, endpoint: Endpoint) -> None:
        self._endpoint, self.root_async_client = endpoint, self.root_async_client.copy(**endpoint.client_options)

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **settings: Any
    ) -> ChatResult:
        said = [{"role": _ROLES[message.type], "content": message.content} for message in messages]
        request = {"model": self.model_name, "messages": said, "stream": False, **settings["extra_body"]}
        endpoint = self._endpoint
        path = endpoint.path("/chat/completions")
        body = await self.root_async_client.post(path, body=request | endpoint.extra_body, cast_to=object)
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", additional_kwargs={"body": body}))])


class OpenAIModel:
    def __init__(self, spec: ModelSpec, endpoint: Endpoint, *, opens_block: bool = False) -> None:
        """`opens_block` says that the chat template ends inside a block of reasoning. Replies can show that too."""
        self._opens_block, self._cached_apart = opens_block, False
        self._spec, self._endpoint, self._url, self._masked = spec, endpoint, endpoint.shown, endpoint.mask.reply
        self._level, self._body_limit = first_level(spec.name), BodyLimit(endpoint.shown)
        # By title: the highest level at which a schema was taken, and the schemas that are taken at none.
        self._taken: dict[str, SchemaLevel] = {}
        self._never_taken: set[str] = set()
        self._trials = 0
        self._quirks: set[str] = set()
        self._adapted: asyncio.Future[bool] | None = None
        # The run's own cap limits calls in flight, so the pool must not add a second queue.
        self._http = openai.DefaultAioHttpClient(
            limits=httpx2.Limits(max_connections=8192),
            verify=_tls(),
            event_hooks={"response": [self._body_limit.aread]},
        )
        self._chat = _RawChatOpenAI(
            model=spec.name,
            # `connect` replaces both. Without them, the client would read the environment.
            base_url=OPENAI_URL,
            api_key=SecretStr("none"),
            http_async_client=self._http,
            # Never used, but without one ChatOpenAI loads the certificates again.
            http_client=httpx2.Client(verify=_tls()),
            timeout=httpx2.Timeout(spec.timeout, connect=min(spec.timeout, 10)),
            max_retries=0,
            use_responses_api=False,
            disable_streaming=True,
            cache=False,
        )
        self._chat.connect(endpoint)
        endpoint.hide_from_http_log()

    async def complete(self, request: Request) -> Reply:
        # A lower level of the schema, which is tried for an error that gives no reason.
        trial = SchemaLevel.WHOLE
        while True:
            quirks = frozenset(self._quirks)
            level = max(self._level_for(request), trial)
            settings = self._settings(request, quirks, level)
            messages = to_api_messages(request.messages, fold_system="system" in quirks)
            sent = {**settings, "system_folded": True} if "system" in quirks else settings
            if request.schema and level and (note := in_words(request.schema, level, _text_of(messages))):
                messages[-1]["content"] += f"\n\n{note}"
                sent = {**sent, "schema_note": note}
            if settings.get("logprobs"):
                self._body_limit.limit = MAX_BODY_WITH_LOGPROBS
            answer = await self._post(messages, settings)
            refusal = answer if isinstance(answer, APIErrorResponse) else refusal_in(answer)
            if refusal is None:
                reply = self._reply(answer, sent)
                if _overran(reply, answer, request.max_tokens):
                    self._learn("no_cap" if "ignored_cap" in quirks else "ignored_cap")
                if "response_format" in settings and not reply.text.strip() and _is_json(reply.reasoning):
                    self._learn("json_in_reasoning")
                if request.schema:
                    self._note_success(request.schema["title"], level, by_trial=bool(trial) and level == trial)
                return self._with_open_block(reply)
            if ran_out(refusal):
                # It is billed, and comes with no counts.
                read, written = round(estimate_tokens(request.messages)), request.max_tokens or 0
                return Reply(text="", finish="length", prompt_tokens=read, completion_tokens=written, sent=sent)
            both = ["both_caps"] if settings.keys() >= set(_CAPS) else []
            feature = refused_feature(refusal, {*settings, *both, *(message["role"] for message in messages)})
            has_schema = level < SchemaLevel.NONE and "response_format" not in self._endpoint.extra_body
            if feature and feature not in quirks:
                self._learn(feature)
            elif request.schema and has_schema and blames_schema(refusal):
                self._lower(request.schema["title"], next_level(request.schema, level))
            elif request.schema and has_schema and may_be_schema(refusal):
                trial = next_level(request.schema, level)
            else:
                return self._broken_off(answer, classify(refusal, self._spec, self._endpoint), sent)

    def _level_for(self, request: Request) -> SchemaLevel:
        if not request.schema or not request.constrain or "json_in_reasoning" in self._quirks:
            return SchemaLevel.NONE
        return SchemaLevel.NONE if request.schema["title"] in self._never_taken else self._level

    def _lower(self, title: str, level: SchemaLevel) -> None:
        """An endpoint that takes other schemas may find this one too complex, and still gets the others."""
        if level == SchemaLevel.NONE and self._taken:
            self._never_taken.add(title)
        else:
            self._level = max(self._level, level)

    def _note_success(self, title: str, level: SchemaLevel, *, by_trial: bool) -> None:
        """The warning waits until a level has worked, so that there is one for all the steps down."""
        # An error teaches nothing if it came only once, or if more of this schema was taken at another time.
        if by_trial and level <= self._taken.get(title, level):
            self._trials += 1
            if self._trials > 1:
                self._lower(title, level)
        if level < SchemaLevel.NONE:
            self._taken[title] = min(level, self._taken.get(title, level))
        if self._level == SchemaLevel.NONE:
            self._learn("any_schema")
        elif title in self._never_taken:
            self._learn("one_schema")
        elif first_level(self._spec.name) < self._level == level:
            self._learn("schema_keywords")

    def _broken_off(self, answer: Any, error: Exception, sent: dict[str, Any]) -> Reply:
        """Raises the error, unless it ended a reply that is billed. The gate counts that one, and then fails it."""
        finishes = {"content_filter": "content_filter", "server_error": FAULT}
        if isinstance(error, ModelCallError) and error.cause in finishes and isinstance(answer, dict):
            with contextlib.suppress(RetryableError):
                update = {"finish": finishes[error.cause], "sent": sent | {"error": str(error)}}
                return self._reply(answer, sent).model_copy(update=update)
        raise error

    def _with_open_block(self, reply: Reply) -> Reply:
        """Reasoning that the prompt opened, and that was cut off, has no tag at all."""
        if reply.reasoning:
            return reply
        if "</think>" in reply.text:
            self._opens_block |= "<think>" not in reply.text and bool(split_reply(reply.text).reasoning)
        elif self._opens_block and finish_of(reply.finish) == "length":
            return reply.model_copy(update={"text": "", "reasoning": reply.text})
        return reply

    async def _post(self, messages: list[dict[str, str]], settings: dict[str, Any]) -> Any:
        """The body, or a Refusal."""
        try:
            # The client's own limit is for each read, which a server that trickles its body never meets.
            async with asyncio.timeout(self._spec.timeout):
                body = (await self._chat.ainvoke(messages, extra_body=settings)).additional_kwargs["body"]
        except openai.APIStatusError as error:
            return refusal_of(error)
        except (openai.APIError, TimeoutError) as error:
            raise connection_fault(error, self._spec, self._url) from None
        except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            raise RetryableError("bad_response", f"{self._url} sent a body that is not JSON.") from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError):
            # The client lets these through, and they quote the real URL.
            raise RetryableError("bad_response", f"{self._url} sent an answer that is not valid HTTP.") from None
        return body

    def _learn(self, quirk: str) -> None:
        if quirk not in self._quirks:
            self._quirks.add(quirk)
            log.warning("%s %s.", self._spec.title, _QUIRKS[quirk])

    async def has_adapter(self) -> bool:
        self._adapted = self._adapted or asyncio.ensure_future(self._lists_a_parent())
        return await asyncio.shield(self._adapted)

    async def _lists_a_parent(self) -> bool:
        """vLLM lists an adapter with the model that it sits on. Other servers do not say."""
        try:
            path = self._endpoint.path("/models")
            listed = await self._chat.root_async_client.get(path, cast_to=object, options={"timeout": 20})
            return any(model["id"] == self._spec.name and model.get("parent") for model in listed["data"])
        except (
            openai.APIError,
            aiohttp.ClientError,
            ModelCallError,
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
        ):
            return False

    async def aclose(self) -> None:
        await self._http.aclose()

    def _settings(self, request: Request, quirks: frozenset[str], level: SchemaLevel) -> dict[str, Any]:
        # OpenAI's newer models refuse the old name, and some other servers ignore the new one in silence.
        new_name = ("api.openai.com" in self._endpoint.base_url) != ("token_cap" in quirks)
        both = "ignored_cap" in quirks and "both_caps" not in quirks
        settings: dict[str, Any] = {
            "temperature": request.temperature,
            "top_p": request.top_p,
            **dict.fromkeys(_CAPS if both else [_CAPS[new_name]], request.max_tokens),
            "logprobs": request.logprobs or None,
        }
        if request.schema and (schema := fit(request.schema, level)):
            settings["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": request.schema["title"], "strict": True, "schema": schema},
            }
        kept = {key: value for key, value in settings.items() if value is not None and key not in quirks}
        return kept | (self._spec.extra_body or {})

    def _read(self, usage: dict[str, Any]) -> tuple[int | None, int | None]:
        """All tokens of the prompt, and the cached ones among them. Some endpoints count those apart."""
        read, details = usage.get("prompt_tokens"), usage.get("prompt_tokens_details") or {}
        counts = (details.get("cached_tokens"), *map(usage.get, _CACHED))
        cached = next(filter(None, counts), counts[0])
        apart = (cached or 0) + (usage.get("cache_creation_input_tokens") or 0)
        if read is None or not apart:
            return read, cached
        # Hidden reasoning could make the total match once by chance, so that is not remembered.
        in_total = usage.get("total_tokens") == read + apart + (usage.get("completion_tokens") or 0)
        self._cached_apart |= apart > read
        return read + apart if self._cached_apart or in_total else read, cached

    def _reply(self, body: Any, sent: dict[str, Any]) -> Reply:
        try:
            choice, usage = body["choices"][0], body.get("usage") or {}
            message, tokens = choice["message"], (choice.get("logprobs") or {}).get("content")
            text, reasoning = read_message(message.get("content"), message)
            read, cached = self._read(usage)
            finish = word = self._masked(_finish_word(choice))
            if finish_of(word) in ("stop", TOOL_CALL) and calls_tool(message.get("content"), message):
                finish = TOOL_CALL
            elif finish_of(word) == "stop" and is_refusal(message.get("content"), message):
                finish = word = REFUSED
            # A gateway may enforce a schema through a tool, and hand the arguments over as the text.
            elif finish_of(word) == TOOL_CALL and "response_format" in sent:
                finish = "stop"
            return Reply(
                text=self._masked(text),
                reasoning=self._masked(reasoning) or None,
                logprobs=tuple(token["logprob"] for token in tokens) if tokens else None,
                finish=finish,
                prompt_tokens=read,
                completion_tokens=_written(usage, read),
                cached_tokens=cached,
                sent=sent if finish == word else sent | {"finish_reason": word},
            )
        except (AttributeError, LookupError, TypeError, ValueError):
            raise RetryableError("bad_response", f"{self._url} sent a body that is not a chat completion.") from None


def _text_of(messages: list[dict[str, str]]) -> str:
    return "\n".join(message["content"] for message in messages)


def _finish_word(choice: dict[str, Any]) -> str:
    """Gateways turn a reason that they do not know into "stop", and give the provider's own beside it."""
    fields = choice.get("provider_specific_fields") or choice
    native = str(fields.get("native_finish_reason"))
    return native if finish_of(native) in ("length", "content_filter") else str(choice.get("finish_reason") or "stop")


def _written(usage: dict[str, Any], read: int | None) -> int | None:
    """Some endpoints count reasoning, which is billed, in the total alone."""
    written, total = usage.get("completion_tokens"), usage.get("total_tokens")
    return max(written, total - read) if read and total and written is not None else written


def _is_json(text: str | None) -> bool:
    try:
        return isinstance(json.loads(text or ""), dict)
    except (ValueError, RecursionError):
        return False


def _overran(reply: Reply, body: dict[str, Any], cap: int | None) -> bool:
    """Some endpoints leave reasoning out of the cap, but count it as written."""
    usage = body.get("usage") or {}
    details, hidden = usage.get("completion_tokens_details"), reply.completion_tokens != usage.get("completion_tokens")
    reasoned = reply.reasoning or hidden or (isinstance(details, dict) and details.get("reasoning_tokens"))
    return bool(cap and not reasoned and (reply.completion_tokens or 0) > cap * 1.1 + 8)
