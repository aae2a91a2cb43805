"""Loads a model and its tokenizer, once for all of its roles."""

import functools
import json
from pathlib import Path
from typing import Any

import llguidance.hf
import torch
import transformers
from llguidance import LLTokenizer
from transformers.utils.peft_utils import find_adapter_config_file

from folkways.models.providers.local.chat_template import ChatTemplate
from folkways.models.providers.local.decoders import choose_decoder
from folkways.models.providers.local.engine import BatchingEngine
from folkways.models.providers.local.fast_linear import speed_up
from folkways.models.providers.local.loading import device_for, loading


class LoadedModel:
    """A model's weights, tokenizer and engine, loaded from a hub id or a folder, which may hold an adapter.

    Attributes:
        defaults: The model's own generation config.
        context: The most tokens that it can hold, if its config says.
        stops: The tokens that end a reply.
    """

    def __init__(self, source: str, device: str | None) -> None:
        target = device_for(device)
        with loading(source):
            adapter = find_adapter_config_file(source)
            base = json.loads(Path(adapter).read_bytes())["base_model_name_or_path"] if adapter else source
            self.template = ChatTemplate(base)
            # Half precision is slow on most CPUs.
            dtype = torch.float32 if target.type == "cpu" else "auto"
            model: Any = transformers.AutoModelForCausalLM.from_pretrained(base, dtype=dtype)
            if adapter:
                model = _adapted(model, source)
            model.to(target).eval()
        self.has_adapter, self.tokenizer = bool(adapter), self.template.tokenizer
        config, self.defaults = model.config.get_text_config(), model.generation_config
        self.context: int | None = getattr(config, "max_position_embeddings", None)
        self._vocabulary: int = max(config.vocab_size, len(self.tokenizer))
        ends = self.defaults.eos_token_id
        self.stops = frozenset({self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None})
        speed_up(model)
        self.engine = BatchingEngine(choose_decoder(model, source))

    @functools.cached_property
    def grammar_tokenizer(self) -> LLTokenizer:
        return llguidance.hf.from_tokenizer(self.tokenizer, n_vocab=self._vocabulary, eos_token=sorted(self.stops))


def _adapted(model: Any, source: str) -> Any:
    from peft import PeftModel

    adapted = PeftModel.from_pretrained(model, source, torch_device="cpu")
    # Merging is quicker to run, but half precision would round a small update away.
    return adapted.merge_and_unload() if model.dtype == torch.float32 else adapted.get_base_model()
