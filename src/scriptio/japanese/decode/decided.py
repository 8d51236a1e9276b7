"""The user's decisions, in terms of a passage's letters and gaps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise, repeat

import numpy as np

from ...core.decisions import DecidedLetter, DecidedMarks, DecidedWords, Decision
from ...core.tokens import Token
from ..text.letters import has_handakuten, plain_letter, with_dakuten
from ..text.reading import CLOSE, COMMA, MARK_FLAGS, MARKS, OPEN, STOP, Reading, read
from .voicing import Voiced
from .windows import Probabilities


def fitting_marks(gap: int, reading: Reading) -> int:
    """A passage can't open with a mark that closes, nor end with one that opens. Those belong to its neighbours."""
    return OPEN if gap == 0 else MARKS & ~OPEN if gap == len(reading) else MARKS


@dataclass
class Decided:
    marks: dict[int, int] = field(default_factory=dict)  # For a gap, it has the flags of the marks to add.
    checked_gaps: set[int] = field(default_factory=set)
    closed_after_pause: set[int] = field(default_factory=set)  # These gaps have 。」, and not the usual 」。.
    letters: dict[int, Voiced | None] = field(default_factory=dict)  # A letter with None stays as it is.
    words: list[Token] = field(default_factory=list)
    obeyed: list[Decision] = field(default_factory=list)

    @classmethod
    def of(cls, decisions: Sequence[Decision], text: str, reading: Reading) -> "Decided":
        """Of two decisions about one place, the later counts."""
        decided = cls()
        for decision in reversed(decisions):
            if decided._takes(decision, text, reading):
                decided.obeyed.append(decision)
        decided.obeyed.reverse()
        return decided

    def _takes(self, decision: Decision, text: str, reading: Reading) -> bool:
        if isinstance(decision, DecidedWords):
            return self._takes_words(decision, reading)
        if not 0 <= decision.offset <= len(text):
            return False
        place = int(np.searchsorted(reading.starts, decision.offset))
        if isinstance(decision, DecidedMarks):
            return place not in self.marks and self._takes_marks(decision, place, reading)
        is_letter = place < len(reading) and reading.starts[place] == decision.offset and place not in self.letters
        return is_letter and self._takes_letter(decision, place, text[decision.offset : reading.ends[place]])

    def _takes_marks(self, decision: DecidedMarks, gap: int, reading: Reading) -> bool:
        flags = [MARK_FLAGS.get(mark, 0) & MARKS for mark in set(decision.marks)]
        if not all(flags) or (flags and any(word.first < gap <= word.last for word in self.words)):
            return False
        if sum(set(flags)) & ~fitting_marks(gap, reading):
            return False
        present = int(reading.gaps[gap])
        has_pause = present & (STOP | COMMA) > 0
        self.marks[gap] = sum(set(flags)) & ~(present | (STOP | COMMA if has_pause else COMMA if STOP in flags else 0))
        self.closed_after_pause |= {gap} if flags[1:] and MARK_FLAGS[decision.marks[0]] & (STOP | COMMA) else set()
        self.checked_gaps |= {gap} if decision.checked else set()
        return True

    def _takes_letter(self, decision: DecidedLetter, letter: int, typed: str) -> bool:
        is_half = has_handakuten(decision.letter)
        voiced = with_dakuten(typed, is_half)
        if decision.letter == typed:
            self.letters[letter] = None
        elif voiced and decision.letter and plain_letter(voiced) == plain_letter(decision.letter):
            self.letters[letter] = Voiced(letter, is_half, 1.0)
        return letter in self.letters

    def _takes_words(self, decision: DecidedWords, reading: Reading) -> bool:
        first, end = np.searchsorted(reading.starts, [decision.start, decision.end]).tolist()
        cuts = list(accumulate((len(read(word)) for word in decision.text.split()), initial=first))
        if first == end or cuts[-1] != end or any(word.first < end and first <= word.last for word in self.words):
            return False
        if any(self.marks.get(gap) for gap in range(first + 1, end) if gap not in cuts):
            return False
        spans = [(start, stop) for start, stop in pairwise(cuts) if start < stop]
        for (start, stop), analysis in zip(spans, chain(decision.analyses, repeat(None)), strict=False):
            self.words.append(Token(reading.letters[start:stop], start, stop - 1, 1.0, decided=True, analysis=analysis))
        return True

    def steering(self, chances: Probabilities) -> Probabilities:
        """What the search for marks is to believe: a decided mark ends a word, and no decided word has a mark."""
        if not (self.marks or self.words):
            return chances
        word_end = chances.word_end.copy()
        for word in self.words:
            word_end[word.first : word.last] = 0
        for gap, flags in self.marks.items():
            if gap and flags:
                word_end[gap - 1] = 1
        return chances._replace(word_end=word_end)

    def rules_out(self, start: int, end: int) -> bool:
        """Whether no pair of brackets can stand in these two gaps."""
        return not (self.marks.get(start, OPEN) & OPEN and self.marks.get(end, CLOSE) & CLOSE)
