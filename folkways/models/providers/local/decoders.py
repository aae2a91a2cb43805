"""Two ways to take a decoding step: packed, and sequential for the architectures that packing does not fit."""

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
    """Runs a model forward over several sequences."""

    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        """A cache that holds as much of `prompt` as can be reused."""

    def step(self, segments: list[PackedSegment]) -> Tensor:
        """Read each segment's tokens, and give the logits that follow each."""

    def retire(self, cache: KVCache) -> None:
        """Take back the cache of a sequence that has ended."""


class PackedDecoder:
    """Steps all sequences in one packed row, and keeps recent caches so that their prefixes can be reused."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._kept: deque[KVCache] = deque(maxlen=_KEPT_SEQUENCES)

    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        # The last token is always read anew, since its logits are needed.
        matches = [(_shared_length(prompt[:-1], cache.tokens), cache) for cache in (*running, *self._kept)]
        length, best = max(matches, key=lambda match: match[0], default=(0, KVCache()))
        return best.prefix(length) if length else KVCache()

    def step(self, segments: list[PackedSegment]) -> Tensor:
        device = self._model.device
        tokens = [token for segment in segments for token in segment.tokens]
        positions = [len(segment.cache.tokens) + i for segment in segments for i in range(len(segment.tokens))]
        output = self._model(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([positions], device=device),
            logits_to_keep=torch.tensor([len(segment.tokens) for segment in segments], device=device).cumsum(0) - 1,
            use_cache=False,
            segments=segments,
        )
        for segment in segments:
            segment.cache.tokens += segment.tokens
        logits: Tensor = output.logits[0]
        return logits

    def retire(self, cache: KVCache) -> None:
        self._kept.append(cache)
        while sum(kept.nbytes for kept in self._kept) > _KEPT_BYTES:
            self._kept.popleft()


class SequentialDecoder:
    """Steps one sequence at a time, through the model's own cache."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._states: dict[KVCache, dict[str, Any]] = {}

    def start(self, prompt: list[int], running: Sequence[KVCache]) -> KVCache:
        return KVCache()

    def step(self, segments: list[PackedSegment]) -> Tensor:
        rows = []
        for segment in segments:
            tokens = torch.tensor([segment.tokens], device=self._model.device)
            output = self._model(input_ids=tokens, use_cache=True, **self._states.get(segment.cache, {}))
            # Architectures differ in what they call their cache, but each takes it back under the same name.
            self._states[segment.cache] = {name: value for name, value in output.items() if name != "logits"}
            segment.cache.tokens += segment.tokens
            rows.append(output.logits[0, -1])
        return torch.stack(rows)

    def retire(self, cache: KVCache) -> None:
        self._states.pop(cache, None)


@torch.inference_mode()
def choose_decoder(model: Any, name: str) -> Decoder:
    """The packed decoder if it gives the model's own logits, with a neighbour and across steps. Else the other."""
    original = model.config._attn_implementation
    kinds = set(getattr(model.config.get_text_config(), "layer_types", None) or ())
    if model.is_backend_compatible() and kinds <= {"full_attention", "sliding_attention"}:
        tokens = list(range(10, 22))
        expected = model(input_ids=torch.tensor([tokens], device=model.device)).logits[0, -1].float()
        model.set_attn_implementation(packed_attention.NAME)
        packed, cache = PackedDecoder(model), KVCache()
        try:
            packed.step([PackedSegment(KVCache(), tokens[::-1]), PackedSegment(cache, tokens[:-1])])
            error = (packed.step([PackedSegment(cache, tokens[-1:])])[0].float() - expected).norm() / expected.norm()
            if error < (1e-3 if model.dtype == torch.float32 else 5e-2):
                return packed
        except (AttributeError, IndexError, RuntimeError, TypeError, ValueError) as problem:
            log.debug("packed attention does not fit %s: %s", name, problem)
        model.set_attn_implementation(original)
    log.warning("%s has an architecture that local: cannot batch, so its calls take turns.", name)
    return SequentialDecoder(model)


def _shared_length(first: list[int], second: list[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))
