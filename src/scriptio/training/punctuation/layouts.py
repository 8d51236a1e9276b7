"""Validation text in the layouts that editions and transcriptions use, so that the scorer learns what each is worth."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from ...corpora.japanese.rows import punctuated_row, without_marks
from .units import Row

_PAGE = 26  # A line of a manuscript has about so many letters.
_SENTENCE = regex.compile("(?<=。)[^。「」¦\\s]{22,38}。")  # It is as long as a poem.
_MOST_SENTENCES = 100


class _Layout(NamedTuple):
    poem_indent: int | None  # With None, poems run on in the prose.
    prose_indent: int = 0
    prose_width: int = 10_000
    poem_lines: int = 1


_OF_TALES = (_Layout(2), _Layout(0), _Layout(2, 0, _PAGE, 2), _Layout(0, 0, _PAGE), _Layout(None, 0, _PAGE))
_OF_ANTHOLOGIES = (_Layout(0, 2), _Layout(2), _Layout(0), _Layout(0, 2, _PAGE, 2))


def _lines(text: str, indent: int, width: int) -> list[str]:
    return ["\u3000" * indent + text[start : start + width] for start in range(0, len(text), width)]


def _laid_out(row: Row, layout: _Layout) -> str:
    text, poems = row["input"], [] if layout.poem_indent is None else list(map(tuple, row["poems"]))
    edges = sorted({0, len(text), *row.get("line_ends", ()), *(edge for poem in poems for edge in poem)})
    lines = []
    for start, end in pairwise(edges):
        if (start, end) in poems:
            lines += _lines(text[start:end], layout.poem_indent or 0, -((start - end) // layout.poem_lines))
        else:
            lines += _lines(text[start:end], layout.prose_indent, layout.prose_width)
    return "\n".join(lines)


def other_layouts(row: Row) -> list[str]:
    """The same letters on other lines. A row that has lines of its own keeps those."""
    if "\n" in row["input"]:
        return []
    return [_laid_out(row, layout) for layout in (_OF_ANTHOLOGIES if "line_ends" in row else _OF_TALES)]


def as_anthology(rows: Sequence[Row]) -> Iterator[Row]:
    """Rows with a headnote, an author and a poem: all in one passage, and each poem alone."""
    offsets = list(accumulate((len(row["input"]) for row in rows), initial=0))
    placed = list(zip(rows, offsets, strict=False))
    poems = [(offset + row["poems"][0][0], offset + row["poems"][0][1]) for row, offset in placed]
    whole = punctuated_row("all", "".join(row["input"] for row in rows), poems)
    yield whole | {"line_ends": [offset + len(row["headnote"]) for row, offset in placed]}
    for row in rows:
        poem = row["input"][slice(*row["poems"][0])]
        yield punctuated_row(row["id"], poem, [(0, len(poem))])


def lone_sentences(rows: Sequence[Row]) -> list[Row]:
    """Sentences of prose that are as long as a poem, each as a passage."""
    sentences = (sentence for row in rows for sentence in _SENTENCE.findall(row["gold"]))
    poems = "".join(row["input"][start:end] for row in rows for start, end in row["poems"])
    prose = [sentence for sentence in sentences if without_marks(sentence)[5:15] not in poems]
    return [punctuated_row("sentence", sentence) for sentence in prose[:_MOST_SENTENCES]]
