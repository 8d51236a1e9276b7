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
        lexicon_version: how its keys are made.
        fits_confidence: whether a network of its own gives the words their confidences.
        tags: the tagger's tags by id, each a part of speech and its features. Without any, there is no tagger.
        dictionary_size: the bytes of a dictionary that lies among the weights, as it did in version 0.2.0.
        knows_forms: whether the tagger, the word scorer and the confidences have inputs for generated forms.
        reads_early_spaces: whether a typed space may stand one sound before a word's end, as in `tath aiva`.
        agreement_weights: by which the tags decide between close readings. Without any, they don't.
    """

    model_type = SANDHI.model_type
    keys_to_ignore_at_inference = ["tag_logits", "encoder_hidden_states"]  # noqa: RUF012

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
        lexicon_version: int = 1,
        fits_confidence: bool = False,
        tags: list[str] | None = None,
        tagger_size: int = 288,
        tagger_layers: int = 2,
        dictionary_size: int = 0,
        knows_forms: bool = False,
        reads_early_spaces: bool = False,
        agreement_weights: dict[str, float] | None = None,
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
        self.lexicon_version = lexicon_version
        self.fits_confidence = fits_confidence
        self.tags = tags or []
        self.tagger_size = tagger_size
        self.tagger_layers = tagger_layers
        self.dictionary_size = dictionary_size
        self.knows_forms = knows_forms
        self.reads_early_spaces = reads_early_spaces
        self.agreement_weights = agreement_weights or {}
        super().__init__(**kwargs | {"is_encoder_decoder": True, "pad_token_id": 0})
