"""Devanagari to sounds and back."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from .accent_signs import BEFORE_SVARITA, ON_LAST_UDATTA, ON_UDATTA, ONE, THREE, THREE_K, TWO, TWO_R, TWO_THREE, TWO_U
from .schemes import DEVANAGARI, letters, vowel_signs
from .scripts import DEAD_CONSONANTS, SILENT, as_devanagari
from .sounds import ANY_VOWEL, CANDRABINDU, CONSONANTS, SHORT_VOWELS, Spelling, plain
from .svara import ABOVE, BELOW, INDEPENDENT, KAMPA, RIGVEDA, TAITTIRIYA, UNMARKED, VAJASANEYI
from .tamil import may_take_number
from .word_cache import word_cache

VIRAMA, OM = "्", "ॐ"
STROKE_ABOVE, STROKE_BELOW = "\u0951", "\u0952"
MARK_OF = {STROKE_BELOW: BELOW} | dict.fromkeys(STROKE_ABOVE + "\u1cda\u1cdb\u1ce1", ABOVE)
MARK_OF |= dict.fromkeys("\u1cd5\u1cd6", INDEPENDENT)
_SIGNS_OF = {
    UNMARKED: "",
    BELOW: STROKE_BELOW,
    ABOVE: STROKE_ABOVE,
    ON_UDATTA: "\u1cd3",
    ON_LAST_UDATTA: "\u1cd8",
    BEFORE_SVARITA: "\u0957",
    ONE: "\ua8e1",
    TWO: "\ua8e2",
    THREE: "\ua8e3",
    TWO_U: "\ua8e2\ua8eb",
    TWO_R: "\ua8e2\ua8ef",
    THREE_K: "\ua8e3\ua8ec",
    TWO_THREE: "\ua8e2३",
}
MARK_OF |= {signs[-1]: mark for mark, signs in _SIGNS_OF.items() if signs and mark != TWO_THREE}
MARK_OF["\ua8f1"] = TWO_THREE  # Some e-texts set it on that kampa's numeral.
STROKES = "".join(MARK_OF)
SVARA_MARK = re.compile(f"[{STROKES}]")
MARK_OF |= dict.fromkeys("१३", KAMPA)
_NASALS = "\u0900\u1ce9\u1cea\u1ceb\u1cec\u1cee\u1cef\u1cf0\u1cf1\ua8f2\ua8f3\ua8f4\ua8f5\ua8f6\ua8f7"
_NASAL_SOUNDS = ("M", CANDRABINDU)
_VISARGAS = "\u1cf2\u1cf3\u1cf5\u1cf6"
_VISARGA_TONES = "\u1ce2-\u1ce8"  # These signs of the Vājasaneyi repeat what the strokes say.
# Letters and strokes that one school uses and the others don't.
SCHOOL_SIGNS = {
    RIGVEDA: re.compile(f"[१३][{STROKES}]{{2}}"),
    TAITTIRIYA: re.compile("[\ua8f2-\ua8f7\u1cda\u1cdb]|ॅ[यवल]|ग्ं|थ्स|ख्ष"),
    VAJASANEYI: re.compile(f"[\u1cd5\u1cd6\u1ce9-\u1cec\u1cee-\u1cf1{_VISARGA_TONES}\u097a]|ँ[{STROKES}]?२"),
}
_SIGNS = f"\u0901-\u093c\u093e-\u094f\u0955-\u0963\u0971-\u097f{_NASALS}{_VISARGAS}{_VISARGA_TONES}{STROKES}"
_SIGNS += SILENT + "".join(DEAD_CONSONANTS)
# Inside a word, १ or ३ with a stroke is a kampa. So is a bare one after y or v and a vowel, before more letters.
_KAMPA = (
    f"[१३](?=[{STROKES}])|(?<=[यव])[१३](?=[क-ह])|(?<=[यव][ा-ौ{STROKES}])[१३](?=[क-हऽ])"
    f"|(?<=[ा-ौ]{STROKE_BELOW})३(?![०-९इउ])|(?:(?<=\ua8e2)|(?<=\ua8e2[ं\ua8ef\ua8f3]))३(?![०-९])"
)
_NASAL_NUMERAL = f"(?:(?<=ँ)|(?<=ँ[{STROKES}]))[१२३](?![०-९{STROKES}])"  # The Vājasaneyi writes महाँ२ इन्द्रः.
_SVARABHAKTI = f"(?:(?<=र्)|(?<=र्[{STROKES}]))\\.(?=[शषसहऋ])"  # The Taittirīya writes बर्.हिः.
WORD = re.compile(f"[{_SIGNS}]+(?:(?:{_KAMPA}|{_NASAL_NUMERAL}|{_SVARABHAKTI}|(?<![्ंः]):)[{_SIGNS}]*)*")
# Anything that writing the sounds out again would not bring back.
IRREGULAR = re.compile(f"[^\u0902-\u0939\u093e-\u0944\u0947\u0948\u094b-\u094d {STROKES}]|ग्ं|ग्ग्|[खछठथफ]् ?[शषस]")

_SHORT_SIGNS = {"ऎ": "ॆ", "ऒ": "ॊ"}
_CONSONANT_LETTER = re.compile("[^\\W\\d][\u093c\u09bc\u0b3c]?")
_SYLLABLE_END = f"[ा-ौ]?[{STROKES}]?"
_BEFORE_STOP = f"(?=[{STROKES}]?[क-रव])"
_IN_TWO_GLYPHS = {"ाे": "ो", "ाै": "ौ", "अा": "आ", "अो": "ओ", "अौ": "औ", "आे": "ओ", "आै": "औ", "एे": "ऐ"}
# The schools' spellings, each with plain letters that take up as many characters.
_SCHOOL_SPELLINGS = [
    (re.compile(pattern), plain_letters)
    for pattern, plain_letters in (
        (f"(?<!्)ग्ग्(?=[{STROKES}]?(?:[ंशषस]|$))", "ं" + SILENT * 3),  # An example is अश्मग्ग्॑स्ते.
        (f"(?<!्)ग्म्(?=[{STROKES}]?(?:[शषसह]|$))", "ं" + SILENT * 3),
        (f"(?<!्)ग्(?=[{STROKES}]?ं)", "ं" + SILENT),  # An example is त्वग्ं सहस्राक्ष.
        (f"(?<![क-ह])ॅ(?=[{STROKES}]?[यवल])", SILENT),  # In ए॒वं ॅवेद॑, the v is nasal too.
        # An example is संवँत्सरः.
        (f"(?:^|(?<=ं)|(?<=ं[{STROKES}]))([यवल]{_SYLLABLE_END})ँ{_BEFORE_STOP}", "\\1" + SILENT),
        (f"{_NASAL_NUMERAL}|{_SVARABHAKTI}|[{_VISARGA_TONES}]", SILENT),
        ("य़", "य" + SILENT),
        # Old fonts built these from two glyphs, and text that was converted from them still has both.
        *((parts, whole + SILENT) for parts, whole in _IN_TWO_GLYPHS.items()),
    )
]
# The spelling अस्मिल्लोँके stands for asmim̐l loke.
_NASAL_ON_DOUBLED_GLIDE = re.compile(f"([यवल])्\\1{_SYLLABLE_END}ँ{_BEFORE_STOP}")
_MAY_BE_A_SCHOOLS = re.compile(f"ग्[ंगम{STROKES}]|[ॅँ.़{_VISARGA_TONES}]|{'|'.join(_IN_TWO_GLYPHS)}")


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    sounds = {letter: sound for sound, letter in letters(DEVANAGARI).items()}
    sounds |= dict.fromkeys(_NASALS, "M") | dict.fromkeys(_VISARGAS + ":", "H") | dict.fromkeys("\u095f\u097a", "y")
    # Sanskrit has no short e and o, but the southern scripts do, and typists take them for the long ones.
    sounds |= {"ऎ": "e", "ऒ": "o"}
    return sounds, {sign: sound for sound, sign in vowel_signs().items()} | {"ॆ": "e", "ॊ": "o"}


def _in_plain_letters(word: str) -> tuple[str, set[int]]:
    """The word without the schools' spellings, and the places of letters whose nasal is written after them."""
    if not _MAY_BE_A_SCHOOLS.search(word):
        return word, set()
    nasalised = {glide.start() for glide in _NASAL_ON_DOUBLED_GLIDE.finditer(word)}
    word = _NASAL_ON_DOUBLED_GLIDE.sub(lambda glide: glide[0].replace("ँ", SILENT), word)
    for pattern, plain_letters in _SCHOOL_SPELLINGS:
        word = pattern.sub(plain_letters, word)
    return word, nasalised


