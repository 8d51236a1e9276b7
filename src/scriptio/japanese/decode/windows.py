"""Runs the tagger over passages of any length, in overlapping windows."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..text.reading import CLOSE, COMMA, OPEN, STOP, Reading
from .labels import LABEL_FLAGS, LABELS

BATCH_LETTERS = 16_384
_MARK_OF_LABEL = torch.tensor(LABEL_FLAGS[:, None] & [STOP, COMMA, OPEN, CLOSE] > 0, dtype=torch.float32, device="cpu")


class Probabilities(NamedTuple):
    # For each gap:
    stop: np.ndarray
    comma: np.ndarray
    open: np.ndarray
    close: np.ndarray
    poem_start: np.ndarray
    poem_end: np.ndarray
    phrase_start: np.ndarray
    # For each letter:
    voiced: np.ndarray
    in_poem: np.ndarray
    quoted: np.ndarray
    morae: np.ndarray  # a count, not a probability


@dataclass(frozen=True)
class Window:
    """The letters from `start` to `end` of a passage. It decides those from `keep_start` to `keep_end`."""

    passage: int
    start: int
    end: int
    keep_start: int
    keep_end: int


def _windows(passage: int, length: int, size: int, margin: int) -> Iterator[Window]:
    """As few windows as will do, all equally wide."""
    count = max(-((2 * margin - length) // (size - 2 * margin)), 1)
    width = -(-(length + 2 * margin * (count - 1)) // count)
    starts = [number * (length - width) // max(count - 1, 1) for number in range(count)]
    cuts = [0, *((left + width + right) // 2 for left, right in itertools.pairwise(starts)), length]
    for number, start in enumerate(starts):
        yield Window(passage, start, start + width, cuts[number], cuts[number + 1])


def batches(
    readings: Sequence[Reading], tokenizer: Any, config: Any, batch_letters: int = BATCH_LETTERS
) -> Iterator[tuple[list[Window], dict[str, Tensor]]]:
    """Windows of like width, and the model's inputs for them."""
    windows = [
        window
        for passage, reading in enumerate(readings)
        if len(reading)
        for window in _windows(passage, len(reading), config.window, config.margin)
    ]
    windows.sort(key=lambda window: window.start - window.end)
    done = 0
    while done < len(windows):
        width = windows[done].end - windows[done].start
        group = windows[done : done + max(batch_letters // width, 1)]
        group = [window for window in group if window.end - window.start >= 0.7 * width - 8]
        done += len(group)
        ids = tokenizer.encode_texts([readings[w.passage].letters[w.start : w.end] for w in group])
        flags = np.zeros_like(ids)
        for row, window in zip(flags, group, strict=True):
            row[: window.end - window.start] = readings[window.passage].flags[window.start : window.end]
        yield group, {"input_ids": torch.from_numpy(ids), "token_type_ids": torch.from_numpy(flags)}


@torch.inference_mode()
def predict(
    readings: Sequence[Reading], model: Any, tokenizer: Any, batch_letters: int = BATCH_LETTERS
) -> list[Probabilities]:
    gaps = [np.zeros((7, len(reading) + 1)) for reading in readings]
    letters = [np.zeros((4, len(reading))) for reading in readings]
    for group, inputs in batches(readings, tokenizer, model.config, batch_letters):
        output = model(**{name: tensor.to(model.device) for name, tensor in inputs.items()})
        classes, edges = output.gap_logits.float().cpu().split(len(LABELS), dim=-1)
        of_gaps = torch.cat([classes.softmax(-1) @ _MARK_OF_LABEL, edges.sigmoid()], dim=-1).float().numpy()
        logits, morae = output.letter_logits.float().cpu().split(3, dim=-1)
        of_letters = torch.cat([logits.sigmoid(), morae], dim=-1).numpy()
        for row, window in enumerate(group):
            first, last = window.keep_start - window.start, window.keep_end - window.start
            gaps[window.passage][:, window.keep_start : window.keep_end + 1] = of_gaps[row, first : last + 1].T
            letters[window.passage][:, window.keep_start : window.keep_end] = of_letters[row, first:last].T
    return [Probabilities(*of_gaps, *of_letters) for of_gaps, of_letters in zip(gaps, letters, strict=True)]
