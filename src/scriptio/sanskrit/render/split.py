"""The result of splitting a text."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import prod
from typing import Any, NamedTuple

from ...core.doc import Doc, Word
from ..text.broken_words import line_count


class Alternative(NamedTuple):
    """Other words for the words that lie from `start` to `end` in the source."""

    text: str
    start: int
    end: int
    probability: float
    words: list[Word]

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end, "probability": self.probability}


class Reading(NamedTuple):
    text: str
    probability: float


class Split(Doc):
    """Its words have the layers `seam`, `rule`, `flagged` and `alternatives`."""

    @property
    def readings(self) -> list[Reading]:
        """The likeliest texts, the best first."""
        return self.layers.get("readings") or [Reading(self.text, 1.0)]


def numbered(lines: Iterable[Doc]) -> Iterator[tuple[int, Doc]]:
    """Each result with the number of its first line."""
    number = 1
    for line in lines:
        yield number, line
        number += line_count(line.source)


def one_text(lines: Sequence[Split], line_ends: Sequence[str], top_k: int) -> Split:
    """The results for a text's lines as one, with offsets into the whole text."""
    if any(line.warnings for line in lines):
        for number, line in numbered(lines):
            line.warnings = [f"line {number}: {message}" for message in line.warnings]
    whole = Split.joined(lines, line_ends)
    if whole is not lines[0]:
        whole.layers["readings"] = partial(_readings_of_lines, lines, line_ends, top_k)
    return whole


def _readings_of_lines(lines: Sequence[Split], line_ends: Sequence[str], top_k: int) -> list[Reading]:
    """The other readings of a whole text each differ from the best in one line."""
    best = prod(line.readings[0].probability for line in lines)
    others = [
        (reading.probability / max(line.readings[0].probability, 1e-4), number, reading.text)
        for number, line in enumerate(lines)
        for reading in line.readings[1:]
    ]
    bests = [line.readings[0].text + end for line, end in zip(lines, line_ends, strict=True)]
    return [Reading("".join(bests), round(best, 4))] + [
        Reading("".join([*bests[:number], text, line_ends[number], *bests[number + 1 :]]), round(best * odds, 4))
        for odds, number, text in sorted(others, reverse=True)[: top_k - 1]
    ]
