"""The n-gram vocabulary as a transformers tokenizer."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import TokenizersBackend

from ..core.ngrams import MAX_ORDER, PAD, UNKNOWN, UNKNOWN_ID, NgramVocabulary, frequent_ngrams
from ..errors import ScriptioError

# Where AutoTokenizer doesn't know a class, it silently takes a generic one, whose ids would be wrong. That one refuses
# a side which is neither left nor right, and quotes it, so the saved side carries this message.
_NEEDS_CODE = " (this tokenizer needs its code: call scriptio.register() first, or use `scriptio hub export --model`)"


class NgramTokenizer(TokenizersBackend):
    """One token for each character: the longest known n-gram, of at most `order` characters, that ends there."""

    model_input_names = ["input_ids", "attention_mask"]  # noqa: RUF012
    alphabet = ""  # These characters get the first ids, whether or not the training text has them.

    def __init__(self, *arguments: Any, **options: Any) -> None:
        if "truncation_side" in options:
            options["truncation_side"] = options["truncation_side"].removesuffix(_NEEDS_CODE)
        super().__init__(*arguments, **options)

    def save_pretrained(self, save_directory: str | PathLike[str], *arguments: Any, **options: Any) -> tuple[str, ...]:
        files = super().save_pretrained(save_directory, *arguments, **options)
        for path in (Path(file) for file in files if file.endswith("tokenizer_config.json")):
            settings = json.loads(path.read_bytes()) | {"truncation_side": self.truncation_side + _NEEDS_CODE}
            path.write_text(json.dumps(settings, indent=2, sort_keys=True) + "\n", encoding="utf-8", newline="\n")
        return files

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
        grams = frequent_ngrams(texts, order, min_count, min_char_count)
        tokens = list(dict.fromkeys([PAD, UNKNOWN, *cls.alphabet, *grams]))
        return cls._from_tokens(tokens[:max_size], order, normalizer)

    @classmethod
    def _from_tokens(cls, tokens: list[str], order: int, normalizer: normalizers.Normalizer | None) -> Self:
        backend = Tokenizer(models.WordLevel({token: i for i, token in enumerate(tokens)}, unk_token=UNKNOWN))
        backend.pre_tokenizer = pre_tokenizers.FixedLength(1)
        if normalizer is not None:
            backend.normalizer = normalizer
        return cls(tokenizer_object=backend, order=order, pad_token=PAD, unk_token=UNKNOWN, split_special_tokens=True)

    def extended(
        self, texts: Iterable[str], min_count: int = 3, min_char_count: int = 1, max_size: int | None = None
    ) -> Self:
        """A tokenizer that also knows the texts' characters and common n-grams. Existing ids stay."""
        known = set(self.tokens)
        new = [gram for gram in frequent_ngrams(texts, self.order, min_count, min_char_count) if gram not in known]
        return self._from_tokens((self.tokens + new)[:max_size], self.order, self.backend_tokenizer.normalizer)

    @property
    def order(self) -> int:
        return int(self.init_kwargs["order"])

    @cached_property
    def tokens(self) -> list[str]:
        """The vocabulary, by id."""
        vocabulary = self.get_vocab()
        return sorted(vocabulary, key=vocabulary.__getitem__)

    @cached_property
    def ngrams(self) -> NgramVocabulary:
        return NgramVocabulary(self.tokens, self.order)

    def encode_points(self, points: np.ndarray) -> np.ndarray:
        return self.ngrams.encode_points(points)

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        return self.ngrams.encode_texts(texts)

    def suffix_ids(self) -> np.ndarray:
        return self.ngrams.suffix_ids()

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
        return self.convert_tokens_to_string([self.tokens[i] for i in ids if i >= 0])  # Labels are padded with -100.