@word_cache
def read_indian_word(word: str) -> Spelling | None:
    """None if Sanskrit doesn't spell that way."""
    sound_of, sign_of = _tables()
    word, nasalised = _in_plain_letters(word)
    sounds: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    marks: list[int] = []
    implicit = False  # If so, the last sound is the `a` of a bare consonant, which a sign may yet replace.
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
            ends[-1] = start + 1  # One nasal is spelt with two signs.
        elif sound and (sounds or sound != "H"):  # A nasal can open a word, by sitting on an avagraha.
            sounds.append(sound)
            starts.append(start)
            ends.append(start + 1)
            implicit = False
            if sound in ANY_VOWEL:
                marks.append(UNMARKED)
        elif char in DEAD_CONSONANTS:
            sounds.append(DEAD_CONSONANTS[char])
            starts.append(start)
            ends.append(start + 1)
            implicit = False
        elif char in MARK_OF:  # One that stands before the first letter has strayed from the word before.
            ends[-1:] = [start + 1] * bool(ends)
            if marks:
                marks[-1] = _both(marks[-1], MARK_OF[char])
        elif char != SILENT:
            return None
        elif sounds:
            if implicit and ends[-2] == start:  # This is a dot under the consonant.
                ends[-2] = start + 1
            ends[-1] = start + 1
    if not sounds:
        return None
    starts = [0 if start == starts[0] else start for start in starts] if starts[0] else starts
    return Spelling("".join(sounds), starts, ends, marks)


