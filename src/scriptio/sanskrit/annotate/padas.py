"""Gives each word its seam, and writes the result again: with its compounds cut, or as a padapāṭha."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.doc import Word, words_of
from ...core.tokens import Token
from ..grammar.preverbs import PREVERBS
from ..notation.sounds import ACCENT_OF, AVAGRAHA, SPACE, plain
from ..notation.svara import TAITTIRIYA
from ..options import SEAM_MARKS, SplitOptions
from ..padapatha.cuts import Cut, untouched
from ..padapatha.iti import chance_of_pragrhya, has_r, hides_r, is_repeated, may_be_pragrhya
from ..padapatha.restoring import restored
from ..padapatha.seams import Seam, is_suffix, seam_finder
from ..render.boundaries import Marking, boundary_edits
from ..render.layout import word_edits
from ..render.padas import Pada, danda_in, members_of, written_pada
from ..render.split import Split
from ..render.words import DIGITS, PlacedWords
from ..render.writing import Letters
from ..search.model import SearchModel

_DANDA = re.compile(r"\S*\s*[|।॥/]|\.")
_CLINGING_SIGNS = re.compile(r"\S*")


class _Entry(NamedTuple):
    """A word with all that its pada is made from."""

    word: Word
    token: Token
    letters: Letters
    seam: Seam
    members: tuple[Letters, Letters] | None
    after: str


def add_padas(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    cuts_compounds = options.compounds in ("split", "hyphen") and options.cuts_by_table and not model.splits_compounds
    if not (options.padapatha or cuts_compounds):
        return docs
    for doc in docs:
        if stretches := [utterance.placed for utterance in doc.evidence if utterance.placed]:
            words = iter(words_of(doc.word_layers))
            entries = [list(_entries(placed, list(islice(words, len(placed.words.texts))))) for placed in stretches]
            doc.word_layers["members"] = [
                [member.bare().spelled(placed.layout.writer.notation, placed.layout.writer.accented) for member in pair]
                for placed, group in zip(stretches, entries, strict=True)
                for pair in (entry.members or () for entry in group)
            ]
            doc.word_layers["seam_confidence"] = [round(e.seam.confidence, DIGITS) for group in entries for e in group]
            if options.padapatha:
                _write_padapatha(doc, stretches, entries)
            elif options.keep_sandhi:
                _mark_seams(doc, stretches, entries, options)
            else:
                _write_members(doc, stretches, entries, options)
    return docs


def _entries(placed: PlacedWords, words: Sequence[Word]) -> Iterator[_Entry]:
    writer = placed.layout.writer
    for word, token, successor, after in zip(
        words, placed.words.tokens, placed.successors(), placed.words.afters, strict=True
    ):
        letters = writer.letters(token.form, token.first, token.last, bool(successor and successor.first == token.last))
        seam = seam_finder().seam(token.form, writer.accented, writer.notation.school)
        yield _Entry(word, token, letters, seam, seam.members and members_of(letters, token.form, seam.members), after)


def _mark_for(cut: Cut | None, mode: str | None) -> str:
    """An ending or a suffix is no word, so only a hyphen parts it."""
    return "" if cut is None or (mode == "split" and is_suffix(cut.second)) else SEAM_MARKS[mode or "split"]


def _write_members(
    doc: Split, stretches: Sequence[PlacedWords], entries: Sequence[Sequence[_Entry]], options: SplitOptions
) -> None:
    mode = options.compounds if options.analyze is False else "hyphen"  # The grammar is that of the whole word.
    written = []
    for placed, group in zip(stretches, entries, strict=True):
        writer, texts = placed.layout.writer, list(placed.words.texts)
        for number, entry in enumerate(group):
            if entry.members and not entry.token.decided and (mark := _mark_for(entry.seam.members, mode)):
                parts = entry.members if mark == SPACE else [entry.members[0].then(entry.members[1], mark)]
                texts[number] = mark.join(part.spelled(writer.notation, writer.accented) for part in parts)
        written.append(placed.words._replace(texts=texts))
    doc.word_layers["text"] = [text for words in written for text in words.texts]
    doc.edits = list(word_edits(doc.source, written))


def _mark_seams(
    doc: Split, stretches: Sequence[PlacedWords], entries: Sequence[Sequence[_Entry]], options: SplitOptions
) -> None:
    found = [
        utterance.found._replace(tokens=[token for entry in group for token in _divided(entry, placed, options)])
        for utterance, placed, group in zip(doc.evidence, stretches, entries, strict=True)
    ]
    marking = Marking(SEAM_MARKS[options.compounds or "hyphen"], options.whole_vowels)
    target = doc.evidence[0].notation if options.to else None
    doc.edits = boundary_edits(stretches[0].layout.line, found, marking, target)


def _divided(entry: _Entry, placed: PlacedWords, options: SplitOptions) -> list[Token]:
    token, cut = entry.token, entry.seam.members
    if cut is None or token.decided or not _mark_for(cut, options.compounds):
        return [token]
    _, after = untouched(plain(token.form), Cut(*map(plain, cut)))
    end = placed.layout.writer.start_of(token.form, token.first) + len(token.form)
    first = end - max(len(cut.second), after)
    is_fused = (
        cut.second[0] in ACCENT_OF and plain(token.form)[-len(cut.second) - 1] not in "yv" + cut.first[-1:] + "dgr"
    )
    if not token.first < first <= token.last:
        return [token]
    return [
        token._replace(form=cut.first, last=first - (not is_fused), seam=True),
        token._replace(form=cut.second, first=first),
    ]


def _write_padapatha(doc: Split, stretches: Sequence[PlacedWords], entries: Sequence[Sequence[_Entry]]) -> None:
    written, padas, confidences = [], list[str | None](), list[float]()
    for placed, group in zip(stretches, entries, strict=True):
        writer, texts, afters = placed.layout.writer, list[str](), list[str]()
        for pada, size, confidence in _padas(placed, group):
            text, after = (
                writer.om or written_pada(pada, writer.notation, writer.accented),
                group[len(texts) + size - 1].after,
            )
            ends_line = placed is stretches[-1] and len(texts) + size == len(group)
            texts += [text, ""][:size]
            afters += ["", after if ends_line else _with_danda(after, danda_in(writer.notation.scheme))][-size:]
            padas += [text, None][:size]
            confidences += [round(confidence, DIGITS)] * size
        written.append(placed.words._replace(texts=texts, afters=afters))
    doc.word_layers["pada"], doc.word_layers["pada_confidence"] = padas, confidences
    doc.edits = list(word_edits(doc.source, written))


def _with_danda(after: str, danda: str) -> str:
    """What follows a pada. A daṇḍa that was typed there serves."""
    if _DANDA.match(after):
        return after
    rest = after[len(signs := _CLINGING_SIGNS.findall(after)[0]) :]
    return f"{signs} {danda}{rest or ' '}"


def _padas(placed: PlacedWords, entries: Sequence[_Entry]) -> Iterator[tuple[Pada, int, float]]:
    """Each with the number of words in it, and the chance that it is right."""
    is_sakalyas, number = placed.layout.writer.notation.school != TAITTIRIYA, 0
    while number < len(entries):
        entry, following = entries[number], entries[number + 1] if number + 1 < len(entries) else None
        pada, chance = _pada(entry, following, placed, is_sakalyas)
        size, chance = 1, chance * entry.word.confidence
        if following and entry.after == SPACE and (joined := _joined(pada, entry, following, placed, is_sakalyas)):
            pada, size, chance = joined, 2, chance * following.word.confidence
        yield pada, size, chance * (entry.seam.confidence if size == 1 else 1)
        number += size


def _joined(pada: Pada, entry: _Entry, following: _Entry, placed: PlacedWords, is_sakalyas: bool) -> Pada | None:
    """The one pada of a word and the particle after it: `átho` for `átha u`, and Śākalya's `pitā́-iva`."""
    sound = placed.layout.writer.sounds[entry.token.last]
    if following.token.form == "u" and following.token.first == entry.token.last and plain(sound) == "o":
        letters = entry.letters.part(0, -1) if entry.token.form[-1] == "H" else entry.letters
        return Pada(letters.with_sound(-1, sound), None, has_iti=True, is_pragrhya=True)
    if following.token.form != "iva" or not is_sakalyas:
        return None
    word = entry.letters.with_sound(-1, "H") if entry.token.form[-1] == "r" else entry.letters
    return Pada(word.then(following.letters, SPACE), (word, following.letters), has_iti=pada.is_pragrhya)


