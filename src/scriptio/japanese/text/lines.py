"""The lines of a passage, and how each is laid out.

A line break alone means nothing, since a transcription keeps the manuscript's. But a scribe who stops after 竹取物語
and goes on with a full line meant to stop there, and so did one who changes the indentation.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex

from .markup import FIELD_TAG, INDENTING_NOTE, LINE_START
from .reading import Reading

SET_OFF = 2  # This counts spaces. A single one begins a paragraph.
_LINE = regex.compile(
    rf"{LINE_START}(?P<space>[^\S\r\n]*+)(?:(?P<field>{FIELD_TAG})|(?P<note>{INDENTING_NOTE}))?[^\r\n]*+"
)
_SHORT, _NEARBY = 0.6, 3  # A short line has less than this share of the widest one within so many lines.
_WIDEST_PAGE = 60  # A line of more letters is a whole paragraph.


class Line(NamedTuple):
    start: int  # This counts letters.
    end: int
    indent: int
    is_field: bool  # A tag makes such a line one field of a record.
    is_apart: bool = True  # If so, the break before it is more than the edge of the page.

    @property
    def size(self) -> int:
        return self.end - self.start


def _is_apart(lines: Sequence[Line], sizes: Sequence[int], number: int) -> bool:
    last, line = lines[number - 1], lines[number]
    width = max(sizes[max(number - _NEARBY, 0) : number + _NEARBY])
    is_full = _SHORT * width < last.size <= _WIDEST_PAGE
    return not is_full or line.is_field or not last.indent - SET_OFF < line.indent <= last.indent


def lines_of(text: str, reading: Reading) -> list[Line]:
    """Those that have letters."""
    found = list(_LINE.finditer(text))
    spans = np.searchsorted(reading.starts, [line.span() for line in found]).tolist()
    lines = [
        Line(start, end, SET_OFF if line["note"] else len(line["space"].expandtabs(SET_OFF)), bool(line["field"]))
        for line, (start, end) in zip(found, spans, strict=True)
        if start < end
    ]
    sizes = [line.size for line in lines]
    return [line._replace(is_apart=not number or _is_apart(lines, sizes, number)) for number, line in enumerate(lines)]
