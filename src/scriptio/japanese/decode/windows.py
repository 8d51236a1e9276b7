"""Runs the tagger over passages of any length, in overlapping windows."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ...core.batching import batches_by_length, blocks_of
from ...core.driver import Driver, core_count
from ...core.lazy import lazy_property
from ...core.ngrams import TextEncoder
from ...runtime.network import Graph, LoadedModel, Network
from ..dictionary.entries import Dictionary, dictionaries_of
from ..dictionary.match_flags import match_flags
from ..dictionary.tagset import tagset_of
from ..text.reading import FLAG_COUNT, Reading
from .graphs import ANALYZE, TAG, TagInputs, Tags, TagsWithGrammar
from .labels import GAP_OUTPUTS, LETTER_OUTPUTS

BATCH_LETTERS = 6144
_BLOCK_LETTERS = 65_536  # The windows of so many are sorted into batches together.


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
    morae: np.ndarray  # This is a count, not a probability.
    word_end: np.ndarray
    half_voiced: np.ndarray  # This assumes that the letter is voiced.
    nominal: np.ndarray  # The letter is part of a noun.
    attributive: np.ndarray  # The letter's word is in that form.
    binding: np.ndarray  # The letter is part of a binding particle (係助詞).
    grammar: np.ndarray | None = None  # If it was asked for, its shape is (letters, Tagset.columns).
    span_vectors: np.ndarray | None = None  # If the model has them, their shape is (gaps, span_vector_size).


# What a model without a tagset says of `word_end` and the rest. A word may end anywhere.
_WITHOUT_TAGSET = (1.0, 0.0, 0.0, 0.0, 0.0)
# The ligature for より is too rare to have been learnt, so the network is shown another particle.
_FOR_NETWORK = str.maketrans("ゟ", "へ")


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


def _inputs(
    windows: Sequence[Window], readings: Sequence[Reading], tokenizer: TextEncoder, dictionaries: Sequence[Dictionary]
) -> TagInputs:
    texts = [readings[window.passage].letters[window.start : window.end].translate(_FOR_NETWORK) for window in windows]
    ids = tokenizer.encode_texts(texts)
    flags = np.zeros_like(ids)
    for row, window, text in zip(flags, windows, texts, strict=True):
        row[: len(text)] = readings[window.passage].flags[window.start : window.end]
        row[: len(text)] |= match_flags(dictionaries, text) << FLAG_COUNT
    return TagInputs(ids, flags)


class _Tables:
    """What the tagger says of a passage's gaps, letters and any grammar, filled in a window at a time."""

    def __init__(self, length: int, grammar_size: int) -> None:
        self._gaps = np.zeros((len(GAP_OUTPUTS), length + 1))
        self._letters = np.array([0.0] * len(LETTER_OUTPUTS) + list(_WITHOUT_TAGSET))[:, None].repeat(length, axis=1)
        self._grammar = np.zeros((length, grammar_size), dtype=np.float32) if grammar_size else None
        self._vectors: np.ndarray | None = None

    def fill(self, window: Window, tags: Tags | TagsWithGrammar, row: int) -> None:
        kept = slice(window.keep_start, window.keep_end)
        first, last = window.keep_start - window.start, window.keep_end - window.start
        of_gaps, vectors = np.split(tags.of_gaps[row, first : last + 1], [len(GAP_OUTPUTS)], axis=1)
        self._gaps[:, kept.start : kept.stop + 1] = of_gaps.T
        if vectors.size:
            if self._vectors is None:
                self._vectors = np.zeros((self._gaps.shape[1], vectors.shape[1]), dtype=np.float32)
            self._vectors[kept.start : kept.stop + 1] = vectors
        self._letters[: tags.of_letters.shape[-1], kept] = tags.of_letters[row, first:last].T
        if self._grammar is not None and isinstance(tags, TagsWithGrammar):
            self._grammar[kept] = tags.grammar[row, first:last]

    def probabilities(self) -> Probabilities:
        return Probabilities._make([*self._gaps, *self._letters, self._grammar, self._vectors])


@dataclass
class Tagger(LoadedModel):
    """The network and its tokenizer. `batch_letters` bounds how many letters go through at once."""

    network: Network
    tokenizer: TextEncoder
    batch_letters: int = BATCH_LETTERS

    @lazy_property
    def dictionaries(self) -> list[Dictionary]:
        return dictionaries_of(self.network)

    def predictions(
        self, readings: Iterable[Reading], driver: Driver, analyze: bool = False, others: Sequence[Dictionary] = ()
    ) -> Iterator[Probabilities]:
        """One for each reading, in bounded memory. The driver runs the later batches while these are used.

        The network is told of the words of the `others` as well as of its own dictionary's.
        """
        matched = [*self.dictionaries, *others] if self.network.settings.get("reads_matches") else []
        blocks = blocks_of(readings, lambda reading: len(reading) + 1, _BLOCK_LETTERS)
        for_inputs, for_outputs = itertools.tee((block, self._batches(block)) for block in blocks)
        inputs = (_inputs(batch, block, self.tokenizer, matched) for block, batches in for_inputs for batch in batches)
        outputs = driver.map(partial(_tags, self, analyze), inputs)
        grammar_size = tagset_of(self.network.settings).columns.lemma.stop if analyze else 0
        for block, batches in for_outputs:
            tables = [_Tables(len(reading), grammar_size) for reading in block]
            for batch, tags in zip(batches, outputs, strict=False):
                for row, window in enumerate(batch):
                    tables[window.passage].fill(window, tags, row)
            yield from (filled.probabilities() for filled in tables)

    def _batches(self, readings: Sequence[Reading]) -> list[list[Window]]:
        settings = self.network.settings
        windows = [
            window
            for passage, reading in enumerate(readings)
            if len(reading)
            for window in _windows(passage, len(reading), settings["window"], settings["margin"])
        ]
        widths = [window.end - window.start for window in windows]
        share = sum(widths) // core_count() + settings["window"]  # A short text is to have every core too.
        batches = batches_by_length(widths, min(self.batch_letters, share))
        return [[windows[number] for number in numbers] for numbers in batches]


def _tags(tagger: Tagger, analyze: bool, inputs: TagInputs) -> Tags | TagsWithGrammar:
    graph: Graph[TagInputs, Any] = ANALYZE if analyze else TAG
    return tagger.network.run(graph, inputs)


def predict(
    readings: Sequence[Reading], network: Network, tokenizer: TextEncoder, analyze: bool = False
) -> list[Probabilities]:
    with Driver(uses_threads=network.leaves_cores_free) as driver:
        return list(Tagger(network, tokenizer).predictions(readings, driver, analyze))
