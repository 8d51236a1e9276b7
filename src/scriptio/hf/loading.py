"""Reads a model folder with transformers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import torch
from transformers.utils import logging

from ..errors import ScriptioError
from ..runtime.folders import reading_model, task_of
from ..runtime.stored_model import check_model
from .classes import CLASSES
from .graphs import GraphModel, process_lock
from .tokenization_ngram import NgramTokenizer

Model = TypeVar("Model", bound=GraphModel)
Tokenizer = TypeVar("Tokenizer", bound=NgramTokenizer)


@contextmanager
def quietly() -> Iterator[None]:
    """Without transformers' progress bars and reports, which are only noise for a model this small.

    The settings are the whole process's, so this is for commands alone.
    """
    verbosity, hook = (
        logging.get_verbosity(),
        logging.set_tqdm_hook(lambda factory, args, kwargs: factory(*args, **kwargs | {"disable": True})),
    )
    logging.set_verbosity_error()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)


def _read(folder: Path, model_class: type[Model], tokenizer_class: type[Tokenizer]) -> tuple[Model, Tokenizer]:
    """A fresh model and tokenizer, on the CPU."""
    with reading_model(folder), process_lock():
        model, report = model_class.from_pretrained(folder, output_loading_info=True, dtype=torch.float32)
        tokenizer = tokenizer_class.from_pretrained(folder)
        if report["missing_keys"]:
            raise KeyError(min(report["missing_keys"]))
        check_model({name: weight.numpy() for name, weight in model.state_dict().items()}, tokenizer.ngrams)
    return model, tokenizer


def read_model(folder: Path, model_class: type[Model], tokenizer_class: type[Tokenizer]) -> tuple[Model, Tokenizer]:
    with quietly():
        return _read(folder, model_class, tokenizer_class)


def read_any_model(folder: Path) -> tuple[GraphModel, NgramTokenizer]:
    classes = CLASSES[task_of(folder)]
    return read_model(folder, classes.model, classes.tokenizer)


def with_exact_lstms(model: Model) -> Model:
    """In float32, cuDNN rounds an LSTM's inputs to TF32, unless that is forbidden for the whole process."""
    for module in model.modules():
        if isinstance(module, torch.nn.LSTM):
            module.double()
    return model


def read_for_inference(folder: Path, device: str) -> tuple[GraphModel, NgramTokenizer]:
    try:
        torch.zeros(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ScriptioError(f"device {device!r} is not available; use auto, cpu or cuda") from error
    classes = CLASSES[task_of(folder)]
    model, tokenizer = _read(folder, classes.model, classes.tokenizer)
    model = model.to(device)
    return with_exact_lstms(model) if model.device.type == "cuda" else model, tokenizer
