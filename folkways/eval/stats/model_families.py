"""Model families, going by names. A judge tends to favour the writing of its own family (self-preference bias)."""

import re

_FAMILIES = {
    "GPT": r"(chat)?gpt(?!-?(j|neo))|^o\d(?![a-z\d])",
    "Claude": r"claude",
    "Gemini and Gemma": r"gemini|gemma",
    "DeepSeek": r"deepseek(?!.*distill)",
    "Qwen": r"qwen|qwq",
    "Llama": r"(?<![a-z])(code|tiny)?llama",
    "Mistral": r"m[ia](x|s|nis|gis)tral|codestral|devstral|pixtral",
    "Phi": r"(?<![a-z])phi-?\d",
    "SmolLM": r"smollm",
    "Grok": r"grok",
    "Command and Aya": r"(?<![a-z])(command-[ra]|aya-)",
    "GLM": r"glm-?\d",
    "Kimi": r"kimi|moonshot",
}


def shared_family(first: str, second: str) -> str | None:
    """What two models share, as "the same model" or "the GPT family". A name may begin with its provider."""
    names = [re.sub(r"^(?!python:)[a-z]+:", "", name).casefold() for name in (first, second)]
    if names[0] == names[1]:
        return "the same model"
    # A module's name says nothing of the model that it calls.
    families = {None if name.startswith("python:") else _family(name.rpartition("/")[2]) for name in names}
    return f"the {family} family" if len(families) == 1 and (family := families.pop()) else None


def _family(name: str) -> str | None:
    known = next((family for family, pattern in _FAMILIES.items() if re.search(pattern, name)), None)
    # Such as acme-7b and acme-2-70b.
    stem = re.match(r"([a-z]{3,})[-_ ]?v?\d", name)
    return known or (stem[1] if stem else None)
