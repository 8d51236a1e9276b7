"""Batches, loss and validation of the sandhi network, for the training loop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from ...hf.modeling_sandhi import SandhiModel
from ...hf.standard import IGNORED
from ...hf.tokenization_sandhi import SandhiTokenizer
from .examples import LONGEST, SEAM, Example, in_any_edition
from .habits import HABITS, Habit
from .tagging import Tagging

Pool = tuple[Sequence[Example], float]  # A pool is examples, with their share of the lines in training.
_LINES_PER_ROUND = 50_000


class SandhiTask:
    def __init__(
        self,
        model: SandhiModel,
        tokenizer: SandhiTokenizer,
        pools: Sequence[Pool],
        validation: Mapping[str, Sequence[Example]],
        batch_sounds: int,
        seed: int,
        respaces: bool = True,
        habits: Sequence[Habit] = HABITS,
        tagging: Tagging | None = None,
    ) -> None:
        self.tokenizer, self.pools, self.validation = tokenizer, pools, validation
        self.batch_sounds, self.seed, self.respaces = batch_sounds, seed, respaces
        self.habits, self.tagging = habits, tagging
        self.label_ids = {rewrite: i for i, rewrite in enumerate(model.config.rewrites)}
        self.learns_seams = model.config.splits_compounds
        self._round = lru_cache(maxsize=1)(self._plan_round)
        self._order = lru_cache(maxsize=2 * len(pools))(self._shuffled)
        self._round_size = min(_LINES_PER_ROUND, 20 * sum(len(examples) for examples, _ in pools))
        self._batches_per_round = len(self._by_length(self._lines(0)))

    def _shuffled(self, pool: int, epoch: int) -> np.ndarray:
        return np.random.default_rng([self.seed, pool, epoch]).permutation(len(self.pools[pool][0]))

    def _lines(self, number: int) -> list[Example]:
        """A round's lines. Each pool goes through its own epochs, at the pace that its share sets."""
        lines = []
        for pool, (examples, share) in enumerate(self.pools):
            count = round(share * self._round_size)
            for index in range(number * count, (number + 1) * count):
                epoch, place = divmod(index, len(examples))
                lines.append(examples[self._order(pool, epoch)[place]])
        return lines

    def _by_length(self, lines: list[Example], count: int | None = None) -> list[list[Example]]:
        """Batches of lines of like length, with about the same number of sounds in each."""
        lines = sorted(lines, key=lambda line: (len(line.sounds), len(line.seams)))
        totals = np.cumsum([min(len(line.sounds), LONGEST) for line in lines])
        count = count or max(1, int(totals[-1]) // self.batch_sounds)
        cuts = np.searchsorted(totals, np.linspace(0, totals[-1], count + 1), side="right")
        return [lines[start : max(end, start + 1)] for start, end in pairwise(cuts)]

    def _plan_round(self, number: int) -> list[list[Example]]:
        lines, random = self._lines(number), Random(f"{self.seed} round {number}")
        random.shuffle(lines)
        if self.respaces:  # This changes their lengths, so it comes before the sorting.
            lines = [in_any_edition(line, self.habits, random) for line in lines]
        batches = self._by_length(lines, self._batches_per_round)
        random.shuffle(batches)
        return batches

    def batch(self, index: int) -> dict[str, Tensor]:
        number, place = divmod(index, self._batches_per_round)
        return self._tensors(self._round(number)[place])

    def batches(self, examples: Sequence[Example], device: torch.device) -> Iterator[dict[str, Tensor]]:
        """Each example once, as it is."""
        for lines in self._by_length(list(examples)):
            yield {key: tensor.to(device) for key, tensor in self._tensors(lines).items()}

    def _tensors(self, examples: Sequence[Example]) -> dict[str, Tensor]:
        arrays = self.tokenizer.encode_phrases([example.phrase for example in examples])
        present = arrays["attention_mask"] > 0
        labels = np.full(present.shape, IGNORED)
        labels[present] = [self.label_ids.get(label, IGNORED) for example in examples for label in example.labels()]
        arrays["rewrite_targets"] = labels
        if self.learns_seams:
            arrays["seam_targets"] = seams = np.full(present.shape, IGNORED)
            seams[present] = [_seam_label(rewrite) for example in examples for rewrite in example.rewrites.split("|")]
        if self.tagging:
            arrays |= self.tagging.arrays(examples)
        return {name: torch.from_numpy(array) for name, array in arrays.items()}

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        return model(**batch).loss

    def evaluate(self, model: SandhiModel) -> dict[str, float]:
        """The share of lines in which the network alone gets every rewrite right, and of right words' right tags."""
        figures = {}
        for name, examples in self.validation.items():
            right, tags_right = 0, []
            for batch in self.batches(examples, model.device):
                output = model(**batch)
                wrong = (output.logits.argmax(-1) != batch["rewrite_targets"]) & (batch["attention_mask"] > 0)
                right += int((~wrong.any(1)).sum())
                if self.tagging:
                    labels = batch["tag_targets"]
                    tags_right += (output.tag_logits.argmax(-1) == labels)[labels != IGNORED].tolist()
            figures[name] = round(100 * right / len(examples), 2)
            if tags_right:
                figures[f"{name}, tags"] = round(100 * sum(tags_right) / len(tags_right), 2)
        return figures


@lru_cache(maxsize=4096)
def _seam_label(rewrite: str) -> int:
    return next((int(char == SEAM) for char in rewrite if char in (SEAM, " ")), IGNORED)
