"""The `sandhi-splitting` pipeline."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split
from ..sanskrit.search.model import SearchModel
from ..sanskrit.splitter import Splitter
from .pipeline_text import TextPipeline


class SandhiPipeline(TextPipeline):
    """Takes the fields of `SplitOptions` as options, and gives `Split.to_dict()` for each text."""

    option_names = tuple(name for name in SplitOptions.names() if name != "dictionary")

    @cached_property
    def _search_model(self) -> SearchModel:
        return SearchModel.of(self.model, self.tokenizer.ngrams)

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Split]:
        return Splitter(self._search_model, SplitOptions(**options)).split(texts)
