"""Trains an n-gram translator, within a time budget or as the paper did."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from random import Random
from typing import Any

import torch
from torch import Tensor, nn

from ...training.loop import train
from ...training.recipe import Schedule
from ..runs import UNLIMITED_STEPS, Budget, SystemFolder
from .pairs import Pair, Splits
from .scores import line_scores
from .translator import NgramTranslator, padded
from .translator_loss import TranslatorLoss

_CURVE_LINES = 400
_BATCHES_SORTED_TOGETHER = 100


def _architecture(layers: int, heads: int, **others: Any) -> dict[str, Any]:
    sizes = {"layers": layers, "attention_heads": heads, "ffn_dim": 512}
    sides = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    return sides | {"d_model": 128, "dropout": 0.1} | others


# The paper's settings are those of the author's training script.
PAPER_MODEL, PAPER_BATCH_LINES = _architecture(layers=4, heads=8, tie_word_embeddings=False), 64
SHORT_MODEL, SHORT_BATCH_LINES = _architecture(layers=2, heads=4), 32
SHORT_SCHEDULE = Schedule(
    UNLIMITED_STEPS, 2e-3, 4e-3, weight_decay=0.05, decay_share=0.7, evaluate_every=UNLIMITED_STEPS, save_every=1000
)


def paper_schedule(n: int | None, steps_per_epoch: int) -> Schedule:
    epochs, warmup_steps = 200 if n == 5 else 100, 4000
    return Schedule(
        steps=epochs * steps_per_epoch,
        learning_rate=(PAPER_MODEL["d_model"] * warmup_steps) ** -0.5,
        optimizer="adamw",
        adam_beta2=0.98,
        max_gradient_norm=None,
        weight_decay=0.0,
        warmup_steps=warmup_steps,
        inverse_root_decay=True,
        evaluate_every=5 * steps_per_epoch,
        save_every=steps_per_epoch,
    )


class TranslationTask:
    def __init__(self, translator: NgramTranslator, splits: Splits, batch_lines: int, seed: int) -> None:
        self.translator, self.batch_lines, self.seed = translator, batch_lines, seed
        self.sources = translator.encode([pair.source for pair in splits["train"]], translator.source)
        self.targets = translator.encode([pair.target for pair in splits["train"]], translator.target)
        self.validation = sample(splits["validation"], _CURVE_LINES)
        self.batches_per_epoch = ceil(len(self.sources) / batch_lines)
        self._epoch = lru_cache(maxsize=1)(self._plan_epoch)

    def _plan_epoch(self, epoch: int) -> list[list[int]]:
        """Every line once, in batches of like length."""
        random, size = Random(f"{self.seed} {epoch}"), self.batch_lines
        order, pool = random.sample(range(len(self.sources)), len(self.sources)), size * _BATCHES_SORTED_TOGETHER
        for start in range(0, len(order), pool):
            order[start : start + pool] = sorted(order[start : start + pool], key=lambda i: len(self.targets[i]))
        batches = [order[start : start + size] for start in range(0, len(order), size)]
        return random.sample(batches, len(batches))

    def batch(self, index: int) -> dict[str, Tensor]:
        epoch, place = divmod(index, self.batches_per_epoch)
        lines = self._epoch(epoch)[place]
        return {
            "sources": padded([self.sources[i] for i in lines]),
            "targets": padded([self.targets[i] for i in lines]),
        }

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        return model(**batch)

    def evaluate(self, model: TranslatorLoss) -> dict[str, float]:
        sources, targets = zip(*self.validation, strict=True)
        return line_scores(replace(self.translator, model=model.model).translate(sources), targets)


def sample(pairs: list[Pair], most: int) -> list[Pair]:
    return Random(0).sample(pairs, min(most, len(pairs)))


def _initial_translator(pairs: list[Pair], n: int | None, budget: Budget, run: SystemFolder) -> NgramTranslator:
    """It is kept with the run, since WordPiece's trainer doesn't learn the same vocabulary twice."""
    kept = run.training / "initial"
    if not kept.is_dir():
        torch.manual_seed(budget.seed)
        sources, targets = zip(*pairs, strict=True)
        translator = NgramTranslator.untrained(sources, targets, n, **(PAPER_MODEL if budget.paper else SHORT_MODEL))
        translator.save_pretrained(kept.with_suffix(".partial"))
        kept.with_suffix(".partial").rename(kept)
    return NgramTranslator.from_pretrained(kept)


def train_translator(splits: Splits, n: int | None, budget: Budget, run: SystemFolder) -> tuple[NgramTranslator, float]:
    """The trained translator, and the share of an epoch that one of its steps took."""
    translator = _initial_translator(splits["train"], n, budget, run)
    task = TranslationTask(translator, splits, PAPER_BATCH_LINES if budget.paper else SHORT_BATCH_LINES, budget.seed)
    schedule = paper_schedule(n, task.batches_per_epoch) if budget.paper else SHORT_SCHEDULE
    schedule = replace(schedule, minutes=budget.minutes, seed=budget.seed)
    train(TranslatorLoss(translator.model), task, schedule, run.training)
    translator.save_pretrained(run.folder)
    return translator, 1 / task.batches_per_epoch
