import pytest
import torch

from scriptio.training.muon import Muon, orthogonalised


@pytest.mark.parametrize("shape", [(32, 96), (96, 32)])
def test_in_float32_it_takes_the_steps_of_torchs_own(shape):
    torch.manual_seed(0)
    start = torch.randn(shape)
    ours, theirs = (torch.nn.Parameter(start.clone()) for _ in range(2))
    optimizers = (
        Muon([ours], 0.01, 0.1, torch.float32),
        torch.optim.Muon([theirs], lr=0.01, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
    )
    for _ in range(3):
        ours.grad = torch.randn(shape)
        theirs.grad = ours.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    assert (ours - theirs).norm() < 0.03 * (theirs - start).norm()


def test_singular_values_come_out_near_one():
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalised(torch.randn(32, 64) * 100))
    assert values.min() > 0.6 and values.max() < 1.3
