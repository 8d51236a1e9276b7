"""Makes a document of a passage and what was decided for it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...core.doc import Layers, Left, Mark, word_layers
from ...core.tokens import Token
from ..decode.deciding import Choices, Passage
from ..decode.labels import SIGNS
from ..decode.voicing import Voiced
from ..decode.windows import Probabilities
from ..options import PunctuateOptions
from ..text.letters import with_dakuten
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, Reading
from .punctuated import Gap, Heading, Poem, Punctuated, Voicing

DIGITS = 4  # A probability is rounded to so many.


class PassageEvidence(NamedTuple):
    """What an annotator knows of a passage, as its document's `evidence`."""

    reading: Reading
    chances: Probabilities
    tokens: Sequence[Token]  # Each of the document's words has one.
    typed_letters: Sequence[str]  # Each is a letter as it is typed, with any dakuten that it was given.


def unread(text: str, left: list[Left], options: PunctuateOptions) -> Punctuated:
    doc = Punctuated.of(text, gaps=[] if options.probabilities else None)
    doc.left, doc.word_layers = left, word_layers([], [], [], [], []) if options.analyze else Layers()
    return doc


def lay_out(
    passage: Passage, chances: Probabilities, choices: Choices, tokens: Sequence[Token], options: PunctuateOptions
) -> Punctuated:
    """The result for as much of the text as the choices settle."""
    text, reading, end, structure = passage.text, passage.reading, choices.end, choices.structure
    marks = [mark if mark.offset <= end else mark._replace(offset=end) for mark in _marks(reading, chances, choices)]
    poems = [
        Poem(int(reading.before[first]), int(reading.after[last]), round(chance, DIGITS))
        for (first, last), chance in structure.poems.items()
    ]
    headings = [
        Heading(int(reading.before[first]), int(reading.after[last]))
        for first, last in sorted([*structure.headings, *structure.headnotes])
    ]
    doc = Punctuated.of(text[:end], marks, poems, headings, _voicings(text, reading, choices.voiced))
    doc.left, doc.decisions = [stretch for stretch in reading.left if stretch.end <= end], choices.decided.obeyed
    doc.notices = [f"added no {kind} where the text has its own; --marks adds them" for kind in choices.kinds_held_back]
    if options.probabilities:
        # The gap at a cut belongs to the next piece.
        count = int(np.searchsorted(reading.starts, end)) if end < len(text) else len(reading) + 1
        doc.layers["gaps"] = partial(_gaps, reading, chances._replace(grammar=None), count)
    if options.analyze:
        typed, starts, ends = _typed_letters(doc, reading), reading.starts.tolist(), reading.ends.tolist()
        doc.word_layers = word_layers(
            texts=["".join(typed[token.first : token.last + 1]) for token in tokens],
            forms=[token.form for token in tokens],
            starts=[starts[token.first] for token in tokens],
            ends=[ends[token.last] for token in tokens],
            confidences=[round(token.confidence, DIGITS) for token in tokens],
        )
        doc.evidence = PassageEvidence(reading, chances, tokens, typed)
    return doc


def _voicings(text: str, reading: Reading, letters: Sequence[Voiced]) -> list[Voicing]:
    voicings = []
    for letter, is_half, probability in letters:
        start, end = int(reading.starts[letter]), int(reading.ends[letter])
        if voiced := with_dakuten(text[start:end], is_half):
            voicings.append(Voicing(start, text[start:end], voiced, round(probability, DIGITS)))
    return voicings


def _marks(reading: Reading, chances: Probabilities, choices: Choices) -> list[Mark]:
    of_mark = {CLOSE: chances.close, COMMA: chances.comma, STOP: chances.stop, OPEN: chances.open}
    marks = []
    for flag, sign in SIGNS.items():
        gaps = np.flatnonzero(choices.marks & flag)
        offsets = (reading.before if flag == OPEN else reading.after)[gaps].tolist()
        for gap, offset, chance in zip(gaps.tolist(), offsets, of_mark[flag][gaps].round(DIGITS).tolist(), strict=True):
            marks.append(Mark(offset, sign, 1.0 if gap in choices.decided.checked_gaps else chance))
    late = {int(reading.after[gap]) for gap in choices.decided.closed_after_pause}
    return sorted(marks, key=lambda mark: (mark.offset, mark.mark == "「", mark.mark == "」" and mark.offset in late))


def _gaps(reading: Reading, chances: Probabilities, count: int) -> list[Gap]:
    table = np.array([chances.stop, chances.comma, chances.open, chances.close]) * (reading.gaps & SEALED == 0)
    offsets = np.append(reading.before[0], reading.after[1:]).tolist()
    return list(map(Gap, offsets[:count], reading.before.tolist(), *table.round(DIGITS).tolist()))


def _typed_letters(doc: Punctuated, reading: Reading) -> list[str]:
    source, voiced = doc.source, {voicing.offset: voicing.voiced for voicing in doc.voicings}
    spans = zip(reading.starts.tolist(), reading.ends.tolist(), strict=True)
    return [voiced.get(start) or "".join(source[start:end].split()) for start, end in spans]
