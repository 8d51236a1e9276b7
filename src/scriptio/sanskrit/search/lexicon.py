"""Counts of words and word pairs, stored by hash at three bytes each."""

import numpy as np
import torch
from torch import Tensor, nn

_BUCKETS = 1 << 16
_STEPS_PER_E = 16  # a count is kept as a byte: its logarithm in these steps


class Lexicon(nn.Module):
    """A table from 32-bit keys to counts. A key's upper half is its bucket, so only the lower half is stored."""

    bucket_sizes: Tensor
    low_bits: Tensor
    log_counts: Tensor

    def __init__(self, size: int) -> None:
        super().__init__()
        self.register_buffer("bucket_sizes", torch.zeros(_BUCKETS, dtype=torch.int16))
        self.register_buffer("low_bits", torch.zeros(size, dtype=torch.int16))
        self.register_buffer("log_counts", torch.zeros(size, dtype=torch.uint8))
        self._table: tuple[np.ndarray, np.ndarray] | None = None

    def __len__(self) -> int:
        return len(self.low_bits)

    def _keys_and_logs(self) -> tuple[np.ndarray, np.ndarray]:
        if self._table is None:
            high = np.repeat(np.arange(_BUCKETS, dtype=np.uint32) << 16, self.bucket_sizes.cpu().numpy())
            self._table = high | self.low_bits.cpu().numpy().view(np.uint16), self.log_counts.cpu().numpy()
        return self._table

    def look_up(self, keys: np.ndarray) -> np.ndarray:
        """log(1 + count) for each key."""
        known, logs = self._keys_and_logs()
        if not len(known):
            return np.zeros(keys.shape, dtype=np.float32)
        in_order = np.argsort(keys)  # searching in order stays in the processor's cache
        slots = np.empty(len(keys), dtype=np.intp)
        slots[in_order] = np.minimum(np.searchsorted(known, keys[in_order]), len(known) - 1)
        return (logs[slots] * (known[slots] == keys) / _STEPS_PER_E).astype(np.float32)

    def add(self, keys: np.ndarray, min_count: int = 1) -> None:
        """Count each key once more for every time that it is given. A new key needs `min_count` to get in."""
        known, logs = self._keys_and_logs()
        merged, slots = np.unique(np.concatenate([known, keys.astype(np.uint32)]), return_inverse=True)
        old_counts = np.round(np.expm1(logs / _STEPS_PER_E))
        counts = np.bincount(slots, np.concatenate([old_counts, np.ones(len(keys))]))
        kept = counts >= min_count
        kept[slots[: len(known)]] = True
        merged, counts = merged[kept], counts[kept]
        device = self.low_bits.device
        self.bucket_sizes = torch.tensor(np.bincount(merged >> 16, minlength=_BUCKETS), dtype=torch.int16).to(device)
        self.low_bits = torch.from_numpy(merged.astype(np.uint16).view(np.int16)).to(device)
        steps = np.round(np.log1p(counts) * _STEPS_PER_E).clip(max=255)
        self.log_counts = torch.from_numpy(steps.astype(np.uint8)).to(device)
        self._table = None
