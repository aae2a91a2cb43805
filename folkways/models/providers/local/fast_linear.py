"""A quicker linear layer for the few rows of a decoding step on a CPU."""

import torch
from torch import Tensor, nn

_FEW = 16


class _SmallBatchLinear(nn.Linear):
    """A linear layer that computes W @ x.T for 2 to 16 rows, where MKL takes up to twice as long over x @ W.T."""

    def forward(self, input: Tensor) -> Tensor:
        rows = input.reshape(-1, self.in_features)
        if not 1 < len(rows) <= _FEW:
            return super().forward(input)
        output = (self.weight @ rows.T).T.contiguous().view(*input.shape[:-1], -1)
        return output if self.bias is None else output + self.bias


def speed_up(model: nn.Module) -> None:
    """Swap a model's linear layers on the CPU for the quicker kind, in place."""
    if torch.backends.mkl.is_available():  # type: ignore[no-untyped-call]
        for module in model.modules():
            if type(module) is nn.Linear and module.weight.device.type == "cpu":
                module.__class__ = _SmallBatchLinear
