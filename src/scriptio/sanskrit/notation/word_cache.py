"""Remembers what was worked out for a word, since half the words of a text have come before."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

_Word = TypeVar("_Word", str, tuple[int, ...])  # A word is its letters, or a number for each.
_Rest = TypeVarTuple("_Rest")
_Result = TypeVar("_Result")
_MOST_WORDS = 1 << 14
_LONGEST_WORD = 40  # Text without spaces never comes twice, and would fill the memory.


def word_cache(function: Callable[[_Word, *_Rest], _Result]) -> Callable[[_Word, *_Rest], _Result]:
    cached = lru_cache(maxsize=_MOST_WORDS)(function)

    @wraps(function)
    def remembered(word: _Word, *rest: *_Rest) -> _Result:
        return (cached if len(word) <= _LONGEST_WORD else function)(word, *rest)

    return remembered
