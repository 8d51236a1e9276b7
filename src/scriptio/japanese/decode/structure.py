"""What in a passage is not prose, as its markup or its lines show."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ...core.spans import Span as GivenSpan
from ..text.lines import Line
from ..text.reading import Reading
from .headings import LineRoles
from .labels import Span
from .windows import Probabilities

_NO_POEMS: Mapping[Span, float] = MappingProxyType({})


class Structure(NamedTuple):
    """Poems come with their probabilities."""

    set_off_poems: Mapping[Span, float] = _NO_POEMS  # Lines of their own or markup set them off.
    inline_poems: Mapping[Span, float] = _NO_POEMS
    headings: Sequence[Span] = ()  # These include the names of authors. They take no mark, inside or at the end.
    headnotes: Sequence[Span] = ()  # They may take commas and stops, but not at the end.
    names: Sequence[Span] = ()  # They stand inside the prose, and are never cut.

    @property
    def poems(self) -> dict[Span, float]:
        return dict(sorted({**self.set_off_poems, **self.inline_poems}.items()))

    @property
    def set_apart(self) -> list[Span]:
        return [*self.set_off_poems, *self.headings, *self.headnotes]

    def up_to(self, gap: int) -> "Structure":
        poems = (
            {span: chance for span, chance in chances.items() if span[1] <= gap}
            for chances in (self.set_off_poems, self.inline_poems)
        )
        others = ([span for span in spans if span[1] <= gap] for spans in (self.headings, self.headnotes, self.names))
        return Structure._make([*poems, *others])


def structure_of_lines(
    lines: Sequence[Line], poems: Mapping[Span, float], reading: Reading, chances: Probabilities
) -> Structure:
    starts, ends = {line.start for line in lines}, {line.end for line in lines}
    set_off = {(start, end): chance for (start, end), chance in poems.items() if start in starts and end in ends}
    headings, headnotes = LineRoles(lines, set_off, reading, chances).headings_and_headnotes()
    is_apart = np.zeros(len(reading), dtype=bool)
    for start, end in (*set_off, *headings, *headnotes):
        is_apart[start:end] = True
    inline = {(start, end): chance for (start, end), chance in poems.items() if not is_apart[start:end].any()}
    return Structure(set_off, inline, headings, headnotes)


def given_structure(given: Sequence[GivenSpan], reading: Reading) -> Structure:
    """Of poems and headings that lie in one another, such as a poem and its verses, the outermost counts."""
    found: dict[str, list[Span]] = {"poem": [], "heading": [], "name": []}
    reached = 0
    for span in sorted(given, key=lambda span: (span.start, -span.end)):
        start, end = np.searchsorted(reading.starts, [span.start, span.end]).tolist()
        if start < end and (span.kind == "name" or start >= reached):
            found[span.kind].append((start, end))
            reached = reached if span.kind == "name" else end
    return Structure(dict.fromkeys(found["poem"], 1.0), headings=found["heading"], names=found["name"])
