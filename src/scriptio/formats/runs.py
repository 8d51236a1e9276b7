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
from itertools import accumulate, groupby, pairwise, takewhile
from operator import itemgetter
from typing import NamedTuple

from ..core.edits import Edit, apply_edits
from ..core.lazy import lazy_property
from ..core.spans import Span
from .references import NO_REFERENCE, Reference

UNKNOWN_CHARACTER = "\ufffc"
_LETTER = r"\P{M}\p{M}*|\p{M}+"  # No tag may come between a letter and its marks.


class Role(Enum):
    TEXT = auto()  # The source is the text.
    STAND_IN = auto()  # An entity or an escape is written anew if any of its text changes.
    FIXED = auto()  # It is read, but never changed.
    MARKUP = auto()  # It has no text, or only the line break that it causes.
    NOTE = auto()  # It has no text, and nothing comes between it and the word before it.


class Segment(NamedTuple):
    source: str
    text: str
    role: Role = Role.TEXT
    depth: int = 0  # So many inline elements are open after it. A mark or a space is put where the fewest are.
    escape: Callable[[str], str] = str  # This escapes new text in it or right after it.
    is_closed: bool = False  # If so, no element may be added at its end, and text only if there is no other place.
    reference: Reference = NO_REFERENCE


class Placed(NamedTuple):
    edit: Edit  # It applies to the source.
    escape: Callable[[str], str]  # Its new text needs this escaping there.


_EDITABLE = (Role.TEXT, Role.STAND_IN)
_WITHOUT_TEXT = (Role.MARKUP, Role.NOTE)


def is_letter(character: str) -> bool:
    return bool(character) and unicodedata.category(character)[0] in "LM"


