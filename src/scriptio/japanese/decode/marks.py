"""From probabilities to marks: balanced brackets, stops and commas.

In あはれなりといふ the tagger may give 「 0.6 before あ, 」 0.9 before と, and 」 0.5 again at the end. Taken one by
one, all three would pass a threshold of 0.45 and leave a bracket unmatched. So brackets are chosen as pairs: a pair
gains what its two probabilities have above the threshold, and one pass from left to right finds the pairs that gain
most in all, here 「あはれなり」といふ. Stops and commas don't depend on each other, and are decided gap by gap.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from ..text.reading import CLOSE, COMMA, OPEN, SEALED, SEPARATED, STOP, Reading
from .windows import Probabilities

Span = tuple[int, int]  # from one gap to another
_FAINT = 0.01  # a probability below this is not worth weighing
_NARRATION_COST = 0.02  # what a pair pays for each letter in it that the tagger takes for narration


class _Pairing(NamedTuple):
    """Closed pairs from the start of the passage: the last one, and those before it."""

    gain: float
    last: Span | None = None
    earlier: "_Pairing | None" = None

    def spans(self) -> list[Span]:
        spans, pairing = [], self
        while pairing.last and pairing.earlier:
            spans.append(pairing.last)
            pairing = pairing.earlier
        return spans[::-1]


class _Opened(NamedTuple):
    """Closed pairs, and then a bracket that is still open."""

    gain: float
    gap: int
    earlier: _Pairing


def open_gaps(reading: Reading, poems: Iterable[Span]) -> np.ndarray:
    """Which gaps may take a mark at all."""
    free = reading.gaps & SEALED == 0
    for start, end in poems:
        free[start + 1 : end] = False
    return free


def already_quoted(reading: Reading) -> np.ndarray:
    """Which gaps hold one of the text's own brackets, or lie between a pair of them."""
    quoted = reading.gaps & (OPEN | CLOSE) > 0
    opened: list[int] = []
    steps = np.zeros(len(quoted) + 1, dtype=np.int64)
    for gap in np.flatnonzero(quoted).tolist():
        if reading.gaps[gap] & CLOSE and opened:
            steps[opened.pop()] += 1
            steps[gap] -= 1
        if reading.gaps[gap] & OPEN:
            opened.append(gap)
    return quoted | (steps.cumsum()[:-1] > 0)


def pair_brackets(reading: Reading, chances: Probabilities, threshold: float, free: np.ndarray) -> list[Span]:
    """The pairs with the greatest total of probability above the threshold. None touches the text's own."""
    barred = already_quoted(reading)
    opens, closes = chances.open * free, chances.close * free
    gaps = np.flatnonzero((opens > _FAINT) | (closes > _FAINT) | barred)
    narration = np.append(0, np.maximum(0.5 - chances.quoted, 0).cumsum()) * _NARRATION_COST  # up to each gap

    closed = _Pairing(0.0)  # the best of each kind so far
    opened: _Opened | None = None
    for gap, opening, closing, cost, is_barred in zip(
        gaps.tolist(), *(values[gaps].tolist() for values in (opens, closes, narration, barred)), strict=True
    ):
        if is_barred:
            opened = None
            continue
        if opened and closing > _FAINT and (gain := opened.gain + closing - threshold - cost) > closed.gain:
            closed = _Pairing(gain, (opened.gap, gap), opened.earlier)
        gain = closed.gain + opening - threshold + cost
        if opening > _FAINT and (opened is None or gain > opened.gain):
            opened = _Opened(gain, gap, closed)
    return closed.spans()


def choose_marks(
    reading: Reading, chances: Probabilities, thresholds: Mapping[str, float], poems: Iterable[Span]
) -> np.ndarray:
    """The marks to add in each gap. A gap takes a stop or a comma, whichever clears its threshold by more."""
    free = open_gaps(reading, poems)
    marks = np.zeros(len(free), dtype=np.int64)
    for start, end in pair_brackets(reading, chances, thresholds["quote"], free):
        marks[start] |= OPEN
        marks[end] |= CLOSE
    free &= reading.gaps & (STOP | COMMA | CLOSE | SEPARATED) == 0
    free[0] = False
    stop, comma = chances.stop - thresholds["stop"], chances.comma - thresholds["comma"]
    comma[-1] = -1  # a passage may break off, but not with a comma
    return marks | np.select([free & (stop >= np.maximum(comma, 0)), free & (comma >= 0)], [STOP, COMMA])
