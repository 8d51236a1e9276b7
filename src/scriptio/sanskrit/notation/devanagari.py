"""Devanagari to sounds and back."""

import re
from collections.abc import Sequence
from functools import cache

from .schemes import DEVANAGARI, letters, vowel_signs
from .sounds import ANY_VOWEL, CANDRABINDU, CONSONANTS, SHORT_VOWELS, plain
from .svara import ABOVE, BELOW, KAMPA, UNMARKED

VIRAMA, OM = "्", "ॐ"
STROKE_ABOVE, STROKE_BELOW = "\u0951", "\u0952"
STROKES_ABOVE = STROKE_ABOVE + "\u1cda\u1cdb\u1ce1"
STROKES = STROKES_ABOVE + STROKE_BELOW
_NASALS = "\u0900\u1ce9\u1cea\u1ceb\u1cec\u1cee\u1cef\u1cf0\u1cf1\ua8f2\ua8f3\ua8f4\ua8f5\ua8f6\ua8f7"
_VISARGAS = "\u1cf2\u1cf3\u1cf5\u1cf6"
_SIGNS = f"\u0901-\u093c\u093e-\u094f\u0955-\u0963\u0971-\u097f{_NASALS}{_VISARGAS}{STROKES}"
# Inside a word, १ or ३ with a stroke is a kampa. So is a bare one after y or v and a vowel, before more letters.
_KAMPA = (
    f"[१३](?=[{STROKES}])|(?<=[यव])[१३](?=[क-ह])|(?<=[यव][ा-ौ{STROKES}])[१३](?=[क-हऽ])"
    f"|(?<=[ा-ौ]{STROKE_BELOW})३(?![०-९])"
)
CHUNK = re.compile(f"[{_SIGNS}](?:[{_SIGNS}]|{_KAMPA}|(?<![्ंः]):)*")
# Anything that writing the sounds out again would not bring back.
IRREGULAR = re.compile(f"[^\u0902-\u0939\u093e-\u094d {STROKES}]")

Letter = tuple[int, int, str]  # start, end, sound


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    sounds = {letter: sound for sound, letter in letters(DEVANAGARI).items()}
    sounds |= dict.fromkeys(_NASALS, "M") | dict.fromkeys(_VISARGAS + ":", "H")
    return sounds, {sign: sound for sound, sign in vowel_signs().items()}


def read_chunk(chunk: str, offset: int) -> tuple[list[Letter], list[int]] | None:
    """A chunk's sounds and each vowel's svara mark; None if Sanskrit doesn't spell that way.

    A vowel that is written on a consonant starts where that consonant does.
    """
    sounds, signs = _tables()
    found: list[Letter] = []
    marks: list[int] = []
    implicit = False  # whether the last sound is the `a` of a bare consonant, which a sign may yet replace
    for start, char in enumerate(chunk, offset):
        sound, end = sounds.get(char), start + 1
        if char in signs and implicit:
            found[-1], implicit = (found[-1][0], end, signs[char]), False
        elif char == VIRAMA and implicit:
            found[-2:], implicit = [(found[-2][0], end, found[-2][2])], False
            marks.pop()
        elif sound and sound in CONSONANTS:
            found += [(start, end, sound), (start, end, "a")]
            marks.append(UNMARKED)
            implicit = True
        elif sound in ANY_VOWEL:
            found.append((start, end, sound))
            marks.append(UNMARKED)
            implicit = False
        elif not found:
            if sound not in ("M", CANDRABINDU):  # a nasal can sit on an avagraha
                return None
            found.append((start, end, sound))
        elif sound and not (sound != "H" and found[-1][2] in ("M", CANDRABINDU)):
            found.append((start, end, sound))
            implicit = False
        elif sound or (char == VIRAMA and found[-1][2] in ("M", CANDRABINDU)):  # one nasal, spelt with two signs
            found[-1] = (found[-1][0], end, found[-1][2])
        elif char in STROKES + "१३" and marks:
            mark = KAMPA if char in "१३" else BELOW if char == STROKE_BELOW else ABOVE
            marks[-1] = mark if marks[-1] in (UNMARKED, mark) else KAMPA
            found[-1] = (found[-1][0], end, found[-1][2])
        else:
            return None
    return found, marks


def write_devanagari(
    sounds: str, marks: Sequence[int] = (), typed: Sequence[str] = (), inserts: Sequence[str] = ()
) -> str:
    """Sounds in Devanagari, with one svara mark for each vowel if there are any.

    For each sound, `typed` may give a nasal's own sign, and `inserts` any text that follows.
    """
    own, signs = letters(DEVANAGARI), vowel_signs()
    bare, text, strokes, remaining = plain(sounds), [], "", iter(marks)
    for i, sound in enumerate(bare):
        insert, following = inserts[i] if inserts else "", bare[i + 1 : i + 2]
        if sound in ANY_VOWEL:
            on_consonant = i and bare[i - 1] in CONSONANTS and not (inserts and inserts[i - 1])
            text.append(signs[sound] if on_consonant else own[sound])
            mark = next(remaining, UNMARKED)
            kampa = "१" if sound in SHORT_VOWELS else STROKE_BELOW + "३"
            strokes = ("", STROKE_BELOW, STROKE_ABOVE, kampa + STROKE_BELOW + STROKE_ABOVE)[mark]
        elif sound in CONSONANTS:
            text.append(own[sound] + VIRAMA * (following not in ANY_VOWEL or bool(insert)))
        else:
            text.append(typed[i] if typed and typed[i] else own[sound])
        if following not in ("M", "H", CANDRABINDU) or insert:  # a stroke comes after the syllable's nasal or visarga
            text.append(strokes + insert)
            strokes = ""
    return "".join(text)
