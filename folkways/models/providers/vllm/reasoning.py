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
    parser: str | None = None
    # Whether its prompt ends inside a block of reasoning, unless thinking is off.
    opens: bool = False
    # The model's chat template with a switch added, if it needs one.
    template: str | None = None
    # It thinks only when asked. Parsers assume otherwise, and must be told.
    off_by_default: bool = False

    @property
    def flags(self) -> dict[str, str]:
        off = json.dumps({"enable_thinking": False}) if self.off_by_default else None
        flags = {
            "--reasoning-parser": self.parser,
            "--chat-template": self.template,
            "--default-chat-template-kwargs": off,
        }
        return {flag: value for flag, value in flags.items() if value}


def reasoning_of(base: str, stops_thinking: bool) -> ReasoningSetup:
    """`stops_thinking` says that some requests will switch thinking off."""
    name, template = "/".join(Path(base).parts[-2:]).lower(), _template(base)
    named = next((parser for pattern, parser in _BY_NAME.items() if re.search(pattern, name)), None)
    if marked := next((parser for markup, parser in _BY_MARKUP.items() if markup in template), None):
        return ReasoningSetup(marked)
    if not (prompts := _prompts(template)):
        return ReasoningSetup(named or ("qwen3" if re.search(_HYBRID, name) else None))
    unset, on, off = prompts
    has_switch, block, opens = on != off and "<think>" in template, open_block(off), bool(open_block(unset))
    if has_switch or (block and block.opener == "<think>"):
        parser: str | None = _think_parser(base, has_switch)
    elif stops_thinking and "</think>" in template:
        parser = named
    else:
        return ReasoningSetup(named, opens)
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
    found = _read(base, "chat_template.jinja") or _json(base, "tokenizer_config.json").get("chat_template")
    if isinstance(found, list):
        found = next((own["template"] for own in found if own["name"] == "default"), None)
    return str(found or "")


def _prompts(template: str) -> list[str]:
    """For one message, with thinking unset, on and off. transformers may be in vLLM's environment alone."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.globals |= {"strftime_now": str, "bos_token": "", "eos_token": "", "add_generation_prompt": True}
    messages = [{"role": "user", "content": "Hi"}]
    # A template is a program, and can raise anything.
    with contextlib.suppress(Exception):
        compiled = environment.from_string(re.sub(r"\{%-?\s*(end)?generation\s*-?%\}", "", template))
        prompts = [compiled.render(messages=messages, **thinking_switch(own)) for own in (None, True, False)]
        return prompts if all(prompts) else []
    return []


def _json(base: str, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(_read(base, name)))
    except (TypeError, ValueError):
        return {}


def _read(base: str, name: str) -> str:
    """A file of the model, or nothing. From the hub, it goes into the cache that vLLM reads."""
    try:
        if Path(base).is_dir():
            return Path(base, name).read_text(encoding="utf-8")
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(base, name)).read_text(encoding="utf-8")
    # The hub's client has errors of many kinds. If the model cannot be had, vLLM says so.
    except Exception:
        return ""
