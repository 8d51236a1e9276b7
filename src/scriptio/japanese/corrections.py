"""A row of a corrections file as decisions: one for each gap of its gold, and for its dakuten and analyses."""

import re
from collections import Counter

import numpy as np

from ..core.decisions import Correction, DecidedLetter, DecidedMarks, DecidedWords, Decision
from .decode.labels import SIGNS
from .text.letters import VOICEABLE
from .text.reading import CLOSE, COMMA, OPEN, STOP, VOICED, read

_PAUSE_IN_QUOTE = re.compile("([。、])」")


def decisions_of(text: str, start: int, end: int, row: Correction) -> list[Decision]:
    """For the stretch of the passage from `start` up to `end`."""
    typed, gold = read(text[start:end]), read(row.gold)
    if typed.letters != gold.letters or not len(typed):
        return []
    picked = Counter((word.start, word.end) for word in row.analyses)
    checked = None if row.checked is None else Counter(row.checked)
    checked_gaps = {int(np.searchsorted(typed.starts, first - start)) for first, last in checked or () if first == last}
    added = (gold.gaps & ~typed.gaps & (STOP | COMMA | OPEN | CLOSE)).tolist()
    is_inside = {0: bool(text[:start].strip()), len(typed): bool(text[end:].strip())}
    decisions: list[Decision] = []
    for gap, (offset, flags) in enumerate(zip(typed.after.tolist(), added, strict=True)):
        # The row doesn't know all of a gap that it shares with the rest of the passage.
        if flags or not is_inside.get(gap):
            marks = "".join(sign for flag, sign in SIGNS.items() if flags & flag)
            if flags & CLOSE and gap and (pause := _PAUSE_IN_QUOTE.match(row.gold, int(gold.ends[gap - 1]))):
                marks = pause[1] + marks.replace(pause[1], "") if pause[1] in marks else marks
            decisions.append(DecidedMarks(start + offset, marks, checked is None or gap in checked_gaps))
    is_voiced = (gold.flags & ~typed.flags & VOICED > 0).tolist()
    has_dakuten = any(is_voiced)  # Then the letters that the row leaves without one are to stay so.
    for letter, span in enumerate(zip((typed.starts + start).tolist(), (typed.ends + start).tolist(), strict=True)):
        is_checked = checked is not None and checked[span] > picked[span]  # A word of one letter has the same span.
        if is_voiced[letter] or is_checked:
            written = row.gold[gold.starts[letter] : gold.ends[letter]] if is_voiced[letter] else text[slice(*span)]
            decisions.append(DecidedLetter(span[0], written, is_checked or checked is None))
        elif has_dakuten and typed.letters[letter] in VOICEABLE and not typed.flags[letter] & VOICED:
            decisions.append(DecidedLetter(span[0], text[slice(*span)], checked=False))
    return decisions + [DecidedWords(word.start, word.end, word.text, [word.analysis]) for word in row.analyses]
