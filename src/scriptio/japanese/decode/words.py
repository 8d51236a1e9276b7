"""Cuts a passage into words.

The tagger is sure of nearly every gap. Say that in ありがたき it gives 0.6 for an end after あり, and 0.55 after が.
Of the four ways to cut, the likeliest is taken once each word that the lexicon lacks has paid a price, and so たき
doesn't come out alone. A gap that has a mark always ends a word, and marks are put only where a word may end.
"""

from collections.abc import Container, Sequence
from itertools import pairwise

import numpy as np

from ...core.tokens import Token
from ..text.reading import Reading
from .deciding import Choices
from .windows import Probabilities

_SURE = 0.985
_UNKNOWN_COST = 2.5  # in log odds
_MOST_JOINED = 8  # unsure gaps inside one word


def _best_cuts(letters: str, gaps: Sequence[int], log_odds: Sequence[float], known: Container[str]) -> list[int]:
    """Which of the gaps end a word, of those between the first and the last."""
    best, previous = [0.0], [0]
    for end in range(1, len(gaps)):
        score, start = max(
            (best[start] - (0 if letters[gaps[start] : gaps[end]] in known else _UNKNOWN_COST), start)
            for start in range(max(end - _MOST_JOINED, 0), end)
        )
        best.append(score + log_odds[end])
        previous.append(start)
    cuts, end = [], previous[-1]
    while end:
        cuts.append(gaps[end])
        end = previous[end]
    return cuts


def find_words(reading: Reading, chances: Probabilities, choices: Choices, known: Container[str]) -> list[Token]:
    """For as much of the passage as the choices settle."""
    count = int(np.searchsorted(reading.starts, choices.end))
    ends = np.append(1, chances.word_end).clip(1e-6, 1 - 1e-6)
    is_given = choices.marks > 0
    is_given[np.searchsorted(reading.starts, [start for start, _ in reading.signs])] = True
    is_given[
        [0, count, *(edge for span in [*choices.structure.poems, *choices.structure.set_apart] for edge in span)]
    ] = True
    for word in choices.decided.words:
        ends[word.first + 1 : word.last + 1], is_given[[word.first, word.last + 1]] = 1e-6, True
    ends = np.where(is_given, 1 - 1e-6, ends)[: count + 1]

    is_cut, log_odds = ends >= _SURE, np.log(ends / (1 - ends))
    sure, unsure = np.flatnonzero(is_cut), np.flatnonzero(~is_cut & (ends > 1 - _SURE))
    following, firsts = np.unique(np.searchsorted(sure, unsure), return_index=True)
    for after, inside in zip(following.tolist(), np.split(unsure, firsts)[1:], strict=True):
        gaps = [int(sure[after - 1]), *inside.tolist(), int(sure[after])]
        is_cut[_best_cuts(reading.letters, gaps, log_odds[gaps].tolist(), known)] = True

    # A word is right if its two edges are cuts and no gap inside it is.
    cuts, so_far = np.flatnonzero(is_cut), np.log(np.where(is_cut, ends, 1 - ends)).cumsum()
    confidences = np.exp(so_far[cuts[1:]] - so_far[cuts[:-1]]) * ends[cuts[:-1]]
    decided = {(word.first, word.last + 1): word for word in choices.decided.words}
    return [
        decided.get((start, end)) or Token(reading.letters[start:end], start, end - 1, confidence)
        for (start, end), confidence in zip(pairwise(cuts.tolist()), confidences.tolist(), strict=True)
    ]
