"""Cuts a long phrase into pieces that the network reads with some context on either side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from ..notation.sounds import SPACE, Phrase
from .batches import Batch, Piece, proposed_batches, whole
from .decided import DecidedToken
from .model import SearchModel

PIECE = 160  # A phrase of more than twice so many sounds is cut.
_CUT_RANGE, _CONTEXT = 40, 24


def pieces_of(model: SearchModel, phrase: Phrase, decided: Sequence[DecidedToken] = ()) -> list[Piece]:
    length = len(phrase.sounds)
    if length <= 2 * PIECE and not decided:
        return [whole(phrase)]
    uncut = {position for token, end_before in decided for position in range(end_before, token.last)}
    uncut -= {end_before for token, end_before in decided if phrase.gaps[end_before] == SPACE}
    cuts = [cut for cut in _cuts(model, phrase) if cut - 1 not in uncut]
    return [_piece(phrase, start, end, decided) for start, end in pairwise([0, *cuts, length])]


def _piece(phrase: Phrase, start: int, end: int, decided: Sequence[DecidedToken] = ()) -> Piece:
    low, high = max(start - _CONTEXT, 0), end + _CONTEXT
    window = Phrase(phrase.sounds[low:high], phrase.gaps[low:high], phrase.accented)
    inside = [word.moved(-low) for word in decided if start <= word.token.last < end]
    word_ends = {position for token, end_before in inside for position in (end_before, token.last)}
    return Piece(window, start - low, end - low, low, sorted(word_ends - {start - low - 1}), inside)


def _cuts(model: SearchModel, phrase: Phrase) -> list[int]:
    """At typed spaces or, with none near, where a word most surely ends."""
    length = len(phrase.sounds)
    targets = range(PIECE, length - PIECE // 2, PIECE) if length > 2 * PIECE else ()
    cuts = [phrase.gaps.find(SPACE, target - _CUT_RANGE, target + _CUT_RANGE) + 1 for target in targets]
    unspaced = [number for number, cut in enumerate(cuts) if not cut]
    ranges = [_piece(phrase, targets[number] - _CUT_RANGE, targets[number] + _CUT_RANGE) for number in unspaced]
    for batch in proposed_batches(model, ranges, ends_words=False):
        for number, cut in zip(batch.numbers, _surest_word_ends(model, batch), strict=True):
            cuts[unspaced[number]] = cut
    return cuts


def _surest_word_ends(model: SearchModel, batch: Batch) -> Iterator[int]:
    proposals, sureness = batch.proposals, np.zeros(batch.sound_ids.shape)
    of_word_ends = proposals.probabilities * model.ends_word[proposals.labels]
    sureness[proposals.rows, proposals.positions] = of_word_ends.sum(1).round(3)
    for piece, row in zip(batch.pieces, sureness, strict=True):
        yield piece.offset + piece.start + int(row[piece.start : piece.end].argmax()) + 1
