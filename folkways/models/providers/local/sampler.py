"""Choosing one call's next token, within its grammar if it has one."""

from collections.abc import Callable

import numpy as np
import torch
from llguidance import LLMatcher
from torch import Tensor


class Sampler:
    def __init__(
        self,
        stops: frozenset[int],
        temperature: float,
        top_p: float,
        seed: int,
        matcher: LLMatcher | None,
        ends_reasoning: Callable[[list[int]], bool] | None = None,
    ) -> None:
        """With `ends_reasoning`, the grammar starts once that is true of the tokens so far."""
        self._ends_reasoning, self._reasoning = ends_reasoning if matcher else None, list[int]()
        self.stops = stops
        self._temperature, self._top_p, self._matcher = temperature, top_p, matcher
        # A generator for each call, so that its draws do not depend on what else is in the batch.
        self._generator = torch.Generator().manual_seed(seed)

    @property
    def complete(self) -> bool:
        return self._matcher is not None and self._matcher.is_stopped()

    def pick(self, logits: Tensor) -> tuple[int, float]:
        """The token, and its log-probability under the model itself: before the grammar and the temperature."""
        allowed, matcher = logits, None if self._ends_reasoning else self._matcher
        if matcher:
            bits = np.unpackbits(np.frombuffer(matcher.compute_bitmask(), dtype=np.uint8), bitorder="little")
            allowed = logits.masked_fill(torch.from_numpy(bits[: len(logits)] == 0), -torch.inf)
        token = self._draw(allowed) if self._temperature else int(allowed.argmax())
        if matcher and not matcher.consume_token(token):
            raise RuntimeError(f"the schema cannot be followed: {matcher.get_error()}")
        if self._ends_reasoning:
            self._reasoning.append(token)
            if self._ends_reasoning(self._reasoning):
                self._ends_reasoning = None
        return token, float(logits[token] - logits.logsumexp(0))

    def _draw(self, logits: Tensor) -> int:
        weights = torch.softmax(logits / self._temperature, dim=0)
        if self._top_p < 1:
            ranked, order = weights.sort(descending=True)
            weights[order[ranked.cumsum(0) - ranked >= self._top_p]] = 0
        return int(torch.multinomial(weights, 1, generator=self._generator))
