"""Writes sounds in a scheme, or in the very habits of the text that they came from."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..notation.devanagari import IRREGULAR, OM, STROKES, write_devanagari
from ..notation.roman import ACUTE, GRAVE
from ..notation.schemes import ASCII_SCHEMES, DEVANAGARI, DIACRITIC_SCHEMES, letters
from ..notation.sounds import (
    ACCENT_OF,
    AVAGRAHA,
    CANDRABINDU,
    CONSONANTS,
    HYPHEN,
    NO_GAP,
    SPACE,
    SVARITA_VOWELS,
    UDATTA_VOWELS,
    VOWELS,
)
from ..notation.svara import marks_for
from ..text.reading import AVAGRAHAS, HYPHENS, Run

_HIATUS = re.compile("(?<=[aáà])[iuíúìù]")
_AVAGRAHA = re.compile(f"[{AVAGRAHAS}]|\\.a")
_STRAY_L = re.compile(f"(?<![{''.join(ACCENT_OF)}])L")


class Notation(NamedTuple):
    """A scheme, and within IAST and ISO 15919 the choices on which editions differ."""

    scheme: str
    ring_below: bool = False  # r̥, not ṛ
    dot_above: bool = False  # ṁ, not ṃ
    long_e_o: bool = False  # ē and ō
    line_below: bool = False  # ḻ, not ḷ
    early_accent: bool = False  # ái, not aí

    @classmethod
    def named(cls, scheme: str) -> "Notation":
        return cls(scheme, *[scheme == "iso"] * 3)

    @classmethod
    def of(cls, text: str, usual: "Notation | None" = None) -> "Notation":
        """The habits of a text in IAST or ISO 15919. Where it shows none, those of `usual`."""
        seen, usual = unicodedata.normalize("NFD", text.lower()), usual or cls("iast")
        dot_above = "m\u0307" in seen or ("m\u0323" not in seen and usual.dot_above)
        long_e_o = "e\u0304" in seen or "o\u0304" in seen or usual.long_e_o
        ring_below = "\u0325" in seen or ("r\u0323" not in seen and (usual.ring_below or long_e_o or "m\u0307" in seen))
        late, early = (bool(re.search(pattern, seen)) for pattern in ("a[iu][\u0300\u0301]", "a[\u0300\u0301][iu]"))
        early_accent = not late and (early or usual.early_accent)
        return cls("iast", ring_below, dot_above, long_e_o, "l\u0331" in seen or usual.line_below, early_accent)


@cache
def _roman_table(notation: Notation) -> dict[int, str]:
    table = dict(letters(notation.scheme))
    signs = ("/", "^") if notation.scheme in ASCII_SCHEMES else (ACUTE, GRAVE)
    if notation.scheme in DIACRITIC_SCHEMES:
        iast, iso = letters("iast"), letters("iso")
        for sounds, is_iso in (("fFxX", notation.ring_below), ("M", notation.dot_above), ("eo", notation.long_e_o)):
            table |= {sound: (iso if is_iso else iast)[sound] for sound in sounds}
        table |= {"L": "ḻ" if notation.line_below else "ḷ"}
    for row, sign in zip((UDATTA_VOWELS, SVARITA_VOWELS), signs, strict=True):
        for vowel, bare in zip(row, VOWELS, strict=True):
            is_early = notation.early_accent and bare in "EO"
            table[vowel] = table[bare][0] + sign + table[bare][1] if is_early else table[bare] + sign
    return str.maketrans({sound: unicodedata.normalize("NFC", spelling) for sound, spelling in table.items()})


def spell(sounds: str, notation: Notation, accented: bool = False) -> str:
    """One word. In Devanagari it gets the svara marks that it has on its own, as in a padapāṭha."""
    if notation.scheme == DEVANAGARI:
        return write_devanagari(sounds, _marks(sounds) if accented else ())
    if notation.scheme in DIACRITIC_SCHEMES and (_HIATUS.search(sounds) or "L" in sounds):
        return "".join(_roman_letters(sounds, notation))
    return sounds.translate(_roman_table(notation))


def _marks(sounds: str) -> list[int]:
    return marks_for([ACCENT_OF[sound] for sound in sounds if sound in ACCENT_OF])


def _roman_letters(sounds: str, notation: Notation, inserts: Sequence[str] = ()) -> list[str]:
    """Each sound's spelling, with a diaeresis or an underline where the usual one would be misread."""
    table = _roman_table(notation)
    spelled = [sound.translate(table) for sound in sounds]
    if notation.scheme in DIACRITIC_SCHEMES:
        for i in (match.start() for match in _HIATUS.finditer(sounds) if not (inserts and inserts[match.start() - 1])):
            vowel = unicodedata.normalize("NFD", spelled[i])
            spelled[i] = unicodedata.normalize("NFC", vowel[0] + "\u0308" + vowel[1:])
        for match in _STRAY_L.finditer(sounds):
            spelled[match.start()] = "ḻ"
    return spelled


def avagraha_in(scheme: str) -> str:
    return {DEVANAGARI: "ऽ", "itrans": ".a", "velthuis": ".a"}.get(scheme, "'")


def _insert_for(gap_text: str, source: str, target: str) -> str:
    """What stood between two sounds, with its avagraha and its pluti in the target's script."""
    if source == target or not gap_text:
        return gap_text
    gap_text = re.sub(f"[{AVAGRAHAS}]$|\\.a$", avagraha_in(target), gap_text)
    return re.sub("^[3३]", "३" if target == DEVANAGARI else "3", gap_text)


