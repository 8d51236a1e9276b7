"""From phrases of any length to their tokens.

For `ceti`, the network proposes rewrites such as `e` → `a i` (steps.py), a beam search makes a graph of the words
that those give (lattice.py), the lexicon and the rules score each word after each other (word_scorer.py), and the best
path is `ca iti` (paths.py). This module cuts long phrases, makes batches, and leads each batch along that way.
The network runs in the background, on later batches, while Python searches the earlier ones.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ...core.batching import batches_by_length, read_ahead
from ..notation.sounds import SPACE, Phrase
from .encoding import encode_phrases
from .graphs import SCORE, Proposals, ScoreInputs
from .lattice import Lattice, build_lattice
from .model import SearchModel
from .paths import Segmentation, best_segmentation, concatenated
from .steps import find_steps, proposal_inputs, start_proposing
from .word_scorer import arc_features

BATCH_SOUNDS = 8192
_BATCHES_AHEAD = 12  # that the network may run before their results are used, which bounds the memory
_PIECE = 160  # sounds; a phrase of more than twice as many is cut at word boundaries
_CUT_RANGE, _CONTEXT = 40, 24


class Piece(NamedTuple):
    """The sounds from `start` to `end` of a window, which begins at `offset` in its phrase."""

    window: Phrase
    start: int
    end: int
    offset: int


class _Batch(NamedTuple):
    numbers: list[int]  # of its pieces, among all
    pieces: list[Piece]
    sound_ids: np.ndarray
    proposals: Callable[[], Proposals]  # waits for the network


def _piece(phrase: Phrase, start: int, end: int) -> Piece:
    low, high = max(start - _CONTEXT, 0), end + _CONTEXT
    return Piece(Phrase(phrase.sounds[low:high], phrase.gaps[low:high], phrase.accented), start - low, end - low, low)


def whole(phrase: Phrase) -> Piece:
    return Piece(phrase, 0, len(phrase.sounds), 0)


class Search:
    """`batch_sounds` bounds how many sounds are searched at once; the results don't depend on it."""

    def __init__(self, model: SearchModel, batch_sounds: int = BATCH_SOUNDS) -> None:
        self.model, self.batch_sounds = model, batch_sounds

    def segment(self, phrases: Sequence[Phrase], with_detours: bool = True) -> list[Segmentation]:
        return self.start(phrases, with_detours)()

    def start(self, phrases: Sequence[Phrase], with_detours: bool = True) -> Callable[[], list[Segmentation]]:
        """Set the network going. The function that is returned does the rest, and gives the result."""
        pieces = [self._pieces(phrase) for phrase in phrases]
        batches = self._batches([piece for own in pieces for piece in own])

        def finish() -> list[Segmentation]:
            found: dict[int, Segmentation] = {}
            for batch in batches:
                found.update(zip(batch.numbers, self._segmentations(batch, with_detours), strict=True))
            bounds = accumulate(map(len, pieces), initial=0)
            return [concatenated([found[number] for number in range(*span)]) for span in pairwise(bounds)]

        return finish

    def lattices(self, pieces: Sequence[Piece]) -> Iterator[tuple[list[int], list[Lattice]]]:
        """Batch by batch, the pieces' numbers and their word graphs."""
        return ((batch.numbers, self._lattices(batch)) for batch in self._batches(pieces))

    def _batches(self, pieces: Sequence[Piece], end_with_words: bool = True) -> Iterator[_Batch]:
        def started(numbers: list[int]) -> _Batch:
            own = [pieces[number] for number in numbers]
            phrases = encode_phrases([piece.window for piece in own], self.model.vocabulary)
            inputs = proposal_inputs(self.model, phrases, [piece.end for piece in own] if end_with_words else ())
            return _Batch(numbers, own, phrases.sound_ids, start_proposing(self.model, inputs))

        lengths = [len(piece.window.sounds) for piece in pieces]
        return read_ahead(map(started, batches_by_length(lengths, self.batch_sounds)), _BATCHES_AHEAD)

    def _lattices(self, batch: _Batch) -> list[Lattice]:
        spans = [(piece.start, piece.end) for piece in batch.pieces]
        steps = find_steps(self.model, batch.sound_ids, batch.proposals(), spans)
        return [
            build_lattice(piece.window.sounds, piece.start, own, self.model.rewrites)
            for piece, own in zip(batch.pieces, steps, strict=True)
        ]

    def _segmentations(self, batch: _Batch, with_detours: bool) -> list[Segmentation]:
        lattices = self._lattices(batch)
        features = arc_features(self.model.lexicon, lattices, [piece.window for piece in batch.pieces])
        scores = self.model.network.run(SCORE, ScoreInputs(features)).scores.tolist()
        bounds = accumulate((sum([len(edge.before) for edge in lattice.edges]) for lattice in lattices), initial=0)
        return [
            best_segmentation(lattice, scores[low:high], piece.offset, with_detours)
            for lattice, piece, (low, high) in zip(lattices, batch.pieces, pairwise(bounds), strict=True)
        ]

    def _pieces(self, phrase: Phrase) -> list[Piece]:
        """A long phrase is divided at typed spaces or, with none near, where a word most surely ends."""
        length = len(phrase.sounds)
        if length <= 2 * _PIECE:
            return [whole(phrase)]
        targets = range(_PIECE, length - _PIECE // 2, _PIECE)
        cuts = [phrase.gaps.find(SPACE, target - _CUT_RANGE, target + _CUT_RANGE) + 1 for target in targets]
        unspaced = [number for number, cut in enumerate(cuts) if not cut]
        ranges = [_piece(phrase, targets[number] - _CUT_RANGE, targets[number] + _CUT_RANGE) for number in unspaced]
        for batch in self._batches(ranges, end_with_words=False):
            for number, cut in zip(batch.numbers, self._surest_word_ends(batch), strict=True):
                cuts[unspaced[number]] = cut
        return [_piece(phrase, start, end) for start, end in pairwise([0, *cuts, length])]

    def _surest_word_ends(self, batch: _Batch) -> list[int]:
        proposals, sureness = batch.proposals(), np.zeros(batch.sound_ids.shape)
        of_word_ends = proposals.probabilities * self.model.ends_word[proposals.labels]
        sureness[proposals.rows, proposals.positions] = of_word_ends.sum(1).round(3)
        return [
            piece.offset + piece.start + int(row[piece.start : piece.end].argmax()) + 1
            for piece, row in zip(batch.pieces, sureness, strict=True)
        ]
