"""The one training loop: seeded, resumable, on a CPU or GPU, in one process or many."""

import json
import sys
import time
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any, Protocol, TypeVar

import torch
from accelerate import Accelerator
from accelerate.state import is_initialized
from accelerate.utils import DistributedDataParallelKwargs, send_to_device
from torch import Tensor, nn
from tqdm import tqdm

from ..errors import ScriptioError
from .checkpoint import Checkpoint, CycleEnds
from .muon import Muon
from .recipe import Schedule

DEVICES = ("auto", "cpu", "cuda", "mps")
_CURVE_POINTS = 8  # A run with a time budget is also evaluated this often, at even intervals.
Model_contra = TypeVar("Model_contra", bound=nn.Module, contravariant=True)


class Task(Protocol[Model_contra]):
    """What the loop needs to know about a model and its data."""

    def batch(self, index: int) -> dict[str, Tensor]:
        """The run's index-th batch. It depends on the index alone, which makes resuming and sharding exact."""

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        """Call `model(...)` once: with several processes it is a wrapper, without the model's own attributes."""

    def evaluate(self, model: Model_contra) -> dict[str, float]:
        """Figures on validation data. The model is unwrapped and in eval mode."""


def new_accelerator(device: str = "auto") -> Accelerator:
    """Of the accelerators, only CUDA is taken unasked, since no other has been tried. The first call decides."""
    if device not in DEVICES:
        raise ScriptioError(f"unknown device {device!r}: choose from {', '.join(DEVICES)}")
    if device in ("cuda", "mps") and not getattr(torch, device).is_available():
        raise ScriptioError(f"device {device!r} is not available")
    # Unless it is told that they are meant to use the CPU, each launched process would train on its own.
    on_cpu = device == "cpu" or (device == "auto" and not torch.cuda.is_available() and not is_initialized())
    # The buffers are fixed tables, of types that the backends can't all send.
    sharing = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    return Accelerator(cpu=on_cpu, kwargs_handlers=[sharing])


def has_fast_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    features = torch.cpu.get_capabilities()
    return device.type == "cpu" and bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def training_clock(device: torch.device) -> Callable[[], float]:
    """On a CPU it stands still while other programs have the core, so equal budgets buy equal work."""
    return time.thread_time if device.type == "cpu" else time.monotonic


def _optimizers(model: nn.Module, schedule: Schedule, in_bf16: bool) -> list[torch.optim.Optimizer]:
    if schedule.optimizer == "sgd":
        return [torch.optim.SGD(model.parameters(), lr=schedule.learning_rate, weight_decay=schedule.weight_decay)]
    tables = [module.weight for module in model.modules() if isinstance(module, nn.Embedding)]
    others = [p for p in model.parameters() if p.requires_grad and all(p is not table for table in tables)]
    matrices = [p for p in others if p.ndim == 2 and min(p.shape) >= 32]
    small = [p for p in others if all(p is not matrix for matrix in matrices)]
    rate, decay = schedule.learning_rate, schedule.weight_decay
    groups: list[dict[str, Any]] = [
        {"params": tables, "lr": schedule.embedding_learning_rate or rate},
        {"params": small, "weight_decay": 0.0},
    ]
    muon: list[torch.optim.Optimizer] = []
    if schedule.optimizer == "muon" and matrices:
        muon = [Muon(matrices, rate, decay, torch.bfloat16 if in_bf16 else torch.float32)]
    else:
        groups.append({"params": matrices})
    betas = (0.9, schedule.adam_beta2)
    return [torch.optim.AdamW(groups, lr=rate, betas=betas, weight_decay=decay, fused=True), *muon]


def train(model: Model_contra, task: Task[Model_contra], schedule: Schedule, folder: Path) -> bool:
    """Train the model in place, going on from the checkpoint in `folder` if there is one.

    Validation figures are appended to `folder/log.jsonl`. Returns whether this is the main process,
    the one that should save the result.
    """
    accelerator = new_accelerator()
    device, is_main = accelerator.device, accelerator.is_main_process
    model.to(device)
    in_bf16 = has_fast_bf16(device)
    optimizers = _optimizers(model, schedule, in_bf16)
    groups = [(group, group["lr"]) for optimizer in optimizers for group in optimizer.param_groups]
    average = deepcopy(model) if schedule.average_decay else model
    checkpoint = Checkpoint(folder, {"model": model} | ({} if average is model else {"average": average}), optimizers)
    step, seconds = checkpoint.restore()
    cycle_ends = CycleEnds(folder, schedule.cycles)
    wrapped = accelerator.prepare(model)

    losses: list[float] = []
    clock = training_clock(device)
    total = None if schedule.minutes else schedule.steps
    progress = tqdm(desc="training", total=total, initial=step, disable=None if is_main else True)
    while not schedule.is_over(step, seconds):
        if is_main and step in schedule.restarts:
            cycle_ends.keep(average, step)
        started, point = clock(), int(_CURVE_POINTS * schedule.share_spent(seconds))
        index = step * accelerator.num_processes + accelerator.process_index
        # So dropout is the same whether the run was resumed or not.
        torch.manual_seed(schedule.seed * 1_000_003 + index)
        wrapped.train()
        with torch.autocast(device.type, torch.bfloat16, enabled=in_bf16):
            loss = task.loss(wrapped, send_to_device(task.batch(index), device))
        accelerator.backward(loss)
        if schedule.max_gradient_norm:
            accelerator.clip_grad_norm_(model.parameters(), schedule.max_gradient_norm)
        for group, peak_rate in groups:
            group["lr"] = peak_rate * schedule.rate_factor(step, seconds)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad()
        if average is not model:
            _update_average(average, model, min(schedule.average_decay, step / (step + 9)))
        losses.append(loss.item())
        progress.set_postfix(loss=f"{losses[-1]:.4f}", refresh=False)
        progress.update()

        step += 1
        # Every process must read the same time, or one would stop while the others wait for it.
        seconds += accelerator.reduce(torch.tensor(clock() - started, device=device), "mean").item()
        is_due = step % schedule.evaluate_every == 0 or int(_CURVE_POINTS * schedule.share_spent(seconds)) > point
        if is_main and (is_due or schedule.is_over(step, seconds)):
            with torch.no_grad():
                figures = task.evaluate(average.eval())
            run = {"step": step, "seconds": round(seconds), "processes": accelerator.num_processes}
            log_figures(folder, run | {"loss": round(sum(losses) / len(losses), 5)} | figures)
            losses.clear()
        if is_main and (step % schedule.save_every == 0 or not losses):
            checkpoint.save(step, seconds)

    progress.close()
    accelerator.wait_for_everyone()
    model.load_state_dict(average.state_dict())
    if schedule.averages_cycles:
        cycle_ends.average_into(model)
    model.eval()
    return bool(is_main)


@torch.no_grad()
def _update_average(average: nn.Module, model: nn.Module, decay: float) -> None:
    for kept, current in zip(average.parameters(), model.parameters(), strict=True):
        kept.lerp_(current, 1 - decay)


def log_figures(folder: Path, record: dict[str, float]) -> None:
    line = json.dumps(record)
    tqdm.write(line, file=sys.stderr)
    with (folder / "log.jsonl").open("a", encoding="utf-8") as log:
        print(line, file=log)
