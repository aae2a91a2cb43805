"""From specs to vLLM's command lines: one for each base model, with all of its adapters."""

import functools
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.models.fingerprints import folder_fingerprint
from folkways.models.lora_adapters import LoraAdapter, adapter_in
from folkways.models.providers.registry import VLLM_SETTINGS
from folkways.models.providers.vllm.reasoning import ReasoningSetup, reasoning_of
from folkways.models.spec import ModelSpec, local_folder
from folkways.models.variables import read_variables

HOST = "127.0.0.1"
_VISIBLE = "CUDA_VISIBLE_DEVICES"
_RANKS = (1, 8, 16, 32, 64, 128, 256, 320, 512)
_RESERVED = ("--host", "--port", "--uds", "--served-model-name", "--lora-modules", "--api-key", "--config")


@dataclass(frozen=True)
class ServerCommand:
    """A `vllm serve` command for one base model.

    Attributes:
        adapters: By the name that each is served under.
        settings: A spec with the serving settings that the specs on this base agree on.
        stops_thinking: Whether any of those specs switches thinking off.
    """

    base: str
    adapters: dict[str, LoraAdapter]
    settings: ModelSpec
    stops_thinking: bool = False

    @functools.cached_property
    def reasoning(self) -> ReasoningSetup:
        return reasoning_of(self.base, self.stops_thinking)

    def name_of(self, spec: ModelSpec) -> str | None:
        """The model name to ask this server for, or None if it does not serve that spec."""
        base, adapter = _base_and_adapter(spec)
        if base != self.base:
            return None
        return _served_name(adapter) if adapter else base

    def arguments(self, port: int) -> list[str]:
        settings = self.settings
        copies = settings.data_parallel or 1
        shards = settings.tensor_parallel or len(settings.gpus) // copies
        # Otherwise a model's own generation config would fill in whatever sampling we leave unset.
        words = ["serve", self.base, "--host", HOST, "--port", str(port), "--generation-config", "vllm"]
        for flag, size in (("--tensor-parallel-size", shards), ("--data-parallel-size", copies)):
            if size > 1:
                words += [flag, str(size)]
        if self.adapters:
            rank = min(r for r in _RANKS if r >= max(adapter.rank for adapter in self.adapters.values()))
            words += ["--enable-lora", "--lora-modules", *itertools.starmap(_lora_module, self.adapters.items())]
            words += ["--max-lora-rank", str(rank), "--max-loras", str(len(self.adapters))]
        for flag, value in self.reasoning.flags.items():
            if value and flag not in _user_flags(settings):
                words += [flag, value]
        return [*words, *settings.vllm_args]

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if name != "VLLM_API_KEY"}
        gpus = {_VISIBLE: ",".join(map(_physical_gpu, self.settings.gpus))} if self.settings.gpus else {}
        return {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": HOST, "PYTHONUNBUFFERED": "1"} | inherited | gpus


def server_commands(specs: Sequence[ModelSpec]) -> list[ServerCommand]:
    """One command for each base model among the specs. Raises ConfigError if their settings or GPUs clash."""
    bases: dict[str, list[ModelSpec]] = {}
    for spec in specs:
        bases.setdefault(_base_and_adapter(spec)[0], []).append(spec)
    commands = []
    for base, group in bases.items():
        adapters = {_served_name(adapter): adapter for _, adapter in map(_base_and_adapter, group) if adapter}
        stops_thinking = any(spec.thinking is False for spec in group)
        commands.append(ServerCommand(base, adapters, _agreed_settings(base, group), stops_thinking))
    for first, second in itertools.combinations(commands, 2):
        one, other = first.settings, second.settings
        rationed = all("memory-utilization" in " ".join(spec.vllm_args).replace("_", "-") for spec in (one, other))
        if not rationed and not (one.gpus and other.gpus and set(one.gpus).isdisjoint(other.gpus)):
            raise ConfigError(
                f"{first.base} and {second.base} each need a server, and each would take most of the same GPU. In a "
                "config file, give them different 'gpus', or a share each: vllm_args: [--gpu-memory-utilization=0.4]"
            )
    return commands


def check_model(spec: ModelSpec) -> None:
    """Raise ConfigError if a variable, vLLM or a GPU is missing."""
    read_variables(spec.extra_body, spec.model)
    require_vllm(spec)


def require_vllm(spec: ModelSpec) -> str:
    """The path of the `vllm` command. Raises ConfigError if that or a GPU is missing."""
    command = shutil.which("vllm") or shutil.which("vllm", path=Path(sys.executable).parent)
    problems = [] if _has_gpu() else ["no GPU was found"]
    if command and not problems:
        return command
    fix = f"Use local:{spec.name}, which loads the same model or adapter in this process."
    if not command:
        problems.append("vLLM is not installed")
        fix += " On a machine with a GPU, install the 'vllm' extra."
    raise ConfigError(f"{spec.model} cannot be served: {' and '.join(problems)}. {fix}")


def _user_flags(spec: ModelSpec) -> list[str]:
    return [word.partition("=")[0].replace("_", "-") for word in spec.vllm_args]


def _physical_gpu(gpu: str) -> str:
    """The id of a GPU. A number counts among the visible ones, so that a cluster scheduler's grant holds."""
    if _VISIBLE not in os.environ or not gpu.isdecimal():
        return gpu
    visible = os.environ[_VISIBLE].replace(",", " ").split()
    if int(gpu) >= len(visible):
        raise ConfigError(f"There is no GPU {gpu}: 'gpus' counts from 0 among the {len(visible)} in {_VISIBLE}.")
    return visible[int(gpu)]


def _has_gpu() -> bool:
    try:
        listed = subprocess.run(["nvidia-smi", "-L"], capture_output=True, text=True, timeout=60).stdout
    except (OSError, subprocess.TimeoutExpired):
        listed = ""
    # The second is AMD's driver.
    return listed.startswith("GPU ") or Path("/dev/kfd").exists()


def _base_and_adapter(spec: ModelSpec) -> tuple[str, LoraAdapter | None]:
    folder = local_folder(spec)
    adapter = adapter_in(folder and folder.resolve())
    if adapter and adapter.rank > _RANKS[-1]:
        raise ConfigError(f"{spec.model} has rank {adapter.rank}, and vLLM takes {_RANKS[-1]}. Use local:{spec.name}.")
    source = str(folder.resolve()) if folder else spec.name
    base = adapter.base if adapter else source
    if base.startswith("-"):
        raise ConfigError(f"{spec.model}: '{base}' is no hub id and no folder.")
    return base, adapter


def _served_name(adapter: LoraAdapter) -> str:
    """An adapter's name, with a hash: a client knows it by name alone, so new weights must not answer to an old one."""
    return re.sub(r"[^\w.]+", "-", f"{adapter.folder.name}-{folder_fingerprint(adapter.folder)[:8]}").lstrip("-")


def _lora_module(name: str, adapter: LoraAdapter) -> str:
    """An argument of --lora-modules: NAME=PATH, or JSON for a path that this short form cannot hold."""
    path = str(adapter.folder)
    return json.dumps({"name": name, "path": path}) if {",", "="} & set(path) else f"{name}={path}"


def _agreed_settings(base: str, specs: Sequence[ModelSpec]) -> ModelSpec:
    agreed = {}
    for key in VLLM_SETTINGS:
        values = {value for spec in specs if (value := getattr(spec, key))}
        if len(values) > 1:
            raise ConfigError(f"The models on {base} share one server, but differ in '{key}'. Set it on one of them.")
        if values:
            agreed[key] = values.pop()
    settings = specs[0].model_copy(update=agreed)
    for flag in _user_flags(settings):
        # vLLM also takes a flag by its first letters.
        if len(flag) > 3 and any(reserved.startswith(flag) for reserved in _RESERVED):
            raise ConfigError(f"vLLM's {flag} cannot be set here: the server stays on loopback, as Folkways names it.")
    gpus, copies = len(settings.gpus), settings.data_parallel or 1
    if len(set(map(_physical_gpu, settings.gpus))) < gpus:
        raise ConfigError(f"{base} is given one GPU twice. Name each once.")
    if gpus and (settings.tensor_parallel or gpus // copies) * copies != gpus:
        raise ConfigError(f"{base} is given {gpus} GPUs, which must equal the tensor times the data parallelism.")
    return settings
