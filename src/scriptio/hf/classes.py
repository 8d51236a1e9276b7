"""The transformers classes of each task."""

from typing import NamedTuple

from ..tasks import PUNCTUATION, SANDHI
from .graphs import GraphModel
from .modeling_punctuation import PunctuationEncoder, PunctuationForTokenClassification
from .modeling_sandhi import SandhiEncoder, SandhiModel
from .tokenization_ngram import NgramTokenizer
from .tokenization_punctuation import PunctuationTokenizer
from .tokenization_sandhi import SandhiTokenizer


class Classes(NamedTuple):
    model: type[GraphModel]
    tokenizer: type[NgramTokenizer]
    auto_model: str  # The Auto class of this name loads the model.
    encoder: type[GraphModel]  # AutoModel loads this.


CLASSES = {
    SANDHI: Classes(SandhiModel, SandhiTokenizer, "AutoModelForSeq2SeqLM", SandhiEncoder),
    PUNCTUATION: Classes(
        PunctuationForTokenClassification, PunctuationTokenizer, "AutoModelForTokenClassification", PunctuationEncoder
    ),
}
