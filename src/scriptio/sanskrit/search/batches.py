"""Takes pieces of phrases through the encoder, in batches of like length."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...core.batching import batches_by_length
from ...runtime.network import parts
from ..notation.sounds import GAPS, NO_GAP, SPACE, Phrase, vowel_count
from ..sandhi.early_spaces import early_spaces
from .decided import DecidedToken
from .encoding import encode_phrases
from .graphs import PROPOSE, ProposalInputs, Proposals
from .model import SearchModel

BATCH_SOUNDS = 16384
_SOUNDS_AT_ONCE = 768


class Piece(NamedTuple):
    """The sounds from `start` to `end` of a window, which begins at `offset` in its phrase. The rest is context."""

    window: Phrase
    start: int
    end: int
    offset: int
    word_ends: Sequence[int] = ()  # A word is known to end at each of these positions of the window.
    decided: Sequence[DecidedToken] = ()  # These are the user's words, by their positions in the window.


def whole(phrase: Phrase) -> Piece:
    return Piece(phrase, 0, len(phrase.sounds), 0)


class EncoderStates(NamedTuple):
    """What the encoder saw in a piece, at each sound where a word may end. The tagger reads that."""

    positions: np.ndarray  # They count the sounds of the whole phrase.
    vectors: np.ndarray
    end: int  # The piece ends here.

    def at(self, positions: Sequence[int]) -> np.ndarray:
        return self.vectors[np.searchsorted(self.positions, positions).clip(max=len(self.positions) - 1)]


class Batch(NamedTuple):
    numbers: list[int]  # Each is the place of a row's piece among all the pieces.
    pieces: list[Piece]
    sound_ids: np.ndarray
    proposals: Proposals

    def states(self, row: int) -> EncoderStates:
        proposals, piece = self.proposals, self.pieces[row]
        steps = slice(*np.searchsorted(proposals.rows, [row, row + 1]))
        vectors = np.concatenate([proposals.here[steps], proposals.at_last_edit[steps]], axis=1)
        return EncoderStates(proposals.positions[steps] + piece.offset, vectors, piece.offset + piece.end)


def batch_numbers(pieces: Sequence[Piece]) -> Iterator[list[int]]:
    for numbers in batches_by_length([len(piece.window.sounds) for piece in pieces], BATCH_SOUNDS):
        # Most of the network reads syllables, so rows with as many of those are put side by side.
        yield sorted(numbers, key=lambda number: -vowel_count(pieces[number].window.sounds))


def proposed(model: SearchModel, pieces: Sequence[Piece], numbers: list[int], ends_words: bool = True) -> Batch:
    """The batch of the pieces with these numbers. Unless `ends_words`, a piece may end in mid-word."""
    chosen = [pieces[number] for number in numbers]
    phrases = encode_phrases([piece.window for piece in chosen], model.vocabulary)
    constraint_ids = phrases.gap_ids.copy()  # Each is a row of the model's penalties.
    for row, piece in enumerate(chosen):
        if model.reads_early_spaces:
            constraint_ids[row, early_spaces(piece.window)] = GAPS.index(NO_GAP)
        if piece.word_ends:
            constraint_ids[row, piece.word_ends] = GAPS.index(SPACE)
    if ends_words:
        constraint_ids[np.arange(len(chosen)), [piece.end - 1 for piece in chosen]] += len(GAPS)
    by_part = []
    for rows, width in parts(model.network, [len(piece.window.sounds) for piece in chosen], _SOUNDS_AT_ONCE):
        by_sound = (array[rows, :width].copy() for array in (*phrases, constraint_ids))
        part = model.network.run(PROPOSE, ProposalInputs._make([*by_sound, model.penalties]))
        by_part.append(part._replace(rows=part.rows + rows.start))
    return Batch(numbers, chosen, phrases.sound_ids, Proposals._make(map(np.concatenate, zip(*by_part, strict=True))))


def proposed_batches(model: SearchModel, pieces: Sequence[Piece], ends_words: bool = True) -> Iterator[Batch]:
    return (proposed(model, pieces, numbers, ends_words) for numbers in batch_numbers(pieces))
