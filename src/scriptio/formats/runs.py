"""A run of running text, and how edits to it are laid back on the file.

A format cuts its file into segments, each with the characters that it has in the file and the text that it stands
for. The sources, joined, are the file. The texts, joined, are all that a language sees:

    source   so   <note>B</note>   &apos;   pi
    text     so                    '        pi

An edit to the text is narrowed to the letters that really change, and those are changed inside their own segments.
So `saḥ api` comes back as `saḥ<note>B</note> api`, and nothing else in the file can move.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, groupby, pairwise, takewhile
from operator import itemgetter
from typing import NamedTuple

from ..core.edits import Edit, apply_edits
from ..core.spans import Span

UNKNOWN_CHARACTER = "\ufffc"
_LETTER = r"\P{M}\p{M}*|\p{M}+"  # no tag may come between a letter and its marks


class Role(Enum):
    TEXT = auto()  # the source is the text
    STAND_IN = auto()  # an entity or an escape, which is written anew if any of its text changes
    FIXED = auto()  # read, but never changed
    MARKUP = auto()  # without text, or with only the line break that it causes
    NOTE = auto()  # without text, and nothing comes between it and the word before it


class Segment(NamedTuple):
    source: str
    text: str
    role: Role = Role.TEXT
    depth: int = 0  # how many inline elements are open after it; a mark or a space is put where the fewest are
    escape: Callable[[str], str] = str  # for new text in it or right after it


class Placed(NamedTuple):
    edit: Edit  # to the source
    escape: Callable[[str], str]  # what its new text needs there


_WITHOUT_TEXT = (Role.MARKUP, Role.NOTE)


def _is_letter(character: str) -> bool:
    return bool(character) and unicodedata.category(character)[0] in "LM"


def differences(before: str, after: str, offset: int = 0) -> Iterator[Edit]:
    """The smallest edits that turn one text into the other, each on one letter at most."""
    import regex
    from rapidfuzz.distance import Levenshtein

    old, new = regex.findall(_LETTER, before), regex.findall(_LETTER, after)
    starts = list(accumulate(map(len, old), initial=offset))
    for change in Levenshtein.opcodes(old, new, score_hint=len(old) // 8 + 1):
        place, letters = starts[change.src_start], new[change.dest_start : change.dest_end]
        if change.tag == "insert":
            yield Edit(place, place, "".join(letters), joins_next=place == offset and letters[-1].isalpha())
        elif change.tag != "equal":
            for number, letter in enumerate(letters or [""] * (change.src_end - change.src_start), change.src_start):
                start, end = starts[number], starts[number + 1]
                if not letter.isspace():
                    yield Edit(start, end, letter)
                elif old[number].isalpha():  # a new space finds its own place among the tags
                    yield from (Edit(start, end, ""), Edit(end, end, letter))
                else:
                    yield from (Edit(start, start, letter), Edit(start, end, ""))


@dataclass
class Run:
    """A line of plain text, a block of TEI, a paragraph of Markdown, or a cell."""

    segments: Sequence[Segment]
    line: int  # in the file
    before: str = ""  # what the file has between the last run and this one
    column: str | None = None
    spans: Sequence[Span] | None = None  # None where the format has no way to mark any
    enclose: Callable[[str], str] = str  # for the whole of it, once it has changed

    def __post_init__(self) -> None:
        self.text = "".join([segment.text for segment in self.segments])
        self.source = "".join([segment.source for segment in self.segments])
        self.is_plain = len(self.segments) == 1 and self.segments[0].role is Role.TEXT

    @cached_property
    def _text_starts(self) -> list[int]:
        return list(accumulate((len(segment.text) for segment in self.segments), initial=0))

    @cached_property
    def _source_starts(self) -> list[int]:
        return list(accumulate((len(segment.source) for segment in self.segments), initial=0))

    def edited(self, edits: Iterable[Edit]) -> str:
        """The run's part of the file, `before` included, with these edits to its text. They must not overlap."""
        return self.rewritten([edit._replace(text=escape(edit.text)) for edit, escape in self.placed(edits)])

    def rewritten(self, edits: Sequence[Edit]) -> str:
        """The same, for edits to its source."""
        return self._with_source(apply_edits(self.source, edits))

    def with_text(self, text: str) -> str:
        """The same, for a whole new text."""
        if self.is_plain:
            return self._with_source(self.segments[0].escape(text))
        return self.edited([Edit(0, len(self.text), text)])

    def _with_source(self, source: str) -> str:
        return self.before + (source if source == self.source else self.enclose(source))

    def placed(self, edits: Iterable[Edit]) -> list[Placed]:
        """Edits to the text as edits to the source."""
        placed, inside, gap = [], [], 0
        for edit in self._narrowed(edits):
            number = self.segment_at(edit.start)
            if edit.start == edit.end and edit.start in (self._text_starts[number], len(self.text)):
                for best, text in self._inserted(edit):
                    gap = max(gap, best)  # insertions at one offset keep their order
                    position = self._source_starts[gap]
                    placed.append(Placed(Edit(position, position, text), self.segments[max(gap - 1, 0)].escape))
                continue
            for touched in range(number, max(self.segment_at(edit.end - 1), number) + 1):
                base, size = self._text_starts[touched], len(self.segments[touched].text)
                if self.segments[touched].role not in _WITHOUT_TEXT:
                    text = edit.text if touched == number else ""
                    inside.append((touched, Edit(max(edit.start - base, 0), min(edit.end - base, size), text)))
        for number, group in groupby(inside, itemgetter(0)):
            segment, base, own = self.segments[number], self._source_starts[number], [edit for _, edit in group]
            if segment.role is Role.STAND_IN:
                own = [Edit(0, len(segment.source), apply_edits(segment.text, own))]
            placed += [Placed(Edit(base + edit.start, base + edit.end, edit.text), segment.escape) for edit in own]
        return placed

    def _narrowed(self, edits: Iterable[Edit]) -> Iterator[Edit]:
        for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
            old = self.text[edit.start : edit.end]
            if old != edit.text:
                yield from filter(self.allows, differences(old, edit.text, edit.start) if old else [edit])

    def allows(self, edit: Edit) -> bool:
        """Whether the edit leaves all fixed text as it is. A letter that is put against such text would change it."""
        if edit.start < edit.end:
            return not self._has_fixed(edit.start, edit.end)
        sides = self._has_fixed(max(edit.start - 1, 0), edit.start), self._has_fixed(edit.start, edit.start + 1)
        return not (any(sides) if any(map(_is_letter, edit.text)) else all(sides))

    def _has_fixed(self, start: int, end: int) -> bool:
        segments = self.segments[self.segment_at(start) : bisect_left(self._text_starts, end)]
        return any(segment.role is Role.FIXED for segment in segments)

    def segment_at(self, offset: int) -> int:
        """The number of the segment that holds this character of the text."""
        return bisect_right(self._text_starts, offset) - 1

    def _gaps_at(self, offset: int) -> range:
        """All the places between segments that an offset can mean. Gap i lies before segment i."""
        first, last = bisect_left(self._text_starts, offset), self.segment_at(offset)
        while first and self.segments[first - 1].role in _WITHOUT_TEXT:
            first -= 1
        while last < len(self.segments) and self.segments[last].role in _WITHOUT_TEXT:
            last += 1
        return range(first, last + 1)

    def source_offsets(self, offset: int) -> list[int]:
        """All the offsets in the source that an offset in the text can mean, in order."""
        number = self.segment_at(offset)
        if inside := offset - self._text_starts[number]:
            return [self._source_starts[number] + inside] if self.segments[number].role is Role.TEXT else []
        return [self._source_starts[gap] for gap in self._gaps_at(offset)]

    def stretches(self, start: int, end: int) -> list[Placed]:
        """Where this text is in the source, in stretches that have no markup in them."""
        found: list[Placed] = []
        for number in range(self.segment_at(start), self.segment_at(end - 1) + 1):
            segment, base = self.segments[number], self._text_starts[number]
            first, last = self._source_starts[number : number + 2]
            if segment.role is Role.TEXT:
                first, last = first + max(start - base, 0), min(first + end - base, last)
            if segment.role not in _WITHOUT_TEXT:
                first = found.pop().edit.start if found and found[-1].edit.end == first else first
                found.append(Placed(Edit(first, last, ""), segment.escape))
        return found

    def _free_gap(self, gaps: range, joins_next: bool = False) -> int:
        """Outside as many elements as can be, after the notes on the last word, and else close to its own word."""
        depths = [self.segments[gap - 1].depth if gap else 0 for gap in gaps]
        outermost = [gap for gap, depth in zip(gaps, depths, strict=True) if depth == min(depths)]
        if joins_next:
            return outermost[-1]
        return next((gap for gap in outermost[:-1] if self.segments[gap].role is not Role.NOTE), outermost[-1])

    def _inserted(self, edit: Edit) -> list[tuple[int, str]]:
        """Where new text goes among the tags. Its letters stay with the letters that they continue."""
        gaps, text = self._gaps_at(edit.start), edit.text
        continues_last = _is_letter(self.text[edit.start - 1 : edit.start]) and not edit.joins_next
        head = "".join(takewhile(_is_letter, text)) if continues_last else ""
        continues_next = _is_letter(self.text[edit.start : edit.start + 1])
        tail = "".join(takewhile(_is_letter, text[len(head) :][::-1]))[::-1] if continues_next else ""
        middle = text[len(head) : len(text) - len(tail)]
        parts = [(gaps[0], head), (self._free_gap(gaps, edit.joins_next), middle), (gaps[-1], tail)]
        return [(gap, part) for gap, part in parts if part]

    def _cut_at(self, offsets: Iterable[int]) -> "Run":
        """The same run with a gap at each of these offsets, except inside an entity."""
        cuts, segments = sorted(set(offsets)), []
        for segment, base in zip(self.segments, self._text_starts, strict=False):
            own = cuts[bisect_right(cuts, base) : bisect_left(cuts, base + len(segment.text))]
            if own and segment.source == segment.text:
                texts = [
                    self.text[start:end]
                    for start, end in zip([base, *own], [*own, base + len(segment.text)], strict=True)
                ]
                segments += [segment._replace(source=text, text=text) for text in texts]
            else:
                segments.append(segment)
        return replace(self, segments=segments)

    def with_role(self, stretches: Sequence[tuple[int, int]], role: Role) -> "Run":
        """The run with these stretches of its text, which are in order, made fixed or made markup."""
        if not stretches:
            return self
        run, starts = self._cut_at(edge for stretch in stretches for edge in stretch), [start for start, _ in stretches]
        segments = []
        for segment, base in zip(run.segments, run._text_starts, strict=False):
            number = bisect_right(starts, base) - 1
            if number >= 0 and base < stretches[number][1] and segment.role not in _WITHOUT_TEXT:
                segment = segment._replace(role=role, text="" if role in _WITHOUT_TEXT else segment.text)
            segments.append(segment)
        new_starts = list(accumulate((len(segment.text) for segment in segments), initial=0))
        spans = self.spans and [
            Span(new_starts[run.segment_at(start)], new_starts[run.segment_at(end)], kind)
            for start, end, kind in self.spans
        ]
        return replace(self, segments=segments, spans=spans)

    def divided(self, offsets: Sequence[int]) -> list["Run"]:
        """The run cut into several, at these offsets inside its text."""
        run = self._cut_at(offsets)
        gaps = [run._free_gap(range(bisect_left(run._text_starts, at), run.segment_at(at) + 1)) for at in offsets]
        parts, line, before = [], self.line, self.before
        for first, last in pairwise([0, *gaps, len(run.segments)]):
            parts.append(replace(self, segments=run.segments[first:last], spans=None, line=line, before=before))
            line, before = line + line_ends_in(parts[-1].source), ""
        return parts


def line_ends_in(source: str) -> int:
    return source.count("\n") + source.count("\r") - source.count("\r\n")


def plain_run(text: str, line: int) -> Run:
    return Run([Segment(text, text)], line)


def closed(source: str, line: int) -> Run:
    """Part of a file that holds no running text."""
    return Run((), line, before=source)
