"""Everything that is decided about one passage, in terms of its letters and gaps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from ...core.spans import Span as GivenSpan
from ..options import Options
from ..text.lines import lines_of
from ..text.reading import CLOSE, OPEN, SEALED, STOP, Reading
from .labels import Span
from .marks import already_quoted, choose_marks
from .poems import find_poems, poem_weights_of
from .structure import Structure, given_structure, structure_of_lines
from .verse_lines import poems_on_lines
from .voicing import Voiced, VoicingPairs, letters_to_voice
from .windows import Probabilities

_CUT_ZONE = (4096, 1024)  # how far from the end of a block a passage that goes on is cut


class Fitted(NamedTuple):
    """What a model's configuration holds for the decoder, besides the thresholds."""

    poem_weights: Mapping[str, float]
    voicing_pairs: VoicingPairs

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        return cls(poem_weights_of(settings), VoicingPairs(settings.get("voicing_pairs") or ()))


class Passage(NamedTuple):
    text: str
    reading: Reading
    goes_on: bool = False  # past `text`
    given: Sequence[GivenSpan] | None = None  # by a file's markup; without them the lines show the structure


class Decisions(NamedTuple):
    end: int  # how much of the text they settle: all of it, unless the passage goes on
    marks: np.ndarray  # to add in each gap, as flags
    structure: Structure
    voiced: list[Voiced]


def _best_cut(text: str, reading: Reading, chances: Probabilities, marks: np.ndarray, wholes: Iterable[Span]) -> int:
    """Where to cut a block whose passage goes on: at its surest stop near the end, outside brackets and poems."""
    low, high = (len(text) - distance for distance in _CUT_ZONE)
    quoted = already_quoted(reading) | (np.cumsum((marks & OPEN > 0).astype(int) - (marks & CLOSE > 0)) > 0)
    merit = np.maximum(chances.stop, reading.gaps & STOP > 0) - 2.0 * quoted - 4.0 * (reading.gaps & SEALED > 0)
    for start, end in wholes:
        merit[start + 1 : end] -= 8
        merit[[start, end]] -= 4
    gaps = np.flatnonzero((low <= reading.before) & (reading.before <= high))
    if len(gaps):
        return int(reading.before[gaps[merit[gaps].round(2).argmax()]])
    return text.rfind("\n", low, high) + 1 or high  # there is no letter nearby


def _structure(passage: Passage, chances: Probabilities, threshold: float, weights: Mapping[str, float]) -> Structure:
    reading = passage.reading
    if passage.given is not None:
        given = given_structure(passage.given, reading)
        return given._replace(inline_poems=find_poems(reading, chances, threshold, weights, given.set_apart))
    lines = lines_of(passage.text, reading)
    poems = poems_on_lines(lines, reading, chances)
    return structure_of_lines(lines, poems | find_poems(reading, chances, threshold, weights, poems), reading, chances)


def decide(passage: Passage, chances: Probabilities, options: Options, fitted: Fitted) -> Decisions:
    """For a passage or, if that goes on, for as much of it as can be settled."""
    text, reading = passage.text, passage.reading
    structure = _structure(passage, chances, options.thresholds["poem"], fitted.poem_weights)
    marks = choose_marks(reading, chances, structure, options)
    voiced = []
    if options.dakuten:
        voiced = letters_to_voice(
            reading, chances, options.thresholds["dakuten"], fitted.voicing_pairs, structure.poems
        )
    if not passage.goes_on:
        return Decisions(len(text), marks, structure, voiced)

    cut = _best_cut(text, reading, chances, marks, [*structure.inline_poems, *structure.set_apart, *structure.names])
    kept = int(np.searchsorted(reading.starts, cut))  # letters
    opens, closes = (np.flatnonzero(marks & bracket) for bracket in (OPEN, CLOSE))
    marks[opens[closes > kept]] &= ~OPEN
    marks[kept + 1 :] = 0
    return Decisions(cut, marks, structure.up_to(kept), [one for one in voiced if one.letter < kept])
