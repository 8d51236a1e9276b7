"""The `sandhi-splitting` pipeline."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from ..text_pipeline import TextPipeline
from .options import SplitOptions
from .split import Split
from .splitter import Splitter


class SandhiPipeline(TextPipeline):
    """Takes the fields of `SplitOptions` as options, and gives `Split.to_dict()` for each text."""

    option_names = tuple(field.name for field in fields(SplitOptions))

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Split]:
        return Splitter(self.model, self.tokenizer).split(texts, SplitOptions(**options))