def _pada(entry: _Entry, following: _Entry | None, placed: PlacedWords, is_sakalyas: bool) -> tuple[Pada, float]:
    """With the chance that it is right to have an iti, or to have none."""
    form, letters, members = entry.token.form, entry.letters, entry.members
    if form == "u" and is_sakalyas:
        return Pada(Letters.of("U~").with_insert("".join(letters.inserts)), None, has_iti=True, is_pragrhya=True), 1.0
    if form == "I" and is_sakalyas:  # It is `īm`, which has lost its m.
        return Pada(Letters.of("Im").with_insert("".join(letters.inserts)), None, has_iti=True), 1.0
    if is_sakalyas:
        letters = letters if members else _restored(letters, form)
        members = members and entry.seam.members and (members[0], _restored(members[1], entry.seam.members.second))
    chance = chance_of_pragrhya(entry.word, _stays(entry, following, placed)) if may_be_pragrhya(form) else 0.0
    if chance > 0.5:
        return Pada(letters, members, has_iti=True, is_pragrhya=True), chance
    if not is_sakalyas:
        is_preverb = plain(form) in PREVERBS or plain(form) in ("su", "nir")
        return Pada(letters, members, has_iti=bool(members) or is_preverb), 1 - chance
    if hides_r(form, following.token.form if following else "") and has_r(form):
        return Pada(letters.with_sound(-1, "r"), members, has_iti=True, is_repeated=is_repeated(entry.word)), 1.0
    return Pada(letters, members), 1 - chance


def _restored(letters: Letters, form: str) -> Letters:
    for place, (sound, new) in enumerate(zip(form, restored(form), strict=True)):
        letters = letters if new == sound else letters.with_sound(place, new)
    return letters


def _stays(entry: _Entry, following: _Entry | None, placed: PlacedWords) -> bool | None:
    """Whether the word's last vowel is unchanged in the text, if the next word would change it."""
    token, utterance = entry.token, placed.layout.utterance
    if following is None or following.token.form[0] not in ACCENT_OF or following.token.form == "iva":
        return None
    is_unchanged = following.token.first > token.last and plain(utterance.sounds[token.last]) == plain(token.form[-1])
    if is_unchanged and utterance.gaps[token.last] != AVAGRAHA:
        return None if plain(token.form[-1] + following.token.form[0]) == "ea" else True
    return False
