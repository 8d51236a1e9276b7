"""The `punctuation` pipeline."""

from collections.abc import Sequence
from typing import Any

from ..japanese.punctuator import Punctuator
from ..japanese.render.punctuated import Punctuated
from .pipeline_text import TextPipeline


class PunctuationPipeline(TextPipeline):
    """Takes the options of `Punctuator.punctuate`, and gives `Punctuated.to_dict()` for each text."""

    option_names = ("marks", "threshold", "dakuten", "probabilities", "analyze", "poem_brackets")

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Punctuated]:
        return Punctuator(self.model, self.tokenizer).punctuate(texts, **options)
