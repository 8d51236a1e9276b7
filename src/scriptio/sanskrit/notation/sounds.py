"""The canonical form: one character for each sound.

The letters are SLP1's. A vowel with an acute has the udātta and one with a grave the independent
svarita, so `yó hatvā́him` is `yóhatvÁhim`, and a position in the string is a position among the sounds.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

VOWELS = "aAiIuUfFxXeEoO"
UDATTA_VOWELS = "áÁíÍúÚŕŔĺĹéÉóÓ"
SVARITA_VOWELS = "àÀìÌùÙȑȐȉȈèÈòÒ"
ANY_VOWEL = frozenset(VOWELS + UDATTA_VOWELS + SVARITA_VOWELS)
SHORT_VOWELS = "aiufx"
VOICED_CONSONANTS = "gGNjJYqQRdDnbBmyrlvhL"
VOICELESS_CONSONANTS = "kKcCwWtTpPSzs"
CONSONANTS = VOICED_CONSONANTS + VOICELESS_CONSONANTS
LETTERS = VOWELS + CONSONANTS + "MH"
SOUNDS = LETTERS + UDATTA_VOWELS + SVARITA_VOWELS
CANDRABINDU = "~"  # It is kept for writing. Models, rules and lexicons see the anusvāra in its place.

NO_ACCENT, UDATTA, SVARITA = 0, 1, 2
_ROWS = (VOWELS, UDATTA_VOWELS, SVARITA_VOWELS)
ACCENT_OF = {vowel: accent for accent, row in enumerate(_ROWS) for vowel in row}
# `str.translate` is twice as quick on letters that its table has.
_WITHOUT_ACCENTS = {point: point for point in range(128)} | str.maketrans(UDATTA_VOWELS + SVARITA_VOWELS, VOWELS * 2)

# What stands after a sound in the written text.
NO_GAP, SPACE, AVAGRAHA, HYPHEN = GAPS = ". '-"


class Spelling(NamedTuple):
    """A written word's sounds, and where each starts and ends in it.

    In an Indian script, a vowel that is written on a consonant starts where that consonant does.
    """

    sounds: str
    starts: Sequence[int]
    ends: Sequence[int]
    marks: Sequence[int] = ()  # Each vowel has a svara mark.


class Phrase(NamedTuple):
    """What the model reads."""

    sounds: str
    gaps: str  # Each sound has a character that says what follows it.
    accented: bool  # If so, a vowel without an accent is known to have none.


def plain(sounds: str) -> str:
    """The sounds without their accents."""
    return sounds if sounds.isascii() else sounds.translate(_WITHOUT_ACCENTS)


def vowel_count(sounds: str) -> int:
    return sum(map(ANY_VOWEL.__contains__, sounds))


_ASPIRATE_BEFORE_SIBILANT = re.compile("[KCWTP](?=[Szs])")


def usual(sounds: str) -> str:
    """The sounds as models, rules and lexicons know them, without what is only a school's way to write them.

    The candrabindu is the anusvāra. The Taittirīyas aspirate a stop before a sibilant: `vathsá` is `vatsá`.
    """
    return _ASPIRATE_BEFORE_SIBILANT.sub(lambda stop: stop[0].lower(), sounds.replace(CANDRABINDU, "M"))


def with_accent(vowel: str, accent: int) -> str:
    return _ROWS[accent][VOWELS.index(plain(vowel))]


def accent_in(sounds: str) -> int:
    """The accent of the last vowel among the sounds."""
    return next((ACCENT_OF[sound] for sound in reversed(sounds) if sound in ACCENT_OF), NO_ACCENT)


DENTALS = dict(zip("zRwW", "sntT", strict=True))  # Sandhi can make these retroflexes out of dentals.
_RETROFLEXION = re.compile(f"(?:[rfFz][{VOWELS}kKgGNpPbBmyvhM]*R|[{VOWELS[2:]}kr][MH]?z|z[wW])$")


def is_own_retroflex(before: str, sound: str) -> bool:
    """Whether a word's earlier sounds account for this one, so that it is no effect of the word before."""
    return sound in DENTALS and bool(_RETROFLEXION.search(plain(before[-12:]) + sound))


_PAUSA_FINALS = dict(zip("sSzMdDTgGKcjJqQWLbBPRY", "HHHmtttkkkkkkwwwwpppnn", strict=True))


def pausa(word: str, keep_r: bool = True) -> str:
    """The word with the last consonant that it has before a pause: `tad` gives `tat`, `manas` `manaḥ`."""
    last = word[-1:]
    return word[:-1] + ("H" if last == "r" and not keep_r else _PAUSA_FINALS.get(last, last))
