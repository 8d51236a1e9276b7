"""What a user has decided about a text. The Decide stage takes these with the text, and searches around them.

Offsets count the characters of one line or passage, so a decision can never be taken for its neighbour's. A decision
that is not `checked` is obeyed too, but keeps the model's confidence where the model agrees with it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .tokens import Grammar


class DecidedWords(NamedTuple):
    """The words from `start` up to `end`, with spaces between them, and hyphens between a compound's members."""

    start: int
    end: int
    text: str
    analyses: Sequence[Grammar | None] = ()  # The words have these in turn, with lemmas that are spelt as they are.
    checked: bool = True
    scheme: str | None = None  # It is that of the text. By default, the one in which it is most like the source.
    shows_accents: bool = False  # Otherwise a Sanskrit word without accents takes those that the source gives.
    # A character may hold two sounds. So many at the span's two ends are the neighbours'. None has it guessed.
    margins: tuple[int, int] | None = None


class DecidedMarks(NamedTuple):
    """The marks to add in the gap at `offset`. If `marks` is empty, the gap takes none."""

    offset: int
    marks: str
    checked: bool = True


class DecidedLetter(NamedTuple):
    """How the letter at `offset` is to be written: with a dakuten, with a handakuten, or as it is."""

    offset: int
    letter: str
    checked: bool = True


Decision = DecidedWords | DecidedMarks | DecidedLetter
# A review gives the decisions for a line or a passage. It is asked about each in turn, in the order of the text.
Review = Callable[[str], Sequence[Decision]]
Focus = tuple[int, int] | None  # Only the words that reach into this span are wanted. None stands for all.


def is_in_focus(start: int, end: int, focus: Focus) -> bool:
    return focus is None or (start <= focus[1] and focus[0] <= end)


class PickedAnalysis(NamedTuple):
    start: int
    end: int
    text: str
    analysis: Grammar


class Correction(NamedTuple):
    """A row of a corrections file. Each language turns it into decisions."""

    input: str
    gold: str
    source: str  # This is the input as it was typed, and the offsets point into it.
    checked: Sequence[tuple[int, int]] | None = None  # The user looked at these spans. None stands for all.
    analyses: Sequence[PickedAnalysis] = ()
    occurrence: int = 0  # It is 2 for the second line with this input, and 0 if that isn't known.


def no_decisions(text: str) -> Sequence[Decision]:
    return ()


def with_decided_first(analyses: Iterable[Grammar], decided: Grammar | None) -> list[Grammar]:
    if decided is None:
        return list(analyses)
    certain = decided._replace(confidence=1.0)
    return [certain, *(other for other in analyses if other._replace(confidence=1.0) != certain)]
