"""Gives an utterance the accents that its svara marks show."""

from collections.abc import Sequence
from functools import cache

from ..notation.sounds import ACCENT_OF, AVAGRAHA, CONSONANTS, SPACE, with_accent
from ..notation.svara import Origin, Syllable, read_accents
from .utterances import OpenAccents, Utterance

_syllable = cache(Syllable)  # There are few different ones.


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


def read_marks(utterance: Utterance, marks: Sequence[int], schools: Sequence[str]) -> bool:
    """False if the marks fit none of the schools. An `a` that an opening avagraha stands for has no mark."""
    vowels = [i for i, sound in enumerate(utterance.sounds) if sound in ACCENT_OF][-len(marks) :]
    utterance.syllables = [
        _syllable(mark, _origin(utterance, vowel), before < 0 or SPACE in utterance.gaps[before:vowel])
        for mark, vowel, before in zip(marks, vowels, [-1, *vowels], strict=False)
    ]
    read = read_accents(utterance.syllables, schools)
    if read is None:
        return False
    utterance.sounds, utterance.accented = _accented(utterance.sounds, vowels, read.accents), True
    utterance.slips, utterance.open_accents = [vowels[number] for number in read.slips], []
    for doubt in read.doubts:
        places = vowels[doubt.start : doubt.start + len(doubt.others[0])]
        start, end = places[0], places[-1] + 1
        others = [_accented(utterance.sounds[start:end], [i - start for i in places], other) for other in doubt.others]
        utterance.open_accents.append(OpenAccents(start, end, others, doubt.is_remote))
    return True
