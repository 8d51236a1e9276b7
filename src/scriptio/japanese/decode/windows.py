"""Runs the tagger over passages of any length, in overlapping windows."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...core.background import thread_count
from ...core.batching import batches_by_length, read_ahead
from ...core.ngrams import TextEncoder
from ...runtime.calls import start_run
from ...runtime.network import Graph, Network
from ..text.reading import Reading
from .graphs import ANALYZE, TAG, TagInputs, Tags, TagsWithGrammar
from .labels import GAP_OUTPUTS, LETTER_OUTPUTS
from .tagset import tagset_of

BATCH_LETTERS = 6144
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
    word_end: np.ndarray
    half_voiced: np.ndarray  # if it is voiced at all
    nominal: np.ndarray  # that it is part of a noun
    grammar: np.ndarray | None = None  # (letters, Tagset.columns), if it was asked for


# What a model without a tagset says of `word_end`, `half_voiced` and `nominal`. A word may end anywhere.
_WITHOUT_TAGSET = (1.0, 0.0, 0.0)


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


def _unfilled(length: int, grammar_size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Room for what the tagger says of a passage's gaps, letters and grammar."""
    of_letter = np.array([0.0] * len(LETTER_OUTPUTS) + list(_WITHOUT_TAGSET))
    grammar = np.zeros((length, grammar_size), dtype=np.float32)
    return np.zeros((len(GAP_OUTPUTS), length + 1)), of_letter[:, None].repeat(length, axis=1), grammar


def start_predicting(
    readings: Sequence[Reading],
    network: Network,
    tokenizer: TextEncoder,
    batch_letters: int = BATCH_LETTERS,
    analyze: bool = False,
) -> Callable[[], list[Probabilities]]:
    """Set the network going in the background. The function that is returned waits for it, and gives the result."""
    settings = network.settings
    graph: Graph[TagInputs, Any] = ANALYZE if analyze else TAG
    grammar_size = tagset_of(settings).columns.lemma.stop if analyze else 0
    windows = [
        window
        for passage, reading in enumerate(readings)
        if len(reading)
        for window in _windows(passage, len(reading), settings["window"], settings["margin"])
    ]
    widths = [window.end - window.start for window in windows]

    def started(numbers: list[int]) -> tuple[list[Window], Callable[[], Tags | TagsWithGrammar]]:
        batch = [windows[number] for number in numbers]
        return batch, start_run(network, graph, _inputs(batch, readings, tokenizer))

    share = sum(widths) // thread_count() + settings["window"]  # so that a short text has every thread too
    batches = read_ahead(map(started, batches_by_length(widths, min(batch_letters, share))), _BATCHES_AHEAD)

    def finish() -> list[Probabilities]:
        found = [_unfilled(len(reading), grammar_size) for reading in readings]
        for batch, running in batches:
            tags = running()
            for row, window in enumerate(batch):
                gaps, letters, grammar = found[window.passage]
                kept = slice(window.keep_start, window.keep_end)
                first, last = window.keep_start - window.start, window.keep_end - window.start
                gaps[:, kept.start : kept.stop + 1] = tags.of_gaps[row, first : last + 1].T
                letters[: tags.of_letters.shape[-1], kept] = tags.of_letters[row, first:last].T
                if isinstance(tags, TagsWithGrammar):
                    grammar[kept] = tags.grammar[row, first:last]
        return [
            Probabilities._make([*gaps, *letters, grammar if analyze else None]) for gaps, letters, grammar in found
        ]

    return finish


def predict(readings: Sequence[Reading], network: Network, tokenizer: TextEncoder) -> list[Probabilities]:
    return start_predicting(readings, network, tokenizer)()
