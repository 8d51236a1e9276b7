"""Gives an utterance the accents that its svara marks show."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from ..notation.accent_signs import SIGN_SCHOOLS, TWO_THREE, school_of_marks
from ..notation.sounds import ACCENT_OF, AVAGRAHA, CANDRABINDU, CONSONANTS, SPACE, plain, with_accent
from ..notation.svara import (
    ABOVE,
    BELOW,
    MAITRAYANI,
    RIGVEDA,
    SAMAVEDA,
    SATAPATHA,
    SCHOOLS,
    UNMARKED,
    Accents,
    Origin,
    Syllable,
    read_accents,
)
from .utterances import OpenAccents, Utterance

_syllable = cache(Syllable)  # There are few different ones.
_PRINTED_SIGN = {MAITRAYANI: ABOVE, SATAPATHA: BELOW}  # Books have a common stroke in place of the school's own sign.
_CANDRABINDU_FOR_ANUSVARA = re.compile(f"{CANDRABINDU}(?=[Szsh])")


def _accented(sounds: str, vowels: Sequence[int], accents: Sequence[int]) -> str:
    changed = list(sounds)
    for position, accent in zip(vowels, accents, strict=True):
        if accent != ACCENT_OF[changed[position]]:
            changed[position] = with_accent(changed[position], accent)
    return "".join(changed)


def _origin(utterance: Utterance, vowel: int) -> Origin:
    sounds = utterance.sounds
    if utterance.gaps[vowel] == AVAGRAHA:
        return Origin.ELISION
    if vowel < 2 or sounds[vowel - 1] not in "yv" or sounds[vowel - 2] not in CONSONANTS:
        return Origin.LONG_VOWEL if sounds[vowel] in "IUeo" else Origin.NONE
    opens_word = vowel >= 3 and (utterance.gaps[vowel - 3] == SPACE or sounds[vowel - 3] in "nrd")
    is_particle = sounds.startswith(("vy", "ny", "hy", "nv", "svar", "svaH"), vowel - 2)
    return Origin.PARTICLE if opens_word and is_particle else Origin.GLIDE


def _sign_school(marks: Sequence[int], named: str) -> str | None:
    is_as_printed = named in SIGN_SCHOOLS and set(marks) <= {UNMARKED, _PRINTED_SIGN.get(named)}
    return school_of_marks(marks) or (named if is_as_printed else None)


def _read(syllables: Sequence[Syllable], vowels: str, schools: Sequence[str]) -> tuple[Accents | None, str | None]:
    """The accents, and their school where the marks tell it better than the document does."""
    marks = [syllable.mark for syllable in syllables]
    school = _sign_school(marks, schools[0])
    if not school and schools[0] in SIGN_SCHOOLS:  # A verse of another Veda is quoted.
        return read_accents(syllables, SCHOOLS), RIGVEDA
    if not school:
        read = read_accents(syllables, schools)
        if read or len(schools) == 1 or max(marks) != BELOW or (BELOW, BELOW) in pairwise(marks):
            return read, None
        school = SATAPATHA
    if school == SATAPATHA:  # It has a svarita on any two vowels that have fused.
        syllables = [
            syllable._replace(origin=syllable.origin or Origin.LONG_VOWEL) if vowel in "AEO" else syllable
            for syllable, vowel in zip(syllables, vowels, strict=True)
        ]
    return SIGN_SCHOOLS[school].read(syllables), school


def _drawn_out_vowels(utterance: Utterance, vowels: Sequence[int]) -> list[OpenAccents]:
    """The Sāmaveda writes a kampa's vowel long even if it is short, as in `pāhy ū̀3tá` for `pāhi utá`."""
    kampas = [vowel for vowel, syllable in zip(vowels, utterance.syllables, strict=True) if syllable.mark == TWO_THREE]
    long_vowels = [vowel for vowel in kampas if plain(utterance.sounds[vowel]) in "AIU"]
    return [OpenAccents(vowel, vowel + 1, [utterance.sounds[vowel].lower()], False) for vowel in long_vowels]


def read_marks(utterance: Utterance, marks: Sequence[int], schools: Sequence[str]) -> bool:
    """False if the marks fit none of the schools. An `a` that an opening avagraha stands for has no mark."""
    vowels = [i for i, sound in enumerate(utterance.sounds) if sound in ACCENT_OF][-len(marks) :]
    utterance.syllables = [
        _syllable(mark, _origin(utterance, vowel), before < 0 or SPACE in utterance.gaps[before:vowel])
        for mark, vowel, before in zip(marks, vowels, [-1, *vowels], strict=False)
    ]
    read, utterance.school = _read(utterance.syllables, "".join([utterance.sounds[i] for i in vowels]), schools)
    if read is None:
        return False
    if utterance.school == MAITRAYANI:
        utterance.sounds = _CANDRABINDU_FOR_ANUSVARA.sub("M", utterance.sounds)
    utterance.sounds, utterance.accented = _accented(utterance.sounds, vowels, read.accents), True
    utterance.slips, utterance.open_accents = [vowels[number] for number in read.slips], []
    for doubt in read.doubts:
        places = vowels[doubt.start : doubt.start + len(doubt.others[0])]
        start, end = places[0], places[-1] + 1
        others = [_accented(utterance.sounds[start:end], [i - start for i in places], other) for other in doubt.others]
        utterance.open_accents.append(OpenAccents(start, end, others, doubt.is_remote))
    if utterance.school == SAMAVEDA:
        utterance.open_accents += _drawn_out_vowels(utterance, vowels)
    return True
