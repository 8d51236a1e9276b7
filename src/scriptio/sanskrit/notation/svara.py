"""Svara marks of the Rigveda's system, to accents and back.

The udātta itself has no mark. The syllable before it has the anudātta stroke and the one after it the
svarita stroke, which also stands on an independent svarita. When an accent follows an independent svarita,
that is written as a kampa: the numeral १ or ३ with both strokes.
"""

from collections.abc import Sequence
from itertools import pairwise

from .sounds import NO_ACCENT, SVARITA, UDATTA

UNMARKED, BELOW, ABOVE, KAMPA = range(4)
_TOLERATED_SHARE = 0.2  # of syllables whose marks fit no accents; more than this is no slip, but another system


def marks_for(accents: Sequence[int]) -> list[int]:
    marks, previous, begun = [], NO_ACCENT, False
    for accent, following in pairwise([*accents, NO_ACCENT]):
        if accent == UDATTA:
            marks.append(UNMARKED)
        elif accent == SVARITA:
            marks.append(KAMPA if following else ABOVE)
        elif following or not begun:
            marks.append(BELOW)
        else:
            marks.append(ABOVE if previous == UDATTA else UNMARKED)
        previous, begun = accent, begun or bool(accent)
    return marks


def _accents_for(marks: Sequence[int], after_glide: Sequence[bool]) -> list[int]:
    accents, previous, expected = [], NO_ACCENT, True  # the start of a line is like an anudātta stroke
    for mark, glide in zip(marks, after_glide, strict=True):
        if mark == UNMARKED:
            accent = UDATTA if expected or previous == UDATTA else NO_ACCENT
        elif mark == ABOVE:
            # After an udātta the two svaritas look alike; only a lost syllable tells the independent one.
            accent = SVARITA if expected or (previous == UDATTA and glide) else NO_ACCENT
        else:
            accent = SVARITA if mark == KAMPA else NO_ACCENT
        accents.append(accent)
        previous, expected = accent, mark in (BELOW, KAMPA)
    return accents


def accents_for(marks: Sequence[int], lost_syllable: Sequence[bool], word_starts: Sequence[int]) -> list[int] | None:
    """Each syllable's accent, or None if the marks follow another system.

    A padapāṭha marks each word on its own, so the reading that accounts for more of the marks is taken.
    """
    readings = []
    for starts in ([0], word_starts):
        accents, misfits = [], 0
        for start, end in pairwise([*starts, len(marks)]):
            part = _accents_for(marks[start:end], lost_syllable[start:end])
            misfits += sum(typed != due for typed, due in zip(marks[start:end], marks_for(part), strict=True))
            accents += part
        readings.append((misfits, accents))
        if not misfits:
            break
    misfits, accents = min(readings, key=lambda reading: reading[0])
    # The Śatapatha has only the stroke below. Read in this system, nearly every syllable would be accented.
    strokes_below_only = ABOVE not in marks and len(marks) >= 8 and accents.count(UDATTA) > 0.6 * len(marks)
    return None if strokes_below_only or misfits > max(1, _TOLERATED_SHARE * len(marks)) else accents
