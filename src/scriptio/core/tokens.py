"""Words and analyses in canonical letters, as the Decide stage finds them."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Grammar(NamedTuple):
    """One analysis of a word, in the terms of Universal Dependencies."""

    lemma: str
    upos: str
    features: Mapping[str, str]
    confidence: float
    xpos: str = ""  # This is the part of speech in the language's own tradition.

    def to_dict(self) -> dict[str, Any]:
        xpos = {"xpos": self.xpos} if self.xpos else {}
        record = {"lemma": self.lemma, "upos": self.upos, **xpos}
        return record | {"features": dict(self.features), "confidence": self.confidence}


class Token(NamedTuple):
    """A word in canonical letters, whatever notation the user typed it in.

    `first` and `last` count the letters that the Read stage gave. In Sanskrit `ceti`, the tokens are `ca` from 0 to 1
    and `iti` from 1 to 3: both own the vowel in which they fuse.
    """

    form: str
    first: int
    last: int
    confidence: float
    seam: bool = False  # The next token belongs to the same compound.
    attested: bool = True  # The model's lexicon has counted it.
    flagged: bool = False  # It stands as it was typed, since no reading gave its letters back.
    decided: bool = False  # The user chose it.
    analysis: Grammar | None = None  # The user chose this analysis for it.
