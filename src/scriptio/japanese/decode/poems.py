"""Finds waka in running text. The tagger knows their diction but counts badly, so the metre is checked here.

Take かきりとて別るる道のかなしきに… A kana is one mora, and the tagger says that 別 and 道 are two each. Counting on
from か, new phrases start after 5, 12, 17 and 24 morae, and an end is likely after 31. Every span with a likely start
is scored so: by its two edges, by its four verse starts, and by its length.
"""

from collections.abc import Iterable

import numpy as np

from ...core.ngrams import code_points
from ..text.letters import REPEAT_KANA
from ..text.reading import SEALED, Reading
from .marks import Span
from .windows import Probabilities

_FAINT = 5e-4
_FEWEST_LETTERS, _MOST_LETTERS = 15, 35
_VERSE_STARTS, _MORAE = (5, 12, 17, 24), 31
# Rounded from a logistic regression on the validation chapters and works, over the logarithms of these four.
_START, _END, _VERSES, _LENGTH, _BIAS = 0.3, 0.75, 0.75, 0.8, 2.9


def _fit(excess: np.ndarray) -> np.ndarray:
    """How well a count of morae meets the metre. Poets allow themselves one too many, seldom one too few."""
    return np.exp(-(np.where(excess < 0, excess / 0.6, excess) ** 2) / 2)


def _candidates(reading: Reading, chances: Probabilities, threshold: float) -> list[tuple[Span, float]]:
    """The spans that are likely enough, likeliest first."""
    free = reading.gaps & SEALED == 0
    starts = np.flatnonzero(((chances.poem_start > _FAINT) & free)[:-_FEWEST_LETTERS])[:, None]
    if not len(starts):
        return []
    is_kana = code_points(reading.letters) < ord(REPEAT_KANA)
    morae = np.append(0, np.where(is_kana, 1, chances.morae.clip(0.5, 5)).cumsum())
    gaps = np.minimum(starts + np.arange(_MOST_LETTERS + 1), len(reading))
    counts, ends = morae[gaps] - morae[starts], gaps[:, _FEWEST_LETTERS:]
    verses = sum(
        np.log(0.05 + (chances.phrase_start[gaps] * _fit(counts - start)).max(axis=1, keepdims=True))
        for start in _VERSE_STARTS
    )
    length = np.log(1e-3 + _fit((counts[:, _FEWEST_LETTERS:] - _MORAE) / 1.3))
    edges = _START * np.log(chances.poem_start[starts]) + _END * np.log(chances.poem_end[ends] + 1e-9)
    probability = free[ends] / (1 + np.exp(-(edges + _VERSES * verses + _LENGTH * length + _BIAS)))
    found = [
        ((int(starts[row, 0]), int(ends[row, column])), float(probability[row, column]))
        for row, column in np.argwhere(probability >= threshold)
    ]
    return sorted(found, key=lambda candidate: -candidate[1])


def find_poems(
    reading: Reading, chances: Probabilities, threshold: float, given: Iterable[Span] = ()
) -> dict[Span, float]:
    """The given poems and the likeliest others, in order and without overlap, with their probabilities."""
    taken = np.zeros(len(reading), dtype=bool)
    poems = {}
    for (start, end), probability in [*((span, 1.0) for span in given), *_candidates(reading, chances, threshold)]:
        if not taken[start:end].any():
            taken[start:end] = True
            poems[start, end] = probability
    return dict(sorted(poems.items()))
