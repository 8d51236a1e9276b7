"""The sounds behind roman letters: IAST and ISO 15919 in all their habits, and the ASCII schemes."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate

from .schemes import DIACRITIC_SCHEMES, ascii_spellings, letters
from .sounds import ACCENT_OF, CANDRABINDU, SVARITA, UDATTA, Spelling, with_accent
from .word_cache import word_cache

ACUTE, GRAVE, MACRON, CIRCUMFLEX, RAISED_H = "\u0301", "\u0300", "\u0304", "\u0302", "ʰ"
ASCII_ACCENTS = {"/": UDATTA, "^": SVARITA}
MARKS = "\u0300-\u036f"
LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿʰ"
# One letter with its marks, or the two that spell an aspirate or a diphthong. A diaeresis or
# a second accent keeps two vowels apart.
_UNIT = re.compile(
    rf"(?:[kgcjṭḍtdpb]|[td]\u0323)[hʰ](?![{MARKS}])"
    rf"|a(?:[iu][{ACUTE}{GRAVE}]?|[íìúù])(?![{MARKS}])|(?:a[{ACUTE}{GRAVE}{CIRCUMFLEX}]|[áàâ])[iu](?![{MARKS}])"
    rf"|(?:[rŕ][{ACUTE}{GRAVE}]?\u0325[{ACUTE}{GRAVE}]?){{2}}|[{LATIN}][{MARKS}]*|.",
    re.IGNORECASE | re.DOTALL,
)
# Most words are in plain lower-case IAST, which a simpler pattern cuts far quicker.
_UNUSUAL, _USUAL_UNIT = re.compile("[^a-zāīūṛṝḷṅñṭḍṇśṣṃṁḥ]"), re.compile("[kgcjṭḍtdpb]h|a[iu]|.")
AMBIGUOUS_L = "ḷ"  # It is the consonant after a vowel, and otherwise the vowel.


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
        "ṡ": "S",
        "ḿ": "M",
        "ḣ": "H",
        "ï": "i",
        "ü": "u",
    }
    sounds |= {"n̐": CANDRABINDU, "l̐": CANDRABINDU + "l", "l̃": CANDRABINDU + "l", "m̃": CANDRABINDU, "ŋ": "N"}
    sounds |= {"â": "A", "î": "I", "û": "U", "ê": "e", "ô": "o"}  # Older printing marks length with a circumflex.
    sounds |= {"âi": "E", "âu": "O"}
    return {unicodedata.normalize("NFD", spelling): sound for spelling, sound in sounds.items()}


@lru_cache(maxsize=4096)
def _diacritic_unit(unit: str) -> str | None:
    spelled, known = unicodedata.normalize("NFD", unit.lower().replace(RAISED_H, "h")), _diacritic_spellings()
    if spelled in known:
        return known[spelled]
    bare = spelled.replace(ACUTE, "").replace(GRAVE, "")
    if bare[-1:] in ("\u0310", "\u0303") and known.get(bare[:-1]) in ACCENT_OF:  # The nasal is set on the vowel itself.
        vowel = _diacritic_unit(spelled.replace(bare[-1], ""))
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
                sounds[spelling + "\\"] = sound  # The anudātta is the absence of an accent.
    longest_first = sorted(sounds, key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL), sounds


def word_pattern(scheme: str) -> str:
    """One letter of a written word, or several. Letters that the scheme lacks belong to the word all the same."""
    letter = f"[{LATIN}{MARKS}\u0370-\u052f]++"
    if scheme in DIACRITIC_SCHEMES:
        # Some editions write the kampa after a svarita in roman too. An English 's makes the word English.
        return f"{letter}(?:(?<=[àèìòù{GRAVE}])[13]|['’](?:s|t|d|m|ll)(?![{LATIN}{MARKS}(\\[]))?"
    with_signs = [spelling for spelling in ascii_spellings(scheme) if not spelling.isalpha()]
    accents = r"[/^\\]" if scheme == "slp1" else "[/^]"
    spellings = "|".join(map(re.escape, sorted(with_signs, key=len, reverse=True)))
    return f"(?:{spellings}|[{LATIN}{MARKS}])(?:(?<=[{_ascii_vowel_finals(scheme)}]){accents}(?:(?<=\\^)[13])?)?"


@cache
def _ascii_vowel_finals(scheme: str) -> str:
    return "".join({spelling[-1] for spelling, sound in ascii_spellings(scheme).items() if sound in ACCENT_OF})


def with_plain_signs(text: str, scheme: str) -> str:
    """The text with an apostrophe for each character of an avagraha, and a bar for each slash that is a daṇḍa."""
    if "+a" in text:
        text = re.sub(rf"(?:(?<=[eoéóèò])|(?<=[eoéóèò] ))\+a(?![iu{MARKS}])(?=[{LATIN}])", "''", text)
    if scheme in ("itrans", "velthuis"):
        text = re.sub(r"(?<=[eoAa ])\.a", "''", text)
    if scheme not in DIACRITIC_SCHEMES and "/" in text:
        text = re.sub("//+", lambda dandas: "|" * len(dandas[0]), text)
        text = text if _slashes_are_accents(text, scheme) else text.replace("/", "|")
    return text


def _slashes_are_accents(text: str, scheme: str) -> bool:
    """Accents come every few syllables, and mostly inside words. Daṇḍas come after a whole quarter-verse."""
    vowel = f"[{_ascii_vowel_finals(scheme)}]"
    syllables, slashes, inner = (len(re.findall(vowel + rest, text)) for rest in ("+", "/", "/[A-Za-z.]"))
    if "||" in text and inner < 2:
        return inner == 1 and 4 * slashes >= syllables
    is_one_word = " " not in text.strip()
    if not inner:
        return scheme == "slp1" and (is_one_word or 3 * slashes >= syllables)
    return slashes * (9 if is_one_word else 6) >= syllables


def _letters(text: str, scheme: str) -> tuple[list[str], list[str | None]]:
    """The text cut into letters, and the sounds of each; None for whatever is no letter of the scheme."""
    if scheme not in DIACRITIC_SCHEMES:
        pattern, known = _ascii_units(scheme)
        units = pattern.findall(text)
        return units, list(map(known.get, units))
    units = (_UNIT if _UNUSUAL.search(text) else _USUAL_UNIT).findall(text)
    sounds = list(map(_diacritic_unit, units))
    if AMBIGUOUS_L in sounds:
        for position in [i for i, sound in enumerate(sounds) if sound == AMBIGUOUS_L]:
            before = sounds[position - 1] if position else None
            sounds[position] = "L" if before and before[-1] in ACCENT_OF else "x"
    return units, sounds


@word_cache
def _starts_and_ends(lengths: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Of letters with so many characters each. Words of one shape share them."""
    bounds = tuple(accumulate(lengths, initial=0))
    return bounds[:-1], bounds[1:]


@word_cache
def read_roman_word(word: str, scheme: str) -> Spelling | None:
    """None if it has a letter that the scheme lacks."""
    units, sounds = _letters(word, scheme)
    bounds = _starts_and_ends(tuple(map(len, units)))
    spoken = "".join(filter(None, sounds))
    if len(spoken) == len(units) and all(sounds):
        return Spelling(spoken, *bounds)
    starts: list[int] = []
    ends: list[int] = []
    for unit, unit_sounds, start, end in zip(units, sounds, *bounds, strict=True):
        if unit_sounds:
            starts += [start] * len(unit_sounds)
            ends += [end] * len(unit_sounds)
        elif ends and (unit_sounds == "" or unit in ("1", "3")):  # This is a virāma or a kampa.
            ends[-1] = end
        else:
            return None
    return Spelling(spoken, starts, ends)


@lru_cache(maxsize=1 << 20)
def word_sounds(word: str) -> str:
    """The canonical form of one word in IAST or ISO 15919. What is not a letter is left out."""
    return "".join(filter(None, _letters(word, "iast")[1])).replace(CANDRABINDU, "M")
