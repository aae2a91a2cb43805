"""A model on a vLLM server that the run itself started."""

import asyncio
import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from folkways.core.errors import RunStopped
from folkways.core.records import Reply
from folkways.models.base import Request, RetryableError
from folkways.models.messages import thinking_switch
from folkways.models.providers.openai.endpoint import endpoint
from folkways.models.providers.openai.model import OpenAIModel
from folkways.models.providers.vllm.command import server_commands
from folkways.models.providers.vllm.server import VllmServer, vllm_server
from folkways.models.spec import ModelSpec


@contextlib.contextmanager
def vllm_servers(specs: Sequence[ModelSpec]) -> Iterator[list[VllmServer]]:
    """One after another, since each measures the free memory as it starts."""
    with contextlib.ExitStack() as stack:
        servers = []
        for launch in server_commands(specs):
            servers.append(stack.enter_context(vllm_server(launch)))
            servers[-1].wait_until_healthy()
        yield servers


class VllmModel:
    def __init__(self, spec: ModelSpec, servers: Sequence[VllmServer]) -> None:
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
        except RetryableError:
            if said := await asyncio.to_thread(self._server.death):
                raise RunStopped(said) from None
            raise

    async def has_adapter(self) -> bool:
        return self._name in self._server.launch.adapters

    async def aclose(self) -> None:
        await self._client.aclose()
