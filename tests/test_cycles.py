"""A run whose learning rate falls to zero more than once."""

import pytest
import torch

from scriptio.training.loop import train
from scriptio.training.recipe import Schedule


class Rising:
    """The loss is minus the weight, so that each step of SGD adds just its learning rate."""

    def batch(self, index):
        return {"x": torch.ones(1, 1)}

    def loss(self, model, batch):
        return -model(batch["x"]).float().sum()

    def evaluate(self, model):
        return {}


def weight_after(folder, steps, restarts=(), averages=True):
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(model.weight)
    settings = {"optimizer": "sgd", "weight_decay": 0, "max_gradient_norm": None, "warmup_steps": 1, "decay_share": 0}
    train(model, Rising(), Schedule(steps, 1.0, restarts=restarts, averages_cycles=averages, **settings), folder)
    return model.weight.item()


def test_the_model_is_the_mean_of_the_cycles_ends_by_their_lengths(tmp_path):
    assert weight_after(tmp_path, 10, (2, 5)) == pytest.approx((2 * 2 + 3 * 5 + 5 * 10) / 10)
    assert weight_after(tmp_path, 10, (2, 5), averages=False) == 10


def test_a_run_that_goes_further_ends_like_one_that_was_planned_so(tmp_path):
    assert weight_after(tmp_path / "extended", 4) == 4
    assert weight_after(tmp_path / "extended", 10, (4,)) == weight_after(tmp_path / "planned", 10, (4,))
