"""Overlapping character n-grams as tokens.

Each character gives one token: the longest known n-gram that ends with it. With n up to 3, `hatvā` is
`h ha hat atv tvā`. The vocabulary holds every suffix of its n-grams, so `tvā` stands for `vā` and `ā` too, and one
id for each character carries them all.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np

from .lazy import lazy_property

PAD, UNKNOWN = "[PADDING]", "[UNKNOWN]"  # They are longer than any n-gram, and so are never mistaken for one.
PAD_ID, UNKNOWN_ID, FIRST_NGRAM_ID = 0, 1, 2
MAX_ORDER = 6
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def frequent_ngrams(texts: Iterable[str], order: int, min_count: int, min_char_count: int) -> list[str]:
    """The n-grams of the texts, commonest first, each after its suffixes."""
    joined = "\0".join(texts)
    points = code_points(joined).astype(np.uint64)
    counts: Counter[str] = Counter()
    keys, ends = points, np.flatnonzero(points)
    for n in range(1, order + 1):
        _, first, inverse, count = np.unique(keys[ends], return_index=True, return_inverse=True, return_counts=True)
        frequent = count >= (min_char_count if n == 1 else min_count)
        for end, times in zip(ends[first[frequent]].tolist(), count[frequent].tolist(), strict=True):
            counts[joined[end - n + 1 : end + 1]] = times
        ends = ends[frequent[inverse]]
        ends = ends[np.isin(ends - 1, ends, kind="table")] if len(ends) else ends
        keys = np.roll(keys, 1) * _HASH_FACTOR + points
    return sorted(counts, key=lambda gram: (len(gram) > 1, -counts[gram], len(gram), gram))


class TextEncoder(Protocol):
    """An `NgramVocabulary`, or the transformers tokenizer that holds one."""

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray: ...


class NgramVocabulary:
    def __init__(self, tokens: Sequence[str], order: int) -> None:
        self.tokens, self.order = tokens, order

    def __len__(self) -> int:
        return len(self.tokens)

    @lazy_property
    def _index(self) -> tuple[np.ndarray, np.ndarray]:
        """The n-grams' hashes in ascending order, and their ids."""
        points = np.array(self.tokens[FIRST_NGRAM_ID:], dtype=f"U{self.order}").view(np.uint32).reshape(-1, self.order)
        keys = np.zeros(len(points), dtype=np.uint64)
        for column in points.T:
            keys = np.where(column > 0, keys * _HASH_FACTOR + column, keys)
        by_key = np.argsort(keys)
        return keys[by_key], by_key + FIRST_NGRAM_ID

    def encode_points(self, points: np.ndarray) -> np.ndarray:
        """Token ids for normalised code points. A zero is padding, and no n-gram reaches across it."""
        known_keys, known_ids = self._index
        # Row n has the hash of the n + 1 characters that end at each place, or zero if there aren't so many.
        keys = np.zeros((self.order, *points.shape), dtype=np.uint64)
        keys[0] = points
        for n in range(1, self.order):
            shorter, last = keys[n - 1, ..., :-1], keys[0, ..., 1:]
            keys[n, ..., 1:] = (shorter * _HASH_FACTOR + last) * ((shorter > 0) & (last > 0))
        ascending = keys.argsort(axis=None)  # A search in order stays in the processor's cache.
        slots = np.empty(keys.size, dtype=np.int64)
        slots[ascending] = known_keys.searchsorted(keys.take(ascending))
        slots = slots.clip(max=len(known_keys) - 1).reshape(keys.shape)
        ids = np.where(points > 0, UNKNOWN_ID, PAD_ID)
        for is_known, ngram_ids in zip((known_keys[slots] == keys) & (keys > 0), known_ids[slots], strict=True):
            np.copyto(ids, ngram_ids, where=is_known)
        return ids

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        """Token ids for normalised texts, padded on the right: the quick way for whole batches."""
        width = max(map(len, texts), default=0)
        padded = "".join(text.ljust(width, "\0") for text in texts)
        return self.encode_points(code_points(padded).reshape(len(texts), width))

    def suffix_ids(self) -> np.ndarray:
        """For each token, the id of itself without its first character; padding for a single character."""
        ids = {token: number for number, token in enumerate(self.tokens)}
        return np.array([PAD_ID, PAD_ID] + [ids.get(token[1:], PAD_ID) for token in self.tokens[FIRST_NGRAM_ID:]])
