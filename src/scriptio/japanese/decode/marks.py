"""From probabilities to marks: balanced brackets, stops and commas.

In あはれなりといふ the tagger may give 「 0.6 before あ, 」 0.9 before と, and 」 0.5 again at the end. Taken one by
one, all three would pass a threshold of 0.45 and leave a bracket unmatched. So brackets are chosen as pairs: a pair
gains what its two probabilities have above the threshold, and one pass from left to right finds the pairs that gain
most in all, here 「あはれなり」といふ. Stops and commas don't depend on each other, and are decided gap by gap.

Before any of that, gaps are ruled out: those inside a word, a poem, a heading or a name.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..options import OUT_OF_REACH, PunctuateOptions
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, SEPARATED, STOP, Reading
from .decided import Decided
from .labels import Span
from .structure import Structure
from .windows import Probabilities

_FAINT = 0.01  # a probability below this is not worth weighing
_NARRATION_COST = 0.02  # what a pair pays for each letter in it that the tagger takes for narration
_LEAST_WORD_END = 0.3  # no mark goes where the tagger is less sure than this that a word ends
_LEAST_STOP_BEFORE_HEADING = 0.05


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


def _open_gaps(reading: Reading, chances: Probabilities, structure: Structure) -> np.ndarray:
    """Which gaps may take a mark at all."""
    free = reading.gaps & SEALED == 0
    free[1:-1] &= chances.word_end[:-1] >= _LEAST_WORD_END
    for start, end in (*structure.poems, *structure.headings, *structure.names):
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


def pair_brackets(reading: Reading, chances: Probabilities, threshold: float, structure: Structure) -> list[Span]:
    """The pairs with the greatest total of probability above the threshold.

    None touches the text's own brackets, or reaches into what is set apart from the prose.
    """
    barred, free = already_quoted(reading), _open_gaps(reading, chances, structure)
    opens, closes = chances.open * free, chances.close * free
    for start, end in structure.set_apart:
        barred[start + 1 : end] = True
        opens[start] = closes[end] = 0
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


def _with_poems(pairs: list[Span], reading: Reading, structure: Structure, options: PunctuateOptions) -> Iterator[Span]:
    """The option says which poems get brackets. But one that is part of a longer speech stays in that speech's."""
    speeches = [pair for pair in pairs if pair not in structure.poems]
    yield from speeches
    if options.poem_brackets == "never" or options.thresholds["quote"] == OUT_OF_REACH or not structure.poems:
        return
    quoted = already_quoted(reading)
    for start, end in speeches:
        quoted[start + 1 : end] = True
    for start, end in structure.inline_poems if options.poem_brackets == "inline" else structure.poems:
        if not quoted[start : end + 1].any():
            yield start, end


def choose_marks(
    reading: Reading,
    chances: Probabilities,
    structure: Structure,
    options: PunctuateOptions,
    decided: Decided | None = None,
) -> np.ndarray:
    """The marks to add in each gap. A gap takes a stop or a comma, whichever clears its threshold by more."""
    thresholds = options.thresholds
    marks = np.zeros(len(reading) + 1, dtype=np.int64)
    pairs = pair_brackets(reading, chances, thresholds["quote"], structure)
    for start, end in _with_poems(pairs, reading, structure, options):
        if not (decided and decided.rules_out(start, end)):
            marks[start] |= OPEN
            marks[end] |= CLOSE
    free = _open_gaps(reading, chances, structure) & (reading.gaps & (STOP | COMMA | CLOSE | SEPARATED) == 0)
    free[[0, *(end for _, end in structure.set_apart)]] = False
    stop, comma = chances.stop - thresholds["stop"], chances.comma - thresholds["comma"]
    comma[-1] = -1  # a passage may break off, but not with a comma
    for start, _ in structure.headings:  # nor does the prose before a heading
        comma[start] = -1
        if thresholds["stop"] != OUT_OF_REACH:
            stop[start] = chances.stop[start] - _LEAST_STOP_BEFORE_HEADING
    return marks | np.select([free & (stop >= np.maximum(comma, 0)), free & (comma >= 0)], [STOP, COMMA])
