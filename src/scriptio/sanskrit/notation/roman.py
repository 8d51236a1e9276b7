"""The sounds behind roman letters: IAST and ISO 15919 in all their habits, and the ASCII schemes."""

import re
import unicodedata
from functools import cache, lru_cache

from .schemes import DIACRITIC_SCHEMES, ascii_spellings, letters
from .sounds import ACCENT_OF, CANDRABINDU, SVARITA, UDATTA, with_accent

ACUTE, GRAVE = "\u0301", "\u0300"
ASCII_ACCENTS = {"/": UDATTA, "^": SVARITA}
MARKS = "\u0300-\u036f"
LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
# One letter with its marks, or the two that spell an aspirate or a diphthong. A diaeresis or
# a second accent keeps two vowels apart.
_UNIT = re.compile(
    rf"(?:[kgcjṭḍtdpb]|[td]\u0323)h(?![{MARKS}])"
    rf"|a(?:[iu][{ACUTE}{GRAVE}]?|[íìúù])(?![{MARKS}])|(?:a[{ACUTE}{GRAVE}]|[áà])[iu](?![{MARKS}])"
    rf"|(?:[rŕ][{ACUTE}{GRAVE}]?\u0325[{ACUTE}{GRAVE}]?){{2}}|[{LATIN}][{MARKS}]*|.",
    re.IGNORECASE | re.DOTALL,
)
AMBIGUOUS_L = "ḷ"  # the consonant after a vowel, else the vowel


@cache
def _diacritic_spellings() -> dict[str, str]:
    sounds = {spelling: sound for scheme in DIACRITIC_SCHEMES for sound, spelling in letters(scheme).items()}
    sounds |= {
        "r̥r̥": "F",
        "ḻ": "L",
        "ḷ": AMBIGUOUS_L,
        "l̥": AMBIGUOUS_L,
        "ẖ": "H",
        "ḫ": "H",
        "ç": "S",
        "ï": "i",
        "ü": "u",
    }
    sounds |= {"n̐": CANDRABINDU, "l̐": CANDRABINDU + "l", "l̃": CANDRABINDU + "l", "m̃": CANDRABINDU, "ŋ": "N"}
    sounds |= {"â": "A", "î": "I", "û": "U", "ê": "e", "ô": "o"}  # older printing marks length with a circumflex
    return {unicodedata.normalize("NFD", spelling): sound for spelling, sound in sounds.items()}


@lru_cache(maxsize=4096)
def _diacritic_unit(unit: str) -> str | None:
    spelled, known = unicodedata.normalize("NFD", unit.lower()), _diacritic_spellings()
    if spelled in known:
        return known[spelled]
    bare = spelled.replace(ACUTE, "").replace(GRAVE, "")
    if bare.endswith("\u0310") and bare[:-1] in known:  # a candrabindu set on the vowel itself
        vowel = _diacritic_unit(spelled.replace("\u0310", ""))
        return vowel and vowel + CANDRABINDU
    sound = known.get(bare, "").replace(AMBIGUOUS_L, "x")
    return with_accent(sound, UDATTA if ACUTE in spelled else SVARITA) if sound in ACCENT_OF else None


@cache
def _ascii_units(scheme: str) -> tuple[re.Pattern[str], dict[str, str]]:
    sounds = dict(ascii_spellings(scheme))
    for spelling, sound in ascii_spellings(scheme).items():
        if sound in ACCENT_OF:
            sounds |= {spelling + sign: with_accent(sound, accent) for sign, accent in ASCII_ACCENTS.items()}
            if scheme == "slp1":
                sounds[spelling + "\\"] = sound  # the anudātta, which is the absence of an accent
    longest_first = sorted(sounds, key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL), sounds


def units(text: str, scheme: str = "iast") -> list[tuple[str, str | None]]:
    """The text cut into letters, each with its sounds; None for whatever is no letter of the scheme."""
    if scheme not in DIACRITIC_SCHEMES:
        pattern, sounds = _ascii_units(scheme)
        return [(unit, sounds.get(unit)) for unit in pattern.findall(text)]
    found = [(unit, _diacritic_unit(unit)) for unit in _UNIT.findall(text)]
    for position in [i for i, (_, sound) in enumerate(found) if sound == AMBIGUOUS_L]:
        before = found[position - 1][1] if position else None
        found[position] = (found[position][0], "L" if before and before[-1] in ACCENT_OF else "x")
    return found


@lru_cache(maxsize=1 << 20)
def word_sounds(word: str) -> str:
    """The canonical form of one word in IAST or ISO 15919. What is not a letter is left out."""
    return "".join(sound for _, sound in units(word) if sound).replace(CANDRABINDU, "M")
