"""Finds waka in running text. The tagger knows their diction but counts badly, so the metre is checked here.

Take かきりとて別るる道のかなしきに… A kana is one mora, and the tagger says that 別 and 道 are two each. Counting on
from か, new phrases start after 5, 12, 17 and 24 morae, and an end is likely after 31. Every span with a likely start
is scored so: by its two edges, by its four verse starts, and by its length.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ..text.reading import SEALED, Reading
from .labels import Span
from .metre import morae_so_far
from .windows import Probabilities

_FAINT = 5e-4
_FEWEST_LETTERS, _MOST_LETTERS = 15, 35
_VERSE_STARTS, _MORAE = (5, 12, 17, 24), 31
# A span's log odds are a weighted sum of these features. Training fits the weights, and saves them with the model.
FEATURES = ("start", "end", "verses", "length", "bias")
DEFAULT_POEM_WEIGHTS = {"start": 0.3, "end": 0.75, "verses": 0.75, "length": 0.8, "bias": 2.9}


class Candidates(NamedTuple):
    spans: np.ndarray  # (candidates, 2)
    features: np.ndarray  # (candidates, FEATURES)


def poem_weights_of(settings: Mapping[str, Any]) -> Mapping[str, float]:
    return settings.get("poem_weights") or DEFAULT_POEM_WEIGHTS


def _fit(excess: np.ndarray) -> np.ndarray:
    """How well a count of morae meets the metre. Poets allow themselves one too many, seldom one too few."""
    return np.exp(-(np.where(excess < 0, excess / 0.6, excess) ** 2) / 2)


def candidates(reading: Reading, chances: Probabilities) -> Candidates:
    """Every span of a poem's length whose start is at all likely."""
    free = reading.gaps & SEALED == 0
    starts = np.flatnonzero(((chances.poem_start > _FAINT) & free)[:-_FEWEST_LETTERS])[:, None]
    if not len(starts):
        return Candidates(np.zeros((0, 2), dtype=np.int64), np.zeros((0, len(FEATURES))))
    morae = morae_so_far(reading, chances)
    gaps = np.minimum(starts + np.arange(_MOST_LETTERS + 1), len(reading))
    counts, ends = morae[gaps] - morae[starts], gaps[:, _FEWEST_LETTERS:]
    verses = sum(
        np.log(0.05 + (chances.phrase_start[gaps] * _fit(counts - start)).max(axis=1, keepdims=True))
        for start in _VERSE_STARTS
    )
    length = np.log(1e-3 + _fit((counts[:, _FEWEST_LETTERS:] - _MORAE) / 1.3))
    features = np.log(chances.poem_start[starts]), np.log(chances.poem_end[ends] + 1e-9), verses, length, 1.0
    spans, table = (np.stack(np.broadcast_arrays(*columns), axis=-1) for columns in ((starts, ends), features))
    return Candidates(spans[free[ends]], table[free[ends]])


def find_poems(
    reading: Reading, chances: Probabilities, threshold: float, weights: Mapping[str, float], taken: Iterable[Span] = ()
) -> dict[Span, float]:
    """The likeliest poems with their probabilities, in order. They overlap neither each other nor what is taken."""
    is_taken = np.zeros(len(reading), dtype=bool)
    for start, end in taken:
        is_taken[start:end] = True
    spans, features = candidates(reading, chances)
    probabilities = 1 / (1 + np.exp(-features @ [weights[name] for name in FEATURES]))
    poems = {}
    for number in sorted(np.flatnonzero(probabilities >= threshold), key=lambda number: -probabilities[number]):
        start, end = spans[number].tolist()
        if not is_taken[start:end].any():
            is_taken[start:end] = True
            poems[start, end] = float(probabilities[number])
    return dict(sorted(poems.items()))
