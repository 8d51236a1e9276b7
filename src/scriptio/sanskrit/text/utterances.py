"""What the Read stage gives: a line, and its utterances of Sanskrit as canonical sounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core.doc import Left
from ...core.tokens import Token
from ..notation.devanagari import OM
from ..notation.scripts import as_devanagari
from ..notation.sounds import AVAGRAHA, NO_GAP, SPACE, Phrase, plain, usual
from ..notation.svara import Syllable


class OpenAccents(NamedTuple):
    """Other accents that the sounds from `start` up to `end` may have, for all that their svara marks say."""

    start: int
    end: int
    others: list[str]  # Each is those sounds with other accents.
    is_remote: bool  # The others are far less likely.


@dataclass(slots=True)
class Utterance:
    """A stretch of Sanskrit with no pause in it, such as a daṇḍa, a verse number or a word of another language."""

    text: str  # The offsets point into this line.
    scheme: str
    sounds: str
    gaps: str
    starts: list[int]
    ends: list[int]
    accented: bool = False
    syllables: Sequence[Syllable] = ()  # They are there only if the utterance has svara marks.
    open_accents: list[OpenAccents] = field(default_factory=list)
    slips: Sequence[int] = ()  # These are the vowels whose svara marks fit no accents.
    school: str | None = None  # Its own marks show this one, whatever the document's is.
    following: str | None = ""  # The text goes on with these sounds, if with any. None means that it breaks off.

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

    def gaps_without(self, positions: Iterable[int]) -> str:
        """The gaps, with none after the sounds at these positions."""
        gaps = list(self.gaps)
        for position in positions:
            gaps[position] = NO_GAP
        return "".join(gaps)

    def word_at(self, position: int) -> str:
        """The written word that a sound is in, or as much of it as a message needs."""
        first = max(self.gaps.rfind(SPACE, 0, position) + 1, position - 20)
        last = min(self.gaps.index(SPACE, position), position + 20)
        return self.text[self.starts[first] : self.ends[last]]

    def slip_notes(self) -> list[str]:
        return [f"a svara mark in {self.word_at(slip)} fits no accent, so its accent is unsure" for slip in self.slips]

    def drop_accents(self) -> None:
        self.sounds, self.accented = plain(self.sounds), False
        self.open_accents, self.slips = [], ()


@dataclass(slots=True)
class Line:
    source: str
    utterances: list[Utterance] = field(default_factory=list)
    unread_accents: str | None = None  # This is what stopped the accents from being read.
    kept: list[int] | None = None  # If characters were left out, this has the place of each other one in the source.
    left: list[Left] = field(default_factory=list)  # These stretches of the source are not Sanskrit.

    def offset(self, position: int) -> int:
        return position if self.kept is None else self.kept[position]

    def span(self, utterance: Utterance) -> tuple[int, int]:
        return self.offset(utterance.starts[0]), self.offset(utterance.ends[-1])


def word_span(line: Line, utterance: Utterance, token: Token) -> tuple[int, int]:
    first, start = token.first, utterance.starts[token.first]
    if utterance.gaps[first] == AVAGRAHA and first < token.last and token.form[0] != utterance.sounds[first]:
        # An elided `a` is written as the avagraha, so that is where its word starts.
        start = utterance.starts[first + 1] - len(utterance.gap_text(first).lstrip())
    return line.offset(start), line.offset(utterance.ends[token.last])
