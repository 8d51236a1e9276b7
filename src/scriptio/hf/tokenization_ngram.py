"""Overlapping character n-grams as tokens.

Each character gives one token: the longest known n-gram that ends with it. The vocabulary holds every
suffix of its n-grams, so that token also determines all the shorter ones, and `input_ids` alone carry them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import TokenizersBackend

from ..errors import ScriptioError

PAD, UNKNOWN = "[PADDING]", "[UNKNOWN]"  # longer than any n-gram, so never mistaken for one
PAD_ID, UNKNOWN_ID = 0, 1
MAX_ORDER = 6
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def _frequent_ngrams(texts: Iterable[str], order: int, min_count: int, min_char_count: int) -> list[str]:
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


class NgramTokenizer(TokenizersBackend):
    """One token for each character: the longest known n-gram, of at most `order` characters, that ends there."""

    model_input_names = ["input_ids", "attention_mask"]  # noqa: RUF012
    alphabet = ""  # characters that get the first ids, whether or not the training text has them

    @classmethod
    def train(
        cls,
        texts: Iterable[str],
        order: int,
        max_size: int | None = None,
        min_count: int = 1,
        min_char_count: int = 1,
        normalizer: normalizers.Normalizer | None = None,
    ) -> Self:
        """Learn the commonest n-grams of texts that are already normalised."""
        if not 1 <= order <= MAX_ORDER:
            raise ScriptioError(f"the n-gram order must be from 1 to {MAX_ORDER}, not {order}")
        grams = _frequent_ngrams(texts, order, min_count, min_char_count)
        tokens = list(dict.fromkeys([PAD, UNKNOWN, *cls.alphabet, *grams]))
        return cls._from_tokens(tokens[:max_size], order, normalizer)

    @classmethod
    def _from_tokens(cls, tokens: list[str], order: int, normalizer: normalizers.Normalizer | None) -> Self:
        backend = Tokenizer(models.WordLevel({token: i for i, token in enumerate(tokens)}, unk_token=UNKNOWN))
        backend.pre_tokenizer = pre_tokenizers.FixedLength(1)
        if normalizer is not None:
            backend.normalizer = normalizer
        return cls(tokenizer_object=backend, order=order, pad_token=PAD, unk_token=UNKNOWN, split_special_tokens=True)

    def extended(self, texts: Iterable[str], min_count: int = 3) -> Self:
        """A tokenizer that also knows the texts' characters and common n-grams. Existing ids stay."""
        known = set(self.tokens)
        new = [gram for gram in _frequent_ngrams(texts, self.order, min_count, 1) if gram not in known]
        return self._from_tokens(self.tokens + new, self.order, self.backend_tokenizer.normalizer)

    @property
    def order(self) -> int:
        return int(self.init_kwargs["order"])

    @cached_property
    def tokens(self) -> list[str]:
        """The vocabulary, by id."""
        vocabulary = self.get_vocab()
        return sorted(vocabulary, key=vocabulary.__getitem__)

    @cached_property
    def _index(self) -> tuple[np.ndarray, np.ndarray]:
        """The n-grams' hashes in ascending order, and their ids."""
        points = np.array(self.tokens[2:], dtype=f"U{self.order}").view(np.uint32).reshape(-1, self.order)
        keys = np.zeros(len(points), dtype=np.uint64)
        for column in points.T:
            keys = np.where(column > 0, keys * _HASH_FACTOR + column, keys)
        by_key = np.argsort(keys)
        return keys[by_key], by_key + 2

    def encode_points(self, points: np.ndarray) -> np.ndarray:
        """Token ids for normalised code points. A zero is padding, and no n-gram reaches across it."""
        known_keys, known_ids = self._index
        flat = points.astype(np.uint64).ravel()
        ids = np.where(flat > 0, UNKNOWN_ID, PAD_ID)
        ends = np.flatnonzero(flat)
        keys, weight = flat[ends], np.ones(1, dtype=np.uint64)
        for n in range(1, self.order + 1):
            slots = np.minimum(np.searchsorted(known_keys, keys), len(known_keys) - 1)
            found = known_keys[slots] == keys
            ids[ends[found]] = known_ids[slots[found]]
            found &= (ends % max(points.shape[-1], 1) >= n) & (flat[np.maximum(ends - n, 0)] > 0)
            ends, weight = ends[found], weight * _HASH_FACTOR
            keys = keys[found] + flat[ends - n] * weight
        return ids.reshape(points.shape)

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        """Token ids for normalised texts, padded on the right: the quick way for whole batches."""
        width = max(map(len, texts), default=0)
        padded = "".join(text.ljust(width, "\0") for text in texts)
        return self.encode_points(code_points(padded).reshape(len(texts), width))

    def suffix_ids(self) -> np.ndarray:
        """For each token, the id of itself without its first character; padding for a single character."""
        vocabulary = self.get_vocab()
        return np.array([PAD_ID, PAD_ID] + [vocabulary.get(token[1:], PAD_ID) for token in self.tokens[2:]])

    def _convert_encoding(self, encoding: Any, **options: Any) -> tuple[dict[str, Any], list[Any]]:
        # The backend finds the characters and their offsets; here each grows into its n-gram.
        fields, encodings = super()._convert_encoding(encoding, **options)
        for row, char_ids in enumerate(fields["input_ids"]):
            points = np.array([ord(self.tokens[i][-1]) if i > UNKNOWN_ID else 0 for i in char_ids], dtype=np.uint32)
            ids = np.where(points > 0, self.encode_points(points), char_ids).astype(int).tolist()
            fields["input_ids"][row] = ids
            if "offset_mapping" in fields:
                spans = fields["offset_mapping"][row]
                fields["offset_mapping"][row] = [
                    (spans[end + 1 - len(self.tokens[i])][0], spans[end][1]) if i > UNKNOWN_ID else spans[end]
                    for end, i in enumerate(ids)
                ]
        return fields, encodings

    def tokenize(self, text: str, **options: Any) -> list[str]:
        return self.convert_ids_to_tokens(self(text, **options)["input_ids"])

    def convert_tokens_to_string(self, tokens: list[str]) -> str:
        """The text that consecutive, overlapping tokens cover."""
        chars = ["\ufffd" if token == UNKNOWN else token for token in tokens if token != PAD]
        return "".join(chars[:1] + [token[-1] for token in chars[1:]])

    def _decode(self, token_ids: int | list[int], **options: Any) -> str:
        ids = [token_ids] if isinstance(token_ids, int) else token_ids
        return self.convert_tokens_to_string([self.tokens[i] for i in ids])
