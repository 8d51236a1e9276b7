"""Runs the tagger over passages of any length, in overlapping windows."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.batching import batches_by_length, in_background, read_ahead, thread_count
from ...core.ngrams import TextEncoder
from ...runtime.network import Network
from ..text.reading import Reading
from .graphs import TAG, TagInputs, Tags
from .labels import GAP_OUTPUTS, LETTER_OUTPUTS

BATCH_LETTERS = 8192
_BATCHES_AHEAD = 24  # that the network may run before their results are used, which bounds the memory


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


def _inputs(windows: Sequence[Window], readings: Sequence[Reading], tokenizer: TextEncoder) -> TagInputs:
    ids = tokenizer.encode_texts([readings[one.passage].letters[one.start : one.end] for one in windows])
    flags = np.zeros_like(ids)
    for row, window in zip(flags, windows, strict=True):
        row[: window.end - window.start] = readings[window.passage].flags[window.start : window.end]
    return TagInputs(ids, flags)


def start_predicting(
    readings: Sequence[Reading], network: Network, tokenizer: TextEncoder, batch_letters: int = BATCH_LETTERS
) -> Callable[[], list[Probabilities]]:
    """Set the network going in the background. The function that is returned waits for it, and gives the result."""
    settings = network.settings
    windows = [
        window
        for passage, reading in enumerate(readings)
        if len(reading)
        for window in _windows(passage, len(reading), settings["window"], settings["margin"])
    ]
    widths = [window.end - window.start for window in windows]

    def started(numbers: list[int]) -> tuple[list[Window], Future[Tags]]:
        batch = [windows[number] for number in numbers]
        return batch, in_background(network.run, TAG, _inputs(batch, readings, tokenizer))

    share = sum(widths) // thread_count() + settings["window"]  # so that a short text has every thread too
    batches = read_ahead(map(started, batches_by_length(widths, min(batch_letters, share))), _BATCHES_AHEAD)

    def finish() -> list[Probabilities]:
        gaps = [np.zeros((len(GAP_OUTPUTS), len(reading) + 1)) for reading in readings]
        letters = [np.zeros((len(LETTER_OUTPUTS), len(reading))) for reading in readings]
        for batch, tags in batches:
            for window, of_gaps, of_letters in zip(batch, *tags.result(), strict=True):
                first, last = window.keep_start - window.start, window.keep_end - window.start
                gaps[window.passage][:, window.keep_start : window.keep_end + 1] = of_gaps[first : last + 1].T
                letters[window.passage][:, window.keep_start : window.keep_end] = of_letters[first:last].T
        return [Probabilities(*of_gaps, *of_letters) for of_gaps, of_letters in zip(gaps, letters, strict=True)]

    return finish


def predict(readings: Sequence[Reading], network: Network, tokenizer: TextEncoder) -> list[Probabilities]:
    return start_predicting(readings, network, tokenizer)()
