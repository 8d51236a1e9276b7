"""The sandhi model's settings."""

from typing import Any

from transformers import PreTrainedConfig

from ..sanskrit.search.encoding import COPY
from ..tasks import SANDHI
from .remote_code import SavedWithCode


class SandhiConfig(SavedWithCode, PreTrainedConfig):
    """
    Args:
        rewrites: what a sound can become, by label id. A space is a word boundary.
        reads_accents: whether the model was trained on accented text.
        splits_compounds: whether it divides compounds, and tells their seams from word breaks.
        lexicon_size: the number of counts that the lexicon holds.
    """

    model_type = SANDHI.model_type

    def __init__(
        self,
        vocab_size: int = 128,
        ngram_order: int = 6,
        embedding_size: int = 32,
        letter_size: int = 128,
        syllable_size: int = 192,
        syllable_layers: int = 2,
        decoder_size: int = 160,
        dropout: float = 0.0,
        ngram_dropout: float = 0.0,
        rewrites: list[str] | None = None,
        reads_accents: bool = False,
        splits_compounds: bool = False,
        lexicon_size: int = 0,
        **kwargs: Any,
    ) -> None:
        self.vocab_size = vocab_size
        self.ngram_order = ngram_order
        self.embedding_size = embedding_size
        self.letter_size = letter_size
        self.syllable_size = syllable_size
        self.syllable_layers = syllable_layers
        self.decoder_size = decoder_size
        self.dropout = dropout
        self.ngram_dropout = ngram_dropout
        self.rewrites = rewrites or [COPY, COPY + " "]
        self.reads_accents = reads_accents
        self.splits_compounds = splits_compounds
        self.lexicon_size = lexicon_size
        super().__init__(**kwargs | {"is_encoder_decoder": True})
