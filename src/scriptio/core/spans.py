"""What a file's own markup says about stretches of its running text."""

from typing import Literal, NamedTuple

SpanKind = Literal["poem", "heading", "name"]  # A name is any unit that must not be cut, such as a variant reading.


class Span(NamedTuple):
    start: int
    end: int
    kind: SpanKind