def differences(before: str, after: str, offset: int = 0) -> Iterator[Edit]:
    """The smallest edits that turn one text into the other, each on one letter at most."""
    import regex
    from rapidfuzz.distance import Levenshtein

    old, new = regex.findall(_LETTER, before), regex.findall(_LETTER, after)
    starts = list(accumulate(map(len, old), initial=offset))
    if len(old) > 1 and set(old).isdisjoint(new) and " " not in before + after:
        # A word in another script has no letter to go by, so a tag inside it keeps its share of the length.
        cuts = [int(number * len(new) / len(old) + 0.5) for number in range(len(old) + 1)]
        shares = ("".join(new[first:last]) for first, last in pairwise(cuts))
        yield from map(Edit, starts, starts[1:], shares)
        return
    for change in Levenshtein.opcodes(old, new, score_hint=len(old) // 8 + 1):
        place, letters = starts[change.src_start], new[change.dest_start : change.dest_end]
        if change.tag == "insert":
            yield Edit(place, place, "".join(letters))
        elif change.tag != "equal":
            for step, letter in enumerate(letters or [""] * (change.src_end - change.src_start)):
                number, new_number = change.src_start + step, change.dest_start + step
                follows_letter = bool(letter) and new_number > 0 and is_letter(new[new_number - 1][0])
                yield from _replaced(Edit(starts[number], starts[number + 1], letter), old[number], follows_letter)


def _replaced(edit: Edit, old: str, follows_letter: bool) -> list[Edit]:
    """A new space finds its own place among the tags, and a letter that replaces a space goes to its word."""
    start, end, new, _ = edit
    if not new or new.isspace() == old.isspace():
        return [edit]
    if is_letter(old[0]) or (old.isspace() and not follows_letter):
        return [Edit(start, end, ""), Edit(end, end, new)]
    return [Edit(start, start, new), Edit(start, end, "")]


def _with_spaces_kept(text: str, edits: Iterable[Edit]) -> list[Edit]:
    """In order. Where a space is inserted just before an edit that takes one away, the typed space stays."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        takes_space = edit.start < edit.end and text[edit.start] == " " and not edit.text.startswith(" ")
        if takes_space and kept and kept[-1][:3] == (edit.start, edit.start, " "):
            kept.pop()
            edit = edit._replace(start=edit.start + 1)
        kept.append(edit)
    return kept


def _junctions(text: str, letters: Iterable[Edit]) -> list[list[Edit]]:
    """Edits of letters, grouped where at most a space parts them. Half of such a group would make a wrong word."""
    groups: list[list[Edit]] = []
    for letter in letters:
        if groups and text[groups[-1][-1].end : letter.start] in ("", " "):
            groups[-1].append(letter)
        else:
            groups.append([letter])
    return groups


@dataclass
class Run:
    """A line of plain text, a block of TEI, a paragraph of Markdown, or a cell."""

    segments: Sequence[Segment]
    line: int  # This is its line number in the file.
    before: str = ""  # The file has this between the last run and this one.
    column: str | None = None
    spans: Sequence[Span] | None = None  # None where the format has no way to mark any
    enclose: Callable[[str], str] = str  # This is applied to the whole run, once it has changed.

    def __post_init__(self) -> None:
        self.text = "".join([segment.text for segment in self.segments])
        self.source = "".join([segment.source for segment in self.segments])
        self.is_plain = len(self.segments) == 1 and self.segments[0].role is Role.TEXT

    @lazy_property
    def _text_starts(self) -> list[int]:
        return list(accumulate((len(segment.text) for segment in self.segments), initial=0))

    @lazy_property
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
        for edit, whole in self._narrowed(edits):
            number = self.segment_at(edit.start)
            if edit.start == edit.end and edit.start in (self._text_starts[number], len(self.text)):
                for best, text in self._inserted(edit, whole):
                    gap = max(gap, best)  # Insertions at one offset keep their order.
                    position = self._source_starts[gap]
                    placed.append(Placed(Edit(position, position, text), self.segments[max(gap - 1, 0)].escape))
                continue
            for touched in range(number, max(self.segment_at(edit.end - 1), number) + 1):
                base, size = self._text_starts[touched], len(self.segments[touched].text)
                if self.segments[touched].role not in _WITHOUT_TEXT:
                    text = edit.text if touched == number else ""
                    inside.append((touched, Edit(max(edit.start - base, 0), min(edit.end - base, size), text)))
        for number, group in groupby(inside, itemgetter(0)):
            segment, base, parts = self.segments[number], self._source_starts[number], [edit for _, edit in group]
            if segment.role is Role.STAND_IN:
                parts = [Edit(0, len(segment.source), apply_edits(segment.text, parts))]
            placed += [Placed(Edit(base + part.start, base + part.end, part.text), segment.escape) for part in parts]
        return placed

    def _narrowed(self, edits: Iterable[Edit]) -> Iterator[tuple[Edit, Edit]]:
        """The letters that change, each with the whole edit that it is part of."""
        for whole in _with_spaces_kept(self.text, edits):
            old = self.text[whole.start : whole.end]
            if old != whole.text:
                for junction in _junctions(self.text, differences(old, whole.text, whole.start) if old else [whole]):
                    if all(map(self.allows, junction)):
                        yield from ((letter, whole) for letter in junction)

    def allows(self, edit: Edit) -> bool:
        """Whether the edit leaves all fixed text as it is. A letter that is put against such text would change it."""
        if edit.start < edit.end:
            return not self._has_fixed(edit.start, edit.end)
        sides = (max(edit.start - 1, 0), edit.start), (edit.start, edit.start + 1)
        if any(map(is_letter, edit.text)):
            return not any(self._has_fixed(start, end) for start, end in sides if self.text[start:end] != " ")
        return not all(self._has_fixed(start, end) for start, end in sides)

    def _has_fixed(self, start: int, end: int) -> bool:
        segments = self.segments[self.segment_at(start) : bisect_left(self._text_starts, end)]
        return any(segment.role is Role.FIXED for segment in segments)

    def segment_at(self, offset: int) -> int:
        """The number of the segment that holds this character of the text."""
        return bisect_right(self._text_starts, offset) - 1

    def widened(self, start: int, end: int) -> tuple[int, int]:
        """This stretch of the text, with the whole of any stand-in that it cuts."""
        first, last = self.segment_at(start), self.segment_at(end)
        if start > self._text_starts[first] and self.segments[first].role is Role.STAND_IN:
            start = self._text_starts[first]
        if end > self._text_starts[last] and self.segments[last].role is Role.STAND_IN:
            end = self._text_starts[last + 1]
        return start, end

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

    def _open_gaps(self, gaps: range) -> list[int]:
        """Those where new text may stand. Inside a closed element, that is only right beside its own text."""
        if found := [gap for gap in gaps if not self.segments[max(gap - 1, 0)].is_closed]:
            return found
        edges = (gaps[0], gaps[0] - 1), (gaps[-1], gaps[-1])
        return [
            gap for gap, beside in edges if 0 <= beside < len(self.segments) and self.segments[beside].role in _EDITABLE
        ]

    def _free_gap(self, gaps: Sequence[int], joins_next: bool = False) -> int:
        """Outside as many elements as can be, after the notes on the last word, and else close to its own word."""
        depths = [self.segments[gap - 1].depth if gap else 0 for gap in gaps]
        least = min(depths)
        outermost = [gap for gap, depth in zip(gaps, depths, strict=True) if depth == least]
        if joins_next:
            return outermost[-1]
        return next((gap for gap in outermost[:-1] if self.segments[gap].role is not Role.NOTE), outermost[-1])

    def _inserted(self, edit: Edit, whole: Edit) -> list[tuple[int, str]]:
        """Where new text goes among the tags. Its letters stay with the letters that they continue."""
        gaps, text = self._gaps_at(edit.start), edit.text
        # What replaces a word stays inside that word's markup, even if it is several words.
        if whole.start < whole.end:
            if edit.start == whole.start and is_letter(whole.text[0]) and self.text[whole.start].strip():
                return [(gaps[-1], text)]
            if edit.end == whole.end and is_letter(whole.text[-1]) and self.text[whole.end - 1].strip():
                return [(gaps[0], text)]
        if not (places := self._open_gaps(gaps)):  # After a lacuna at the end of an `lg`, a stop has no place.
            return []
        continues_last = is_letter(self.text[edit.start - 1 : edit.start]) and not edit.joins_next
        head = "".join(takewhile(is_letter, text)) if continues_last else ""
        continues_next = is_letter(self.text[edit.start : edit.start + 1])
        tail = "".join(takewhile(is_letter, text[len(head) :][::-1]))[::-1] if continues_next else ""
        middle = text[len(head) : len(text) - len(tail)]
        parts = [(gaps[0], head), (self._free_gap(places, edit.joins_next), middle), (gaps[-1], tail)]
        return [(gap, part) for gap, part in parts if part]

    def _cut_at(self, offsets: Iterable[int]) -> "Run":
        """The same run with a gap at each of these offsets, except inside an entity."""
        cuts, segments = sorted(set(offsets)), []
        for segment, base in zip(self.segments, self._text_starts, strict=False):
            end = base + len(segment.text)
            inside = cuts[bisect_right(cuts, base) : bisect_left(cuts, end)]
            if inside and segment.source == segment.text:
                texts = [self.text[first:last] for first, last in pairwise([base, *inside, end])]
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


def plain_run(text: str, line: int, reference: Reference = NO_REFERENCE) -> Run:
    return Run([Segment(text, text, reference=reference)], line)


def closed(source: str, line: int) -> Run:
    """Part of a file that holds no running text."""
    return Run((), line, before=source)
