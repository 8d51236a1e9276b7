"""Japanese's sentences, units and columns, for the writers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from unicodedata import category

import regex

from ...core.columns import Columns, Unit
from ...core.doc import Word, word_layers
from ...core.edits import moved_offsets
from ...core.tokens import Grammar
from ..dictionary.tagset import CONJUGATION, FORM
from ..options import PunctuateOptions
from ..text.reading import CLOSE, COMMA, MARK_FLAGS, OPEN, RUBY, STOP
from .punctuated import Punctuated

_XPOS_OF_MARK = {STOP: "補助記号-句点", COMMA: "補助記号-読点", OPEN: "補助記号-括弧開", CLOSE: "補助記号-括弧閉"}
_TAGS_BY_CATEGORY = {"P": ("PUNCT", "補助記号-一般"), "N": ("NUM", "名詞-数詞"), "L": ("X", "")}
# The digits of a number, and the letters of a foreign word, are one sign. ｜ only says where a ruby's base starts.
_SIGN = regex.compile(r"(?:[\p{L}\p{N}]\p{M}*)++|[^\s\p{C}｜]\p{M}*")
# These are the fields of a word's school grammar, with their names in MISC.
_SCHOOL_NAMES = {
    "part_of_speech": "SchoolPos", "conjugation": "SchoolClass", "form": "SchoolForm", "sense": "Sense",
    "closes": "Closes",
}  # fmt: skip
_BETWEEN_SPACES = regex.compile(r"\S++")


def columns(options: PunctuateOptions) -> Columns:
    table = {
        "word": lambda word: word.text,
        "reading": lambda word: word.get("reading", ""),
        "base": lambda word: word.get("base", ""),
        "lemma": lambda word: word.lemma,
        "part of speech": lambda word: word.xpos,
        "conjugation": lambda word: word.features.get(CONJUGATION, ""),
        "form": lambda word: word.features.get(FORM, ""),
    }
    if options.terms == "traditional":
        table = {heading: table[heading] for heading in ("word", "reading", "base")}
        table |= {name.replace("_", " "): partial(_school_cell, name) for name in _SCHOOL_NAMES}
    table["confidence"] = lambda word: f"{word.confidence:.2f}" + ("" if word.get("known", True) else " unknown")
    # UniDic's conjugations go into MISC, since FEATS takes only the ASCII values of Universal Dependencies.
    return Columns(_sentences, False, table, lambda word: {}, _misc)


def _misc(word: Word) -> dict[str, str]:
    added = {"Added": "Yes"} if word.start == word.end else {}
    unknown = {} if word.get("known", True) else {"Unknown": "Yes"}
    names = {"orthBase": word.get("base"), "lForm": word.get("lemma_reading"), "pron": word.get("pronunciation")}
    names |= dict(zip(_SCHOOL_NAMES.values(), word.get("school", ()), strict=False))
    named = {name: value for name, value in names.items() if value}
    return {**added, "Confidence": f"{word.confidence:.2f}", **unknown, **(word.features or {}), **named}


def _school_cell(name: str, word: Word) -> str:
    return getattr(word.get("school"), name, "")


def _sign(text: str, start: int, end: int, probability: float = 1.0) -> Unit:
    """What is no Japanese word: a mark, a symbol, a number or a foreign word. A mark that was added has no width."""
    upos, xpos = _TAGS_BY_CATEGORY.get(category(text[0])[0], ("SYM", "補助記号-一般"))
    layers = word_layers([text], [text], [start], [end], [probability])
    layers["analyses"] = [[Grammar(text, upos, {}, probability, _XPOS_OF_MARK.get(MARK_FLAGS.get(text, 0), xpos))]]
    return Unit(text, start, end, [Word(layers, 0)])


def _typed_units(doc: Punctuated) -> Iterator[Unit]:
    """All that the source has, but for white space, ruby, and what stands inside a word."""
    source, done = doc.source, 0
    words = [(word.start, word.end, word) for word in doc.words or ()]
    for start, end, item in sorted([*words, *doc.left, (len(source), len(source), RUBY)], key=lambda item: item[:2]):
        if start < done:
            continue
        yield from (_sign(sign[0], *sign.span()) for sign in _SIGN.finditer(source, done, start))
        if isinstance(item, Word):
            yield Unit(item.text, start, end, [item])
        elif item != RUBY:
            for part in _BETWEEN_SPACES.finditer(source, start, end):
                yield Unit(part[0], part.start(), part.end(), space_after=part.end() < end)
        done = end


def _sentences(doc: Punctuated) -> Iterator[list[Unit]]:
    units = list(_typed_units(doc))
    placed = list(zip(moved_offsets([unit.end for unit in units], doc.edits), units, strict=True))
    in_gap: Counter[int] = Counter()
    for mark, start in zip(doc.marks, moved_offsets([mark.offset for mark in doc.marks], doc.edits), strict=True):
        in_gap[start] += 1
        placed.append((start + in_gap[start], _sign(mark.mark, mark.offset, mark.offset, mark.probability)))
    placed.sort(key=lambda end_and_unit: end_and_unit[0])
    ends = doc.sentence_ends()
    for _, sentence in groupby(placed, lambda end_and_unit: bisect_left(ends, end_and_unit[0])):
        yield [unit for _, unit in sentence]
