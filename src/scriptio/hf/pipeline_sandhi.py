"""The `sandhi-splitting` pipeline."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split
from ..sanskrit.splitter import Splitter
from .pipeline_text import TextPipeline


class SandhiPipeline(TextPipeline):
    """Takes the fields of `SplitOptions` as options, and gives `Split.to_dict()` for each text."""

    option_names = tuple(field.name for field in fields(SplitOptions))

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Split]:
        return Splitter(self.model, self.tokenizer).split(texts, SplitOptions(**options))
