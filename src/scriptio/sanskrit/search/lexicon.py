"""Counts of words and word pairs, stored by hash at three bytes each."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

BUCKETS = 1 << 16
# Version 1 knows a word in fewer spellings, and counts no sequences of sounds.
LEXICON_VERSION = 2
_STEPS_PER_E = 16  # a count is kept as a byte: its logarithm in these steps


class PackedLexicon(NamedTuple):
    """As it is stored. A key's upper half is its bucket, so only the lower half is kept."""

    bucket_sizes: np.ndarray  # int16
    low_bits: np.ndarray  # int16
    log_counts: np.ndarray  # uint8


@dataclass(frozen=True)
class Lexicon:
    """A table from 32-bit keys to counts."""

    keys: np.ndarray  # ascending
    log_counts: np.ndarray
    version: int = LEXICON_VERSION

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros(0, dtype=np.uint32), np.zeros(0, dtype=np.uint8))

    @classmethod
    def unpacked(cls, packed: PackedLexicon, version: int = LEXICON_VERSION) -> Self:
        keys = np.repeat(np.arange(BUCKETS, dtype=np.uint32) << 16, packed.bucket_sizes)
        keys |= packed.low_bits.view(np.uint16)
        return cls(keys, packed.log_counts, version)

    def packed(self) -> PackedLexicon:
        bucket_sizes = np.bincount(self.keys >> 16, minlength=BUCKETS).astype(np.int16)
        return PackedLexicon(bucket_sizes, self.keys.astype(np.uint16).view(np.int16), self.log_counts)

    def __len__(self) -> int:
        return len(self.keys)

    def look_up(self, keys: np.ndarray) -> np.ndarray:
        """log(1 + count) for each key, in the shape of the keys."""
        if not len(self):
            return np.zeros(keys.shape, dtype=np.float32)
        wanted, places = np.unique(keys, return_inverse=True)  # searching in order stays in the processor's cache
        slots = np.minimum(np.searchsorted(self.keys, wanted), len(self) - 1)
        return (self.log_counts[slots] * (self.keys[slots] == wanted) / _STEPS_PER_E).astype(np.float32)[places]

    def with_keys(self, keys: np.ndarray, min_count: int = 1) -> Self:
        """Each key counted once more for every time that it is given. A new key needs `min_count` to get in."""
        merged, slots = np.unique(np.concatenate([self.keys, keys.astype(np.uint32)]), return_inverse=True)
        old_counts = np.round(np.expm1(self.log_counts / _STEPS_PER_E))
        counts = np.bincount(slots, np.concatenate([old_counts, np.ones(len(keys))]))
        kept = counts >= min_count
        kept[slots[: len(self)]] = True
        steps = np.round(np.log1p(counts[kept]) * _STEPS_PER_E).clip(max=255)
        return type(self)(merged[kept], steps.astype(np.uint8), self.version)
