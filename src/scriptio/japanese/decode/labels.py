"""What the tagger says about each gap and each letter."""

import re
from typing import Any, TypeVar

import numpy as np

from ..text.reading import CLOSE, COMMA, OPEN, STOP

Span = tuple[int, int]  # A span runs from one gap to another.

# A gap's class is the marks that stand in it, in the order in which they are written.
_CLASSES = [
    (close + pause + opening, close_flag | pause_flag | open_flag)
    for close, close_flag in [("", 0), ("」", CLOSE)]
    for opening, open_flag in [("", 0), ("「", OPEN)]
    for pause, pause_flag in [("", 0), ("、", COMMA), ("。", STOP)]
]
LABELS = [name or "O" for name, _ in _CLASSES]
LABEL_FLAGS = np.array([flags for _, flags in _CLASSES])
MARKS_OF_LABEL = [[bool(flags & mark) for mark in (STOP, COMMA, OPEN, CLOSE)] for _, flags in _CLASSES]
_WRITTEN_MARKS = "。、「」『』¦"
SIGNS = {CLOSE: "」", COMMA: "、", STOP: "。", OPEN: "「"}

# After the classes, `gap_logits` has the first of these; `letter_logits` has the second. All are logits but
# `morae`, which is the length of the letter's reading. It and `phrase_start` serve to scan poems.
GAP_EXTRAS = ("poem_start", "poem_end", "phrase_start")
GAP_OUTPUTS = ("stop", "comma", "open", "close", *GAP_EXTRAS)  # These are probabilities, with the classes summed.
LETTER_OUTPUTS = ("voiced", "in_poem", "quoted", "morae")
# A model with a tagset has these logits after them. `half_voiced` tells ぱ from ば, given that the letter is voiced.
WORD_OUTPUTS = ("word_end", "half_voiced")
# A gap that closes a quotation or a poem points to the gap that opens it. Each gap has a key, and for each of these
# kinds a query and a score for lying inside. An opening's logit is its key times the query, plus the scores between.
SPAN_KINDS = ("quotation", "poem")
Array = TypeVar("Array", bound=Any)


def span_vector_size(key_size: int) -> int:
    return key_size + len(SPAN_KINDS) * (key_size + 1)


def split_span_vectors(vectors: Array) -> tuple[Array, Array, Array]:
    """The keys (..., size), the queries (..., kinds, size) and the scores for lying inside (..., kinds)."""
    kinds = len(SPAN_KINDS)
    size = (vectors.shape[-1] - kinds) // (kinds + 1)
    queries = vectors[..., size:-kinds].reshape(*vectors.shape[:-1], kinds, size)
    return vectors[..., :size], queries / size**0.5, vectors[..., -kinds:] / 10


def gap_labels(punctuated: str) -> tuple[str, list[int | None]]:
    """A text without its marks, and the class of the gap after each character. None where ¦ says it isn't known."""
    characters, labels = [], []
    for character, marks in re.findall(f"([^{_WRITTEN_MARKS}])([{_WRITTEN_MARKS}]*)", punctuated):
        usual = marks.replace("『", "「").replace("』", "」").replace("、" if "。" in marks else "。", "")
        characters.append(character)
        labels.append(None if "¦" in marks else LABELS.index("".join(s for s in SIGNS.values() if s in usual) or "O"))
    return "".join(characters), labels
