"""Finds where a line's words differ from the gold, and sorts the differences into kinds by their spelling."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from .word_scores import without_accents

_VOWELS = "aāiīuūṛṝeo"
_ENDING = re.compile(f"[{_VOWELS}]*[ḥṃmnṅkcjṭtdprs]?$")
_SHORT = str.maketrans("āīūṝ", "aiuṛ")


def differences(predicted: Sequence[str], expected: Sequence[str]) -> Iterator[tuple[slice, slice]]:
    """The stretches of each that lie outside their longest common subsequence."""
    ours = theirs = 0
    for block in Indel.opcodes(predicted, expected).as_matching_blocks():
        if (ours, theirs) != (block.a, block.b):
            yield slice(ours, block.a), slice(theirs, block.b)
        ours, theirs = block.a + block.size, block.b + block.size


def _stems(words: Sequence[str]) -> list[str]:
    return [_ENDING.sub("", word, count=1) for word in words]


def _without_edge_vowels(words: Sequence[str]) -> list[str]:
    return [core for word in words if (core := word.strip(_VOWELS))]


def kind_of_error(predicted: Sequence[str], expected: Sequence[str], next_word: str = "") -> str:
    ours, theirs = ([without_accents(word) for word in words] for words in (predicted, expected))
    if ours == theirs:
        return "accent"
    same_but_for_length = " ".join(ours).translate(_SHORT) == " ".join(theirs).translate(_SHORT)
    may_be_fused = same_but_for_length and without_accents(next_word).startswith(tuple(_VOWELS))
    if _stems(ours) == _stems(theirs) and all(_stems(ours)) and not may_be_fused:
        return "word ending"
    if _without_edge_vowels(ours) == _without_edge_vowels(theirs):
        return "fused vowel"
    fewer, more = sorted((len(ours), len(theirs)))
    if fewer == 1 < more:
        return "compound divided or not"
    if fewer > 1 and (fewer < more or max(abs(len(a) - len(b)) for a, b in zip(ours, theirs, strict=True)) > 0):
        return "boundary misplaced"
    return "other"
