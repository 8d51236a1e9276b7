"""The sandhi paper's alphabet: one letter for each sound, with `f` (udātta) or `:` (svarita) before a vowel."""

import re

from ...sanskrit.notation.orthography import to_iast
from ...sanskrit.notation.sounds import SVARITA, SVARITA_VOWELS, UDATTA, UDATTA_VOWELS, VOWELS, with_accent

LENGTHENED = "+"  # It follows a word whose last vowel the text has long.
_EDITORIAL_SIGNS = re.compile(r"[+!=*?]")
# Where it differs from the canonical sounds. Its x and X stand for ḍ and ḍh, for ḷ and ḷh, and x for the vowel too.
_TO_SOUNDS = str.maketrans("qQSzZVxX", "fFzSRNqQ")
_FROM_SOUNDS = {ord(sound): letter for sound, letter in zip("fFzSRNqQL", "qQSzZVxXx", strict=True)}
for _sign, _vowels in (("f", UDATTA_VOWELS), (":", SVARITA_VOWELS)):
    _FROM_SOUNDS |= {ord(v): _sign + bare.translate(_FROM_SOUNDS) for v, bare in zip(_vowels, VOWELS, strict=True)}
_ACCENTED = re.compile("([f:]) ?([aAiIuUqQxeEoO])")


def without_signs(line: str) -> str:
    """The line without its editors' signs."""
    return " ".join(_EDITORIAL_SIGNS.sub("", line).split())


def _accented(match: re.Match[str]) -> str:
    vowel = match[2].replace("q", "f").replace("Q", "F")
    return with_accent(vowel, UDATTA if match[1] == "f" else SVARITA)


def to_sounds(line: str) -> str:
    """Canonical sounds, with the line's spaces, hyphens and avagrahas."""
    sounds = re.sub("[:3]", "", _ACCENTED.sub(_accented, without_signs(line))).translate(_TO_SOUNDS)
    vowel = f"[{VOWELS}{UDATTA_VOWELS}{SVARITA_VOWELS}]"
    between_vowels = re.sub(f"(?<={vowel})[qQ](?= ?{vowel})", lambda stop: "L" + "h" * (stop[0] == "Q"), sounds)
    return between_vowels.replace("kqp", "kxp")


def from_sounds(sounds: str) -> str:
    return sounds.replace("Lh", "Q").translate(_FROM_SOUNDS)


def in_iast(line: str) -> str:
    return to_iast(to_sounds(line))
