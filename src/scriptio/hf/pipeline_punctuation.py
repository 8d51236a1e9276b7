"""The `punctuation` pipeline."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ..japanese.options import PunctuateOptions
from ..japanese.punctuator import Punctuator
from ..japanese.render.punctuated import Punctuated
from .pipeline_text import TextPipeline


class PunctuationPipeline(TextPipeline):
    """Takes the fields of `PunctuateOptions` as options, and gives `Punctuated.to_dict()` for each text."""

    option_names = tuple(name for name in PunctuateOptions.names() if name != "dictionary")

    @cached_property
    def _punctuator(self) -> Punctuator:
        return Punctuator(self.model, self.tokenizer)

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Punctuated]:
        return self._punctuator.punctuate(texts, **options)
