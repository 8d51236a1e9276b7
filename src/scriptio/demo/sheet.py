"""A text that has been through its job once, as the parts that the screen shows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from ..core.doc import Doc
from ..core.edits import Edit
from ..files.job import Piece
from ..formats.runs import Run
from .carrying import Carrier
from .part import Decisions, Part
from .requests import Decision, Review

_LINE_END_TAG = re.compile(r"</(?:\w+:)?l>")
_MARKDOWN_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+(.+?)[ \t#]*$", re.MULTILINE)
_WITH_ROWS = ("csv", "tsv", "json", "jsonl")


class Layout(NamedTuple):
    """How a part stands in its file."""

    role: str = ""  # It is "heading" or "poem", if the file says so.
    opens_block: bool = False
    label: str = ""  # It names a table's row and column.
    headings: Sequence[str] = ()  # They stand before it, and are no running text.
    breaks: Sequence[int] = ()  # A poem's lines end at these offsets.


def _has_room(run: Run, offset: int, start: int, end: int, text: str) -> bool:
    edit = Edit(offset + start, offset + end, text, joins_next=text == "「")
    return run.is_plain or text == run.text[edit.start : edit.end] or bool(run.placed([edit]))


def _layout(run: Run, start: int, end: int, file_format: str) -> Layout:
    ends = accumulate(len(segment.text) for segment in run.segments)
    tags = (at for at, segment in zip(ends, run.segments, strict=True) if _LINE_END_TAG.fullmatch(segment.source))
    breaks = [at - start for at in tags if start < at < end]
    role = next(
        (kind for first, last, kind in run.spans or () if first <= start and end <= last and kind != "name"), ""
    )
    if start:
        return Layout(role, breaks=breaks)
    label = " ".join(filter(None, [str(run.line), run.column])) if file_format in _WITH_ROWS else ""
    headings = _MARKDOWN_HEADING.findall(run.before) if file_format == "markdown" else []
    is_next_line = role == "poem" and file_format == "tei" and "lg" not in re.findall(r"\w+", run.before)
    return Layout(role, bool(run.before) and not is_next_line, label, headings, breaks)


class Sheet:
    """It holds no decisions, so all who review one text with the same settings can share it."""

    def __init__(
        self,
        pieces: Sequence[Piece],
        file_format: str,
        notes: Sequence[str],
        make_part: Callable[[Doc, Callable[[int, int, str], bool]], Part],
    ) -> None:
        self.file_format, self.notes = file_format, notes
        self.parts: list[Part] = []
        self._layouts: list[Layout] = []
        for run, whole in pieces:
            docs = whole.parts or [whole]
            for doc, start in zip(docs, accumulate((len(doc.source) for doc in docs), initial=0), strict=False):
                self.parts.append(make_part(doc, partial(_has_room, run, start)))
                self._layouts.append(_layout(run, start, start + len(doc.source), file_format))
        self.running = "".join(part.source + "\n" for part in self.parts)
        self.starts = list(accumulate((len(part.source) + 1 for part in self.parts[:-1]), initial=0))

    def running_for(self, text: str) -> str | None:
        """What a review of this text has to store of the running text."""
        return None if self.running == text else self.running

    def by_part(self, review: Review) -> tuple[list[Decisions], int]:
        """The review's decisions for each part, and the count of those whose letters are not in this text."""
        carrier = Carrier(review.running or review.text, self.running)
        found: list[list[Decision]] = [[] for _ in self.parts]
        lost = 0
        for decision in review.decisions:
            if (shift := carrier.shift(decision.start, decision.end, decision.text == "「")) is None:
                lost += 1
                continue
            number = bisect_right(self.starts, decision.start + shift) - 1
            found[number].append(self.parts[number].upgraded(decision.moved(shift - self.starts[number])))
        return list(map(tuple, found)), lost

    def in_running_text(self, by_part: Sequence[Decisions]) -> list[Decision]:
        return [decision.moved(start) for start, some in zip(self.starts, by_part, strict=True) for decision in some]

    def views(self, by_part: Sequence[Decisions], docs: Sequence[Doc]) -> Iterator[dict[str, Any]]:
        for part, start, layout, decisions, doc in zip(
            self.parts, self.starts, self._layouts, by_part, docs, strict=True
        ):
            yield layout._asdict() | {
                "start": start,
                "source": part.source,
                "left": doc.left,
                "titles": doc.layers.get("headings", []),
                "unknown": part.unknown_words(doc),
                "hasPlaces": part.has_places,
                "places": part.places(doc, decisions) if part.has_places else [],
                "decisions": [decision.to_page() for decision in decisions],
            }
