"""From a spec to a live model. Each back end's libraries load only when it is opened."""

import contextlib
import importlib.util
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.hashing import digest
from folkways.models.base import Model
from folkways.models.fingerprints import SAME, of_folder
from folkways.models.lora_adapters import LoraAdapter, adapter_in
from folkways.models.prices import FREE, listed_prices
from folkways.models.providers.openai.endpoint import endpoint, planned_url
from folkways.models.providers.python.loading import UserAgent, load_agent
from folkways.models.providers.vllm.command import require_vllm
from folkways.models.rate_limit import EndpointLimits
from folkways.models.spec import ModelSpec, local_folder
from folkways.models.variables import read_variables


@dataclass(frozen=True)
class ResolvedModel:
    """A spec with what can be learnt without calling or loading the model."""

    spec: ModelSpec
    identity: dict[str, Any]
    limits: EndpointLimits
    stateful: bool = False
    plugin: UserAgent | None = None
    adapter: LoraAdapter | None = None

    @property
    def is_served(self) -> bool:
        """Whether a server gets the prompt as it is. Of agents, that is known only for a bare LangChain chat model."""
        return hasattr(type(self.plugin.agent), "_llm_type") if self.plugin else self.spec.backend != "local"


def resolve_model(spec: ModelSpec) -> ResolvedModel:
    if spec.backend == "python":
        plugin = load_agent(spec)
        identity = spec.identity(plugin.fingerprint)
        if identity.get("version", "").startswith(SAME):
            identity["fingerprint"] = identity.pop("version").removeprefix(SAME)
        return ResolvedModel(spec, identity, _limits(spec), plugin.stateful, plugin)
    folder = local_folder(spec) if spec.backend in ("local", "vllm") else None
    identity = spec.identity(of_folder(folder) if folder else None)
    return ResolvedModel(spec, identity, _limits(spec), adapter=adapter_in(folder))


def _limits(spec: ModelSpec) -> EndpointLimits:
    address, prices = spec.model, spec.prices
    if spec.backend == "openai":
        url = planned_url(spec)
        # As a hash, since the URL's path may hold a key.
        address, prices = f"{spec.name}@{digest(url)}", prices or listed_prices(spec.name, url)
    elif spec.backend != "python":
        prices = prices or FREE
    return EndpointLimits(address, spec.title, prices, spec.requests_per_minute, spec.tokens_per_minute)


def check_requirements(spec: ModelSpec) -> None:
    """Refuse a model whose key, variables or libraries are missing."""
    if spec.backend == "openai":
        endpoint(spec)
    elif spec.backend == "vllm":
        read_variables(spec.extra_body, spec.model)
        require_vllm(spec)
    elif spec.backend == "local":
        missing = [
            name for name in ("torch", "transformers", "llguidance", "peft") if not importlib.util.find_spec(name)
        ]
        if missing:
            raise ConfigError(
                f"{spec.model} needs the 'local' extra ({', '.join(missing)} not installed). Install Folkways again "
                "with it, as in pip install '.[local]' in its folder, or name an endpoint instead, as openai:NAME."
            )


@contextlib.contextmanager
def open_models(everyone: Sequence[ResolvedModel]) -> Iterator[Callable[[ResolvedModel], Model]]:
    """Opens any of these models. The servers that some of them need last as long as this does."""
    shared: dict[Any, Any] = {}
    with contextlib.ExitStack() as stack:
        if served := [resolved.spec for resolved in everyone if resolved.spec.backend == "vllm"]:
            from folkways.models.providers.vllm.model import vllm_servers

            shared["vllm"] = stack.enter_context(vllm_servers(served))
        yield lambda resolved: open_model(resolved, shared)


def open_model(resolved: ResolvedModel, shared: dict[Any, Any]) -> Model:
    """`shared` holds what the models of one run have in common, such as loaded weights."""
    if resolved.plugin:
        from folkways.models.providers.python.model import PythonModel

        return PythonModel(resolved.plugin, resolved.spec.timeout)
    if resolved.spec.backend == "openai":
        from folkways.models.providers.openai.model import OpenAIModel

        return OpenAIModel(resolved.spec, endpoint(resolved.spec))
    if resolved.spec.backend == "vllm":
        from folkways.models.providers.vllm.model import VllmModel

        return VllmModel(resolved.spec, shared["vllm"])
    from folkways.models.providers.local.model import LocalModel

    return LocalModel(resolved.spec, str(local_folder(resolved.spec) or resolved.spec.name), shared)
