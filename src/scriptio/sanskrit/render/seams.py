"""Gives a document's words their seams, and writes its compounds with them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.doc import Word, words_of
from ...core.tokens import Token
from ..notation.sounds import ACCENT_OF, SPACE, pausa, plain
from ..options import SEAM_MARKS, SplitOptions
from ..padapatha.cuts import Cut, untouched
from ..padapatha.seams import Seam, is_suffix, seam_finder
from ..sandhi.alignment import rejoined
from ..text.gaps import HYPHENS
from .boundaries import Marking, boundary_edits
from .layout import word_edits
from .split import Split
from .words import DIGITS, PlacedWords
from .writing import Letters, WordWriter


class SeamedWord(NamedTuple):
    word: Word
    token: Token
    letters: Letters
    seam: Seam
    members: tuple[Letters, Letters] | None
    after: str  # This is what follows it in the result.


class Stretch(NamedTuple):
    """The words of one utterance."""

    placed: PlacedWords
    words: list[SeamedWord]

    @property
    def writer(self) -> WordWriter:
        return self.placed.layout.writer


def add_seams(doc: Split) -> list[Stretch]:
    """Adds the layers `members` and `seam_confidence`."""
    words = iter(words_of(doc.word_layers))
    stretches = [
        Stretch(placed, list(_seamed(placed, list(islice(words, len(placed.words.texts))))))
        for placed in (utterance.placed for utterance in doc.evidence if utterance.placed)
    ]
    if stretches:
        pairs = [(word, stretch.writer) for stretch in stretches for word in stretch.words]
        doc.word_layers["members"] = [
            [writer.spelled(part.bare()) for part in word.members or ()] for word, writer in pairs
        ]
        doc.word_layers["seam_confidence"] = [round(word.seam.confidence, DIGITS) for word, _ in pairs]
    return stretches


def _seamed(placed: PlacedWords, words: Sequence[Word]) -> Iterator[SeamedWord]:
    writer, written, found = placed.layout.writer, placed.words, iter(placed.found)
    for word, token, successor, size, after in zip(
        words, written.tokens, placed.successors(), written.members, written.afters, strict=True
    ):
        *earlier, last = islice(found, size)
        if earlier and last.decided:  # The user has cut it.
            seam = Seam(Cut(rejoined(earlier, writer.sounds), last.form), 1.0)
        elif token.flagged:  # It stands as typed, and may be no word at all.
            seam = Seam(None, 0.0)
        else:
            seam = seam_finder().seam(token.form, writer.accented, writer.notation.school)
        letters = writer.letters(token.form, token.first, token.last, bool(successor and successor.first == token.last))
        yield SeamedWord(
            word, token, letters, seam, seam.members and _members(letters, token.form, seam.members), after
        )


def _members(letters: Letters, form: str, cut: Cut) -> tuple[Letters, Letters]:
    """What the seam doesn't touch keeps its spelling, and a bracket at the seam stays with the first member."""
    before, after = untouched(pausa(plain(form), keep_r=False), Cut(*map(plain, cut)))
    first, second = Letters.of(cut.first), Letters.of(cut.second)
    for member, place in [*((first, place) for place in range(before)), *((second, ~place) for place in range(after))]:
        if member.sounds[place] == form[place]:
            member.sounds[place], member.typed[place] = letters.sounds[place], letters.typed[place]
        member.inserts[place] = letters.inserts[place]
    first.inserts[-1] = (first.inserts[-1] + "".join(letters.inserts[before : len(form) - after])).strip(HYPHENS)
    # A last consonant was spelt for the sound after it, as in the Taittirīya's `aphsú`.
    return (first if cut.first[-1] in ACCENT_OF else first.with_sound(-1, cut.first[-1])), second


def _mark_for(word: SeamedWord, mode: str | None) -> str:
    """A decided word stays as it was decided. An ending or a suffix is no word, so only a hyphen parts it."""
    cut = word.seam.members
    if cut is None or word.token.decided or (mode == "split" and is_suffix(cut.second)):
        return ""
    return SEAM_MARKS[mode or "split"]


def write_members(doc: Split, stretches: Sequence[Stretch], options: SplitOptions) -> None:
    mode = options.compounds if options.analyze is False else "hyphen"  # The grammar is that of the whole word.
    written = []
    for stretch in stretches:
        texts = list(stretch.placed.words.texts)
        for number, word in enumerate(stretch.words):
            if word.members and (mark := _mark_for(word, mode)):
                first, second = word.members
                parts = word.members if mark == SPACE else [first.then(second, mark)]
                texts[number] = mark.join(map(stretch.writer.spelled, parts))
        written.append(stretch.placed.words._replace(texts=texts))
    doc.word_layers["text"] = [text for words in written for text in words.texts]
    doc.edits = list(word_edits(doc.source, written))


def mark_seams(doc: Split, stretches: Sequence[Stretch], options: SplitOptions) -> None:
    """For a result that keeps its sandhi."""
    found = []
    for utterance, stretch in zip(doc.evidence, stretches, strict=True):
        tokens = [token for word in stretch.words for token in _divided(word, stretch.writer, options.compounds)]
        found.append(utterance.found._replace(tokens=tokens))
    marking = Marking(SEAM_MARKS[options.compounds or "hyphen"], options.whole_vowels)
    target = stretches[0].writer.notation if options.to else None
    doc.edits = boundary_edits(stretches[0].placed.layout.line, found, marking, target)


def _divided(word: SeamedWord, writer: WordWriter, mode: str | None) -> list[Token]:
    token, cut = word.token, word.seam.members
    if cut is None or not _mark_for(word, mode):
        return [token]
    place = len(token.form) - len(cut.second)
    is_elided = cut.second[0] in ACCENT_OF and not cut.fuses and plain(token.form[place]) != plain(cut.second[0])
    first = writer.start_of(token.form, token.first) + place + is_elided
    if not token.first < first <= token.last:
        return [token]
    return [
        token._replace(form=cut.first, last=first if cut.fuses else first - 1, seam=True),
        token._replace(form=cut.second, first=first),
    ]
