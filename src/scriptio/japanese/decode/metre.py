"""How well a stretch of letters scans as verse.

年の内に春はきにけり… is a poem if it can be cut into verses of 5, 7, 5, 7 and 7 morae, each of which starts a phrase.
A kana is one mora. The tagger guesses how many a kanji has and where phrases start, and is not sure of either, so
every way of cutting is weighed and the ways are summed. Dividing by what prose would get by chance gives the odds.
"""

from collections.abc import Sequence

import numpy as np

from ...core.ngrams import code_points
from ..text.letters import are_kana
from ..text.reading import Reading
from .windows import Probabilities

TANKA, SEDOKA, HOKKU = (5, 7, 5, 7, 7), (5, 7, 7, 5, 7, 7), (5, 7, 5)
_EXCESS = {-1: 0.01, 0: 0.88, 1: 0.11}  # poets allow a verse one mora too many, and seldom one too few
_KANA_VARIANCE, _KANJI_VARIANCE = 0.16, 0.35  # of a verse's count: to begin with, and more for each kanji
_PHRASES_PER_MORA = 0.27
_UNFORESEEN = 0.05  # the chance of a verse's start where the tagger sees none


def choka(morae: float) -> tuple[int, ...]:
    """The long poem that is nearest to so many morae."""
    return (5, 7) * round((morae - 7) / 12) + (7,)


def morae_so_far(reading: Reading, chances: Probabilities) -> np.ndarray:
    """For each gap, the morae before it."""
    return np.append(0, np.where(are_kana(code_points(reading.letters)), 1, chances.morae.clip(0.5, 5)).cumsum())


def log_odds_of_metre(letters: str, morae: np.ndarray, phrase_starts: np.ndarray, verses: Sequence[int]) -> float:
    """The arrays have a value for each gap of `letters`."""
    kanji = np.append(0, (~are_kana(code_points(letters))).cumsum())
    counts = morae - morae[:, None]  # from one gap to another
    variances = _KANA_VARIANCE + _KANJI_VARIANCE * np.abs(kanji - kanji[:, None])
    ends = np.append(_UNFORESEEN + phrase_starts[:-1], 1) / _PHRASES_PER_MORA / np.sqrt(2 * np.pi * variances)
    steps = {
        size: ends
        * sum(share * np.exp(-((counts - size - more) ** 2) / (2 * variances)) for more, share in _EXCESS.items())
        for size in set(verses)
    }
    reached = np.eye(1, len(morae))[0]
    for size in verses:
        reached = reached @ steps[size]
    return float(np.log(reached[-1] + 1e-30))
