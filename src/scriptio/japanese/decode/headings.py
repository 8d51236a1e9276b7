"""Lines that are not prose and not verse: titles, headings, authors' names and the headnotes of poems.

A short line that the layout sets apart at both ends is a heading if it reads as a name, as 竹取物語 does, and not as a
clause, as ありけり does. Before a poem less is needed, since little else stands there.
"""

from collections.abc import Collection, Sequence

import regex

from ..text.letters import is_kana
from ..text.lines import SET_OFF, Line
from ..text.reading import MARKS, Reading
from .labels import Span
from .windows import Probabilities

_LONGEST_HEADING, _LONGEST_NAME = 24, 16  # These count letters.
_MOST_HEADNOTE_LINES = 12
_FEW_LINES = 3
# These are in plain letters. A chapter is "the matter of" something, and a poem's subject or author is "not known".
_HEADING_ENDING = regex.compile("(?:..事|[題人]しらす)$")
# A table of contents has such lines.
_NUMBERED_CHAPTER = regex.compile("第?[一二三四五六七八九十廿卅百]{1,4}.{2,30}事")
_CLAUSE_IN_KANJI = regex.compile("候|[也哉畢]$|謹言|頓首|如件")
_QUOTATIVE = ("と", "なと")


class LineRoles:
    def __init__(
        self, lines: Sequence[Line], poems: Collection[Span], reading: Reading, chances: Probabilities
    ) -> None:
        self.lines, self.reading, self.chances = lines, reading, chances
        self.poem_starts, self.poem_ends = {start for start, _ in poems}, {end for _, end in poems}
        self.is_verse: list[bool] = []
        inside = False
        for line in lines:
            inside |= line.start in self.poem_starts
            self.is_verse.append(inside)
            inside &= line.end not in self.poem_ends

    def _letters(self, line: Line) -> str:
        return self.reading.letters[line.start : line.end]

    def _is_meant_break(self, number: int) -> bool:
        """Whether the break before this line is more than the edge of the page."""
        if number in (0, len(self.lines)):
            return True
        line = self.lines[number]
        is_beside_verse = self.is_verse[number - 1] or self.is_verse[number]
        return is_beside_verse or line.is_field or (line.is_apart and self.chances.word_end[line.start - 1] >= 0.1)

    def _starts_afresh(self, number: int) -> bool:
        return self._is_meant_break(number) or self.chances.stop[self.lines[number].start] >= 0.2

    def _is_bare(self, line: Line) -> bool:
        return not (self.reading.gaps[line.start + 1 : line.end + 1] & MARKS).any()

    def _reads_as_name(self, line: Line) -> bool:
        letters = self._letters(line)
        if _HEADING_ENDING.search(letters):
            return True
        nominal = self.chances.nominal[line.start : line.end]
        others = [letter for letter, chance in zip(letters, nominal, strict=True) if is_kana(letter) and chance < 0.5]
        is_joined = {"の", "か"}.issuperset(others) and (not is_kana(letters[-1]) or nominal[-1] >= 0.5)
        return is_joined and len(letters) > 1 and not _CLAUSE_IN_KANJI.search(letters)

    def _is_title(self, number: int) -> bool:
        line = self.lines[number]
        if _NUMBERED_CHAPTER.fullmatch(self.reading.letters, line.start, line.end):
            return self._is_bare(line)
        if line.size > _LONGEST_HEADING or self.is_verse[number] or not self._is_bare(line):
            return False
        if line.is_field and line.size <= _LONGEST_NAME:
            return True
        return self._is_meant_break(number + 1) and self._starts_afresh(number) and self._reads_as_name(line)

    def _lead_in(self, poem: int) -> range:
        """The lines between a poem and the last one, as far back as a headnote may reach."""
        first = poem
        while first > max(poem - _MOST_HEADNOTE_LINES, 0) and not self.is_verse[first - 1]:
            first -= 1
        return range(first, poem)

    def headings_and_headnotes(self) -> tuple[list[Span], list[Span]]:
        lines = self.lines
        headings = set(filter(self._is_title, range(len(lines))))
        notes = {number for number in range(len(lines) - 1) if lines[number].is_field and lines[number + 1].is_field}
        for poem in (number for number, line in enumerate(lines) if line.start in self.poem_starts):
            lead_in = self._lead_in(poem)
            for number in reversed(lead_in):
                if lines[number].indent < lines[poem].indent + SET_OFF:
                    break
                notes.add(number)
            for number in lead_in:
                line = lines[number]
                may_be_name = line.size <= _LONGEST_NAME and not self._letters(line).startswith(_QUOTATIVE)
                is_alone = self._starts_afresh(number) and self._is_meant_break(number + 1)
                if may_be_name and is_alone and self._is_bare(line) and (number in notes or len(lead_in) <= _FEW_LINES):
                    headings.add(number)
        headnotes: list[Span] = []
        for number in sorted(number for number in notes - headings if not self.is_verse[number]):
            runs_on = bool(headnotes) and headnotes[-1][1] == lines[number].start and not self._is_meant_break(number)
            headnotes.append((headnotes.pop()[0] if runs_on else lines[number].start, lines[number].end))
        return [(lines[number].start, lines[number].end) for number in sorted(headings)], headnotes
