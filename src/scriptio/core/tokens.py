"""The canonical token: what the Decide stage finds, annotators add to, and the Render stage writes."""

from collections.abc import Mapping
from typing import NamedTuple


class Grammar(NamedTuple):
    """One analysis of a word, in the terms of Universal Dependencies."""

    lemma: str
    upos: str
    features: Mapping[str, str]
    confidence: float
    xpos: str = ""  # the part of speech in the language's own tradition


class Token(NamedTuple):
    """A word in canonical letters, whatever notation the user typed it in.

    `first` and `last` count the letters that the Read stage gave. In Sanskrit `ceti`, the tokens are `ca` from 0 to 1
    and `iti` from 1 to 3: both own the vowel in which they fuse.
    """

    form: str
    first: int
    last: int
    confidence: float
    seam: bool = False  # whether the next token belongs to the same compound
    grammar: tuple[Grammar, ...] = ()  # from an annotator, the likeliest first
