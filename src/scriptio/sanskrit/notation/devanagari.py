"""Devanagari to sounds and back."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from .schemes import DEVANAGARI, letters, vowel_signs
from .sounds import ANY_VOWEL, CANDRABINDU, CONSONANTS, SHORT_VOWELS, plain
from .svara import ABOVE, BELOW, INDEPENDENT, KAMPA, RIGVEDA, TAITTIRIYA, UNMARKED, VAJASANEYI

VIRAMA, OM = "्", "ॐ"
STROKE_ABOVE, STROKE_BELOW = "\u0951", "\u0952"
_MARK_OF = {STROKE_BELOW: BELOW} | dict.fromkeys(STROKE_ABOVE + "\u1cda\u1cdb\u1ce1", ABOVE)
_MARK_OF |= dict.fromkeys("\u1cd5\u1cd6", INDEPENDENT)
STROKES = "".join(_MARK_OF)
_MARK_OF |= dict.fromkeys("१३", KAMPA)
_NASALS = "\u0900\u1ce9\u1cea\u1ceb\u1cec\u1cee\u1cef\u1cf0\u1cf1\ua8f2\ua8f3\ua8f4\ua8f5\ua8f6\ua8f7"
_NASAL_SOUNDS = ("M", CANDRABINDU)
_VISARGAS = "\u1cf2\u1cf3\u1cf5\u1cf6"
_VISARGA_TONES = "\u1ce2-\u1ce8"  # the Vājasaneyi's; they repeat what the strokes say
# Letters and strokes that one school uses and the others don't.
SCHOOL_SIGNS = {
    RIGVEDA: re.compile(f"[१३][{STROKES}]{{2}}"),
    TAITTIRIYA: re.compile("[\ua8f2-\ua8f7\u1cda\u1cdb]|ॅ[यवल]|ग्ं|थ्स|ख्ष"),
    VAJASANEYI: re.compile(f"[\u1cd5\u1cd6\u1ce9-\u1cec\u1cee-\u1cf1{_VISARGA_TONES}\u097a]|ँ[{STROKES}]?२"),
}
_SIGNS = f"\u0901-\u093c\u093e-\u094f\u0955-\u0963\u0971-\u097f{_NASALS}{_VISARGAS}{_VISARGA_TONES}{STROKES}"
# Inside a word, १ or ३ with a stroke is a kampa. So is a bare one after y or v and a vowel, before more letters.
_KAMPA = (
    f"[१३](?=[{STROKES}])|(?<=[यव])[१३](?=[क-ह])|(?<=[यव][ा-ौ{STROKES}])[१३](?=[क-हऽ])"
    f"|(?<=[ा-ौ]{STROKE_BELOW})३(?![०-९इउ])"
)
_NASAL_NUMERAL = f"(?:(?<=ँ)|(?<=ँ[{STROKES}]))[१२३](?![०-९{STROKES}])"  # the Vājasaneyi's महाँ२ इन्द्रः
_SVARABHAKTI = f"(?:(?<=र्)|(?<=र्[{STROKES}]))\\.(?=[शषसहऋ])"  # the Taittirīya's बर्.हिः
WORD = re.compile(f"[{_SIGNS}]+(?:(?:{_KAMPA}|{_NASAL_NUMERAL}|{_SVARABHAKTI}|(?<![्ंः]):)[{_SIGNS}]*)*")
# Anything that writing the sounds out again would not bring back.
IRREGULAR = re.compile(f"[^\u0902-\u0939\u093e-\u0944\u0947\u0948\u094b-\u094d {STROKES}]|ग्ं|ग्ग्|[खछठथफ]् ?[शषस]")

_SILENT = "\0"  # stands for a character that belongs to the letter before it
_SYLLABLE_END = f"[ा-ौ]?[{STROKES}]?"
_BEFORE_STOP = f"(?=[{STROKES}]?[क-रव])"
# The schools' spellings, each with plain letters that take up as many characters.
_SCHOOL_SPELLINGS = [
    (re.compile(pattern), plain_letters)
    for pattern, plain_letters in (
        (f"(?<!्)ग्ग्(?=[{STROKES}]?(?:[ंशषस]|$))", "ं" + _SILENT * 3),  # अश्मग्ग्॑स्ते
        (f"(?<!्)ग्म्(?=[{STROKES}]?(?:[शषसह]|$))", "ं" + _SILENT * 3),
        (f"(?<!्)ग्(?=[{STROKES}]?ं)", "ं" + _SILENT),  # त्वग्ं सहस्राक्ष
        ("(?<![क-ह])ॅ(?=[यवल])", _SILENT),  # ए॒वं ॅवेद॑: the v is nasal too
        (f"(?:^|(?<=ं)|(?<=ं[{STROKES}]))([यवल]{_SYLLABLE_END})ँ{_BEFORE_STOP}", "\\1" + _SILENT),  # संवँत्सरः
        (f"{_NASAL_NUMERAL}|{_SVARABHAKTI}|[{_VISARGA_TONES}]", _SILENT),
        ("य़", "य" + _SILENT),
    )
]
_NASAL_ON_DOUBLED_GLIDE = re.compile(f"([यवल])्\\1{_SYLLABLE_END}(ँ){_BEFORE_STOP}")  # अस्मिल्लोँके is asmim̐l loke
_MAY_BE_A_SCHOOLS = re.compile(f"ग्[ंगम{STROKES}]|[ॅँ.़{_VISARGA_TONES}]")


class Spelling(NamedTuple):
    """A written word's sounds, and where each starts and ends in it. A vowel starts where its consonant does."""

    sounds: str
    starts: Sequence[int]
    ends: Sequence[int]
    marks: Sequence[int] = ()  # each vowel's svara mark


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    sounds = {letter: sound for sound, letter in letters(DEVANAGARI).items()}
    sounds |= dict.fromkeys(_NASALS, "M") | dict.fromkeys(_VISARGAS + ":", "H") | dict.fromkeys("\u095f\u097a", "y")
    return sounds, {sign: sound for sound, sign in vowel_signs().items()}


