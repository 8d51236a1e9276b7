"""Poems that the layout gives away: indented, on a line or a few lines of their own."""

from typing import NamedTuple

import numpy as np
import regex

from ..text.letters import could_be_waka, is_kana
from ..text.reading import STOP, Reading
from .marks import Span
from .windows import Probabilities

_LINE = regex.compile(r"(?<![^\r\n])(?:［＃(?P<note>[^］]{1,4})字下げ］)?(?P<indent>[^\S\r\n]*+)[^\r\n]+")
_INDENTED = regex.compile(r"(?<![^\r\n])(?:[^\S\r\n]|［＃)")
_MOST_LINES = 5


class _Line(NamedTuple):
    start: int  # in letters
    end: int
    indent: int


def _lines(text: str, reading: Reading) -> list[_Line]:
    found = list(_LINE.finditer(text))
    spans = np.searchsorted(reading.starts, [line.span() for line in found]).tolist()
    indents = [2 if line["note"] else len(line["indent"].expandtabs(2)) for line in found]
    return [_Line(start, end, indent) for (start, end), indent in zip(spans, indents, strict=True) if start < end]


def _could_be_hokku(letters: str) -> bool:
    kana = sum(map(is_kana, letters))
    return kana > 1 and 15 <= kana + 1.9 * (len(letters) - kana) <= 20


def _reads_as_verse(start: int, end: int, is_set_off: bool, chances: Probabilities) -> bool:
    if chances.poem_end[start + 1 : end].max() > 0.8 and chances.poem_end[end] < 0.02:
        return False  # a poem ends inside the line, and prose follows it
    # A single space may as well begin a paragraph, so then the tagger has to see something of a poem.
    return is_set_off or (chances.in_poem[start:end].mean() > 0.05 and chances.poem_start[start + 3 : end].max() < 0.5)


def indented_poems(text: str, reading: Reading, chances: Probabilities) -> list[Span]:
    if not _INDENTED.search(text):
        return []
    lines, poems = _lines(text, reading), [(0, 0)]
    margin = min(line.indent for line in lines) if len(lines) > 2 else 0
    for number, first in enumerate(lines):
        if not first.indent or first.start < poems[-1][1]:
            continue
        is_set_off = first.indent >= margin + 2
        ends = []
        for line in lines[number : number + _MOST_LINES]:
            if not line.indent:
                break
            ends.append(line.end)
        fitting = [end for end in ends if could_be_waka(reading.letters[first.start : end][:40])]
        if not fitting and is_set_off and _could_be_hokku(reading.letters[first.start : first.end][:40]):
            fitting = [first.end]
        end = max(fitting, key=lambda end: chances.poem_end[end], default=0)
        is_one_sentence = end and not (reading.gaps[first.start + 1 : end] & STOP).any()
        if is_one_sentence and _reads_as_verse(first.start, end, is_set_off, chances):
            poems.append((first.start, end))
    return poems[1:]
