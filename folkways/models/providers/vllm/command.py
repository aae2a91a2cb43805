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
from folkways.models.fingerprints import of_folder
from folkways.models.lora_adapters import LoraAdapter, adapter_in
from folkways.models.providers.vllm.reasoning import ReasoningSetup, reasoning_of
from folkways.models.spec import SERVING, ModelSpec, local_folder

HOST = "127.0.0.1"
_VISIBLE = "CUDA_VISIBLE_DEVICES"
_RANKS = (1, 8, 16, 32, 64, 128, 256, 320, 512)
_OURS = ("--host", "--port", "--uds", "--served-model-name", "--lora-modules", "--api-key", "--config")


@dataclass(frozen=True)
class ServerCommand:
    base: str
    # By the name that each is served under.
    adapters: dict[str, LoraAdapter]
    # It holds the settings that the specs on this base agree on.
    placing: ModelSpec
    # Whether any of those specs switches thinking off.
    stops_thinking: bool = False

    @functools.cached_property
    def reasoning(self) -> ReasoningSetup:
        return reasoning_of(self.base, self.stops_thinking)

    def name_of(self, spec: ModelSpec) -> str | None:
        """What to ask this server for, if it serves that spec."""
        base, adapter = _parts(spec)
        return None if base != self.base else _name(adapter) if adapter else base

    def arguments(self, port: int) -> list[str]:
        placing = self.placing
        copies = placing.data_parallel or 1
        parallel = {
            "--tensor-parallel-size": placing.tensor_parallel or len(placing.gpus) // copies,
            "--data-parallel-size": copies,
        }
        # Otherwise a model's own generation config would fill in whatever sampling we leave unset.
        words = ["serve", self.base, "--host", HOST, "--port", str(port), "--generation-config", "vllm"]
        words += [str(word) for flag, size in parallel.items() if size > 1 for word in (flag, size)]
        if self.adapters:
            rank = min(r for r in _RANKS if r >= max(adapter.rank for adapter in self.adapters.values()))
            words += ["--enable-lora", "--lora-modules", *itertools.starmap(_module, self.adapters.items())]
            words += ["--max-lora-rank", str(rank), "--max-loras", str(len(self.adapters))]
        given = {word.partition("=")[0].replace("_", "-") for word in placing.vllm_args}
        words += [word for flag, value in self.reasoning.flags.items() if flag not in given for word in (flag, value)]
        return [*words, *placing.vllm_args]

    @property
    def environment(self) -> dict[str, str]:
        own = {name: value for name, value in os.environ.items() if name != "VLLM_API_KEY"}
        gpus = {_VISIBLE: ",".join(map(_granted, self.placing.gpus))} if self.placing.gpus else {}
        return {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": HOST, "PYTHONUNBUFFERED": "1"} | own | gpus


def server_commands(specs: Sequence[ModelSpec]) -> list[ServerCommand]:
    bases: dict[str, list[ModelSpec]] = {}
    for spec in specs:
        bases.setdefault(_parts(spec)[0], []).append(spec)
    found = [
        ServerCommand(
            base,
            {_name(adapter): adapter for _, adapter in map(_parts, own) if adapter},
            _placing(base, own),
            any(spec.thinking is False for spec in own),
        )
        for base, own in bases.items()
    ]
    for first, second in itertools.combinations(found, 2):
        ours, theirs = set(first.placing.gpus), set(second.placing.gpus)
        rationed = all("memory-utilization" in " ".join(x.placing.vllm_args).replace("_", "-") for x in (first, second))
        if not rationed and not (ours and theirs and ours.isdisjoint(theirs)):
            raise ConfigError(
                f"{first.base} and {second.base} each need a server, and each would take most of the same GPU. In a "
                "config file, give them different 'gpus', or a share each: vllm_args: [--gpu-memory-utilization=0.4]"
            )
    return found


def require_vllm(spec: ModelSpec) -> str:
    """The path of the `vllm` command."""
    command = shutil.which("vllm") or shutil.which("vllm", path=Path(sys.executable).parent)
    lacking = [
        what for what, there in (("no GPU was found", _has_gpu()), ("vLLM is not installed", command)) if not there
    ]
    if lacking or not command:
        install = " On a machine with a GPU, install the 'vllm' extra." if not command else ""
        raise ConfigError(
            f"{spec.model} cannot be served: {' and '.join(lacking)}. "
            f"Use local:{spec.name}, which loads the same model or adapter in this process.{install}"
        )
    return command


def _granted(gpu: str) -> str:
    """A number counts among the visible GPUs, so that a scheduler's grant holds."""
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


def _parts(spec: ModelSpec) -> tuple[str, LoraAdapter | None]:
    folder = local_folder(spec)
    adapter = adapter_in(folder and folder.resolve())
    if adapter and adapter.rank > _RANKS[-1]:
        raise ConfigError(f"{spec.model} has rank {adapter.rank}, and vLLM takes {_RANKS[-1]}. Use local:{spec.name}.")
    base = adapter.base if adapter else str(folder.resolve()) if folder else spec.name
    if base.startswith("-"):
        raise ConfigError(f"{spec.model}: '{base}' is no hub id and no folder.")
    return base, adapter


def _name(adapter: LoraAdapter) -> str:
    """A client knows a served model by its name alone, so new weights must not answer to an old one."""
    return re.sub(r"[^\w.]+", "-", f"{adapter.folder.name}-{of_folder(adapter.folder)[:8]}").lstrip("-")


def _module(name: str, adapter: LoraAdapter) -> str:
    """vLLM's short form cannot hold these two characters."""
    path = str(adapter.folder)
    return json.dumps({"name": name, "path": path}) if {",", "="} & set(path) else f"{name}={path}"


def _placing(base: str, specs: Sequence[ModelSpec]) -> ModelSpec:
    agreed = {}
    for key in SERVING:
        values = {value for spec in specs if (value := getattr(spec, key))}
        if len(values) > 1:
            raise ConfigError(f"The models on {base} share one server, but differ in '{key}'. Set it on one of them.")
        if values:
            agreed[key] = values.pop()
    placing = specs[0].model_copy(update=agreed)
    for flag in (word.partition("=")[0].replace("_", "-") for word in placing.vllm_args):
        # vLLM also takes a flag by its first letters.
        if len(flag) > 3 and any(own.startswith(flag) for own in _OURS):
            raise ConfigError(f"vLLM's {flag} cannot be set here: the server stays on loopback, as Folkways names it.")
    gpus, copies = len(placing.gpus), placing.data_parallel or 1
    if len(set(map(_granted, placing.gpus))) < gpus:
        raise ConfigError(f"{base} is given one GPU twice. Name each once.")
    if gpus and (placing.tensor_parallel or gpus // copies) * copies != gpus:
        raise ConfigError(f"{base} is given {gpus} GPUs, which must equal the tensor times the data parallelism.")
    return placing
