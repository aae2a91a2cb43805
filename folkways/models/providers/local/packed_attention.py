"""Attention for a batch packed into one row, with each sequence's keys and values kept apart.

transformers' own cache pads every row to the longest and copies it all at each step. Here the linear layers see
the whole batch at once, while attention runs for each sequence over a buffer that it alone owns. So sequences join
and leave at any step, and a shared prefix is one copy.
"""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

NAME = "folkways_packed"
_HEADROOM = 128


class KVCache:
    """The keys and values, by layer, of the tokens that one sequence has read."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.layers: dict[int, tuple[Tensor, Tensor]] = {}

    @property
    def nbytes(self) -> int:
        return sum(keys.nbytes + values.nbytes for keys, values in self.layers.values())

    def prefix(self, length: int) -> "KVCache":
        """The first tokens, as views with no spare room: a write moves them to a new buffer, and leaves this whole."""
        other = KVCache()
        other.tokens = self.tokens[:length]
        other.layers = {layer: (k[:, :, :length], v[:, :, :length]) for layer, (k, v) in self.layers.items()}
        return other

    def extend(self, layer: int, keys: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        """Add new tokens' keys and values to a layer, and give all that the layer then holds."""
        start = len(self.tokens)
        end = start + keys.shape[2]
        held = self.layers.get(layer, (keys[:, :, :0], values[:, :, :0]))
        if held[0].shape[2] < end:
            held = self.layers[layer] = (_grown(held[0], start, end), _grown(held[1], start, end))
        held[0][:, :, start:end], held[1][:, :, start:end] = keys, values
        return held[0][:, :, :end], held[1][:, :, :end]


@dataclass(frozen=True)
class PackedSegment:
    """The new tokens of one sequence within the packed row."""

    cache: KVCache
    tokens: list[int]


def _grown(buffer: Tensor, used: int, needed: int) -> Tensor:
    grown = buffer.new_empty(1, buffer.shape[1], needed + _HEADROOM, buffer.shape[3])
    grown[:, :, :used] = buffer[:, :, :used]
    return grown


def _attend(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    segments: list[PackedSegment],
    scaling: float | None = None,
    sliding_window: int | None = None,
    **others: Any,
) -> tuple[Tensor, None]:
    if others.get("softcap") is not None or others.get("s_aux") is not None:
        raise ValueError("packed attention has no soft cap and no attention sinks")
    sizes = [len(segment.tokens) for segment in segments]
    outputs = []
    for segment, q, k, v in zip(segments, *(torch.split(part, sizes, 2) for part in (query, key, value)), strict=True):
        keys, values = segment.cache.extend(module.layer_idx, k, v)
        outputs.append(_one_sequence(q, keys, values, scaling, sliding_window))
    return torch.cat(outputs, dim=2).transpose(1, 2), None


def _one_sequence(query: Tensor, keys: Tensor, values: Tensor, scale: float | None, window: int | None) -> Tensor:
    _, heads, new, width = query.shape
    if new == 1:
        if window:
            keys, values = keys[:, :, -window:], values[:, :, -window:]
        # Heads that share keys pose as one head with several queries, so that the keys are read once.
        grouped = query.reshape(1, keys.shape[1], -1, width)
        return scaled_dot_product_attention(grouped, keys, values, scale=scale).reshape(1, heads, 1, -1)
    positions = torch.arange(keys.shape[2], device=query.device)
    distance = positions[-new:, None] - positions[None, :]
    visible = (distance >= 0) & (distance < window) if window else distance >= 0
    return scaled_dot_product_attention(query, keys, values, attn_mask=visible, scale=scale, enable_gqa=True)


AttentionInterface.register(NAME, _attend)
