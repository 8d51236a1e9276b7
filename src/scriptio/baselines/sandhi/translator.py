"""The paper's system: a Transformer from one side's n-grams to the other's, which decodes freely."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import MarianConfig, MarianMTModel, TokenizersBackend

from ...errors import ScriptioError
from ...hf.loading import quietly
from ...training.loop import has_fast_bf16
from .ngram_text import from_tokens, to_tokens

PAD, UNKNOWN, START, END = _SPECIAL = ("[PAD]", "[UNK]", "[START]", "[END]")
PAD_ID, UNKNOWN_ID, START_ID, END_ID = range(len(_SPECIAL))
VOCABULARY_SIZE = 8000
LONGEST_SEQUENCE = 512  # A pāda takes under a quarter of so many word pieces.
_BATCH_LINES = 256
_ATTENTION = "eager"  # On lines this short, a CPU trains twice as fast with it as with the fused kernel.


def _learn_word_pieces(lines: Iterable[str], n: int | None) -> TokenizersBackend:
    backend = Tokenizer(models.WordPiece(unk_token=UNKNOWN))
    backend.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    backend.decoder = decoders.WordPiece(cleanup=False)
    backend.post_processor = processors.TemplateProcessing(single=f"$A {END}", special_tokens=[(END, END_ID)])
    trainer = trainers.WordPieceTrainer(vocab_size=VOCABULARY_SIZE, special_tokens=list(_SPECIAL), show_progress=False)
    backend.train_from_iterator((" ".join(to_tokens(line, n)) for line in lines), trainer)
    return TokenizersBackend(tokenizer_object=backend, pad_token=PAD, unk_token=UNKNOWN, bos_token=START, eos_token=END)


@dataclass
class NgramTranslator:
    """A `MarianMTModel`, which is the original Transformer, with a WordPiece tokenizer for each side."""

    model: MarianMTModel
    source: TokenizersBackend
    target: TokenizersBackend

    def __post_init__(self) -> None:
        # Loading unfreezes the sinusoids, but saving leaves them out: whatever they learnt would be lost.
        for side in (self.model.get_encoder(), self.model.get_decoder()):
            side.embed_positions.requires_grad_(False)

    @classmethod
    def untrained(cls, sources: Iterable[str], targets: Iterable[str], n: int | None, **settings: Any) -> Self:
        """Learn the vocabularies. With no n, the tokens are words. `settings` are fields of `MarianConfig`."""
        source, target = _learn_word_pieces(sources, n), _learn_word_pieces(targets, n)
        config = MarianConfig(
            vocab_size=len(source),
            decoder_vocab_size=len(target),
            share_encoder_decoder_embeddings=False,
            scale_embedding=True,
            activation_function="relu",
            max_position_embeddings=LONGEST_SEQUENCE,
            pad_token_id=PAD_ID,
            decoder_start_token_id=START_ID,
            eos_token_id=END_ID,
            forced_eos_token_id=None,
            ngram_order=n,
            attn_implementation=_ATTENTION,
            **settings,
        )
        return cls(MarianMTModel(config), source, target)

    @classmethod
    def from_pretrained(cls, folder: str | os.PathLike[str]) -> Self:
        if not (Path(folder) / "target").is_dir():
            raise ScriptioError(f"{folder} holds no n-gram translation model")
        with quietly():
            tokenizers = (TokenizersBackend.from_pretrained(Path(folder) / side) for side in ("source", "target"))
            return cls(MarianMTModel.from_pretrained(folder, attn_implementation=_ATTENTION), *tokenizers)

    def save_pretrained(self, folder: str | os.PathLike[str]) -> None:
        with quietly():
            self.model.save_pretrained(folder)
            self.source.save_pretrained(Path(folder) / "source")
            self.target.save_pretrained(Path(folder) / "target")

    @property
    def n(self) -> int | None:
        return self.model.config.ngram_order

    def encode(self, lines: Sequence[str], tokenizer: TokenizersBackend) -> list[list[int]]:
        texts = [" ".join(to_tokens(line, self.n)) for line in lines]
        rows = [encoding.ids for encoding in tokenizer.backend_tokenizer.encode_batch_fast(texts)]
        if any(len(row) > LONGEST_SEQUENCE for row in rows):
            raise ScriptioError(f"a line has over {LONGEST_SEQUENCE} word pieces; give one pāda or sentence at a time")
        return rows

    def translate(self, lines: Sequence[str]) -> list[str]:
        """Each line with its sandhi undone, by greedy decoding. Lines are in the notation that the model trained on."""
        if isinstance(lines, str):
            raise ScriptioError("expected a list of lines, not one text")
        rows, results, device = self.encode(lines, self.source), [""] * len(lines), self.model.device
        by_length = sorted((i for i, line in enumerate(lines) if line.strip()), key=lambda i: len(rows[i]))
        for first in range(0, len(by_length), _BATCH_LINES):
            numbers = by_length[first : first + _BATCH_LINES]
            inputs = padded([rows[number] for number in numbers]).to(device)
            # No answer is this long. Without a limit, one line that never ends holds up its whole batch.
            longest = min(3 * inputs.shape[1] // 2 + 20, LONGEST_SEQUENCE)
            with torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bf16(device)):
                written = self.model.generate(inputs, attention_mask=inputs != PAD_ID, max_length=longest)
            for number, text in zip(numbers, self.target.backend_tokenizer.decode_batch(written.tolist()), strict=True):
                results[number] = from_tokens(text.split(), self.n)
        return results


def padded(rows: Sequence[list[int]]) -> torch.Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [PAD_ID] * (width - len(row)) for row in rows])
