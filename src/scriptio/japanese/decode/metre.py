"""How well a stretch of letters scans as verse.

年の内に春はきにけり… is a poem if it can be cut into verses of 5, 7, 5, 7 and 7 morae, each of which starts a phrase.
A kana is one mora, and the dictionary says how many a word in kanji may have. The tagger chooses among those, and
guesses where phrases start. It is not sure of either, so every way of cutting is weighed and the ways are summed.
Dividing by what prose would get by chance gives the odds.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.ngrams import code_points
from ..dictionary.entries import VOICED_PLACES, Dictionary
from ..text.letters import are_kana
from ..text.reading import Reading
from .windows import Probabilities

TANKA, SEDOKA, HOKKU = (5, 7, 5, 7, 7), (5, 7, 7, 5, 7, 7), (5, 7, 5)
_EXCESS = {-1: 0.01, 0: 0.88, 1: 0.11}  # Poets allow a verse one mora too many, and seldom one too few.
_VERSE_VARIANCE = 0.13  # A verse's count is so unsure to begin with.
_GUESSED_VARIANCE, _LISTED_VARIANCE = 0.35, 0.06  # Each kanji adds one of these.
_FURTHEST_READING = 1.2  # A reading that is more morae from the tagger's guess is not the one that is meant.
_LONGEST_VERSE = 9
_PHRASES_PER_MORA = 0.27
_UNFORESEEN = 0.03  # This is the chance of a verse's start where the tagger sees none.


class Scansion(NamedTuple):
    """Each has a value for every gap."""

    morae: np.ndarray  # So many lie before it.
    variances: np.ndarray  # They add up as the morae do.
    phrase_starts: np.ndarray


def choka(morae: float) -> tuple[int, ...]:
    """The long poem that is nearest to so many morae."""
    return (5, 7) * round((morae - 7) / 12) + (7,)


def guessed_morae(reading: Reading, chances: Probabilities) -> np.ndarray:
    """For each letter."""
    return np.where(are_kana(code_points(reading.letters)), 1, chances.morae.clip(0.5, 5))


def scansion_of(
    reading: Reading, chances: Probabilities, dictionaries: Sequence[Dictionary], is_wanted: np.ndarray
) -> Scansion:
    """Only the words that start at a wanted letter are looked up."""
    is_kanji, morae = ~are_kana(code_points(reading.letters)), guessed_morae(reading, chances)
    starts = np.append(0, np.flatnonzero(chances.word_end[:-1] > 0.5) + 1)
    sizes, kanji_counts = np.diff(starts, append=len(reading)), np.add.reduceat(is_kanji, starts, dtype=np.int64)
    words = np.flatnonzero((kanji_counts > 0) & is_wanted[starts])
    spans = zip(starts[words].tolist(), sizes[words].tolist(), strict=True)
    spellings = [reading.letters[start : start + size] for start, size in spans]
    lengths = np.zeros(len(words), dtype=np.int64)
    for dictionary in dictionaries:
        keys = dictionary.keys(spellings)
        lengths |= np.where(keys < 0, 0, dictionary.traits.column("lengths")[keys])
    counts = np.arange(1, VOICED_PLACES + 1)
    is_listed = lengths[:, None] >> counts - 1 & 1 > 0
    distances = np.where(is_listed, counts - np.add.reduceat(morae, starts)[words, None], np.inf)
    nearest = distances[np.arange(len(words)), np.abs(distances).argmin(axis=1)]
    is_near = np.abs(nearest) <= _FURTHEST_READING
    is_sure = is_near & ((is_listed.sum(axis=1) == 1) | (np.abs(nearest) < 0.2))
    shifts, variances = np.zeros(len(starts)), np.full(len(starts), _GUESSED_VARIANCE)
    shifts[words[is_sure]], variances[words[is_sure]] = (nearest / kanji_counts[words])[is_sure], _LISTED_VARIANCE
    morae = morae + np.repeat(shifts, sizes) * is_kanji
    sums = (np.append(0, values.cumsum()) for values in (morae, np.repeat(variances, sizes) * is_kanji))
    return Scansion(next(sums), next(sums), chances.phrase_start)


def log_odds_of_metre(scansion: Scansion, ends: np.ndarray, reach: int, verses: Sequence[int]) -> np.ndarray:
    """For each of the ends, and for each number of letters before it up to `reach`, that those are a poem."""
    gaps = ends[:, None] - np.arange(reach + 1)
    morae, variances, phrase_starts = (values[gaps.clip(0)] for values in scansion)
    verse_ends = np.arange(reach + 1)[:, None] - np.arange(1, _LONGEST_VERSE + 1)
    counts = morae[:, verse_ends] - morae[..., None]
    spreads = _VERSE_VARIANCE + np.abs(variances[:, verse_ends] - variances[..., None])
    of_starts = (_UNFORESEEN + phrase_starts) * (gaps >= 0) / _PHRASES_PER_MORA
    weights = of_starts[..., None] * (verse_ends >= 0) / np.sqrt(2 * np.pi * spreads)
    steps = {
        size: weights
        * sum(share * np.exp(-((counts - size - more) ** 2) / (2 * spreads)) for more, share in _EXCESS.items())
        for size in set(verses)
    }
    reached = np.zeros(gaps.shape)
    reached[:, 0] = 1
    for size in reversed(verses):
        reached = (reached[:, verse_ends] * steps[size]).sum(axis=-1)
    return np.log(reached + 1e-30)
