"""Loads a model once, on the lightest runtime that can run it, and makes the job that uses it."""

from __future__ import annotations

import os
from functools import cache, lru_cache, partial
from pathlib import Path
from shutil import which
from typing import TYPE_CHECKING, NamedTuple, Protocol

from .core.decisions import no_decisions
from .errors import ScriptioError
from .extras import naming_extras
from .runtime.folders import WEIGHTS_FILE, ModelName, checked_folder, reading_model
from .tasks import PUNCTUATION, SANDHI

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .core.decisions import Decision, Review
    from .core.ngrams import NgramVocabulary
    from .japanese.model import PunctuationModel
    from .japanese.options import PunctuateOptions
    from .japanese.punctuator import Punctuator
    from .runtime.network import Network
    from .sanskrit.options import SplitOptions
    from .sanskrit.search.model import SearchModel
    from .sanskrit.splitter import Splitter

_KEPT_MODELS = 4


class Reviewer(Protocol):
    """What holds the user's decisions, such as a corrections file. `interpret` turns one of its rows into some."""

    def decisions(self, interpret: Callable[..., Sequence[Decision]], text: str) -> Sequence[Decision]: ...


class _Choice(NamedTuple):
    """What tells one loaded model from another. A folder is read again once its weights have changed."""

    folder: Path
    weights_changed: int
    device: str

    @classmethod
    def of(cls, folder: Path, device: str) -> _Choice:
        chosen = _best_device(os.getpid()) if device == "auto" else str(device)
        return cls(folder, (folder / WEIGHTS_FILE).stat().st_mtime_ns, chosen)


def _may_have_gpu() -> bool:
    """Asking torch takes seconds, so it is asked only where there is an NVIDIA or AMD driver and a torch for it."""
    if not (which("nvidia-smi") or which("rocm-smi")):
        return False
    from importlib.metadata import PackageNotFoundError, version

    try:
        return not version("torch").endswith("+cpu")
    except PackageNotFoundError:
        return False


@cache
def _best_device(process: int) -> str:
    """Each process asks for itself, since a forked one can't use the GPU that its parent has started."""
    if not _may_have_gpu():
        return "cpu"
    import torch

    try:
        torch.zeros(1, device="cuda")
    except (RuntimeError, AssertionError):
        return "cpu"
    return "cuda"


def _device_for_jobs(device: str, jobs: int) -> str:
    if jobs == 1:
        return device
    if device not in ("auto", "cpu"):
        raise ScriptioError(f"jobs share the work among processes on the CPU, and can't go with the device {device!r}")
    return "cpu"


def _load(choice: _Choice) -> tuple[Network, NgramVocabulary]:
    from .runtime.graph_files import MANIFEST
    from .runtime.stored_model import read_stored_model

    device = choice.device
    if device == "cpu" and (choice.folder / MANIFEST).is_file() and (stored := read_stored_model(choice.folder)).graphs:
        from .runtime.onnx_network import OnnxNetwork

        return OnnxNetwork(stored), stored.vocabulary
    subject = f"{choice.folder} has no ONNX graphs for its weights, so it" if device == "cpu" else f"device {device!r}"
    with naming_extras(subject, "torch"):
        from .hf.loading import read_for_inference
    model, tokenizer = read_for_inference(choice.folder, device)
    return model, tokenizer.ngrams


@lru_cache(maxsize=_KEPT_MODELS)
def _search_model(choice: _Choice) -> SearchModel:
    from .sanskrit.search.model import SearchModel

    network, vocabulary = _load(choice)
    with reading_model(choice.folder):
        model = SearchModel.of(network, vocabulary)
    model.reload = partial(_search_model, choice)
    return model


@lru_cache(maxsize=_KEPT_MODELS)
def _punctuation_model(choice: _Choice) -> PunctuationModel:
    from .japanese.model import PunctuationModel

    network, vocabulary = _load(choice)
    with reading_model(choice.folder):
        model = PunctuationModel(network, vocabulary)
    model.reload = partial(_punctuation_model, choice)
    return model


def load_search_model(model: ModelName, device: str = "auto") -> SearchModel:
    return _search_model(_Choice.of(checked_folder(model, SANDHI), device))


def load_splitter(
    model: ModelName, options: SplitOptions, device: str = "auto", reviewer: Reviewer | None = None, jobs: int = 1
) -> Splitter:
    """With "auto", no model is loaded until a document says which one it needs."""
    from .sanskrit.splitter import Splitter

    review: Review = no_decisions
    if reviewer:
        from .sanskrit.corrections import decisions_of

        review = partial(reviewer.decisions, partial(decisions_of, options))
    load = partial(load_search_model, device=_device_for_jobs(device, jobs))
    return Splitter(load if isinstance(model, str) and model == "auto" else load(model), options, review, jobs)


def load_punctuator(
    model: ModelName,
    options: PunctuateOptions | None = None,
    device: str = "auto",
    reviewer: Reviewer | None = None,
    jobs: int = 1,
) -> Punctuator:
    from .japanese.corrections import decisions_of
    from .japanese.punctuator import Punctuator

    loaded = _punctuation_model(_Choice.of(checked_folder(model, PUNCTUATION), _device_for_jobs(device, jobs)))
    review = partial(reviewer.decisions, decisions_of) if reviewer else no_decisions
    return Punctuator(loaded, options=options, review=review, jobs=jobs)
