"""Lays the tagger's decisions on the user's own text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real

import numpy as np

from ...errors import ScriptioError
from ..decode.labels import SIGNS
from ..decode.marks import Span, already_quoted, choose_marks
from ..decode.poems import find_poems
from ..decode.verse_lines import indented_poems
from ..decode.windows import Probabilities
from ..text.letters import VOICEABLE, with_dakuten
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, VOICED, Reading
from .punctuated import Gap, Mark, Poem, Punctuated, Voicing

MARK_KINDS = ("stop", "comma", "quote")
Threshold = float | Mapping[str, float] | None
_DIGITS = 4
_CUT_ZONE = (4096, 1024)  # how far from the end of a block a passage that goes on is cut


@dataclass(frozen=True)
class Options:
    thresholds: Mapping[str, float]
    dakuten: bool
    probabilities: bool

    @staticmethod
    def thresholds_for(defaults: Mapping[str, float], marks: Iterable[str], threshold: Threshold) -> dict[str, float]:
        """The model's thresholds with the user's in their place, and out of reach for the marks not wanted."""
        kinds = [kind.strip() for kind in marks.split(",") if kind.strip()] if isinstance(marks, str) else list(marks)
        if unknown := [kind for kind in kinds if kind not in MARK_KINDS]:
            raise ScriptioError(f"unknown mark {unknown[0]!r}: choose from {', '.join(MARK_KINDS)}")
        own = {} if threshold is None else threshold
        own = own if isinstance(own, Mapping) else dict.fromkeys(MARK_KINDS, own)
        for name, value in own.items():
            if name not in defaults:
                raise ScriptioError(f"no threshold is named {name!r}: choose from {', '.join(defaults)}")
            if not isinstance(value, Real) or not 0 < value <= 1:
                raise ScriptioError(f"a threshold must be a number above 0 and at most 1, not {value!r}")
        return {**defaults, **own} | {kind: 2.0 for kind in MARK_KINDS if kind not in kinds}


def _voicings(text: str, reading: Reading, chances: np.ndarray, threshold: float) -> list[Voicing]:
    voicings = []
    for index in np.flatnonzero((chances >= threshold) & (reading.flags & VOICED == 0)).tolist():
        start, end = int(reading.starts[index]), int(reading.ends[index])
        if reading.letters[index] in VOICEABLE and (voiced := with_dakuten(text[start:end])):
            voicings.append(Voicing(start, text[start:end], voiced, round(float(chances[index]), _DIGITS)))
    return voicings


def _marks(reading: Reading, chances: Probabilities, chosen: np.ndarray) -> list[Mark]:
    of_mark = {CLOSE: chances.close, COMMA: chances.comma, STOP: chances.stop, OPEN: chances.open}
    marks = []
    for flag, sign in SIGNS.items():
        gaps = np.flatnonzero(chosen & flag)
        offsets = (reading.before if flag == OPEN else reading.after)[gaps].tolist()
        rounded = of_mark[flag][gaps].round(_DIGITS).tolist()
        marks += [Mark(offset, sign, chance) for offset, chance in zip(offsets, rounded, strict=True)]
    return sorted(marks, key=lambda mark: mark.offset)


def _gaps(reading: Reading, chances: Probabilities) -> list[Gap]:
    table = (np.array(chances[:4]) * (reading.gaps & SEALED == 0)).round(_DIGITS).tolist()
    offsets = np.append(reading.before[0], reading.after[1:]).tolist()
    return list(map(Gap, offsets, reading.before.tolist(), *table))


def _best_cut(text: str, reading: Reading, chances: Probabilities, chosen: np.ndarray, poems: Iterable[Span]) -> int:
    """Where to cut a block whose passage goes on: at its surest stop near the end, outside brackets and poems."""
    low, high = (len(text) - distance for distance in _CUT_ZONE)
    quoted = already_quoted(reading) | (np.cumsum((chosen & OPEN > 0).astype(int) - (chosen & CLOSE > 0)) > 0)
    merit = np.maximum(chances.stop, reading.gaps & STOP > 0) - 2.0 * quoted - 4.0 * (reading.gaps & SEALED > 0)
    for start, end in poems:
        merit[start : end + 1] -= 4
    gaps = np.flatnonzero((low <= reading.before) & (reading.before <= high))
    if len(gaps):
        return int(reading.before[gaps[merit[gaps].round(2).argmax()]])
    return text.rfind("\n", low, high) + 1 or high  # there is no letter nearby


def punctuated(text: str, reading: Reading, chances: Probabilities, options: Options, goes_on: bool) -> Punctuated:
    """The result for a passage or, if that goes on past `text`, for as much of it as can be settled."""
    thresholds = options.thresholds
    spans = find_poems(reading, chances, thresholds["poem"], indented_poems(text, reading, chances))
    chosen = choose_marks(reading, chances, thresholds, spans)
    cut = _best_cut(text, reading, chances, chosen, spans) if goes_on else len(text)
    kept = int(np.searchsorted(reading.starts, cut))  # letters
    opens, closes = (np.flatnonzero(chosen & bracket) for bracket in (OPEN, CLOSE))
    chosen[opens[closes > kept]] &= ~OPEN
    chosen[kept + 1 :] = 0
    poems = [
        Poem(int(reading.before[start]), int(reading.after[end]), round(chance, _DIGITS))
        for (start, end), chance in spans.items()
        if end <= kept
    ]
    voicings = _voicings(text, reading, chances.voiced, thresholds["dakuten"]) if options.dakuten else []
    return Punctuated(
        text[:cut],
        [mark._replace(offset=cut) if mark.offset > cut else mark for mark in _marks(reading, chances, chosen)],
        poems,
        [voicing for voicing in voicings if voicing.offset < cut],
        _gaps(reading, chances)[: kept + (not goes_on)] if options.probabilities else None,
    )
