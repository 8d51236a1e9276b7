"""The n-gram tokenizer, on plain letters."""

from typing import Any

from ..japanese.text.letters import DEVOICE, REPEAT_KANA, plain_letter, spelled_plainly
from ..japanese.text.reading import REPEATED, VOICED
from .tokenization_ngram import NgramTokenizer


def _flags(text: str) -> list[int]:
    letters = (plain_letter(char) or (char, False) for char in text)
    return [VOICED * voiced + REPEATED * (plain == REPEAT_KANA) for plain, voiced in letters]


class PunctuationTokenizer(NgramTokenizer):
    """One token for each character, taken as its plain letter. Dakuten and ゝ go into `token_type_ids`.

    Called directly it expects bare running text. `Punctuator` first sets aside line breaks, ruby and marks.
    """

    model_input_names = ["input_ids", "token_type_ids", "attention_mask"]  # noqa: RUF012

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
        flags = [_flags(one) for one in ([text] if isinstance(text, str) else text)]
        rows = encoded["token_type_ids"]
        if len(rows) == 0 or isinstance(rows[0], int):
            rows, offsets = [rows], [offsets]
        samples = encoded.get("overflow_to_sample_mapping", range(len(rows)))
        for row, spans, sample in zip(rows, offsets, samples, strict=True):
            for position, (_, end) in enumerate(spans):
                row[position] = flags[sample][end - 1] if end else 0
        return encoded
