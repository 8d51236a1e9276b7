"""Lays the tagger's decisions on the user's own text."""

import numpy as np

from ..decode.decisions import Decisions
from ..decode.labels import SIGNS
from ..decode.windows import Probabilities
from ..text.letters import with_dakuten
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, Reading
from .punctuated import Gap, Mark, Poem, Punctuated, Voicing

_DIGITS = 4


def _voicings(text: str, reading: Reading, chances: Probabilities, letters: list[int]) -> list[Voicing]:
    voicings = []
    for letter in letters:
        start, end = int(reading.starts[letter]), int(reading.ends[letter])
        if voiced := with_dakuten(text[start:end]):
            voicings.append(Voicing(start, text[start:end], voiced, round(float(chances.voiced[letter]), _DIGITS)))
    return voicings


def _marks(reading: Reading, chances: Probabilities, chosen: np.ndarray) -> list[Mark]:
    of_mark = {CLOSE: chances.close, COMMA: chances.comma, STOP: chances.stop, OPEN: chances.open}
    marks = []
    for flag, sign in SIGNS.items():
        gaps = np.flatnonzero(chosen & flag)
        offsets = (reading.before if flag == OPEN else reading.after)[gaps].tolist()
        rounded = of_mark[flag][gaps].round(_DIGITS).tolist()
        marks += [Mark(offset, sign, chance) for offset, chance in zip(offsets, rounded, strict=True)]
    return sorted(marks, key=lambda mark: mark.offset)


def _gaps(reading: Reading, chances: Probabilities) -> list[Gap]:
    table = (
        (np.array([chances.stop, chances.comma, chances.open, chances.close]) * (reading.gaps & SEALED == 0))
        .round(_DIGITS)
        .tolist()
    )
    offsets = np.append(reading.before[0], reading.after[1:]).tolist()
    return list(map(Gap, offsets, reading.before.tolist(), *table))


def lay_out(text: str, reading: Reading, chances: Probabilities, decisions: Decisions, with_gaps: bool) -> Punctuated:
    """The result for as much of the text as the decisions settle."""
    end = decisions.end
    marks = [
        mark if mark.offset <= end else mark._replace(offset=end) for mark in _marks(reading, chances, decisions.marks)
    ]
    poems = [
        Poem(int(reading.before[first]), int(reading.after[last]), round(chance, _DIGITS))
        for (first, last), chance in decisions.poems.items()
    ]
    gaps = _gaps(reading, chances) if with_gaps else None
    if gaps and end < len(text):  # the gap at the cut belongs to the next piece
        gaps = gaps[: np.searchsorted(reading.starts, end)]
    return Punctuated(text[:end], marks, poems, _voicings(text, reading, chances, decisions.voiced), gaps)
