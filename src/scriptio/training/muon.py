"""The Muon optimizer, in a precision of the caller's choice.

`torch.optim.Muon` always works in bf16, which a processor without it emulates at several seconds a step.
"""

from collections.abc import Iterable
from math import sqrt

import torch
from torch import Tensor

_MOMENTUM = 0.95
_POLYNOMIAL = (3.4445, -4.775, 2.0315)  # Keller Jordan's odd quintic, which pushes every singular value towards 1
_ROUNDS = 5
_ADAMW_UPDATE_SIZE = 0.2  # Scaling to this root mean square lets the two optimizers share a learning rate.


def orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with all its singular values near 1."""
    if matrix.shape[0] > matrix.shape[1]:  # The products below are smaller this way round.
        return orthogonalised(matrix.T).T.contiguous()
    linear, cubic, quintic = _POLYNOMIAL
    matrix = matrix.contiguous() / matrix.norm().clamp(min=1e-7)
    for _ in range(_ROUNDS):
        square = matrix @ matrix.T
        factor = torch.addmm(square, square, square, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, factor, matrix, beta=linear)
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], rate: float, weight_decay: float, precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": weight_decay})
        self.precision = precision

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in (matrix for matrix in group["params"] if matrix.grad is not None):
                momentum = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM).to(self.precision))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"] * _ADAMW_UPDATE_SIZE * sqrt(max(matrix.shape)))