def spell_all(sounds: str, inserts: Sequence[str], notation: Notation, accented: bool) -> str:
    """Running text: `inserts` has what follows each sound, and svara marks carry on across words."""
    if notation.scheme == DEVANAGARI:
        return write_devanagari(sounds, _marks(sounds) if accented else (), inserts=inserts)
    return "".join(map(str.__add__, _roman_letters(sounds, notation, inserts), inserts))


def spaced(sounds: str, gaps: str, scheme: str) -> list[str]:
    """The inserts with which an edition in this scheme prints joined words."""
    if scheme == DEVANAGARI:
        gaps = "".join(NO_GAP if g == SPACE and s in CONSONANTS else g for s, g in zip(sounds, gaps, strict=True))
    texts = {NO_GAP: "", SPACE: " ", HYPHEN: "-", AVAGRAHA: " " * (scheme != DEVANAGARI) + avagraha_in(scheme)}
    return [texts[gap] for gap in gaps[:-1]] + [""]


def spell_run(run: Run, notation: Notation) -> str:
    """The run as it stands, in another notation."""
    inserts = [_insert_for(run.gap_text(i), run.scheme, notation.scheme) for i in range(len(run.sounds) - 1)] + [""]
    if run.text[run.starts[0]] in AVAGRAHAS:
        return avagraha_in(notation.scheme) + spell_all(run.sounds[1:], inserts[1:], notation, run.accented)
    return spell_all(run.sounds, inserts, notation, run.accented)


class WordWriter:
    """Writes the words found in one run. What the sandhi didn't touch keeps the spelling that it was typed in."""

    def __init__(self, run: Run, notation: Notation, keeps_habits: bool) -> None:
        self.run, self.notation, self.keeps_habits, self.accented = run, notation, keeps_habits, run.accented
        self.sounds = run.phrase.sounds
        typed = run.text[run.starts[0] : run.ends[-1]]
        if run.scheme == DEVANAGARI:
            self.is_regular = not IRREGULAR.search(typed)
        else:
            table = _roman_table(notation if keeps_habits else Notation.of(typed)._replace(scheme=run.scheme))
            self.is_regular = typed.replace(" '", "").replace(" ", "") == self.sounds.translate(table)

    def write(self, word: str, first: int, last: int) -> str:
        """The word that was found from the run's sound `first` to its sound `last`."""
        run, scheme = self.run, self.notation.scheme
        if run.is_om and scheme == DEVANAGARI:
            return OM
        if self.is_regular:
            return spell(word, self.notation, self.accented)
        start = max(range(first - 2, first + 3), key=lambda start: (self._matches(word, start), -abs(start - first)))
        typed, inserts, sounds = [""] * len(word), [""] * len(word), list(word)
        for i, position in enumerate(range(start, start + len(word))):
            if first <= position <= last and self.sounds[position] == word[i]:
                sounds[i], typed[i] = run.sounds[position], self._typed(position)
        for position in range(first, last):
            gap = run.gap_text(position)
            if position == first and self._restores(word, first):
                gap = _AVAGRAHA.split(gap)[-1].strip() if run.gaps[first] == AVAGRAHA else ""
            # A bracket stays even where the sound beside it is gone.
            inserts[min(max(position - start, 0), len(word) - 1)] += _insert_for(gap, run.scheme, scheme)
        if scheme == DEVANAGARI:
            return write_devanagari("".join(sounds), _marks(word) if self.accented else (), typed, inserts)
        usual = _roman_letters("".join(sounds), self.notation, inserts)
        return "".join((own or other) + insert for own, other, insert in zip(typed, usual, inserts, strict=True))

    def _restores(self, word: str, first: int) -> bool:
        """Whether the word's first vowel isn't written at all: an avagraha stands for it, or only a space."""
        return self.run.gaps[first] == SPACE or (self.run.gaps[first] == AVAGRAHA and word[0] in "aáAÁ")

    def _matches(self, word: str, start: int) -> int:
        return sum(map(str.__eq__, word[max(-start, 0) :], self.sounds[max(start, 0) : start + len(word)]))

    def _typed(self, position: int) -> str:
        run = self.run
        typed = run.text[run.starts[position] : run.ends[position]]
        if not self.keeps_habits:
            return ""
        if run.scheme == DEVANAGARI:
            return re.sub(f"[{STROKES}१३]", "", typed) if run.sounds[position] in "M" + CANDRABINDU else ""
        shares_letter = (
            run.starts[position]
            in run.starts[max(position - 1, 0) : position] + run.starts[position + 1 : position + 2]
        )
        lost_accent = not run.accented and re.search(f"[{ACUTE}{GRAVE}]", unicodedata.normalize("NFD", typed))
        if run.scheme in ASCII_SCHEMES or shares_letter or typed in AVAGRAHAS or typed[-1] in "13":
            return ""
        return "" if lost_accent and run.sounds[position] in ACCENT_OF else unicodedata.normalize("NFC", typed.lower())

    def separator(self, position: int, usual: str, sharer: str | None = None) -> str:
        """What to write at a boundary after this sound: the typed punctuation, or else the usual separator.

        `sharer` is the next word, if it begins in the same sound. It writes whatever lies inside it.
        """
        gap = self.run.gap_text(position) if position + 1 < len(self.sounds) else ""
        if not gap or (sharer and not self._restores(sharer, position)):
            return usual
        if self.run.gaps[position] == AVAGRAHA:
            gap = "".join(_AVAGRAHA.split(gap)[: -1 if sharer else None])
        gap = _insert_for(
            gap.strip(HYPHENS) if self.run.gaps[position] == HYPHEN else gap, self.run.scheme, self.notation.scheme
        )
        if any(char.isspace() for char in gap):
            return gap
        opening = len(gap.rstrip("([{<⟨“"))
        return gap[:opening] + usual + gap[opening:]
