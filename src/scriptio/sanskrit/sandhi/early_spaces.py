"""Where a typed space may stand one sound before its word's end, as in `prāṇa mannena` and `tath aiva`."""

from ..notation.sounds import ANY_VOWEL, CONSONANTS, SPACE, Phrase, plain

_FINAL_CONSONANTS = "mnYrdgqcjlSzs"  # Sandhi leaves these before another word.
FUSED_VOWELS = "AIUeoEO"


def may_precede_early_space(sound: str, following: str) -> bool:
    if sound in ANY_VOWEL:
        return following in _FINAL_CONSONANTS
    return sound in CONSONANTS and plain(following) in FUSED_VOWELS


def early_spaces(phrase: Phrase) -> list[int]:
    """The position before each typed space that may be one."""
    sounds, gaps, _ = phrase
    spaces = [position for position, gap in enumerate(gaps[:-2]) if gap == SPACE]
    return [position for position in spaces if may_precede_early_space(sounds[position], sounds[position + 1])]
