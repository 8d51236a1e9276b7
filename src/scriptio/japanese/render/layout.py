"""Lays the tagger's decisions on the user's own text."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.tokens import Token
from ..decode.decisions import Decisions, Passage
from ..decode.labels import SIGNS
from ..decode.voicing import Voiced
from ..decode.windows import Probabilities
from ..text.letters import with_dakuten
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, Reading
from .punctuated import Gap, Heading, Mark, Poem, Punctuated, ShortUnit, Sign, Voicing

_DIGITS = 4


def _voicings(text: str, reading: Reading, letters: Sequence[Voiced]) -> list[Voicing]:
    voicings = []
    for letter, is_half, probability in letters:
        start, end = int(reading.starts[letter]), int(reading.ends[letter])
        if voiced := with_dakuten(text[start:end], is_half):
            voicings.append(Voicing(start, text[start:end], voiced, round(probability, _DIGITS)))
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
    table = (
        (np.array([chances.stop, chances.comma, chances.open, chances.close]) * (reading.gaps & SEALED == 0))
        .round(_DIGITS)
        .tolist()
    )
    offsets = np.append(reading.before[0], reading.after[1:]).tolist()
    return list(map(Gap, offsets, reading.before.tolist(), *table))


def lay_out(passage: Passage, chances: Probabilities, decisions: Decisions, with_gaps: bool) -> Punctuated:
    """The result for as much of the text as the decisions settle."""
    text, reading, end, structure = passage.text, passage.reading, decisions.end, decisions.structure
    marks = [
        mark if mark.offset <= end else mark._replace(offset=end) for mark in _marks(reading, chances, decisions.marks)
    ]
    poems = [
        Poem(int(reading.before[first]), int(reading.after[last]), round(chance, _DIGITS))
        for (first, last), chance in structure.poems.items()
    ]
    headings = [
        Heading(int(reading.before[first]), int(reading.after[last]))
        for first, last in sorted([*structure.headings, *structure.headnotes])
    ]
    gaps = _gaps(reading, chances) if with_gaps else None
    if gaps and end < len(text):  # the gap at the cut belongs to the next piece
        gaps = gaps[: np.searchsorted(reading.starts, end)]
    return Punctuated(text[:end], marks, poems, _voicings(text, reading, decisions.voiced), gaps, headings)


def typed_letters(result: Punctuated, reading: Reading) -> list[str]:
    """Each letter as it is typed, with any dakuten that it was given."""
    source, voiced = result.source, {voicing.offset: voicing.voiced for voicing in result.voicings}
    spans = zip(reading.starts.tolist(), reading.ends.tolist(), strict=True)
    return [voiced.get(start) or "".join(source[start:end].split()) for start, end in spans]


def with_words(result: Punctuated, reading: Reading, tokens: Sequence[Token], typed: Sequence[str]) -> Punctuated:
    starts, ends = reading.starts.tolist(), reading.ends.tolist()
    words = []
    for token in tokens:
        grammar, text = token.grammar[0], "".join(typed[token.first : token.last + 1])
        confidence = round(token.confidence * grammar.confidence, _DIGITS)
        analysis = grammar.lemma, grammar.upos, grammar.xpos, grammar.features, token.grammar
        words.append(ShortUnit(text, starts[token.first], ends[token.last], confidence, *analysis))
    signs = [Sign(start, end) for start, end in reading.signs if end <= len(result.source)]
    return replace(result, words=words, signs=signs)
