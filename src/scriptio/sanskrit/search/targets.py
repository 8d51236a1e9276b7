"""From a text and its right words to the rewrites that the network should choose."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from ..notation.sounds import HYPHEN, SPACE, pausa
from ..sandhi.alignment import Alignment, align
from .encoding import COPY


class Target(NamedTuple):
    alignment: Alignment
    seams: list[bool]  # Each says whether the next word belongs to the same compound.


def gold_words(sounds: str, gaps: str) -> str:
    """With a space after each word, and a hyphen after each member of a compound."""
    return "".join(sound + gap * (gap in (SPACE, HYPHEN)) for sound, gap in zip(sounds, gaps, strict=True))


def _aligned(sounds: str, words: Sequence[str]) -> Alignment | None:
    return align(sounds, words) or align(sounds, [pausa(word) for word in words])


def target_of(sounds: str, gold: str, splits_compounds: bool) -> Target | None:
    """`gold` is as `gold_words` gives it. None if its words don't join into the sounds."""
    compounds = [word.split(HYPHEN) for word in gold.split()]
    members = [member for compound in compounds for member in compound]
    seams = [number < len(compound) for compound in compounds for number in range(1, len(compound) + 1)]
    if not sounds or not members or not all(members):
        return None
    alignment = _aligned(sounds, members)
    if splits_compounds or not any(seams):
        return alignment and Target(alignment, seams)
    wholes = alignment.with_whole_compounds(seams) if alignment else ["".join(compound) for compound in compounds]
    alignment = _aligned(sounds, wholes)
    return alignment and Target(alignment, [False] * len(wholes))


def rewrite_labels(sounds: str, rewrites: Sequence[str]) -> list[str]:
    """The rewrites as a model has them: with `=` for the sound itself."""
    return [
        COPY if rewrite == sound else sys.intern(COPY + rewrite[1:] if rewrite[:1] == sound else rewrite)
        for sound, rewrite in zip(sounds, rewrites, strict=True)
    ]
