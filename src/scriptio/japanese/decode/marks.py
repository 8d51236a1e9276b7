"""From probabilities to decisions: balanced brackets, stops and commas."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ..text.reading import CLOSE, COMMA, OPEN, SEALED, SEPARATED, STOP, Reading
from .windows import Probabilities

Span = tuple[int, int]  # from one gap to another
_FAINT = 0.01  # a probability below this is not worth weighing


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
    # A pair pays for every letter in it that the tagger takes for narration.
    narration = np.append(0, np.maximum(0.5 - chances.quoted, 0).cumsum()) * 0.02

    pairs: Any = None  # the best so far, as a linked list from the last pair back
    best = 0.0
    best_open, open_at, pairs_before = -np.inf, 0, None
    for gap, opening, closing, cost, is_barred in zip(
        gaps.tolist(), *(values[gaps].tolist() for values in (opens, closes, narration, barred)), strict=True
    ):
        if is_barred:
            best_open = -np.inf
            continue
        if closing > _FAINT and best_open + closing - threshold - cost > best:
            best, pairs = best_open + closing - threshold - cost, ((open_at, gap), pairs_before)
        if opening > _FAINT and best + opening - threshold + cost > best_open:
            best_open, open_at, pairs_before = best + opening - threshold + cost, gap, pairs
    found = []
    while pairs:
        span, pairs = pairs
        found.append(span)
    return found[::-1]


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
    return marks | free * np.where(stop >= np.maximum(comma, 0), STOP, COMMA * (comma >= 0))
