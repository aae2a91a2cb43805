"""Chooses a generation's next token, within its grammar if it has one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from llguidance import LLMatcher
from torch import Tensor


@dataclass
class Sampler:
    """Picks the tokens of one generation.

    Attributes:
        stops: The tokens that end it.
        matcher: The grammar that it must follow, if any.
        ends_reasoning: If given, the grammar starts only once this is true of the tokens so far.
    """

    stops: frozenset[int]
    temperature: float
    top_p: float
    seed: int
    matcher: LLMatcher | None
    ends_reasoning: Callable[[list[int]], bool] | None

    def __post_init__(self) -> None:
        self._reasoning: list[int] = []
        # A generator for each call, so that its draws do not depend on what else is in the batch.
        self._generator = torch.Generator().manual_seed(self.seed)

    @property
    def complete(self) -> bool:
        """Whether the grammar allows no further token."""
        return self.matcher is not None and self.matcher.is_stopped()

    def pick(self, logits: Tensor) -> tuple[int, float]:
        """The token, and its log-probability under the model itself: before the grammar and the temperature."""
        allowed = logits
        matcher = None if self.ends_reasoning else self.matcher
        if matcher:
            bits = np.unpackbits(np.frombuffer(matcher.compute_bitmask(), dtype=np.uint8), bitorder="little")
            allowed = logits.masked_fill(torch.from_numpy(bits[: len(logits)] == 0), -torch.inf)
        token = self._draw(allowed) if self.temperature else int(allowed.argmax())
        if matcher and not matcher.consume_token(token):
            raise RuntimeError(f"the schema cannot be followed: {matcher.get_error()}")
        if self.ends_reasoning:
            self._reasoning.append(token)
            if self.ends_reasoning(self._reasoning):
                self.ends_reasoning = None
        return token, float(logits[token] - logits.logsumexp(0))

    def _draw(self, logits: Tensor) -> int:
        weights = torch.softmax(logits / self.temperature, dim=0)
        if self.top_p < 1:
            ranked, order = weights.sort(descending=True)
            weights[order[ranked.cumsum(0) - ranked >= self.top_p]] = 0
        return int(torch.multinomial(weights, 1, generator=self._generator))
