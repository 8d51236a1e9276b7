"""The n-gram tokenizer for Sanskrit: it reads any notation, and keeps accents and spaces beside the letters."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from transformers import BatchEncoding

from ..sanskrit.notation.orthography import to_iast
from ..sanskrit.notation.sounds import Phrase
from ..sanskrit.search.encoding import ALPHABET, encode_phrases
from ..sanskrit.text.reading import read_line
from .tokenization_ngram import NgramTokenizer


class SandhiTokenizer(NgramTokenizer):
    """N-grams of the bare letters, so that they are the same however a text is accented and spaced."""

    model_input_names = ["input_ids", "sound_ids", "gap_ids", "attention_mask"]  # noqa: RUF012
    alphabet = ALPHABET

    def encode_phrases(self, phrases: Sequence[Phrase]) -> dict[str, np.ndarray]:
        """The model's inputs, padded on the right."""
        encoded = encode_phrases(phrases, self.ngrams)
        return encoded._asdict() | {"attention_mask": (encoded.sound_ids > 0).astype(np.int64)}

    def _encode_plus(
        self,
        text: str | Sequence[str],
        padding_strategy: Any = "do_not_pad",
        return_tensors: str | None = None,
        return_offsets_mapping: bool = False,
        **unused: Any,
    ) -> BatchEncoding:
        """One token for each sound of raw text. Padding is on the right, and nothing is ever truncated."""
        lines = [read_line(line) for line in ([text] if isinstance(text, str) else text)]
        phrases = [
            Phrase("".join(p.sounds for p in own), "".join(p.gaps for p in own), any(p.accented for p in own))
            for own in ([run.phrase for run in line.runs] for line in lines)
        ]
        arrays = self.encode_phrases(phrases)
        fields = {name: array.tolist() for name, array in arrays.items()}
        if return_offsets_mapping:
            fields["offset_mapping"] = []
            for line, tokens in zip(lines, fields["input_ids"], strict=True):
                starts = [line.offset(start) for run in line.runs for start in run.starts]
                ends = [line.offset(end) for run in line.runs for end in run.ends]
                spans = [(starts[i + 1 - len(self.tokens[tokens[i]])], end) for i, end in enumerate(ends)]
                fields["offset_mapping"].append(spans + [(0, 0)] * (len(tokens) - len(spans)))
        if padding_strategy == "do_not_pad":
            lengths = [len(phrase.sounds) for phrase in phrases]
            fields = {name: [row[:n] for row, n in zip(rows, lengths, strict=True)] for name, rows in fields.items()}
        if isinstance(text, str) and return_tensors is None:
            fields = {name: rows[0] for name, rows in fields.items()}
        return BatchEncoding(fields, tensor_type=return_tensors)

    def convert_tokens_to_string(self, tokens: list[str]) -> str:
        return to_iast(super().convert_tokens_to_string(tokens))
