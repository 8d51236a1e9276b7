"""What the network is told of the dictionary's words in a text, as bits for each letter.

In 祇園精舎, 祇 starts a name of two letters and 精 a noun of two, which 園 and 舎 end. So a letter has a bit for each
length and kind of word that starts with it, and the same for those that end with it. Further bits say that it lies
inside a word, and that the words around it give it a dakuten or none.
"""

from collections.abc import Sequence

import numpy as np

from .entries import COMMON, KIND_COUNT, VOICED_PLACES, Dictionary, Matches

_LENGTHS, _VOICING_LENGTHS = 5, 3  # So many lengths are told apart, counting from one letter and from two.
_ENDS = _LENGTHS * KIND_COUNT
_INSIDE = 2 * _ENDS
_VOICING = _INSIDE + 2
MATCH_FLAG_COUNT = _VOICING + 2 * _VOICING_LENGTHS


def flags_of_matches(dictionary: Dictionary, matches: Matches, length: int) -> np.ndarray:
    starts, sizes, keys = matches
    kinds, voiced, unvoiced = (
        dictionary.traits.column(name)[keys].astype(np.int64) for name in ("kinds", "voiced", "unvoiced")
    )
    flags = np.zeros(length, dtype=np.int64)
    of_edges = kinds << KIND_COUNT * (np.minimum(sizes, _LENGTHS) - 1)
    np.bitwise_or.at(flags, starts, of_edges)
    np.bitwise_or.at(flags, starts + sizes - 1, of_edges << _ENDS)
    for place in range(VOICED_PLACES):
        reach = np.flatnonzero(sizes > max(place, 1))
        size = sizes[reach]
        inside = ((place > 0) & (place < size - 1)) << _INSIDE + (kinds[reach] & COMMON > 0)
        voicing = (voiced[reach] >> place & 1) | (unvoiced[reach] >> place & 1) << 1
        shift = _VOICING + 2 * np.minimum(size - 2, _VOICING_LENGTHS - 1)
        np.bitwise_or.at(flags, starts[reach] + place, inside | voicing << shift)
    return flags


def match_flags(dictionaries: Sequence[Dictionary], letters: str) -> np.ndarray:
    flags = np.zeros(len(letters), dtype=np.int64)
    for dictionary in dictionaries:
        flags |= flags_of_matches(dictionary, dictionary.matches(letters), len(letters))
    return flags
