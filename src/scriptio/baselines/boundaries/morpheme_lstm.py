"""The paper's model: a Bi-LSTM over morphemes, each with its characters, part of speech and conjugation."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np
import torch
from huggingface_hub import PyTorchModelHubMixin
from torch import Tensor, nn
from torch.nn import functional

from ...hf.layers import BiLSTM, mirrored_steps
from ...hf.standard import IGNORED
from ...training.loop import train
from ...training.recipe import Schedule
from ..runs import Budget, SystemFolder
from .morphemes import FEATURES, PADDING_ID, UNKNOWN_ID, Vocabularies, Windows
from .scores import best_threshold, ranking_scores

EMBEDDING_SIZES = {"surface": 200, "pos": 10, "conjugation": 10, "form": 10}
SPELLING_SIZE = OUTPUT_SIZE = 100  # Each counts both directions together.
BOUNDARY_WEIGHT, EPOCHS, LEARNING_RATE = 100.0, 20, 0.1
# The paper gives neither of these.
CHARACTER_SIZE, BATCH_WORDS = 50, 600
_WORDS_AT_ONCE = 12_000


class MorphemeLSTM(nn.Module, PyTorchModelHubMixin):
    def __init__(self, vocabularies: dict) -> None:
        super().__init__()
        self.vocabularies = vocabularies
        self.embeddings = nn.ModuleList(self._table(name, EMBEDDING_SIZES[name]) for name in FEATURES)
        self.characters = self._table("characters", CHARACTER_SIZE)
        self.spelling = BiLSTM(CHARACTER_SIZE, SPELLING_SIZE // 2)
        width = sum(EMBEDDING_SIZES.values()) + SPELLING_SIZE
        self.context = nn.LSTM(width, OUTPUT_SIZE // 2, batch_first=True, bidirectional=True)
        self.output = nn.Linear(OUTPUT_SIZE, 2)

    def _table(self, name: str, size: int) -> nn.Embedding:
        return nn.Embedding(len(self.vocabularies[name]) + UNKNOWN_ID + 1, size, PADDING_ID, sparse=True)

    def forward(self, feature_ids: Tensor, spellings: Tensor, spelling_numbers: Tensor) -> Tensor:
        """(windows, words, 2): the logits of no boundary and of one after each word. Each spelling is given once."""
        mirrored = mirrored_steps(spellings.T != PADDING_ID)
        rightward, leftward = self.spelling(self.characters(spellings.T), mirrored).chunk(2, dim=-1)
        spelled = torch.cat([rightward[mirrored[0], torch.arange(len(spellings))], leftward[0]], dim=-1)
        features = [table(ids) for table, ids in zip(self.embeddings, feature_ids.unbind(-1), strict=True)]
        words = torch.cat([*features, functional.embedding(spelling_numbers, spelled.float())], dim=-1)
        return self.output(self.context(words)[0])

    @torch.no_grad()
    def probabilities(self, windows: Windows) -> np.ndarray:
        """Of a boundary, at each of the windows' scored gaps."""
        encoded, device = EncodedWindows(windows, self.vocabularies), self.output.weight.device
        numbers = np.arange(len(windows.starts))
        batches = map(encoded.inputs, np.array_split(numbers, ceil(encoded.positions.size / _WORDS_AT_ONCE)))
        logits = [self(**{name: tensor.to(device) for name, tensor in inputs.items()}) for inputs in batches]
        return torch.cat(logits).double().softmax(-1)[..., 1].cpu().numpy()[windows.scored]


class EncodedWindows:
    def __init__(self, windows: Windows, vocabularies: Vocabularies) -> None:
        self.positions, self.feature_ids = windows.positions, windows.stream.ids(vocabularies)
        self.labels = np.append(windows.stream.boundaries, IGNORED)
        surfaces, self.surface_numbers = np.unique(
            [w.surface for w in windows.stream.words] + [""], return_inverse=True
        )
        characters = {char: i for i, char in enumerate(vocabularies["characters"], UNKNOWN_ID + 1)}
        self.spellings = np.full((len(surfaces), max(map(len, surfaces))), PADDING_ID)
        for row, surface in zip(self.spellings, surfaces, strict=True):
            row[: len(surface)] = [characters.get(char, UNKNOWN_ID) for char in surface]

    def inputs(self, numbers: np.ndarray) -> dict[str, Tensor]:
        positions = self.positions[numbers]
        surfaces, spelling_numbers = np.unique(self.surface_numbers[positions], return_inverse=True)
        spellings = self.spellings[surfaces]
        arrays = {
            "feature_ids": self.feature_ids[positions],
            "spellings": spellings[:, : (spellings != PADDING_ID).sum(1).max()],
            "spelling_numbers": spelling_numbers,
        }
        return {name: torch.from_numpy(array) for name, array in arrays.items()}


class BoundaryTask:
    def __init__(self, windows: dict[str, Windows], vocabularies: Vocabularies, seed: int) -> None:
        self.training, self.validation = EncodedWindows(windows["train"], vocabularies), windows["validation"]
        self.seed, self.batches_per_epoch = seed, ceil(self.training.positions.size / BATCH_WORDS)
        self._epoch = lru_cache(maxsize=1)(self._plan_epoch)

    def _plan_epoch(self, epoch: int) -> list[np.ndarray]:
        order = np.random.default_rng([self.seed, epoch]).permutation(len(self.training.positions))
        return np.array_split(order, self.batches_per_epoch)

    def batch(self, index: int) -> dict[str, Tensor]:
        epoch, place = divmod(index, self.batches_per_epoch)
        numbers = self._epoch(epoch)[place]
        labels = self.training.labels[self.training.positions[numbers]]
        return self.training.inputs(numbers) | {"labels": torch.from_numpy(labels)}

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        labels = batch.pop("labels")
        weights = torch.tensor([1.0, BOUNDARY_WEIGHT], device=labels.device)
        return functional.cross_entropy(model(**batch).flatten(0, 1).float(), labels.flatten(), weights)

    def evaluate(self, model: MorphemeLSTM) -> dict[str, float]:
        probabilities, gold = model.probabilities(self.validation), self.validation.gold
        return ranking_scores(probabilities, gold, best_threshold(probabilities, gold))


def train_lstm(windows: dict[str, Windows], budget: Budget, run: SystemFolder) -> tuple[MorphemeLSTM, dict[str, Any]]:
    """The trained model, and what there is to report of its training."""
    torch.manual_seed(budget.seed)
    model = MorphemeLSTM(windows["train"].vocabularies())
    task = BoundaryTask(windows, model.vocabularies, budget.seed)
    epoch = task.batches_per_epoch
    schedule = Schedule(
        steps=EPOCHS * epoch,
        learning_rate=LEARNING_RATE,
        optimizer="sgd",
        max_gradient_norm=None,
        weight_decay=0.0,
        warmup_steps=0,
        decay_share=0.0,
        evaluate_every=5 * epoch,
        save_every=epoch,
    )
    train(model, task, replace(schedule, minutes=budget.minutes, seed=budget.seed), run.training)
    model.save_pretrained(run.folder)
    return model, {"epochs_per_step": 1 / epoch}
