import json
from itertools import count

import pytest
import torch
from safetensors.torch import load_file, save_file

from scriptio.training import loop
from scriptio.training.recipe import Schedule


class Doubling:
    def __init__(self, interrupted_at=None):
        self.interrupted_at = interrupted_at

    def batch(self, index):
        if index == self.interrupted_at:
            raise KeyboardInterrupt
        return {"x": torch.ones(1, 1)}

    def loss(self, model, batch):
        return (model(batch["x"]).float() - 2).pow(2).mean()

    def evaluate(self, model):
        return {}


@pytest.fixture(autouse=True)
def a_second_for_each_step(monkeypatch):
    monkeypatch.setattr(loop, "training_clock", lambda device: count().__next__)


def log(folder):
    return [json.loads(line) for line in (folder / "log.jsonl").read_text().splitlines()]


def test_a_resumed_run_gets_only_the_rest_of_its_budget(tmp_path):
    schedule = Schedule(10**9, minutes=80 / 60, warmup_steps=1)
    with pytest.raises(KeyboardInterrupt):
        loop.train(torch.nn.Linear(1, 1), Doubling(interrupted_at=35), schedule, tmp_path)
    loop.train(torch.nn.Linear(1, 1), Doubling(), schedule, tmp_path)
    assert [(point["step"], point["seconds"]) for point in log(tmp_path)] == [(n, n) for n in range(10, 81, 10)]


def test_the_rate_falls_to_nothing_as_the_time_runs_out():
    schedule = Schedule(10**9, minutes=1, warmup_steps=1, decay_share=0.5)
    assert [schedule.rate_factor(5, seconds) for seconds in (10, 30, 45, 60)] == [1, 1, 0.5, 0]


def test_a_checkpoint_without_its_seconds_goes_on(tmp_path):
    loop.train(torch.nn.Linear(1, 1), Doubling(), Schedule(3), tmp_path)
    path = tmp_path / "checkpoint.safetensors"
    save_file({name: tensor.clone() for name, tensor in load_file(path).items() if name != "seconds"}, path)
    loop.train(torch.nn.Linear(1, 1), Doubling(), Schedule(5), tmp_path)
    assert (log(tmp_path)[-1]["step"], log(tmp_path)[-1]["seconds"]) == (5, 2)
