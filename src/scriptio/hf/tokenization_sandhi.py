"""The n-gram tokenizer for Sanskrit: it reads any notation, and keeps accents and spaces beside the letters."""

import warnings
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from transformers import BatchEncoding

from ..core.ngrams import UNKNOWN
from ..errors import ScriptioWarning
from ..sanskrit.notation.orthography import to_iast
from ..sanskrit.notation.sounds import HYPHEN, SPACE, Phrase, plain
from ..sanskrit.search.encoding import ALPHABET, encode_phrases
from ..sanskrit.search.targets import Target, gold_words, target_of
from ..sanskrit.text.reading import read_line
from ..sanskrit.text.utterances import Line
from .targets_sandhi import label_ids
from .tokenization_ngram import NgramTokenizer

_UNSUPPORTED = (
    "text_pair",
    "text_pair_target",
    "is_split_into_words",
    "stride",
    "return_overflowing_tokens",
    "return_special_tokens_mask",
    "return_token_type_ids",
)
_PADDING_OF = {"sound_ids": 0, "gap_ids": 0, "offset_mapping": (0, 0)}  # transformers doesn't pad these.


def _phrase(line: Line) -> Phrase:
    parts = [utterance.phrase for utterance in line.utterances]
    return Phrase(
        "".join(part.sounds for part in parts),
        "".join(part.gaps for part in parts),
        any(part.accented for part in parts),
    )


def _cut(phrase: Phrase, length: int | None) -> Phrase:
    if length is None or len(phrase.sounds) <= length:
        return phrase
    return Phrase(phrase.sounds[:length], phrase.gaps[: length - 1] + SPACE, phrase.accented)


def _gold(words: str | Sequence[str]) -> str:
    runs = read_line(words if isinstance(words, str) else " ".join(words), finds=False).utterances
    return "".join(gold_words(run.phrase.sounds, run.gaps) for run in runs).rstrip()


def _lengths_that_fit(target: Target, most: int) -> tuple[int, int]:
    """The sounds and the words of as much of a line's start as ends with a word, and fits on both sides."""
    rewrites = target.alignment.spelled_out()[2]
    ends = zip(
        rewrites, accumulate(map(len, rewrites)), accumulate(rewrite.count(" ") for rewrite in rewrites), strict=True
    )
    fitting = [
        (sounds, words)
        for sounds, (rewrite, written, words) in enumerate(ends, start=1)
        if rewrite.endswith(" ") and max(sounds, written - 1) <= most
    ]
    return fitting[-1] if fitting else (most, 0)


def _with_gold(phrase: Phrase, gold: str, most: int | None) -> tuple[Phrase, str]:
    """Both, cut at the same word if either is too long."""
    target = target_of(plain(phrase.sounds), plain(gold), splits_compounds=True)
    if gold and not target and not target_of(plain(phrase.sounds), plain(gold), splits_compounds=False):
        message = (
            "some rows of text_target have words that don't join into their text; the model won't learn from those"
        )
        warnings.warn(message, ScriptioWarning, stacklevel=2)
    if target is None or most is None or max(len(phrase.sounds), len(gold)) <= most:
        return _cut(phrase, most), gold[:most]
    sounds, words = _lengths_that_fit(target, most)
    kept = gold.replace(HYPHEN, SPACE).split()[:words]
    return _cut(phrase, sounds), gold[: min(len(" ".join(kept)), most)]


