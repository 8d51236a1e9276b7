"""Writes sounds in a scheme, with the habits of an edition."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .accent_signs import written_marks
from .devanagari import write_letters
from .roman import ACUTE, CIRCUMFLEX, GRAVE, MACRON, RAISED_H
from .schemes import ASCII_SCHEMES, DIACRITIC_SCHEMES, INDIAN_SCRIPTS, letters
from .scripts import in_script
from .sounds import ACCENT_OF, SVARITA_VOWELS, UDATTA_VOWELS, VOWELS
from .svara import RIGVEDA

_HIATUS = re.compile("(?<=[aáà])[iuíúìù]")
_STRAY_L = re.compile(f"(?<![{''.join(ACCENT_OF)}])L")
_LATE_ACCENT = re.compile(f"a[iu][{ACUTE}{GRAVE}]")
_EARLY_ACCENT = re.compile(f"a[{ACUTE}{GRAVE}][iu]")
# A circumflex also marks a vowel that two words share, as in `tathâiva` and `tath' âpi`, and that shows no habit.
_LONG_BY_CIRCUMFLEX = re.compile(f"(?<!['’] )(?<!['’])[aiu]{CIRCUMFLEX}(?![iu])")


class Notation(NamedTuple):
    """A scheme, and within IAST and ISO 15919 the choices on which editions differ."""

    scheme: str
    ring_below: bool = False  # This writes r̥, not ṛ.
    dot_above: bool = False  # This writes ṁ, not ṃ.
    long_e_o: bool = False  # This writes ē and ō.
    line_below: bool = False  # This writes ḻ, not ḷ.
    early_accent: bool = False  # This writes ái, not aí.
    raised_h: bool = False  # This writes tʰ, not th.
    cedilla: bool = False  # This writes ç, not ś.
    circumflex: bool = False  # This writes â, not ā.
    school: str = RIGVEDA  # An Indian script gets this school's svara marks.

    @classmethod
    def named(cls, scheme: str) -> "Notation":
        is_iso = scheme == "iso"
        return cls(scheme, ring_below=is_iso, dot_above=is_iso, long_e_o=is_iso)

    @classmethod
    def of(cls, text: str, usual: "Notation | None" = None) -> "Notation":
        """The habits of a text in IAST or ISO 15919. Where it shows none, those of `usual`."""
        seen, usual = unicodedata.normalize("NFD", text.lower()), usual or IAST
        long_e_o = "e\u0304" in seen or "o\u0304" in seen or usual.long_e_o
        is_like_iso = usual.ring_below or long_e_o or "m\u0307" in seen
        return cls(
            "iast",
            ring_below="\u0325" in seen or ("r\u0323" not in seen and is_like_iso),
            dot_above="m\u0307" in seen or ("m\u0323" not in seen and usual.dot_above),
            long_e_o=long_e_o,
            line_below="l\u0331" in seen or usual.line_below,
            early_accent=not _LATE_ACCENT.search(seen) and (usual.early_accent or bool(_EARLY_ACCENT.search(seen))),
            raised_h=RAISED_H in seen or usual.raised_h,
            cedilla="c\u0327" in seen or ("s\u0301" not in seen and usual.cedilla),
            circumflex=MACRON not in seen and bool(_LONG_BY_CIRCUMFLEX.search(seen) or usual.circumflex),
        )


IAST = Notation("iast")


def _diacritic_letters(notation: Notation) -> dict[str, str]:
    iast, iso = letters("iast"), letters("iso")
    table = letters(notation.scheme) | {"L": "ḻ" if notation.line_below else "ḷ"}
    for sounds, is_iso in (("fFxX", notation.ring_below), ("M", notation.dot_above), ("eo", notation.long_e_o)):
        table |= {sound: (iso if is_iso else iast)[sound] for sound in sounds}
    if notation.raised_h:
        table |= {sound: table[sound][:-1] + RAISED_H for sound in "KGCJWQTDPB"}
    if notation.cedilla:
        table["S"] = "ç"
    if notation.circumflex:
        table |= {"A": "â", "I": "î", "U": "û"}
    return table


@cache
def roman_table(notation: Notation) -> dict[int, str]:
    """Each sound's spelling, for `str.translate`."""
    is_ascii = notation.scheme in ASCII_SCHEMES
    table = dict(letters(notation.scheme)) if is_ascii else _diacritic_letters(notation)
    for row, sign in zip((UDATTA_VOWELS, SVARITA_VOWELS), "/^" if is_ascii else ACUTE + GRAVE, strict=True):
        for vowel, bare in zip(row, VOWELS, strict=True):
            is_early = notation.early_accent and bare in "EO"
            table[vowel] = table[bare][0] + sign + table[bare][1] if is_early else table[bare] + sign
    return str.maketrans({sound: unicodedata.normalize("NFC", spelling) for sound, spelling in table.items()})


def _roman_letters(sounds: str, notation: Notation, inserts: Sequence[str]) -> list[str]:
    """Each sound's spelling, with a diaeresis or an underline where the usual one would be misread."""
    table = roman_table(notation)
    spelled = [sound.translate(table) for sound in sounds]
    if notation.scheme in DIACRITIC_SCHEMES:
        for i in (match.start() for match in _HIATUS.finditer(sounds) if not inserts[match.start() - 1]):
            vowel = unicodedata.normalize("NFD", spelled[i])
            spelled[i] = unicodedata.normalize("NFC", vowel[0] + "\u0308" + vowel[1:])
        for match in _STRAY_L.finditer(sounds):
            spelled[match.start()] = "ḻ"
    return spelled


def spell(
    sounds: str, notation: Notation, accented: bool = False, typed: Sequence[str] = (), inserts: Sequence[str] = ()
) -> str:
    """A word or a running text. In an Indian script, if it is `accented`, it gets the svara marks of one sentence.

    For each sound, `typed` may give a spelling to use in place of the usual one, and `inserts` any text that follows.
    """
    if notation.scheme in INDIAN_SCRIPTS:
        accents = [ACCENT_OF[sound] for sound in sounds if sound in ACCENT_OF] if accented else []
        stretches = write_letters(sounds, written_marks(accents, notation.school), typed, inserts)
        return "".join([in_script(stretch, notation.scheme) + insert for stretch, insert in stretches])
    if not (typed or inserts or "L" in sounds or _HIATUS.search(sounds)):
        return sounds.translate(roman_table(notation))
    typed, inserts = typed or [""] * len(sounds), inserts or [""] * len(sounds)
    usual = _roman_letters(sounds, notation, inserts)
    return "".join(
        [(as_typed or other) + insert for as_typed, other, insert in zip(typed, usual, inserts, strict=True)]
    )


def to_iast(sounds: str) -> str:
    """Canonical sounds in IAST. Two vowels that would be read as a diphthong get a diaeresis."""
    return spell(sounds, IAST)
