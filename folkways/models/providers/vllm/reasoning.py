"""Chooses vLLM's reasoning parser for a model, from its chat template.

The name alone is not enough: a parser on a model that does not think takes every answer for reasoning.
"""

import contextlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

from folkways.models.markup import EMPTY_BLOCK, open_block
from folkways.models.messages import thinking_switch

# By what a template holds. vLLM picks the parser of gpt-oss itself.
# That of Granite 3.2 does not work with JSON schemas.
_BY_MARKUP = {"<|channel>": "gemma4", "<seed:think>": "seed_oss", "[THINK]": "mistral"}
# For templates with <think>, by the start of the config's model_type.
_BY_TYPE = {
    "qwen3": "qwen3",
    "glm": "glm45",
    "deepseek_v4": "deepseek_v4",
    "ernie4_5": "ernie45",
    "hunyuan_v1_moe": "hunyuan_a13b",
    "kimi_k2": "kimi_k2",
    "minimax_m2": "minimax_m2",
    "nemotron_h": "nemotron_v3",
    "olmo3": "olmo3",
}
# Models that always think, for when the template does not show it or cannot be read.
_BY_NAME = {r"deepseek-r1|\bqwq\b": "deepseek_r1", r"qwen3.*thinking": "qwen3"}
# Hybrids, for when the template cannot be read.
_HYBRID = r"\bqwen3-[\d.]+b(-a\d+b)?(-fp8|-awq|-gptq-int\d)?$"
# It reads as deepseek_r1 does, unless the request switches thinking off.
_SWITCHED = "holo2"


@dataclass(frozen=True)
class ReasoningSetup:
    """How vLLM is to read a model's reasoning.

    Attributes:
        opens: Whether its prompt ends inside a block of reasoning, unless thinking is off.
        template: The model's chat template with a switch added, if it needs one.
        off_by_default: Whether it thinks only when asked. Parsers assume otherwise, and must be told.
    """

    parser: str | None = None
    opens: bool = False
    template: str | None = None
    off_by_default: bool = False

    @property
    def flags(self) -> dict[str, str | None]:
        """vLLM's flags for it. One whose value is None is not passed."""
        off = json.dumps({"enable_thinking": False}) if self.off_by_default else None
        return {
            "--reasoning-parser": self.parser,
            "--chat-template": self.template,
            "--default-chat-template-kwargs": off,
        }


def reasoning_of(base: str, stops_thinking: bool) -> ReasoningSetup:
    """The setup for a hub id or folder. `stops_thinking` says that some requests will switch thinking off."""
    name = "/".join(Path(base).parts[-2:]).lower()
    template = _template(base)
    by_name = next((parser for pattern, parser in _BY_NAME.items() if re.search(pattern, name)), None)
    if by_markup := next((parser for markup, parser in _BY_MARKUP.items() if markup in template), None):
        return ReasoningSetup(by_markup)
    if not (prompts := _prompts(template)):
        return ReasoningSetup(by_name or ("qwen3" if re.search(_HYBRID, name) else None))
    unset, on, off = prompts
    has_switch = on != off and "<think>" in template
    block, opens = open_block(off), bool(open_block(unset))
    if has_switch or (block and block.opener == "<think>"):
        parser: str | None = _think_parser(base, has_switch)
    elif stops_thinking and "</think>" in template:
        parser = by_name
    else:
        return ReasoningSetup(by_name, opens)
    if stops_thinking and (block or not has_switch):
        # The others would take an answer with no closing tag for reasoning.
        parser = parser if parser in (None, "qwen3", "glm45", "olmo3") else _SWITCHED
        ending = json.dumps(block.ending if block else EMPTY_BLOCK)
        switch = "{%- if add_generation_prompt and enable_thinking is false %}{{ " + ending + " }}{%- endif %}"
        return ReasoningSetup(parser, opens, template.removesuffix("\n") + switch)
    return ReasoningSetup(parser, opens, off_by_default=has_switch and unset == off)


def _think_parser(base: str, switches: bool) -> str:
    kind = str(_json(base, "config.json").get("model_type"))
    if parser := next((parser for start, parser in _BY_TYPE.items() if kind.startswith(start)), None):
        return parser
    # The others need each tag to be one token, and end the server if it is not.
    if (tokenizer := _read(base, "tokenizer.json")) and '"</think>"' not in tokenizer:
        return "olmo3"
    return _SWITCHED if switches else "deepseek_r1"


def _template(base: str) -> str:
    template = _read(base, "chat_template.jinja") or _json(base, "tokenizer_config.json").get("chat_template")
    if isinstance(template, list):
        template = next((entry["template"] for entry in template if entry["name"] == "default"), None)
    return str(template or "")


def _prompts(template: str) -> list[str]:
    """The template rendered for one message, with thinking unset, on and off. Empty if it cannot be rendered.

    Jinja is used directly, since transformers may be in vLLM's environment alone.
    """
    extensions = ["jinja2.ext.loopcontrols"]
    environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=extensions)
    environment.globals |= {"strftime_now": str, "bos_token": "", "eos_token": "", "add_generation_prompt": True}
    messages = [{"role": "user", "content": "Hi"}]
    # A template is a program, and can raise anything.
    with contextlib.suppress(Exception):
        compiled = environment.from_string(re.sub(r"\{%-?\s*(end)?generation\s*-?%\}", "", template))
        prompts = [compiled.render(messages=messages, **thinking_switch(value)) for value in (None, True, False)]
        return prompts if all(prompts) else []
    return []


def _json(base: str, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(_read(base, name)))
    except (TypeError, ValueError):
        return {}


def _read(base: str, name: str) -> str:
    """The text of a file of the model, or "". From the hub, it goes into the cache that vLLM reads."""
    try:
        if Path(base).is_dir():
            return Path(base, name).read_text(encoding="utf-8")
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(base, name)).read_text(encoding="utf-8")
    # The hub's client has errors of many kinds. If the model cannot be had, vLLM says so.
    except Exception:
        return ""
