"""Where in its file a document is, and which of the stretches that were left belong to each of its sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.columns import Columns, Unit
from ..core.doc import Doc, Left
from ..formats.references import Citation


class Place(NamedTuple):
    file: str  # It is empty where there is only one.
    line: int
    column: str | None = None
    repeat: int = 1  # The first document that starts on a line has 1, and the next 2.
    offset: int = 0  # It counts the characters of the file's running text.
    citations: Sequence[Citation] = ()
    last_ref: str = ""  # This is the one with which the document before it ended.
    name: str = ""  # This is the file's, even where there is only one.

    @property
    def id(self) -> str:
        """No other document has the same."""
        number = f"{self.line}.{self.repeat}" if self.repeat > 1 else str(self.line)
        return f"{self.file}:{number}" if self.file else number

    def citation(self, offset: int) -> Citation:
        """That of an offset in the document's source."""
        number = bisect_right(self.citations, offset, key=lambda citation: citation.offset)
        return self.citations[max(number - 1, 0)] if self.citations else Citation(0, "", is_given=False)


class Sentence(NamedTuple):
    id: str
    units: Sequence[Unit]
    left: Sequence[Left]


def sentences_of(doc: Doc, place: Place, columns: Columns) -> Iterator[Sentence]:
    """Every stretch that was left belongs to one of them, so a document with nothing else still has a sentence."""
    sentences = [units for units in columns.sentences(doc) if units]
    if not sentences:
        sentences = [[Unit(doc.source[start:end], start, end) for start, end, _ in doc.left]] if doc.left else []
    cuts = [0, *(bisect_left(doc.left, (units[0].start,)) for units in sentences[1:]), len(doc.left)]
    for number, units in enumerate(sentences):
        name = place.id if columns.is_one_sentence else f"{place.id}-{number + 1}"
        yield Sentence(name, units, doc.left[cuts[number] : cuts[number + 1]])


def first_offset(units: Sequence[Unit]) -> int:
    """Where a sentence's first word starts. A note, or a bracket that was added, may still be on the line before."""
    starts = (unit.start for unit in units if unit.words and unit.start < unit.end)
    return next(starts, units[0].start)


def one_line(text: str) -> str:
    return " ".join(text.split())