def _both(mark: int, other: int) -> int:
    """Two different strokes on one syllable are a kampa, even without its numeral."""
    if mark in (UNMARKED, other):
        return other
    if max(mark, other) > INDEPENDENT:
        return TWO_THREE if KAMPA in (mark, other) and max(mark, other) >= ONE else max(mark, other)
    return INDEPENDENT if INDEPENDENT in (mark, other) else KAMPA


def write_letters(
    sounds: str, marks: Sequence[int], typed: Sequence[str], inserts: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Sounds in Devanagari, as stretches of letters, each with the insert that follows it.

    There is one svara mark for each vowel, or none at all. For each sound, `typed` may give a letter of its own.
    """
    usual, signs = letters(DEVANAGARI), vowel_signs()
    bare, text, strokes, remaining = plain(sounds), [], "", iter(marks)
    for i, sound in enumerate(bare):
        insert, following, letter = inserts[i] if inserts else "", bare[i + 1 : i + 2], typed[i] if typed else ""
        if sound in ANY_VOWEL:
            on_consonant = i and bare[i - 1] in CONSONANTS and not (inserts and inserts[i - 1])
            # After r the vowel is a full letter, as in निर्ऋति.
            on_consonant = on_consonant and bare[i - 1 : i + 1] != "rf"
            sign = _SHORT_SIGNS[letter] if letter else signs[sound]
            text.append(sign if on_consonant else letter or usual[sound])
            mark = next(remaining, UNMARKED)
            kampa = "१" if sound in SHORT_VOWELS else STROKE_BELOW + "३"
            strokes = kampa + STROKE_BELOW + STROKE_ABOVE if mark == KAMPA else _SIGNS_OF[mark]
        elif sound in CONSONANTS:
            is_dead = following not in ANY_VOWEL or bool(insert) or sound + following == "rf"
            if letter in DEAD_CONSONANTS:
                text.append(letter if is_dead else usual[sound])
            else:
                text.append((letter or usual[sound]) + (VIRAMA if is_dead else ""))
        else:
            text.append(letter or usual[sound])
        if following not in ("M", "H", CANDRABINDU) or insert:  # A stroke comes after the syllable's nasal or visarga.
            text.append(strokes)
            strokes = ""
        if insert or not following:
            yield "".join(text), insert
            text = []


def own_letter(typed: str, sound: str) -> str:
    """The letter by which a sound was typed, for `write_letters`. `typed` is in any Indian script."""
    if sound in CONSONANTS:
        letter = _CONSONANT_LETTER.search(typed)
        # A Tamil letter may stand for four sounds, so it is nothing without its number.
        return letter[0] if letter and not may_take_number(typed) else ""
    if sound in ANY_VOWEL:
        written = as_devanagari(typed)
        return next((letter for letter, sign in _SHORT_SIGNS.items() if letter in written or sign in written), "")
    written = as_devanagari(typed)
    if sound == CANDRABINDU and written[0] in "यवल":  # It was written after its glide.
        return ""
    return "".join(char for char, same in zip(typed, written, strict=True) if same not in STROKES + "१२३:")
