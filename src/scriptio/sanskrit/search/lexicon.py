"""Counts of words and word pairs, stored by hash at three bytes each."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ...core.lazy import lazy_property

BUCKETS = 1 << 16
# Version 1 knows a word in fewer spellings, and counts no sequences of sounds.
LEXICON_VERSION = 2
_STEPS_PER_E = 16  # A count is kept as a byte, which holds its logarithm in these steps.


class PackedLexicon(NamedTuple):
    """As it is stored. A key's upper half is its bucket, so only the lower half is kept."""

    bucket_sizes: np.ndarray  # The type is int16.
    low_bits: np.ndarray  # The type is int16.
    log_counts: np.ndarray  # The type is uint8.


def _packed(keys: np.ndarray, log_counts: np.ndarray) -> PackedLexicon:
    bucket_sizes = np.bincount(keys >> 16, minlength=BUCKETS).astype(np.int16)
    return PackedLexicon(bucket_sizes, keys.astype(np.uint16).view(np.int16), log_counts)


@dataclass(frozen=True)
class Lexicon:
    """A table from 32-bit keys to counts."""

    packed: PackedLexicon  # Its keys are in ascending order.
    version: int = LEXICON_VERSION

    @classmethod
    def empty(cls) -> Self:
        return cls(_packed(np.zeros(0, dtype=np.uint32), np.zeros(0, dtype=np.uint8)))

    def __len__(self) -> int:
        return len(self.packed.low_bits)

    @lazy_property
    def _bucket_starts(self) -> np.ndarray:
        starts = self.packed.bucket_sizes.cumsum() - self.packed.bucket_sizes
        return starts.clip(max=len(self) - 1).astype(np.int32)

    def look_up(self, keys: np.ndarray) -> np.ndarray:
        """log(1 + count) for each key, in the shape of the keys. All are searched for at once, each in its bucket."""
        if not len(self):
            return np.zeros(keys.shape, dtype=np.float32)
        stored, wanted, buckets = self.packed.low_bits.view(np.uint16), keys.astype(np.uint16), keys >> 16
        slots, sizes = self._bucket_starts.take(buckets), self.packed.bucket_sizes.take(buckets)
        while (halves := sizes >> 1).any():
            slots += halves * (stored.take(slots + halves) <= wanted)
            sizes -= halves
        is_found = (sizes > 0) & (stored.take(slots) == wanted)
        return self.packed.log_counts.take(slots) * is_found / np.float32(_STEPS_PER_E)

    def with_keys(self, keys: np.ndarray, min_count: int = 1) -> Self:
        """Each key counted once more for every time that it is given. A new key needs `min_count` to get in."""
        old_keys = np.repeat(np.arange(BUCKETS, dtype=np.uint32) << 16, self.packed.bucket_sizes)
        old_keys |= self.packed.low_bits.view(np.uint16)
        merged, slots = np.unique(np.concatenate([old_keys, keys.astype(np.uint32)]), return_inverse=True)
        old_counts = np.round(np.expm1(self.packed.log_counts / _STEPS_PER_E))
        counts = np.bincount(slots, np.concatenate([old_counts, np.ones(len(keys))]))
        kept = counts >= min_count
        kept[slots[: len(self)]] = True
        steps = np.round(np.log1p(counts[kept]) * _STEPS_PER_E).clip(max=255)
        return type(self)(_packed(merged[kept], steps.astype(np.uint8)), self.version)
