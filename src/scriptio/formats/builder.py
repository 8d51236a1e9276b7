"""Puts runs together for the formats that have blocks and inline markup."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from ..core.spans import Span, SpanKind
from .context import Context
from .references import NO_REFERENCE
from .runs import Role, Run, Segment, closed, line_ends_in


@dataclass
class _OpenSpan:
    kind: SpanKind
    first: int  # This is the index of a segment.
    last: int | None = None


class RunBuilder:
    """Takes a file's segments in order, and is told where blocks end."""

    def __init__(self, context: Context, escape: Callable[[str], str] = str) -> None:
        self.context, self.escape = context, escape
        self.runs: list[Run] = []
        self.segments: list[Segment] = []
        self.depth, self.is_closed, self.has_text = 0, False, False
        self.reference, self._line = NO_REFERENCE, 1
        self._spans: list[_OpenSpan] = []
        self._open: list[_OpenSpan] = []

    def add(self, source: str, text: str = "", role: Role = Role.MARKUP) -> None:
        if source or text:
            self.segments.append(Segment(source, text, role, self.depth, self.escape, self.is_closed, self.reference))
            self.has_text = self.has_text or bool(text.strip())

    def add_text(self, source: str, text: str, is_fixed: bool = False) -> None:
        self.add(source, text, Role.FIXED if is_fixed else Role.TEXT if source == text else Role.STAND_IN)

    def add_between_runs(self, source: str) -> None:
        self.end_run()
        self.add(source)
        self.end_run()
        if self.is_closed:  # The next run must know that it starts in such a place.
            self.segments.append(Segment("", "", Role.MARKUP, is_closed=True))

    def open_span(self, kind: SpanKind) -> None:
        self._open.append(_OpenSpan(kind, len(self.segments)))
        self._spans.append(self._open[-1])

    def close_span(self) -> None:
        self._open.pop().last = len(self.segments)

    def is_in(self, kind: SpanKind) -> bool:
        return any(span.kind == kind for span in self._open)

    def end_run(self) -> None:
        source = "".join(segment.source for segment in self.segments)
        if self.has_text:
            first = next(number for number, segment in enumerate(self.segments) if segment.text.strip())
            opening = "".join(segment.source for segment in self.segments[:first])
            # Its line is that of its text, and not that of the markup before it.
            run = Run(self.segments, self._line + line_ends_in(opening), spans=self._finished_spans())
            self.runs.append(_with_whole_words_fixed(run) if self.context.language.is_spaced else run)
        elif source:
            self.runs.append(closed(source, self._line))
        self._line += line_ends_in(source)
        self.segments, self.has_text, self._spans = [], False, list(self._open)
        for span in self._open:  # An open span goes on in the next run.
            span.first = 0

    def _finished_spans(self) -> list[Span]:
        text = "".join(segment.text for segment in self.segments)
        starts = list(accumulate((len(segment.text) for segment in self.segments), initial=0))
        spans = []
        for span in self._spans:
            start, end = starts[span.first], len(text) if span.last is None else starts[span.last]
            if words := text[start:end].strip():
                start = text.index(words[0], start)
                spans.append(Span(start, start + len(words), span.kind))
        # The heading of a poem lies inside the poem's element.
        headings = {(span.start, span.end) for span in spans if span.kind == "heading"}
        return [span for span in spans if span.kind != "poem" or (span.start, span.end) not in headings]


def _with_whole_words_fixed(run: Run) -> Run:
    """Half a word can't be judged: `tata` before an unknown letter is not `tataḥ`."""
    if all(segment.role is not Role.FIXED for segment in run.segments):
        return run
    mask = "".join("\0" * len(part.text) if part.role is Role.FIXED else part.text for part in run.segments)
    return run.with_role([word.span() for word in re.finditer(r"\S+", mask) if "\0" in word[0]], Role.FIXED)
