"""What the Read stage gives: a line, and its runs of Sanskrit as canonical sounds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..notation.devanagari import OM
from ..notation.scripts import as_devanagari
from ..notation.sounds import SPACE, Phrase, plain, usual
from ..notation.svara import Syllable
from .left import Left


class OpenAccents(NamedTuple):
    """Other accents that the sounds from `start` up to `end` may have, for all that their svara marks say."""

    start: int
    end: int
    others: list[str]  # those sounds, accented in each other way
    is_remote: bool  # whether those are far less likely


@dataclass(slots=True)
class Run:
    """A stretch of Sanskrit with no pause in it, such as a daṇḍa, a verse number or a word of another language."""

    text: str  # the line that the offsets point into
    scheme: str
    sounds: str
    gaps: str
    starts: list[int]
    ends: list[int]
    accented: bool = False
    syllables: Sequence[Syllable] = ()  # with their svara marks, if the run has any
    open_accents: Sequence[OpenAccents] = ()
    slips: Sequence[int] = ()  # the vowels whose svara marks fit no accents

    @property
    def phrase(self) -> Phrase:
        return Phrase(usual(self.sounds), self.gaps, self.accented)

    @property
    def typed(self) -> str:
        return self.text[self.starts[0] : self.ends[-1]]

    @property
    def is_om(self) -> bool:
        return self.sounds == "oM" and as_devanagari(self.typed) == OM

    def gap_text(self, position: int) -> str:
        return self.text[self.ends[position] : self.starts[position + 1]]

    def word_at(self, position: int) -> str:
        """The written word that a sound is in, or as much of it as a message needs."""
        first = max(self.gaps.rfind(SPACE, 0, position) + 1, position - 20)
        last = min(self.gaps.index(SPACE, position), position + 20)
        return self.text[self.starts[first] : self.ends[last]]

    def slip_notes(self) -> list[str]:
        return [f"a svara mark in {self.word_at(slip)} fits no accent, so its accent is unsure" for slip in self.slips]

    def drop_accents(self) -> None:
        self.sounds, self.accented = plain(self.sounds), False
        self.open_accents = self.slips = ()


@dataclass(slots=True)
class Line:
    source: str
    runs: list[Run] = field(default_factory=list)
    unread_accents: str | None = None  # what stopped the accents from being read
    kept: list[int] | None = None  # where each character of the runs' text is in the source, if any were left out
    left: list[Left] = field(default_factory=list)  # what is not Sanskrit, by its place in the source

    def offset(self, position: int) -> int:
        return position if self.kept is None else self.kept[position]
