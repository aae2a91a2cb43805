"""A transformers model in this process, behind the `Model` protocol."""

import asyncio
import functools
import json
from typing import Any

from llguidance import LLMatcher

from folkways.core.records import Reply
from folkways.models.base import Model, ModelCallError, Request
from folkways.models.providers.local.engine import GenerationRequest
from folkways.models.providers.local.sampler import Sampler
from folkways.models.providers.local.weights import LoadedModel
from folkways.models.spec import ModelSpec, local_folder

_DEFAULT_MAX_TOKENS, _THINKING_MAX_TOKENS = 1024, 8192
# Free white space lets a small model loop on it.
_SPACING: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class LocalModel(Model):
    """A model in this process. Roles that name the same weights and device share one copy, kept in `shared`."""

    def __init__(self, spec: ModelSpec, shared: dict[Any, Any]) -> None:
        source = str(local_folder(spec) or spec.name)
        if (source, spec.device) not in shared:
            shared[source, spec.device] = LoadedModel(source, spec.device)
        self._spec = spec
        self._weights: LoadedModel = shared[source, spec.device]

    async def complete(self, request: Request) -> Reply:
        weights, defaults = self._weights, self._weights.defaults
        template, thinking = weights.template, self._spec.thinking
        schema = request.schema if request.constrain else None
        rendered = template.prompt(request.messages, thinking, constrained=bool(schema))
        prompt, block = rendered.tokens, rendered.block
        thinks = bool(template.lead_in) if thinking is None else thinking
        max_tokens = request.max_tokens or (_THINKING_MAX_TOKENS if thinks else _DEFAULT_MAX_TOKENS)
        if weights.context:
            if len(prompt) >= weights.context:
                detail = f"the prompt has {len(prompt):,} tokens, and the model's context holds {weights.context:,}."
                raise ModelCallError("context_overflow", detail)
            max_tokens = min(max_tokens, weights.context - len(prompt))
        temperature = request.temperature
        if temperature is None:
            temperature = (defaults.temperature or 1.0) if defaults.do_sample else 0.0
        top_p = request.top_p or defaults.top_p or 1.0
        sent: dict[str, Any] = {"max_tokens": max_tokens, "temperature": temperature, "top_p": top_p}
        matcher = None
        if schema:
            sent["schema"] = _bounded(schema, self._spec.max_field_chars)
            matcher = LLMatcher(weights.grammar_tokenizer, _grammar(sent["schema"], bool(block)), log_level=0)
        ends_reasoning = functools.partial(template.ends_block, block) if block and matcher else None
        sampler = Sampler(weights.stops, temperature, top_p, request.seed, matcher, ends_reasoning)
        generation = GenerationRequest(prompt, max_tokens, sampler)
        weights.engine.submit(generation)
        try:
            finish = await asyncio.wrap_future(generation.future)
        except Exception as error:
            raise ModelCallError("model_error", f"{type(error).__name__}: {error}") from None
        text, reasoning = template.decode(generation.output), None
        if block:
            reasoning, _, text = text.removeprefix(block.opener).partition(block.closer)
        return Reply(
            text=text,
            reasoning=reasoning,
            logprobs=tuple(generation.logprobs) if request.logprobs else None,
            finish=finish,
            prompt_tokens=len(prompt),
            completion_tokens=len(generation.output),
            cached_tokens=generation.cached_tokens,
            sent=sent,
        )

    async def has_adapter(self) -> bool:
        return self._weights.has_adapter

    async def aclose(self) -> None:
        await asyncio.to_thread(self._weights.engine.close)


def _grammar(schema: dict[str, Any], after_reasoning: bool) -> str:
    if not after_reasoning:
        return LLMatcher.grammar_from_json_schema(schema, defaults=_SPACING)
    # A model leaves a blank line between its reasoning and its answer.
    body = json.dumps(schema | {"x-guidance": _SPACING})
    return LLMatcher.grammar_from_lark(f"start: /\\n\\n?/? body\nbody: %json {body}")


def _bounded(schema: Any, limit: int | None) -> Any:
    """The schema with a length limit on each free text, for a model that would not stop by itself."""
    if limit is None or not isinstance(schema, dict):
        return schema
    bounded = {key: _bounded(value, limit) for key, value in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        bounded["maxLength"] = limit
    return bounded
