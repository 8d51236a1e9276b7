"""Everything that is decided about one passage, in terms of its letters and gaps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from ...core.decisions import Decision
from ...core.spans import Span as GivenSpan
from ..dictionary.entries import Dictionary
from ..options import PunctuateOptions
from ..text.lines import lines_of
from ..text.reading import CLOSE, OPEN, SEALED, STOP, Reading
from .decided import Decided
from .editing import without_kinds_present
from .labels import Span
from .marks import Pair, already_quoted, choose_marks, choose_pairs
from .poems import poem_candidates
from .spans import Candidates, likeliest, span_weights_of
from .structure import Structure, given_structure, structure_of_lines
from .voicing import Voiced, VoicingPairs, letters_to_voice
from .windows import Probabilities

_CUT_ZONE = (4096, 1024)  # A passage that goes on is cut between these distances from the end of a block.


class Fitted(NamedTuple):
    """What a model's configuration holds for the decoder, besides the thresholds."""

    span_weights: Mapping[str, float]
    voicing_pairs: VoicingPairs

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        return cls(span_weights_of(settings), VoicingPairs(settings.get("voicing_pairs") or ()))


class Passage(NamedTuple):
    text: str
    reading: Reading
    goes_on: bool = False  # The passage goes on past `text`.
    given: Sequence[GivenSpan] | None = None  # A file's markup shows these. Without them, the lines show the structure.
    decisions: Sequence[Decision] = ()


class Choices(NamedTuple):
    end: int  # They settle so much of the text: all of it, unless the passage goes on.
    marks: np.ndarray  # Each gap has the flags of the marks to add.
    pairs: list[Pair]
    structure: Structure
    voiced: list[Voiced]
    decided: Decided  # The user made these.
    kinds_held_back: Sequence[str] = ()  # The text has those marks already.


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
    return text.rfind("\n", low, high) + 1 or high  # There is no letter nearby.


def possible_poems(passage: Passage, chances: Probabilities, dictionaries: Sequence[Dictionary]) -> Candidates:
    lines = lines_of(passage.text, passage.reading) if passage.given is None else ()
    return poem_candidates(passage.reading, chances, dictionaries, lines)


def structure_of(
    passage: Passage, chances: Probabilities, candidates: Candidates, threshold: float, weights: Mapping[str, float]
) -> Structure:
    reading, log_odds = passage.reading, candidates.log_odds(weights)
    if passage.given is not None:
        given = given_structure(passage.given, reading)
        return given._replace(inline_poems=likeliest(candidates.spans, log_odds, threshold, given.set_apart))
    poems = likeliest(candidates.spans, log_odds, threshold)
    return structure_of_lines(lines_of(passage.text, reading), poems, reading, chances)


def _voiced(
    reading: Reading, chances: Probabilities, options: PunctuateOptions, fitted: Fitted, poems: Iterable[Span]
) -> dict[int, Voiced]:
    if not options.dakuten:
        return {}
    chosen = letters_to_voice(reading, chances, options.thresholds["dakuten"], fitted.voicing_pairs, poems)
    return {voiced.letter: voiced for voiced in chosen}


def decide(
    passage: Passage,
    chances: Probabilities,
    options: PunctuateOptions,
    fitted: Fitted,
    dictionaries: Sequence[Dictionary],
) -> Choices:
    """For a passage or, if that goes on, for as much of it as can be settled."""
    text, reading = passage.text, passage.reading
    decided = Decided.of(passage.decisions, text, reading)
    candidates, steered = possible_poems(passage, chances, dictionaries), decided.steering(chances)
    structure = structure_of(passage, chances, candidates, options.thresholds["poem"], fitted.span_weights)
    pairs = choose_pairs(reading, steered, structure, options, fitted.span_weights, decided)
    marks, held_back = choose_marks(reading, steered, structure, options, pairs), list[str]()
    if options.marks is None:
        marks, held_back = without_kinds_present(reading, marks)
    marks[list(decided.marks)] = list(decided.marks.values())
    pairs = [pair._replace(is_added=pair.is_added and bool(marks[pair.start] & OPEN)) for pair in pairs]
    by_letter = {**_voiced(reading, chances, options, fitted, structure.poems), **decided.letters}
    voiced = sorted(filter(None, by_letter.values()))
    if not passage.goes_on:
        return Choices(len(text), marks, pairs, structure, voiced, decided, held_back)

    cut = _best_cut(text, reading, chances, marks, [*structure.inline_poems, *structure.set_apart, *structure.names])
    kept = int(np.searchsorted(reading.starts, cut))  # This counts letters.
    opens, closes = (np.flatnonzero(marks & bracket) for bracket in (OPEN, CLOSE))
    for opening in opens:
        if not ((opening < closes) & (closes <= kept)).any():
            marks[opening] &= ~OPEN
    marks[kept + 1 :] = 0
    voiced = [chosen for chosen in voiced if chosen.letter < kept]
    return Choices(
        cut, marks, [pair for pair in pairs if pair.end <= kept], structure.up_to(kept), voiced, decided, held_back
    )
