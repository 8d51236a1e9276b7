"""All that a language gives the writers: how a document falls into sentences and units, and its words' columns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .doc import Word


class Unit(NamedTuple):
    """What is written as one, and is a token in CoNLL-U. It holds a word, words that sandhi has joined, or none."""

    text: str
    start: int
    end: int
    words: Sequence[Word] = ()
    space_after: bool = False


@dataclass(frozen=True)
class Columns:
    sentences: Callable[[Any], Iterable[Sequence[Unit]]]  # It takes a document.
    is_one_sentence: bool  # A document is one line, which is named and shown as a whole.
    table: Mapping[str, Callable[[Word], str]]  # Each cell is under its heading. The first is the word itself.
    features: Callable[[Word], Mapping[str, str]]  # These go into CoNLL-U's FEATS.
    misc: Callable[[Word], Mapping[str, str]]  # These go into its MISC.
