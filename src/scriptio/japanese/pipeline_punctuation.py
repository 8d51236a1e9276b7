"""The `punctuation` pipeline: raw text of any length in, the punctuated text and its marks out."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from transformers import Pipeline

from ..errors import ScriptioError
from .punctuator import Punctuator

_OPTIONS = ("marks", "threshold", "dakuten", "probabilities")
_TEXTS_AT_ONCE = 256


class PunctuationPipeline(Pipeline):
    """Takes the options of `Punctuator.punctuate`, and gives `Punctuated.to_dict()` for each text.

    A text gives a dict, a list gives a list, and any other iterable gives an iterator.
    """

    _load_tokenizer = True
    _load_processor = _load_image_processor = _load_feature_extractor = False

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {name: options[name] for name in _OPTIONS if name in options}, {}

    def __call__(self, inputs: Any, *, batch_size: Any = None, num_workers: Any = None, **options: Any) -> Any:
        # The punctuator batches windows itself, across texts, so `batch_size` has nothing to say.
        if unknown := sorted(options.keys() - set(_OPTIONS)):
            raise ScriptioError(f"unknown option {unknown[0]!r}: choose from {', '.join(_OPTIONS)}")
        options = self._forward_params | options
        if isinstance(inputs, list | tuple):
            return self._forward(inputs, **options)
        if isinstance(inputs, str | bytes | dict) or not (isinstance(inputs, Iterable) or hasattr(inputs, "__len__")):
            return self._forward([inputs], **options)[0]
        return self._lazily(iter(inputs), options)

    def _lazily(self, texts: Iterator[str], options: dict[str, Any]) -> Iterator[dict[str, Any]]:
        while some := list(islice(texts, _TEXTS_AT_ONCE)):
            yield from self._forward(some, **options)

    def preprocess(self, input_: Any) -> Any:
        return [input_]

    def _forward(self, input_tensors: Any, **options: Any) -> list[dict[str, Any]]:
        results = Punctuator(self.model, self.tokenizer).punctuate(input_tensors, **options)
        return [result.to_dict() for result in results]

    def postprocess(self, model_outputs: Any) -> Any:
        return model_outputs[0]
