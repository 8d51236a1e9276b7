"""Which letters get a dakuten or a handakuten. A false one changes a word, so it is worse than one that is missed.

The tagger's odds are divided by a doubt where it is known to be too sure, or where a mistake would be hard to notice:
こほれる is "frozen" and こぼれる "spilt", and either may make sense.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...core.ngrams import code_points
from ..text.letters import DEVOICE, HALF_VOICEABLE, VOICEABLE, are_among
from ..text.reading import VOICED, Reading
from .labels import Span
from .windows import Probabilities

_NEARBY = 100  # This counts letters to either side.
_WRITTEN_SHARE = 0.1  # An edition voices about a fifth of the letters that can be, and stray dakuten are far fewer.
_DOUBT_IF_EDITED = 30  # An editor who writes dakuten seldom leaves one out.
_DOUBT_IN_POEM = 3  # Poems have rare words, and pun on the two readings.
_DOUBT_IN_PAIR = 30


class Voiced(NamedTuple):
    letter: int
    is_half: bool
    probability: float


class VoicingPairs:
    """Words that become other words by one dakuten. Each is given in plain letters with that one alone, as こぼれ."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._places: set[tuple[str, int]] = set()
        for word in words:
            plain = word.translate(DEVOICE)
            self._places.update((plain, place) for place in range(len(word)) if plain[place] != word[place])
        self._shapes = {(len(plain), place) for plain, place in self._places}

    def hinge_on(self, letters: str, letter: int) -> bool:
        starts = ((letter - place, size, place) for size, place in self._shapes if place <= letter)
        return any((letters[start : start + size], place) in self._places for start, size, place in starts)


def _sums_nearby(values: np.ndarray) -> np.ndarray:
    so_far, letters = np.append(0, values.cumsum()), np.arange(len(values))
    return so_far[np.minimum(letters + _NEARBY + 1, len(values))] - so_far[np.maximum(letters - _NEARBY, 0)]


def is_among_dakuten(letters: str, is_voiced: np.ndarray) -> np.ndarray:
    """For each letter, whether the text around it has its dakuten."""
    return _sums_nearby(is_voiced) > _WRITTEN_SHARE * _sums_nearby(are_among(code_points(letters), VOICEABLE))


def letters_to_voice(
    reading: Reading, chances: Probabilities, threshold: float, pairs: VoicingPairs, poems: Iterable[Span] = ()
) -> list[Voiced]:
    points, is_written = code_points(reading.letters), reading.flags & VOICED > 0
    is_voiceable = are_among(points, VOICEABLE)
    half = chances.half_voiced * are_among(points, HALF_VOICEABLE)
    likely = chances.voiced * np.maximum(half, 1 - half) * (is_voiceable & ~is_written)

    doubts = np.where(is_among_dakuten(reading.letters, is_written), _DOUBT_IF_EDITED, 1)
    for start, end in poems:
        doubts[start:end] *= _DOUBT_IN_POEM
    for letter in np.flatnonzero(likely >= threshold).tolist():
        if pairs.hinge_on(reading.letters, letter):
            doubts[letter] *= _DOUBT_IN_PAIR
    likely = likely / (likely + doubts * (1 - likely))
    chosen = np.flatnonzero(likely >= threshold)
    return list(map(Voiced, chosen.tolist(), (half[chosen] > 0.5).tolist(), likely[chosen].tolist()))
