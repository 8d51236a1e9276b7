"""Finds the places of a text again after the text has changed.

Say a reviewer put a stop after ありけり in むかし男ありけりその男, and then mends 男 to おとこ. The stop's offset
is now two more. It is found by lining the two texts up. A place is carried over only if its own letters are unchanged
and the text on at least one side is much as it was, so that no decision lands in another text by chance.
"""

from bisect import bisect_right

from rapidfuzz.distance import Indel, Levenshtein

_CONTEXT = 12  # characters on either side
_SHORTEST_CONTEXT = 4
_ALIKE = 0.75
# A revision keeps this share of the shorter text, and differs in few places. Another witness differs all along.
_KEPT_IN_REVISION, _FEW_CHANGES, _CHARACTERS_FOR_A_CHANGE = 0.8, 3, 200


def _line_around(text: str, start: int, end: int) -> str:
    return text[text.rfind("\n", 0, start) + 1 : end] + text[end:].partition("\n")[0]


class Carrier:
    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new
        self.kept = Levenshtein.editops(old, new, score_hint=64).as_matching_blocks()
        self.starts = [block.a for block in self.kept]

    @property
    def is_revision(self) -> bool:
        """Whether one text is the other after an edit, for all that the two can tell."""
        shorter, longer = sorted(("".join(text.split()) for text in (self.old, self.new)), key=len)
        kept = Levenshtein.editops(shorter, longer, score_hint=64).as_matching_blocks()
        stretches = [block.size for block in kept if block.size >= min(_SHORTEST_CONTEXT, len(shorter))]
        changes = len(stretches) - 1
        is_alike = sum(stretches) >= _KEPT_IN_REVISION * len(shorter)
        return shorter in longer or (is_alike and changes <= _FEW_CHANGES + len(shorter) / _CHARACTERS_FOR_A_CHANGE)

    def shift(self, start: int, end: int, joins_next: bool = False) -> int | None:
        """How far the stretch, or the gap if it is empty, has moved. None if it is no longer there."""
        if self.old == self.new:
            return 0 if start < len(self.new) else None
        # A gap goes with the letter before it or, if that has changed, with the one after it. 「 goes with that first.
        letters = (start,) if start < end else (start, start - 1) if joins_next else (start - 1, start)
        lined_up = map(self._shift_of, letters)
        fitting = (shift for shift in lined_up if shift is not None and self._fits(start, end, shift))
        return next(fitting, self._shift_of_moved_text(start, end))

    def _shift_of(self, letter: int) -> int | None:
        block = self.kept[max(bisect_right(self.starts, letter) - 1, 0)]
        return block.b - block.a if block.a <= letter < block.a + block.size else None

    def _fits(self, start: int, end: int, shift: int) -> bool:
        old, new = self.old, self.new
        if old[start:end] != new[start + shift : end + shift]:
            return False
        before = old[max(start - _CONTEXT, 0) : start], new[max(start + shift - _CONTEXT, 0) : start + shift]
        after = old[end : end + _CONTEXT], new[end + shift : end + shift + _CONTEXT]
        sides = [(was, now) for was, now in (before, after) if len(was) >= _SHORTEST_CONTEXT]
        if any(Indel.normalized_similarity(was, now) >= _ALIKE for was, now in sides):
            return True
        return (
            Indel.normalized_similarity(_line_around(old, start, end), _line_around(new, start + shift, end + shift))
            >= _ALIKE
        )

    def _shift_of_moved_text(self, start: int, end: int) -> int | None:
        """Lining up misses text that has changed places with other text."""
        first = max(start - _CONTEXT, self.old.rfind("\n", 0, start) + 1)
        context = self.old[first:end] + self.old[end : end + _CONTEXT].partition("\n")[0]
        is_unique = len(context) >= _CONTEXT and self.old.count(context) == self.new.count(context) == 1
        return self.new.index(context) - first if is_unique else None
