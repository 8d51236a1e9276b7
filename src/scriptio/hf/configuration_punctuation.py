"""The tagger's configuration."""

from typing import Any

from transformers import PreTrainedConfig

from ..japanese.decode.labels import LABELS
from ..japanese.options import DEFAULT_THRESHOLDS
from ..tasks import PUNCTUATION
from .remote_code import SavedWithCode


class PunctuationConfig(SavedWithCode, PreTrainedConfig):
    model_type = PUNCTUATION.model_type

    def __init__(
        self,
        vocab_size: int = 2,
        order: int = 3,
        embedding_size: int = 96,
        hidden_size: int = 256,
        num_hidden_layers: int = 2,
        dropout: float = 0.2,
        ngram_dropout: float = 0.3,
        window: int = 1024,
        margin: int = 96,
        thresholds: dict[str, float] | None = None,
        tagset: dict[str, list[str]] | None = None,
        word_size: int = 256,
        lexicon_size: int = 0,
        poem_weights: dict[str, float] | None = None,
        voicing_pairs: list[str] | None = None,
        **kwargs: Any,
    ) -> None:
        """`hidden_size` is for one direction. Of each `window` of letters, a `margin` at either side is context.

        A model with a `tagset` has a word layer of `word_size`, and a lexicon of `lexicon_size` bytes.
        """
        self.vocab_size, self.order, self.embedding_size = vocab_size, order, embedding_size
        self.hidden_size, self.num_hidden_layers = hidden_size, num_hidden_layers
        self.dropout, self.ngram_dropout = dropout, ngram_dropout
        self.window, self.margin = window, margin
        self.thresholds = DEFAULT_THRESHOLDS | (thresholds or {})
        self.poem_weights, self.voicing_pairs = poem_weights, voicing_pairs
        self.tagset, self.word_size, self.lexicon_size = tagset, word_size, lexicon_size
        kwargs.setdefault("id2label", dict(enumerate(LABELS)))
        kwargs.setdefault("label2id", {label: index for index, label in enumerate(LABELS)})
        super().__init__(**kwargs)
