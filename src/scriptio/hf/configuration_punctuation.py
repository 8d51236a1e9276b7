"""The tagger's configuration."""

from typing import Any

from transformers import PreTrainedConfig

from ..japanese.decode.labels import LABELS
from ..japanese.options import DEFAULT_THRESHOLDS
from ..tasks import PUNCTUATION
from .remote_code import SavedWithCode


class PunctuationConfig(SavedWithCode, PreTrainedConfig):
    model_type = PUNCTUATION.model_type
    # Trainer gathers every other output, and a user's metric expects the logits alone.
    keys_to_ignore_at_inference = ["gap_logits", "letter_logits", "grammar_logits", "span_vectors", "hidden_states"]  # noqa: RUF012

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
        reads_matches: bool = False,
        span_key_size: int = 0,
        span_weights: dict[str, float] | None = None,
        voicing_pairs: list[str] | None = None,
        **kwargs: Any,
    ) -> None:
        """`hidden_size` is for one direction. Of each `window` of letters, a `margin` at either side is context.

        A model with a `tagset` has a word layer of `word_size`. One that `reads_matches` is told of its dictionary's
        words in a text, and one with a `span_key_size` says which opening belongs to a closing bracket. Only a model
        of version 0.2 has a `lexicon_size`, the bytes of a word list among its weights.
        """
        self.vocab_size, self.order, self.embedding_size = vocab_size, order, embedding_size
        self.hidden_size, self.num_hidden_layers = hidden_size, num_hidden_layers
        self.dropout, self.ngram_dropout = dropout, ngram_dropout
        self.window, self.margin = window, margin
        self.thresholds = DEFAULT_THRESHOLDS | (thresholds or {})
        self.span_weights, self.voicing_pairs = span_weights, voicing_pairs
        self.tagset, self.word_size, self.lexicon_size = tagset, word_size, lexicon_size
        self.reads_matches, self.span_key_size = reads_matches, span_key_size
        kwargs.setdefault("id2label", dict(enumerate(LABELS)))
        kwargs.setdefault("label2id", {label: index for index, label in enumerate(LABELS)})
        super().__init__(**kwargs)
