"""An analysed text, a word a row: as CoNLL-U, and as a table for people."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from unicodedata import category

from ...core.edits import moved_offsets
from ...formats import conllu
from ...formats.word_table import aligned
from ..decode.analyzer import CONJUGATION, FORM
from ..text.reading import CLOSE, COMMA, MARK_FLAGS, OPEN, STOP
from .punctuated import Punctuated, ShortUnit

_XPOS_OF_MARK = {STOP: "補助記号-句点", COMMA: "補助記号-読点", OPEN: "補助記号-括弧開", CLOSE: "補助記号-括弧閉"}
_HEADER = ("word", "lemma", "part of speech", "conjugation", "form", "confidence")


class _Placed(NamedTuple):
    end: int  # in the punctuated text
    unit: ShortUnit


def _other(text: str, start: int, end: int, probability: float = 1.0) -> ShortUnit:
    """What is no Japanese word: a mark, a symbol, a number or a foreign word. A mark that was added has no width."""
    kind = category(text[0])[0]
    upos, xpos = {"P": ("PUNCT", "補助記号-一般"), "N": ("NUM", "名詞-数詞"), "L": ("X", "")}.get(
        kind, ("SYM", "補助記号-一般")
    )
    return ShortUnit(text, start, end, probability, text, upos, _XPOS_OF_MARK.get(MARK_FLAGS.get(text, 0), xpos), {})


def _signs(result: Punctuated) -> list[ShortUnit]:
    """The digits of a number, and the letters of a foreign word, are one unit."""
    units: list[ShortUnit] = []
    for start, end in result.signs:
        if units and units[-1].end == start and result.source[start - 1 : start + 1].isalnum():
            start = units.pop().start
        units.append(_other(result.source[start:end], start, end))
    return units


def units_by_sentence(result: Punctuated) -> Iterator[list[ShortUnit]]:
    """The words, the marks and whatever else is in the running text. Markup and white space are left out."""
    edits, own = result.edits(), [*(result.words or ()), *_signs(result)]
    placed = list(map(_Placed, moved_offsets([unit.end for unit in own], edits), own))
    in_gap: Counter[int] = Counter()
    for mark, start in zip(result.marks, moved_offsets([mark.offset for mark in result.marks], edits), strict=True):
        in_gap[start] += 1
        placed.append(_Placed(start + in_gap[start], _other(mark.mark, mark.offset, mark.offset, mark.probability)))
    placed.sort(key=lambda one: one.end)
    ends = result.sentence_ends()
    for _, sentence in groupby(placed, lambda one: bisect_left(ends, one.end)):
        yield [one.unit for one in sentence]


def _row(number: int, unit: ShortUnit) -> conllu.Row:
    # UniDic's conjugations go into MISC, since FEATS takes only the ASCII values of Universal Dependencies.
    added = {"Added": "Yes"} if unit.start == unit.end else {}
    misc = {**added, "Confidence": f"{unit.confidence:.2f}", "SpaceAfter": "No", **unit.features}
    return conllu.Row(str(number), unit.text, unit.lemma, unit.upos, unit.xpos, misc=misc)


def to_conllu(result: Punctuated, name: str) -> str:
    """The sentences' ids are `name` with their numbers."""
    return "".join(
        conllu.sentence(
            f"{name}-{count}", "".join(unit.text for unit in units), [_row(*pair) for pair in enumerate(units, 1)]
        )
        for count, units in enumerate(units_by_sentence(result), start=1)
    )


def _cells(unit: ShortUnit) -> tuple[str, ...]:
    inflection = (unit.features.get(name, "") for name in (CONJUGATION, FORM))
    return unit.text, unit.lemma, unit.xpos, *inflection, f"{unit.confidence:.2f}"


def to_table(result: Punctuated) -> str:
    """A table for each sentence, with an empty line after it."""
    return "".join(aligned([_HEADER, *map(_cells, units)]) + "\n" for units in units_by_sentence(result))
