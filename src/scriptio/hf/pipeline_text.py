"""What the two pipelines share: raw texts in, plain dictionaries out."""

from collections.abc import Iterator, Sequence, Sized
from itertools import islice
from typing import Any

from transformers import Pipeline

from ..core.arguments import as_texts, refuse_tables
from ..errors import ScriptioError

_TEXTS_AT_ONCE = 1024
_LEFT_OVER_FROM_LOADING = ("dtype", "torch_dtype")  # `pipeline()` passes these on after it has used them


class _SizedResults(Iterator[dict[str, Any]]):
    """With the length of a dataset, for a progress bar."""

    def __init__(self, results: Iterator[dict[str, Any]], length: int) -> None:
        self._results, self._length = results, length

    def __len__(self) -> int:
        return self._length

    def __next__(self) -> dict[str, Any]:
        return next(self._results)


class TextPipeline(Pipeline):
    """A text gives a dict, a list gives a list, and any other iterable gives an iterator."""

    option_names: tuple[str, ...] = ()
    _load_tokenizer = True
    _load_processor = _load_image_processor = _load_feature_extractor = False

    def results(self, texts: Sequence[str], **options: Any) -> Sequence[Any]:
        """One result, with a `to_dict`, for each text."""
        raise NotImplementedError

    def _checked(self, options: dict[str, Any]) -> dict[str, Any]:
        if unknown := sorted(options.keys() - set(self.option_names)):
            raise ScriptioError(f"unknown option {unknown[0]!r}: choose from {', '.join(self.option_names)}")
        return options

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        given = {name: value for name, value in options.items() if name not in _LEFT_OVER_FROM_LOADING}
        return {}, self._checked(given), {}

    def __call__(self, inputs: Any, *, batch_size: Any = None, num_workers: Any = None, **options: Any) -> Any:
        # Batches are made by length, across texts, so `batch_size` has nothing to say.
        options = self._forward_params | self._checked(options)
        # torch's datasets have only the second.
        is_many = hasattr(inputs, "__iter__") or hasattr(inputs, "__getitem__")
        if is_many and not isinstance(inputs, str | bytes | list | tuple):
            refuse_tables(inputs)
            results = self._lazily(iter(inputs), options)
            return _SizedResults(results, len(inputs)) if isinstance(inputs, Sized) else results
        done = self._forward(inputs, **options)
        return done[0] if isinstance(inputs, str) else done

    def _lazily(self, texts: Iterator[str], options: dict[str, Any]) -> Iterator[dict[str, Any]]:
        while some := list(islice(texts, _TEXTS_AT_ONCE)):
            yield from self._forward(some, **options)

    def preprocess(self, input_: Any) -> Any:
        return [input_]

    def _forward(self, input_tensors: Any, **options: Any) -> list[dict[str, Any]]:
        return [result.to_dict() for result in self.results(as_texts(input_tensors), **options)]

    def postprocess(self, model_outputs: Any) -> Any:
        return model_outputs[0]
