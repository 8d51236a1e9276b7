"""The keys under which the lexicon counts a word. They are stored in every model, so they can never change."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import repeat
from struct import Struct
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np

from ...core.ngrams import code_points
from ..notation.sounds import VOWELS, plain
from ..sandhi.spelling import spelling_key
from .lexicon import LEXICON_VERSION, Lexicon

_NASAL_BEFORE_STOP = re.compile("[NYRnm](?=[kKgGcCjJwWqQtTdDpPbB])")
_ENDING = re.compile(f"(?:[aA]?[{VOWELS}][^{VOWELS}]*|e[nR]a|Aya|asya|ezu|A[nR][iA]m?|[ae]?B[iy]a?H|ayoH?)$")


class Counted(IntEnum):
    """What the lexicon counts. The number is a salt for its keys."""

    WORD = 1
    STEM = 2  # This is a word without what looks like its ending.
    ACCENTED_WORD = 3
    ACCENTED_STEM = 4
    MEMBER = 5  # A compound goes on after this word.
    PAIR = 6  # This is a word after another.
    STEM_PAIR = 7  # This is a stem after a word.
    OUTSIDE_WORD = 8  # This word occurs in texts of another period.
    OUTSIDE_STEM = 9
    SEQUENCE = 10  # Three sounds in a row count once for each word that has them. A word's edges count as sounds.


class Words(NamedTuple):
    """A value for each of some words. The first four are hashes that don't depend on an edition's spelling."""

    word: np.ndarray
    stem: np.ndarray
    accented_word: np.ndarray
    accented_stem: np.ndarray
    length: np.ndarray
    accents: np.ndarray  # This counts each word's accents.

    def at(self, index: np.ndarray | slice) -> Self:
        return type(self)(*(column[index] for column in self))


_ROW = Struct(f"={len(Words._fields)}Q")


@lru_cache(maxsize=1 << 16)
def _describe(word: str, version: int) -> bytes:
    """A row of `Words`. Bytes are joined into a table much faster than tuples are."""
    if version > 1:
        spelled = word = spelling_key(word)
    else:
        spelled = _NASAL_BEFORE_STOP.sub("M", word.replace("cC", "C").replace("Lh", "Q").replace("L", "q"))
    bare = plain(spelled)
    ending = _ENDING.search(bare, max(len(bare) - 6, 1))
    stem = ending.start() if ending else len(bare)
    with_visarga = bare[:-1] + "H" if bare.endswith("r") else bare
    accents = len(word) - len(word.encode("ascii", "ignore"))
    forms = (with_visarga, bare[:stem], spelled, spelled[:stem])
    return _ROW.pack(*map(crc32, map(str.encode, forms)), len(word), accents)


def describe(words: Sequence[str], version: int = LEXICON_VERSION) -> Words:
    table = np.frombuffer(b"".join(map(_describe, words, repeat(version))), dtype=np.uint64)
    return Words._make(table.reshape(-1, len(Words._fields)).T)


def keys(counted: Counted, words: Words, before: Words | None = None) -> np.ndarray:
    """For the kinds that are pairs, `before` has the word before each."""
    hashes = {
        Counted.STEM: words.stem,
        Counted.STEM_PAIR: words.stem,
        Counted.OUTSIDE_STEM: words.stem,
        Counted.ACCENTED_WORD: words.accented_word,
        Counted.ACCENTED_STEM: words.accented_stem,
    }.get(counted, words.word)
    if before is not None:
        hashes = hashes + (before.word << np.uint64(32))
    return _salted(counted, hashes)


def _salted(counted: Counted, hashes: np.ndarray) -> np.ndarray:
    mixed = hashes ^ np.uint64(counted * 0x9E3779B97F4A7C15 % 2**64)
    mixed = (mixed ^ (mixed >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    return (mixed >> np.uint64(32)).astype(np.uint32)


def sequence_keys(words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The keys of the words' sequences, one for each sound, and where each word's keys begin."""
    spelled = [plain(spelling_key(word)) for word in words]
    points = code_points(" ".join(["", *spelled, ""])).astype(np.uint64)
    hashes = (points[:-2] << np.uint64(16)) + (points[1:-1] << np.uint64(8)) + points[2:]
    lengths = np.array([len(word) for word in spelled], dtype=np.int64)
    return _salted(Counted.SEQUENCE, hashes[points[1:-1] != ord(" ")]), lengths.cumsum() - lengths


def rarest_sequences(lexicon: Lexicon, words: Sequence[str]) -> np.ndarray:
    """log(1 + count) of each word's rarest sequence."""
    if not words:
        return np.zeros(0)
    found, starts = sequence_keys(words)
    return np.minimum.reduceat(lexicon.look_up(found), starts)