class SandhiTokenizer(NgramTokenizer):
    """N-grams of the bare letters, so that they are the same however a text is accented and spaced."""

    model_input_names = ["input_ids", "sound_ids", "gap_ids", "attention_mask"]  # noqa: RUF012
    alphabet = ALPHABET

    def encode_phrases(self, phrases: Sequence[Phrase]) -> dict[str, np.ndarray]:
        """The model's inputs, padded on the right."""
        encoded = encode_phrases(phrases, self.ngrams)
        return encoded._asdict() | {"attention_mask": (encoded.sound_ids > 0).astype(np.int64)}

    def __call__(self, text: Any = None, text_pair: Any = None, text_target: Any = None, **options: Any) -> Any:
        """`text_target` gives `labels`. For each text it has the right words, as one string or as a list."""
        if text is None and text_target is not None:
            return super().__call__(text_target, text_pair, are_words=True, **options)
        return super().__call__(text, text_pair, words=text_target, **options)

    def _encode_plus(
        self,
        text: Any,
        padding_strategy: Any = "do_not_pad",
        truncation_strategy: Any = "do_not_truncate",
        max_length: int | None = None,
        return_tensors: str | None = None,
        words: Any = None,
        are_words: bool = False,
        **options: Any,
    ) -> BatchEncoding:
        """One token for each sound of raw text."""
        most, is_one = None if truncation_strategy == "do_not_truncate" else max_length, isinstance(text, str)
        if unsupported := [name for name in _UNSUPPORTED if options.get(name)]:
            raise ValueError(f"this tokenizer doesn't take {unsupported[0]}")
        if most is not None and self.truncation_side != "right":
            raise ValueError("this tokenizer truncates on the right only")
        texts, golds = ([given] if is_one and given is not None else given for given in (text, words))
        fields: dict[str, list[Any]]
        if are_words:
            fields = {"input_ids": [label_ids(_gold(target))[:most] for target in texts]}
        else:
            fields = self._fields(texts, golds, most, bool(options.get("return_offsets_mapping")))
        if options.get("return_length"):
            fields["length"] = [len(row) for row in fields["input_ids"]]
        layout = {name: options.get(name) for name in ("pad_to_multiple_of", "padding_side", "return_attention_mask")}
        padded = self.pad(fields, padding_strategy, max_length, **layout)
        if is_one and return_tensors is None:
            return BatchEncoding({name: rows[0] for name, rows in padded.items()})
        return BatchEncoding(dict(padded), tensor_type=return_tensors)

    def _fields(
        self, texts: Sequence[str], words: Sequence[Any] | None, most: int | None, with_offsets: bool
    ) -> dict[str, list[Any]]:
        lines, fields = [read_line(text, finds=False) for text in texts], dict[str, list[Any]]()
        phrases = [_cut(_phrase(line), most if words is None else None) for line in lines]
        if words is not None:
            if isinstance(words, str) or len(words) != len(phrases):
                raise ValueError("text_target must have one entry for each text")
            pairs = [_with_gold(phrase, _gold(gold), most) for phrase, gold in zip(phrases, words, strict=True)]
            phrases, fields["labels"] = [phrase for phrase, _ in pairs], [label_ids(gold) for _, gold in pairs]
        for name, rows in encode_phrases(phrases, self.ngrams)._asdict().items():
            fields[name] = [row[: len(phrase.sounds)] for row, phrase in zip(rows.tolist(), phrases, strict=True)]
        if with_offsets:
            fields["offset_mapping"] = list(map(self._offsets, lines, fields["input_ids"]))
        return fields

    def _offsets(self, line: Line, ids: Sequence[int]) -> list[tuple[int, int]]:
        starts = [line.offset(start) for run in line.utterances for start in run.starts]
        ends = [line.offset(end) for run in line.utterances for end in run.ends]
        return [(starts[i + 1 - len(self.tokens[number])], ends[i]) for i, number in enumerate(ids)]

    def pad(self, encoded_inputs: Any, *arguments: Any, return_tensors: Any = None, **options: Any) -> BatchEncoding:
        """Labels have a length of their own, so they are padded among themselves."""
        padded = super().pad(encoded_inputs, *arguments, **options)
        if "labels" in padded:
            padded["labels"] = super().pad({"input_ids": padded["labels"]}, *arguments, **options)["input_ids"]
        return BatchEncoding(dict(padded), tensor_type=return_tensors)

    def _pad(self, encoded_inputs: Any, padding_side: str | None = None, **options: Any) -> Any:
        padded = super()._pad(encoded_inputs, padding_side=padding_side, **options)
        for name in _PADDING_OF.keys() & padded.keys():
            row = list(padded[name])
            padding = [_PADDING_OF[name]] * (len(padded["input_ids"]) - len(row))
            padded[name] = row + padding if (padding_side or self.padding_side) == "right" else padding + row
        return padded

    def convert_tokens_to_string(self, tokens: list[str]) -> str:
        return to_iast(super().convert_tokens_to_string([HYPHEN if token == UNKNOWN else token for token in tokens]))
