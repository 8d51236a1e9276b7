"""Which letters get a dakuten or a handakuten. A false one changes a word, so it is worse than one that is missed."""

from typing import NamedTuple

import numpy as np

from ...core.ngrams import code_points
from ..text.letters import HALF_VOICEABLE, VOICEABLE, are_among
from ..text.reading import VOICED, Reading
from .windows import Probabilities

_NEARBY = 100  # letters to either side
_WRITTEN_SHARE = 0.1  # an edition voices about a fifth of the letters that can be; a few stray dakuten are far fewer
_DOUBT = 30  # where the editor writes dakuten, the odds of one that they left out are divided by this


class Voiced(NamedTuple):
    letter: int
    is_half: bool
    probability: float


def _sums_nearby(values: np.ndarray) -> np.ndarray:
    so_far, letters = np.append(0, values.cumsum()), np.arange(len(values))
    return so_far[np.minimum(letters + _NEARBY + 1, len(values))] - so_far[np.maximum(letters - _NEARBY, 0)]


def letters_to_voice(reading: Reading, chances: Probabilities, threshold: float) -> list[Voiced]:
    points, is_written = code_points(reading.letters), reading.flags & VOICED > 0
    is_voiceable = are_among(points, VOICEABLE)
    half = chances.half_voiced * are_among(points, HALF_VOICEABLE)
    likely = chances.voiced * np.maximum(half, 1 - half) * (is_voiceable & ~is_written)
    is_edited = _sums_nearby(is_written) > _WRITTEN_SHARE * _sums_nearby(is_voiceable)
    likely = np.where(is_edited, likely / (likely + _DOUBT * (1 - likely)), likely)
    chosen = np.flatnonzero(likely >= threshold)
    return list(map(Voiced, chosen.tolist(), (half[chosen] > 0.5).tolist(), likely[chosen].tolist()))
