"""The options of `split`, checked before any model is loaded."""

from dataclasses import dataclass
from numbers import Integral
from typing import ClassVar

from ..core.arguments import checked_text
from ..core.options import Options
from ..errors import ScriptioError
from .grammar.user_words import UserWords
from .notation.schemes import scheme_named
from .notation.svara import school_named

SEAM_MARKS = {"split": " ", "hyphen": "-", "join": ""}  # Each mode writes this between a compound's members.
COMPOUND_MODES = tuple(SEAM_MARKS)
MOST_ALTERNATIVES = 100


@dataclass
class SplitOptions(Options):
    """
    Args:
        scheme: the input's, needed for the ASCII schemes only.
        to: the output's scheme. By default, the input's own.
        top_k: how many readings to give for a line, and for each word, the best one included.
        compounds: "split", "hyphen" or "join". By default they are cut only if the model itself cuts them.
        keep_sandhi: mark the boundaries in the text, and leave its sounds as written.
        whole_vowels: with `keep_sandhi`, leave two words together where they share a vowel.
        padapatha: write the result as a padapāṭha, and give each word its pada.
        accents: the school whose svara marks the text has. By default, its own marks tell.
        find: leave what is not Sanskrit. Otherwise every word that can be read is taken for Sanskrit.
    """

    scheme: str | None = None
    to: str | None = None
    top_k: int = 5
    compounds: str | None = None
    keep_sandhi: bool = False
    whole_vowels: bool = False
    accents: str | None = None
    find: bool = True
    padapatha: bool = False
    # Where the model leaves compounds whole, a table cuts them. The demo shows only the words that can be decided.
    cuts_by_table: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.scheme = None if self.scheme is None else scheme_named(checked_text(self.scheme))
        self.to = None if self.to is None else scheme_named(checked_text(self.to))
        self.accents = None if self.accents is None else school_named(checked_text(self.accents))
        if self.whole_vowels and not self.keep_sandhi:
            raise ScriptioError("--whole-vowels (whole_vowels= in Python) is for use with --keep-sandhi")
        if self.compounds not in (None, *COMPOUND_MODES):
            raise ScriptioError(f"unknown compounds mode {self.compounds!r}: choose from {', '.join(COMPOUND_MODES)}")
        if self.padapatha:
            if self.keep_sandhi:
                raise ScriptioError("a padapāṭha undoes the sandhi, so it can't go with --keep-sandhi (keep_sandhi=)")
            # A pada is a whole word, and only the grammar tells a dual from its look-alikes.
            self.compounds, self.analyze = "join", self.analyze or None
        if not isinstance(self.top_k, Integral) or not 1 <= self.top_k <= MOST_ALTERNATIVES:
            raise ScriptioError(f"top-k must be a whole number from 1 to {MOST_ALTERNATIVES}, not {self.top_k!r}")
        self.user_words: UserWords | None = UserWords(self.dictionary, self.scheme) if self.dictionary else None
