"""Keeps the model's marks out of a text whose editor has already set that kind of mark.

Editors differ, so the model finds something to add in most edited passages. But there it wants one mark here and one
there, between those that it sees. Where it wants several in a row, or the marks give out, the work is not done.
"""

from typing import NamedTuple

import numpy as np

from ..text.reading import CLOSE, COMMA, MARKS, OPEN, STOP, Reading

_PAUSES_IN_A_ROW = 3  # The model hardly ever wants so many stops and commas between two of an editor's marks.


class _Kind(NamedTuple):
    name: str
    flags: int
    edges: int  # The text's own marks with these flags bound a stretch.
    in_a_row: int  # A stretch in which the model wants so many of the kind is not finished.


_KINDS = (
    _Kind("stops", STOP, STOP | OPEN | CLOSE, 2),
    _Kind("commas", COMMA, MARKS, _PAUSES_IN_A_ROW),
    _Kind("brackets", OPEN | CLOSE, OPEN | CLOSE, 6),
)


def _wanted_in_stretch(reading: Reading, is_wanted: np.ndarray, edges: int) -> np.ndarray:
    """For each gap, how many marks are wanted from the edge before it up to the next."""
    is_edge = reading.gaps & edges > 0
    stretches = np.cumsum(is_edge) - is_edge
    return np.bincount(stretches, is_wanted)[stretches]


def without_kinds_present(reading: Reading, marks: np.ndarray) -> tuple[np.ndarray, list[str]]:
    """The marks that are still to be added, and the kinds of which some were held back."""
    kinds = [kind for kind in _KINDS if (reading.gaps & kind.flags).any() and (marks & kind.flags).any()]
    if not kinds:
        return marks, []
    is_past_the_last = np.cumsum(reading.gaps[::-1] & MARKS)[::-1] == 0
    is_bare = _wanted_in_stretch(reading, marks & (STOP | COMMA) > 0, MARKS) >= _PAUSES_IN_A_ROW
    kept = marks.copy()
    for kind in kinds:
        is_wanted = marks & kind.flags > 0
        is_unfinished = is_past_the_last | (_wanted_in_stretch(reading, is_wanted, kind.edges) >= kind.in_a_row)
        # A text that has only stops is bare of commas, but is finished as far as stops go.
        if is_wanted.sum() >= (reading.gaps & kind.flags > 0).sum():
            is_unfinished |= is_bare
        kept[~is_unfinished] &= ~kind.flags
    for opening, closing in zip(np.flatnonzero(marks & OPEN), np.flatnonzero(marks & CLOSE), strict=False):
        if not (kept[opening] & OPEN and kept[closing] & CLOSE):
            kept[opening] &= ~OPEN
            kept[closing] &= ~CLOSE
    return kept, [kind.name for kind in kinds if ((kept ^ marks) & kind.flags).any()]
