"""Gives every stretch of a text its citation.

The best is what the file's structure calls the verse or the record. Next comes a number in the text itself, then the
page or the division, and last the file and the line. A number that opens a line holds until its verse or paragraph
ends. One that closes a verse holds for the lines before it too, so those wait for it:

    dharmakṣetre kurukṣetre samavetā yuyutsavaḥ |               1.1
    māmakāḥ pāṇḍavāś caiva kim akurvata saṃjaya || 1.1 ||       1.1
"""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.doc import Doc
from .references import LONGEST_REF, NO_REFERENCE, Citation, Reference, within
from .runs import Run, line_ends_in

_LONGEST_VERSE = 8  # No more lines than this wait for a number.
_DANDA, _DOUBLE_DANDA = "[|/।॥]", r"(?:॥|[|/।] ?[|/।])"
_LETTERS = r"[A-Za-zÀ-ɏḀ-ỿ\u0300-\u036f]"
_PARTS = r"\d{1,9}(?:[.,:|।-]\d{1,9}|\. \d{1,9})"
# These are references whatever stands around them: RV_1,1.1a, BhG 2.47 and 1.1.1ab.
_FULL = (
    rf"(?<![\w.])(?:{_LETTERS}{{1,30}}_\d(?:[\w,.*]{{0,30}}\w)?"
    rf"|(?:[A-ZĀĪŪṚŚṢ]{_LETTERS}{{0,9}}\.? ?)?{_PARTS}{{1,6}}+[a-h]{{0,4}}(?!{_LETTERS}))"
)
_ANY = rf"(?:{_FULL}|(?<![\d.])\d{{1,9}}+(?:[a-h]{{1,4}}(?!{_LETTERS}))?)"
_KANJI_NUMBER = "[〇一二三四五六七八九十百千]{1,6}"
_OPENING = re.compile(
    rf"\s*+(?:[(\[（【〔]({_ANY}|第?(?:\d{{1,9}}|{_KANJI_NUMBER})[段首丁]?[オウ]?)[)\]）】〕]"
    rf"|({_ANY})(?:[.:)．]?(?!\S)|[.:)．](?!\d)|(?=[ぁ-ゖ]))|(0\d{{1,8}})"
    rf"|(第(?:\d{{1,9}}|{_KANJI_NUMBER})段|(?!一[^\S\r\n]+\S){_KANJI_NUMBER}段?)(?!\S))"  # A lone 一 opens an item.
)
_CLOSING = re.compile(
    rf"(?:{_DANDA}{{1,2}} {{0,3}}|(?=[^\s|/।॥]{{1,40}} {{0,3}}{_DOUBLE_DANDA}))"
    rf"[(\[]?({_ANY})[)\]]? {{0,3}}(?:{_DANDA}{{1,2}}|\s*+$)"
    rf"|(?:[(（]({_ANY})[)）]|\[({_FULL})\]|(?<=\s)({_FULL})|(?:\t|\u3000|  )(\d{{1,9}}))\s*+$"
)
_HAS_DIGIT, _HAS_DANDA = re.compile(r"\d").search, re.compile(_DANDA).search
_ENDS_VERSE = re.compile(rf"{_DOUBLE_DANDA}[\s\d|/।॥.]*$").search
_LINE = re.compile(r"[^\r\n]*+(?:\r\n|[\r\n])|[^\r\n]++")


class Cited(NamedTuple):
    run: Run
    doc: Doc
    citations: list[Citation]


@dataclass(slots=True)
class _Stretch:
    """A line of a document, or its part up to a verse's number."""

    start: int
    number: str = ""
    section: str = ""  # This is the last number that stood on a line of its own.
    is_settled: bool = False


def _tidied(found: re.Match[str]) -> str:
    """With the digits and the full stops that sort and can be typed."""
    ref = re.sub(r"\d", lambda digit: str(int(digit[0])), found[found.lastindex or 0])
    return re.sub(r"(?<=\d)(?:[|।]|\. )(?=\d)", ".", ref)[:LONGEST_REF]


