"""Two ways to take a step: packed, and plain for the architectures that packing does not fit."""

import logging
from collections import deque
from collections.abc import Sequence
from typing import Any, Protocol

import torch
from torch import Tensor

from folkways.models.providers.local import packed_attention
from folkways.models.providers.local.packed_attention import KVCache, PackedSegment

log = logging.getLogger("folkways")

_KEPT_BYTES = 2 << 30
_KEPT_SEQUENCES = 64


class Decoder(Protocol):
    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        """A memory that holds as much of `prompt` as can be reused."""

    def step(self, spans: list[PackedSegment]) -> Tensor:
        """Read each span's tokens, and give the logits that follow each."""

    def retire(self, memory: KVCache) -> None: ...


class PackedDecoder:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._kept: deque[KVCache] = deque(maxlen=_KEPT_SEQUENCES)

    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        # The last token is always read anew, since its logits are needed.
        matches = [(_shared(prompt[:-1], memory.tokens), memory) for memory in (*running, *self._kept)]
        length, best = max(matches, key=lambda match: match[0], default=(0, KVCache()))
        return best.prefix(length) if length else KVCache()

    def step(self, spans: list[PackedSegment]) -> Tensor:
        device = self._model.device
        tokens = [token for span in spans for token in span.tokens]
        positions = [len(span.memory.tokens) + i for span in spans for i in range(len(span.tokens))]
        output = self._model(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([positions], device=device),
            logits_to_keep=torch.tensor([len(span.tokens) for span in spans], device=device).cumsum(0) - 1,
            use_cache=False,
            spans=spans,
        )
        for span in spans:
            span.memory.tokens += span.tokens
        logits: Tensor = output.logits[0]
        return logits

    def retire(self, memory: KVCache) -> None:
        self._kept.append(memory)
        while sum(kept.nbytes for kept in self._kept) > _KEPT_BYTES:
            self._kept.popleft()


class SequentialDecoder:
    """One sequence at a time, through the model's own cache."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._caches: dict[KVCache, dict[str, Any]] = {}

    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        return KVCache()

    def step(self, spans: list[PackedSegment]) -> Tensor:
        rows = []
        for span in spans:
            tokens = torch.tensor([span.tokens], device=self._model.device)
            output = self._model(input_ids=tokens, use_cache=True, **self._caches.get(span.memory, {}))
            # Architectures differ in what they call their cache, but each takes it back under the same name.
            self._caches[span.memory] = {name: value for name, value in output.items() if name != "logits"}
            span.memory.tokens += span.tokens
            rows.append(output.logits[0, -1])
        return torch.stack(rows)

    def retire(self, memory: KVCache) -> None:
        self._caches.pop(memory, None)


@torch.inference_mode()
def choose_decoder(model: Any, name: str) -> Decoder:
    """Packed only if it gives the logits of the model's own attention, with a neighbour and across steps."""
    original = model.config._attn_implementation
    kinds = set(getattr(model.config.get_text_config(), "layer_types", None) or ())
    if model.is_backend_compatible() and kinds <= {"full_attention", "sliding_attention"}:
        tokens = list(range(10, 22))
        expected = model(input_ids=torch.tensor([tokens], device=model.device)).logits[0, -1].float()
        model.set_attn_implementation(packed_attention.NAME)
        packed, memory = PackedDecoder(model), KVCache()
        try:
            packed.step([PackedSegment(KVCache(), tokens[::-1]), PackedSegment(memory, tokens[:-1])])
            error = (packed.step([PackedSegment(memory, tokens[-1:])])[0].float() - expected).norm() / expected.norm()
            if error < (1e-3 if model.dtype == torch.float32 else 5e-2):
                return packed
        except (AttributeError, IndexError, RuntimeError, TypeError, ValueError) as problem:
            log.debug("packed attention does not fit %s: %s", name, problem)
        model.set_attn_implementation(original)
    log.warning("%s has an architecture that local: cannot batch, so its calls take turns.", name)
    return SequentialDecoder(model)


def _shared(first: list[int], second: list[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))
