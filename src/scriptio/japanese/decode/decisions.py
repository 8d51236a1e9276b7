"""Everything that is decided about one passage, in terms of its letters and gaps."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..options import Options
from ..text.letters import VOICEABLE
from ..text.reading import CLOSE, OPEN, SEALED, STOP, VOICED, Reading
from .marks import Span, already_quoted, choose_marks
from .poems import find_poems
from .verse_lines import indented_poems
from .windows import Probabilities

_CUT_ZONE = (4096, 1024)  # how far from the end of a block a passage that goes on is cut


class Decisions(NamedTuple):
    end: int  # how much of the text they settle: all of it, unless the passage goes on
    marks: np.ndarray  # to add in each gap, as flags
    poems: dict[Span, float]
    voiced: list[int]  # the letters that get a dakuten


def _best_cut(text: str, reading: Reading, chances: Probabilities, marks: np.ndarray, poems: Iterable[Span]) -> int:
    """Where to cut a block whose passage goes on: at its surest stop near the end, outside brackets and poems."""
    low, high = (len(text) - distance for distance in _CUT_ZONE)
    quoted = already_quoted(reading) | (np.cumsum((marks & OPEN > 0).astype(int) - (marks & CLOSE > 0)) > 0)
    merit = np.maximum(chances.stop, reading.gaps & STOP > 0) - 2.0 * quoted - 4.0 * (reading.gaps & SEALED > 0)
    for start, end in poems:
        merit[start : end + 1] -= 4
    gaps = np.flatnonzero((low <= reading.before) & (reading.before <= high))
    if len(gaps):
        return int(reading.before[gaps[merit[gaps].round(2).argmax()]])
    return text.rfind("\n", low, high) + 1 or high  # there is no letter nearby


def _to_voice(reading: Reading, chances: Probabilities, threshold: float) -> list[int]:
    likely = np.flatnonzero((chances.voiced >= threshold) & (reading.flags & VOICED == 0))
    return [letter for letter in likely.tolist() if reading.letters[letter] in VOICEABLE]


def decide(text: str, reading: Reading, chances: Probabilities, options: Options, goes_on: bool) -> Decisions:
    """For a passage or, if that goes on past `text`, for as much of it as can be settled."""
    thresholds = options.thresholds
    poems = find_poems(reading, chances, thresholds["poem"], indented_poems(text, reading, chances))
    marks = choose_marks(reading, chances, thresholds, poems)
    voiced = _to_voice(reading, chances, thresholds["dakuten"]) if options.dakuten else []
    if not goes_on:
        return Decisions(len(text), marks, poems, voiced)

    cut = _best_cut(text, reading, chances, marks, poems)
    kept = int(np.searchsorted(reading.starts, cut))  # letters
    opens, closes = (np.flatnonzero(marks & bracket) for bracket in (OPEN, CLOSE))
    marks[opens[closes > kept]] &= ~OPEN
    marks[kept + 1 :] = 0
    poems = {(start, end): chance for (start, end), chance in poems.items() if end <= kept}
    return Decisions(cut, marks, poems, [letter for letter in voiced if letter < kept])
