"""From a spec to a live model. Each back end's libraries load only when it is opened."""

import contextlib
import importlib.util
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.errors import ConfigError
from folkways.models.adapters import Adapter, adapter_in
from folkways.models.base import Model
from folkways.models.endpoint import endpoint, planned_url
from folkways.models.fingerprints import SAME, of_folder
from folkways.models.lanes import Route
from folkways.models.plugins import Plugin, load_plugin
from folkways.models.prices import FREE, listed_prices
from folkways.models.spec import ModelSpec, local_folder
from folkways.models.variables import read_variables
from folkways.models.vllm.launch import require_vllm
from folkways.text import digest


@dataclass(frozen=True)
class Named:
    """A spec with what can be learnt without calling or loading the model."""

    spec: ModelSpec
    identity: dict[str, Any]
    route: Route
    stateful: bool = False
    plugin: Plugin | None = None
    adapter: Adapter | None = None

    @property
    def is_served(self) -> bool:
        """Whether a server gets the prompt as it is. Of agents, that is known only for a bare LangChain chat model."""
        return hasattr(type(self.plugin.agent), "_llm_type") if self.plugin else self.spec.backend != "local"


def identify(spec: ModelSpec) -> Named:
    if spec.backend == "python":
        plugin = load_plugin(spec)
        identity = spec.identity(plugin.fingerprint)
        if identity.get("version", "").startswith(SAME):
            identity["fingerprint"] = identity.pop("version").removeprefix(SAME)
        return Named(spec, identity, _route(spec), plugin.stateful, plugin)
    folder = local_folder(spec) if spec.backend in ("local", "vllm") else None
    identity = spec.identity(of_folder(folder) if folder else None)
    return Named(spec, identity, _route(spec), adapter=adapter_in(folder))


def _route(spec: ModelSpec) -> Route:
    address, prices = spec.model, spec.prices
    if spec.backend == "openai":
        url = planned_url(spec)
        # As a hash, since the URL's path may hold a key.
        address, prices = f"{spec.name}@{digest(url)}", prices or listed_prices(spec.name, url)
    elif spec.backend != "python":
        prices = prices or FREE
    return Route(address, spec.title, prices, spec.requests_per_minute, spec.tokens_per_minute)


def require(spec: ModelSpec) -> None:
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
def opener(everyone: Sequence[Named]) -> Iterator[Callable[[Named], Model]]:
    """Opens any of these models. The servers that some of them need last as long as this does."""
    shared: dict[Any, Any] = {}
    with contextlib.ExitStack() as stack:
        if served := [named.spec for named in everyone if named.spec.backend == "vllm"]:
            from folkways.models.vllm.model import serving

            shared["vllm"] = stack.enter_context(serving(served))
        yield lambda named: open_model(named, shared)


def open_model(named: Named, shared: dict[Any, Any]) -> Model:
    """`shared` holds what the models of one run have in common, such as loaded weights."""
    if named.plugin:
        from folkways.models.python import PythonModel

        return PythonModel(named.plugin, named.spec.timeout)
    if named.spec.backend == "openai":
        from folkways.models.openai import OpenAIModel

        return OpenAIModel(named.spec, endpoint(named.spec))
    if named.spec.backend == "vllm":
        from folkways.models.vllm.model import VllmModel

        return VllmModel(named.spec, shared["vllm"])
    from folkways.models.local.model import LocalModel

    return LocalModel(named.spec, str(local_folder(named.spec) or named.spec.name), shared)