@dataclass
class _Numbering:
    """Follows the numbers that are typed in a text, line by line."""

    waiting: deque[_Stretch] = field(default_factory=deque)
    opened: str = ""
    section: str = ""
    last: int = 0
    has_restarted: bool = False
    is_in_verse: bool = False  # The last line ended in a single daṇḍa.

    def settle(self, number: str = "") -> None:
        while self.waiting:
            stretch = self.waiting.popleft()
            stretch.number, stretch.is_settled = number, True

    def _distinct(self, number: str, line: int, division: str) -> str:
        """Once the numbers have started again, as in a new chapter, one alone no longer says where a verse is."""
        if not number.isdecimal() or division:
            return within(division, number)
        self.has_restarted |= int(number) < self.last
        self.last = int(number)
        return f"{number} (line {line})" if self.has_restarted else number

    def stretches(self, text: str, start: int, line: int, division: str, ends_poem: bool) -> list[_Stretch]:
        if not text.strip():
            if not self.is_in_verse:
                self.settle()
                self.opened = ""
            return []
        ending = text.rstrip()[-LONGEST_REF:]
        ends_verse = ends_poem or bool(_ENDS_VERSE(ending))
        self.is_in_verse = not ends_verse and bool(_HAS_DANDA(ending[-1]))
        closings = list(_CLOSING.finditer(text)) if _HAS_DIGIT(text) else []
        if (opening := _OPENING.match(text)) and not (closings and closings[0].start() < opening.end() < len(ending)):
            self.settle()
            closings = []
            if text[opening.end() :].strip():
                self.opened = self._distinct(_tidied(opening), line, division)
            else:
                self.opened, self.section = "", _tidied(opening)
        if self.opened and not closings:
            found = [_Stretch(start, self.opened, is_settled=True)]
        else:
            found = self._closed(text, start, line, division, closings)
        if ends_verse:
            self.settle()
            self.opened = ""
        return found

    def _closed(self, text: str, start: int, line: int, division: str, closings: list[re.Match[str]]) -> list[_Stretch]:
        found, done = [], 0
        for closing in closings:
            if not _HAS_DANDA(closing[0]):  # Only a daṇḍa shows that the lines before are of the same verse.
                self.settle()
            found.append(_Stretch(start + done))
            self.waiting.append(found[-1])
            self.settle(self.opened or self._distinct(_tidied(closing), line, division))
            done, self.opened = closing.end(), ""
        if not closings or any(map(str.isalpha, text[done:])):
            found.append(_Stretch(start + done, section=self.section))
            self.waiting.append(found[-1])
        if len(self.waiting) > _LONGEST_VERSE:
            self.waiting.popleft().is_settled = True
        return found


class _Spot(NamedTuple):
    """From this offset of a run's text on, the line in the file or the reference is another."""

    offset: int
    line: int
    reference: Reference


def _spots(run: Run) -> list[_Spot]:
    spots, offset, line = list[_Spot](), 0, run.line
    for segment in run.segments:
        is_verbatim = segment.source == segment.text
        for part in _LINE.findall(segment.text) if is_verbatim else [segment.text]:
            if part.strip() and (not spots or spots[-1][1:] != (line, segment.reference)):
                spots.append(_Spot(offset if spots else 0, line, segment.reference))
            offset += len(part)
            if spots or run.is_plain:  # A run's line is that of its text, and not that of any markup before it.
                line += line_ends_in(part if is_verbatim else segment.source)
    return spots or [_Spot(0, run.line, NO_REFERENCE)]


def _last_from(offset: int, starts: list[int]) -> int:
    return max(bisect_right(starts, offset) - 1, 0)


def _citations(spots: list[_Spot], stretches: list[_Stretch], file: str) -> list[Citation]:
    citations: list[Citation] = []
    stretches = stretches or [_Stretch(0)]
    spot_starts, stretch_starts = [spot.offset for spot in spots], [stretch.start for stretch in stretches]
    for offset in sorted({*spot_starts, *stretch_starts[1:]}):
        _, line, (unit, division, page) = spots[_last_from(offset, spot_starts)]
        stretch = stretches[_last_from(offset, stretch_starts)]
        given = unit or stretch.number or (f"{division} ({page})" if division and page else division or page)
        given = given or stretch.section
        ref = given or ((f"{file}:{line}" if file else f"line {line}") if line else file)
        if not citations or citations[-1].ref != ref:
            citations.append(Citation(offset, ref, bool(given)))
    return citations


def cited(pieces: Iterable[tuple[Run, Doc]], file: str) -> Iterator[Cited]:
    """Each document gets its `ref`, which is its first citation."""
    numbering, held = _Numbering(), deque[tuple[Run, Doc, list[_Spot], list[_Stretch]]]()

    def settled() -> Iterator[Cited]:
        while held and all(stretch.is_settled for stretch in held[0][-1][-_LONGEST_VERSE:]):
            run, doc, spots, stretches = held.popleft()
            citations = _citations(spots, stretches, file)
            doc.ref = citations[0].ref or None
            yield Cited(run, doc, citations)

    for run, doc in pieces:
        spots, stretches = _spots(run), list[_Stretch]()
        starts, poem_ends = [spot.offset for spot in spots], [poem.end for poem in doc.layers.get("poems", ())]
        for line in _LINE.finditer(doc.source or "\n"):
            _, number, reference = spots[_last_from(line.start(), starts)]
            if reference.unit or len(held) > 4 * _LONGEST_VERSE:
                numbering.settle()
            if not reference.unit:
                ends_poem = bisect_right(poem_ends, line.start()) < bisect_right(poem_ends, line.end())
                stretches += numbering.stretches(line[0], line.start(), number, reference.division, ends_poem)
        if run.column is not None:  # Each cell is a text of its own.
            numbering.settle()
            numbering.opened = ""
        held.append((run, doc, spots, stretches))
        yield from settled()
    numbering.settle()
    yield from settled()
