"""Makes a document of a passage and what was decided for it."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...core.doc import Layers, Left, Mark, word_layers
from ...core.tokens import Grammar
from ..decode.analyzer import UNLISTED, Analyzer, Choice, FoundWord
from ..decode.deciding import Choices, Passage
from ..decode.labels import SIGNS
from ..decode.voicing import Voiced
from ..decode.windows import Probabilities
from ..dictionary.forms import Names
from ..dictionary.sounds import as_heard, in_modern_kana, pronounced
from ..options import PunctuateOptions
from ..text.letters import VOICE, is_kana, plain_letter, spelled_plainly, with_dakuten
from ..text.reading import CLOSE, COMMA, OPEN, REPEATED, SEALED, STOP, Reading
from ..text.ruby import ruby_of
from .punctuated import Gap, Heading, Poem, Punctuated, Quotation, Voicing

DIGITS = 4  # A probability is rounded to so many.


class WordEvidence(NamedTuple):
    """What an annotator knows of a word."""

    letters: str  # It has one character for each letter, as typed and with any dakuten that it was given.
    probability: float  # This is the probability of its cut.
    choices: Sequence[Choice]  # The first is the one that counts.
    ruby: str  # The text reads the whole word so.
    decided: Grammar | None
    analyzer: Analyzer

    def names(self, choice: Choice) -> Names:
        return self.analyzer.names(self.letters, choice)

    def is_read_as_ruby(self, pronunciation: str) -> bool:
        spellings = (in_modern_kana(sound) for sound in (pronunciation, pronounced(self.ruby)))
        return len({as_heard(spelling) for spelling in spellings}) == 1


class PassageEvidence(NamedTuple):
    """What an annotator knows of a passage, as its document's `evidence`."""

    reading: Reading
    words: Sequence[WordEvidence]


def unread(text: str, left: list[Left], options: PunctuateOptions) -> Punctuated:
    doc = Punctuated.of(text, gaps=[] if options.probabilities else None)
    doc.left, doc.word_layers = left, word_layers([], [], [], [], []) if options.analyze else Layers()
    return doc


def lay_out(passage: Passage, chances: Probabilities, choices: Choices, options: PunctuateOptions) -> Punctuated:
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
    doc.layers["quotations"] = [
        Quotation(int(reading.before[first]), int(reading.after[last]), round(chance, DIGITS), is_added)
        for first, last, chance, is_added in choices.pairs
    ]
    doc.left, doc.decisions = [stretch for stretch in reading.left if stretch.end <= end], choices.decided.obeyed
    doc.notices = [f"added no {kind} where the text has its own; --marks adds them" for kind in choices.kinds_held_back]
    if options.probabilities:
        # The gap at a cut belongs to the next piece.
        count = int(np.searchsorted(reading.starts, end)) if end < len(text) else len(reading) + 1
        doc.layers["gaps"] = partial(_gaps, reading, chances._replace(grammar=None, span_vectors=None), count)
    return doc


def _as_told(word: WordEvidence) -> WordEvidence:
    """With the choice first that agrees with the user's analysis, or else with the text's ruby."""
    tagset, decided = word.analyzer.tagset, word.decided

    def agrees(choice: Choice) -> bool:
        if decided:
            return (word.names(choice).lemma, tagset.parts_of_speech[choice.pos]) == (decided.lemma, decided.xpos)
        return choice.row != UNLISTED and word.is_read_as_ruby(word.names(choice).pronunciation)

    others = word.analyzer.other_readings(spelled_plainly(word.letters), word.choices[0])
    first = next(filter(agrees, chain(word.choices, others)), word.choices[0])
    return word._replace(choices=[first, *(choice for choice in word.choices if choice != first)])


def lay_out_words(
    doc: Punctuated, passage: Passage, choices: Choices, found: Sequence[FoundWord], analyzer: Analyzer
) -> None:
    reading = passage.reading
    typed, starts, ends = _typed_letters(doc, reading), reading.starts.tolist(), reading.ends.tolist()
    # An iteration mark stands for its kana, and a letter of several characters for its plain form.
    letters = "".join(
        letter if len(letter) == 1 and not flags & REPEATED else _spelt_out(letter, plain)
        for letter, plain, flags in zip(typed, reading.letters, reading.flags.tolist(), strict=True)
    )
    decided = {(word.first, word.last + 1): word.analysis for word in choices.decided.words}
    ruby, words = {gloss.start: gloss for gloss in ruby_of(passage.text, reading)}, []
    for start, end, probability, offered in found:
        gloss = ruby.get(start)
        is_glossed = gloss and gloss.end <= end and all(map(is_kana, reading.letters[gloss.end : end]))
        kana = gloss.kana + letters[gloss.end : end] if gloss and is_glossed else ""
        probability = 1.0 if (start, end) in decided else probability
        word = WordEvidence(letters[start:end], probability, offered, kana, decided.get((start, end)), analyzer)
        words.append(_as_told(word) if kana or word.decided else word)
    doc.word_layers = word_layers(
        texts=["".join(typed[word.start : word.end]) for word in found],
        forms=[reading.letters[word.start : word.end] for word in found],
        starts=[starts[word.start] for word in found],
        ends=[ends[word.end - 1] for word in found],
        confidences=[round(word.probability, DIGITS) for word in words],
    )
    doc.evidence = PassageEvidence(reading, words)


def _spelt_out(typed: str, plain: str) -> str:
    _, is_voiced = plain_letter(typed) or (plain, False)
    return plain.translate(VOICE) if is_voiced else plain


def _voicings(text: str, reading: Reading, letters: Sequence[Voiced]) -> list[Voicing]:
    voicings = []
    for letter, is_half, probability in letters:
        start, end = int(reading.starts[letter]), int(reading.ends[letter])
        if voiced := with_dakuten(text[start:end], is_half):
            voicings.append(Voicing(start, text[start:end], voiced, round(probability, DIGITS)))
    return voicings


def _marks(reading: Reading, chances: Probabilities, choices: Choices) -> list[Mark]:
    of_mark = {CLOSE: chances.close.copy(), COMMA: chances.comma, STOP: chances.stop, OPEN: chances.open.copy()}
    for pair in (pair for pair in choices.pairs if pair.is_added):
        of_mark[OPEN][pair.start] = of_mark[CLOSE][pair.end] = pair.probability
    # A stop that stands for a closing bracket is as likely as the two together.
    of_mark[STOP] = np.where(choices.marks & CLOSE, chances.stop, np.maximum(chances.stop, chances.close))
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
