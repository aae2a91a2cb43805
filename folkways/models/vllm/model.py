"""A model on a vLLM server that the run itself started."""

import asyncio
import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from folkways.errors import RunStopped
from folkways.models.base import Request, Transient
from folkways.models.chat import thinking_switch
from folkways.models.endpoint import endpoint
from folkways.models.openai import OpenAIModel
from folkways.models.spec import ModelSpec
from folkways.models.vllm.launch import launches
from folkways.models.vllm.server import Server, started
from folkways.records import Reply


@contextlib.contextmanager
def serving(specs: Sequence[ModelSpec]) -> Iterator[list[Server]]:
    """One after another, since each measures the free memory as it starts."""
    with contextlib.ExitStack() as stack:
        servers = []
        for launch in launches(specs):
            servers.append(stack.enter_context(started(launch)))
            servers[-1].wait_until_healthy()
        yield servers


class VllmModel:
    def __init__(self, spec: ModelSpec, servers: Sequence[Server]) -> None:
        self._server, self._name = next((s, name) for s in servers if (name := s.launch.name_of(spec)))
        body: dict[str, Any] = dict(spec.extra_body or {})
        if switch := thinking_switch(spec.thinking) | (body.get("chat_template_kwargs") or {}):
            body["chat_template_kwargs"] = switch
        opens = self._server.launch.reasoning.opens and False not in map(switch.get, ("enable_thinking", "thinking"))
        model = f"openai:{self._name}@{self._server.url}"
        served = spec.model_copy(update={"model": model, "label": spec.title, "extra_body": body})
        self._client = OpenAIModel(served, endpoint(served), opens_block=opens)

    async def complete(self, request: Request) -> Reply:
        try:
            return await self._client.complete(request)
        except Transient:
            if said := await asyncio.to_thread(self._server.death):
                raise RunStopped(said) from None
            raise

    async def has_adapter(self) -> bool:
        return self._name in self._server.launch.adapters

    async def aclose(self) -> None:
        await self._client.aclose()