def _in_plain_letters(word: str) -> tuple[str, list[int]]:
    """The word without the schools' spellings, and the places of letters whose nasal is written after them."""
    if not _MAY_BE_A_SCHOOLS.search(word):
        return word, []
    nasalised = []
    for glide in _NASAL_ON_DOUBLED_GLIDE.finditer(word):
        nasalised.append(glide.start())
        word = word[: glide.start(2)] + _SILENT + word[glide.end(2) :]
    for pattern, plain_letters in _SCHOOL_SPELLINGS:
        word = pattern.sub(plain_letters, word)
    return word, nasalised


@lru_cache(maxsize=1 << 15)
def read_word(word: str) -> Spelling | None:
    """None if Sanskrit doesn't spell that way."""
    sound_of, sign_of = _tables()
    word, nasalised = _in_plain_letters(word)
    sounds: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    marks: list[int] = []
    implicit = False  # whether the last sound is the `a` of a bare consonant, which a sign may yet replace
    for start, char in enumerate(word):
        sound = sound_of.get(char)
        if implicit and char in sign_of:
            sounds[-1], ends[-1], implicit = sign_of[char], start + 1, False
        elif implicit and char == VIRAMA:
            del sounds[-1], starts[-1], ends[-1], marks[-1]
            ends[-1], implicit = start + 1, False
        elif sound and sound in CONSONANTS:
            new = (CANDRABINDU, sound, "a") if start in nasalised and sounds[-1:] != ["M"] else (sound, "a")
            sounds += new
            starts += [start] * len(new)
            ends += [start + 1] * len(new)
            marks.append(UNMARKED)
            implicit = True
        elif sounds and sounds[-1] in _NASAL_SOUNDS and (char == VIRAMA or sound in _NASAL_SOUNDS):
            ends[-1] = start + 1  # one nasal, spelt with two signs
        elif sound and (sounds or sound != "H"):  # a nasal can open a word, by sitting on an avagraha
            sounds.append(sound)
            starts.append(start)
            ends.append(start + 1)
            implicit = False
            if sound in ANY_VOWEL:
                marks.append(UNMARKED)
        elif char in _MARK_OF and sounds:
            ends[-1] = start + 1
            if marks:
                marks[-1] = _both(marks[-1], _MARK_OF[char])
        elif char != _SILENT:
            return None
        elif sounds:
            ends[-1] = start + 1
    if not sounds:
        return None
    starts = [0 if start == starts[0] else start for start in starts] if starts[0] else starts
    return Spelling("".join(sounds), starts, ends, marks)


def _both(mark: int, other: int) -> int:
    """Two different strokes on one syllable are a kampa, even without its numeral."""
    if mark in (UNMARKED, other):
        return other
    return INDEPENDENT if INDEPENDENT in (mark, other) else KAMPA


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
