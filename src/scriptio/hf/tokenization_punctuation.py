"""The n-gram tokenizer, on plain letters."""

from typing import Any

from transformers import BatchEncoding

from ..japanese.decode.labels import gap_labels
from ..japanese.text.letters import DEVOICE, REPEAT_KANA, plain_letter, spelled_plainly
from ..japanese.text.reading import REPEATED, VOICED
from .standard import IGNORED
from .tokenization_ngram import NgramTokenizer


def _flags(text: str) -> list[int]:
    letters = (plain_letter(char) or (char, False) for char in text)
    return [VOICED * voiced + REPEATED * (plain == REPEAT_KANA) for plain, voiced in letters]


class PunctuationTokenizer(NgramTokenizer):
    """One token for each character, taken as its plain letter. Dakuten and ゝ go into `token_type_ids`.

    Called directly it expects bare running text. `Punctuator` first sets aside line breaks, ruby and marks.
    """

    model_input_names = ["input_ids", "token_type_ids", "attention_mask"]  # noqa: RUF012

    def __call__(self, text: Any = None, text_pair: Any = None, text_target: Any = None, **options: Any) -> Any:
        """`text_target` is the text with its marks, and gives `labels`. The bare text may then be left out."""
        if text_target is None:
            return super().__call__(text, text_pair, **options)
        is_one = isinstance(text_target, str)
        bare, labels = zip(*map(gap_labels, [text_target] if is_one else text_target), strict=True)
        if text is not None and list(bare) != ([text] if is_one else list(text)):
            raise ValueError("text_target must be the text itself, with only marks added")
        tensor_type, wants_offsets = options.pop("return_tensors", None), options.pop("return_offsets_mapping", False)
        encoded = super().__call__(list(bare), text_pair, return_offsets_mapping=True, **options)
        offsets = encoded["offset_mapping"] if wants_offsets else encoded.pop("offset_mapping")
        samples = encoded.get("overflow_to_sample_mapping", range(len(offsets)))
        encoded["labels"] = [
            [IGNORED if not end or labels[sample][end - 1] is None else labels[sample][end - 1] for _, end in spans]
            for spans, sample in zip(offsets, samples, strict=True)
        ]
        if is_one and tensor_type is None and "overflow_to_sample_mapping" not in encoded:
            return BatchEncoding({name: rows[0] for name, rows in encoded.items()}, encoded.encodings)
        return encoded.convert_to_tensors(tensor_type)

    def _encode_plus(self, text: Any, text_pair: Any = None, **options: Any) -> Any:
        def plain(value: Any) -> Any:
            if isinstance(value, str):
                return spelled_plainly(value).translate(DEVOICE)
            return [plain(item) for item in value]

        if text_pair is not None or options.get("is_split_into_words"):
            raise ValueError("this tokenizer takes running text: no pairs, and no lists of words")
        encoded = super()._encode_plus(plain(text), **options | {"return_offsets_mapping": True})
        offsets = encoded["offset_mapping"] if options.get("return_offsets_mapping") else encoded.pop("offset_mapping")
        if "token_type_ids" not in encoded:
            return encoded
        flags = [_flags(passage) for passage in ([text] if isinstance(text, str) else text)]
        rows = encoded["token_type_ids"]
        if len(rows) == 0 or isinstance(rows[0], int):
            rows, offsets = [rows], [offsets]
        samples = encoded.get("overflow_to_sample_mapping", range(len(rows)))
        for row, spans, sample in zip(rows, offsets, samples, strict=True):
            for position, (_, end) in enumerate(spans):
                row[position] = flags[sample][end - 1] if end else 0
        return encoded
