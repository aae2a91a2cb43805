"""Checks that the libraries of `local:` are installed, without importing them."""

import importlib.util

from folkways.core.errors import ConfigError
from folkways.models.spec import ModelSpec


def check_model(spec: ModelSpec) -> None:
    libraries = ("torch", "transformers", "llguidance", "peft")
    if missing := [name for name in libraries if not importlib.util.find_spec(name)]:
        raise ConfigError(
            f"{spec.model} needs the 'local' extra ({', '.join(missing)} not installed). Install Folkways again "
            "with it, as in pip install '.[local]' in its folder, or name an endpoint instead, as openai:NAME."
        )


def check_embedder(spec: ModelSpec) -> None:
    if not importlib.util.find_spec("sentence_transformers"):
        raise ConfigError(
            f"The embedder {spec.model} needs the 'dense' extra. Install Folkways again with it, as in "
            "pip install '.[dense]' in its folder, or name an endpoint with --set embedder=openai:NAME."
        )
