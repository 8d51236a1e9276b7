"""Makes a document's words into padas, in Śākalya's style or in the Taittirīyas'."""

import re
from collections.abc import Iterator, Sequence

from ..grammar.preverbs import PREVERBS
from ..notation.sounds import ACCENT_OF, AVAGRAHA, SPACE, plain
from ..notation.svara import TAITTIRIYA
from ..padapatha.iti import chance_of_pragrhya, has_r, hides_r, is_repeated, may_be_pragrhya
from ..padapatha.restoring import restored
from ..text.utterances import Utterance
from .layout import word_edits
from .padas import Pada, danda_in, written_pada
from .seams import SeamedWord, Stretch
from .split import Split
from .words import DIGITS
from .writing import Letters

_DANDA = re.compile(r"\S*\s*[|।॥/]|\.")
_CLINGING_SIGNS = re.compile(r"\S*")
_WITH_ITI_AS_PREVERBS = {**PREVERBS, "nir": "nír", "su": "sú"}
_SAID_OTHERWISE = {"u": "U~", "I": "Im"}  # Śākalya has these particles so, and iti after them.


def write_padapatha(doc: Split, stretches: Sequence[Stretch]) -> None:
    """Adds the layers `pada` and `pada_confidence`. A word that is part of the pada before it has none."""
    written, confidences = [], list[float]()
    for stretch in stretches:
        writer, texts, afters = stretch.writer, list[str](), list[str]()
        for pada, words, confidence in _padas(stretch):
            after, joined = words[-1].after, [""] * (len(words) - 1)
            ends_line = words[-1] is stretches[-1].words[-1]
            texts += [writer.om or written_pada(pada, writer), *joined]
            afters += [*joined, after if ends_line else _with_danda(after, danda_in(writer.notation.scheme))]
            confidences += [round(confidence, DIGITS)] * len(words)
        written.append(stretch.placed.words._replace(texts=texts, afters=afters))
    doc.word_layers["pada"] = [text or None for words in written for text in words.texts]
    doc.word_layers["pada_confidence"] = confidences
    doc.edits = list(word_edits(doc.source, written))


def _with_danda(after: str, danda: str) -> str:
    """What follows a pada. A daṇḍa that was typed there serves."""
    if _DANDA.match(after):
        return after
    signs = _CLINGING_SIGNS.findall(after)[0]
    return f"{signs} {danda}{after.removeprefix(signs) or ' '}"


def _padas(stretch: Stretch) -> Iterator[tuple[Pada, Sequence[SeamedWord], float]]:
    """Each with its words, and the chance that it is right."""
    words, utterance = stretch.words, stretch.placed.layout.utterance
    is_sakalyas, number = stretch.writer.notation.school != TAITTIRIYA, 0
    while number < len(words):
        word, following = words[number], words[number + 1] if number + 1 < len(words) else None
        chance = 0.0
        if may_be_pragrhya(word.token.form) and not word.token.flagged:
            chance = chance_of_pragrhya(word.word, _stays(word, following, utterance))
        is_pragrhya, confidence = chance > 0.5, max(chance, 1 - chance) * word.word.confidence
        with_particle = following and (
            _with_u(word, following, utterance) or _with_iva(word, following, is_pragrhya, is_sakalyas)
        )
        if following and with_particle:
            yield with_particle, [word, following], confidence * following.word.confidence
        elif is_sakalyas:
            yield _sakalyas(word, following, is_pragrhya), [word], confidence * word.seam.confidence
        else:
            yield _taittiriyas(word, is_pragrhya, utterance.accented), [word], confidence * word.seam.confidence
        number += 2 if with_particle else 1


def _stays(word: SeamedWord, following: SeamedWord | None, utterance: Utterance) -> bool | None:
    """Whether the word's last vowel is unchanged in the text, if the next word would change it."""
    if following is None or following.token.form[0] not in ACCENT_OF or following.token.form == "iva":
        return None
    last, vowel = word.token.last, plain(word.token.form[-1])
    if following.token.first == last or plain(utterance.sounds[last]) != vowel or utterance.gaps[last] == AVAGRAHA:
        return False
    return None if vowel + plain(following.token.form[0]) == "ea" else True  # The Veda often keeps any e before a.


def _with_u(word: SeamedWord, following: SeamedWord, utterance: Utterance) -> Pada | None:
    """`átha u` is the one pada `átho`, where the text has fused them."""
    sound = utterance.sounds[word.token.last]
    if following.token.form != "u" or following.token.first != word.token.last or plain(sound) != "o":
        return None
    letters = word.letters.part(0, -1) if word.token.form[-1] == "H" else word.letters
    signs = "".join([*word.letters.inserts[len(letters.sounds) :], word.after.strip(), *following.letters.inserts])
    return Pada(letters.with_sound(-1, sound).with_insert(signs), None, has_iti=True, is_pragrhya=True)


def _with_iva(word: SeamedWord, following: SeamedWord, is_pragrhya: bool, is_sakalyas: bool) -> Pada | None:
    if following.token.form != "iva" or word.after != SPACE or not is_sakalyas:
        return None
    letters = word.letters.in_pausa()
    return Pada(letters.then(following.letters, SPACE), (letters, following.letters), has_iti=is_pragrhya)


def _sakalyas(word: SeamedWord, following: SeamedWord | None, is_pragrhya: bool) -> Pada:
    form, letters, members = word.token.form, word.letters, word.members
    if form in _SAID_OTHERWISE:
        said = Letters.of(_SAID_OTHERWISE[form]).with_insert("".join(letters.inserts))
        return Pada(said, None, has_iti=True, is_pragrhya=form == "u")
    if members and word.seam.members:
        members = members[0], _restored(members[1], word.seam.members.second)
    elif not word.token.flagged:
        letters = _restored(letters, form)
    if hides_r(form, following.token.form if following else "") and has_r(form):
        return Pada(letters.with_sound(-1, "r"), members, has_iti=True, is_repeated=is_repeated(word.word))
    return Pada(letters, members, has_iti=is_pragrhya, is_pragrhya=is_pragrhya)


def _restored(letters: Letters, form: str) -> Letters:
    for place, (sound, new) in enumerate(zip(form, restored(form), strict=True)):
        letters = letters if new == sound else letters.with_sound(place, new)
    return letters


def _taittiriyas(word: SeamedWord, is_pragrhya: bool, accented: bool) -> Pada:
    form = word.token.form
    is_preverb = form in (_WITH_ITI_AS_PREVERBS.values() if accented else _WITH_ITI_AS_PREVERBS)
    return Pada(word.letters, word.members, is_pragrhya or is_preverb or bool(word.members), is_pragrhya)
