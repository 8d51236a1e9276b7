"""Finds a model by name, folder or Hub id, and loads it once."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ..errors import ScriptioError

PRETRAINED = Path(__file__).parents[1] / "pretrained"
MODEL_NAMES = ("vedic", "classical", "heian")
_LANGUAGES = {"scriptio-sandhi": "Sanskrit", "scriptio-punctuation": "Japanese"}
MODEL_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_HUB_ID = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@(\S+))?")


def model_folder(model: str | os.PathLike[str]) -> Path:
    """The folder of a shipped model, a local one, or a download of `owner/name` or `owner/name@revision`."""
    if model in MODEL_NAMES:
        return PRETRAINED / str(model)
    path = Path(model).expanduser()
    hub_id = _HUB_ID.fullmatch(str(model))
    if path.is_dir():
        return path.resolve()
    if not hub_id or path.parent.exists():
        raise ScriptioError(
            f"no model {str(model)!r}: give one of {', '.join(MODEL_NAMES)}, a model folder or a Hub id"
        )
    return _download(hub_id[1], hub_id[2])


@cache
def _download(repository: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=list(MODEL_FILES)))
    except Exception as error:  # the client lets its HTTP library's errors through, and they share no base class
        raise ScriptioError(f"{repository!r} is no folder, and the Hub didn't give it: {_first_line(error)}") from error


def _first_line(error: Exception) -> str:
    return (str(error).strip().splitlines() or [type(error).__name__])[0]


def language_of(folder: Path) -> str:
    """ "Sanskrit" or "Japanese"."""
    if missing := [name for name in MODEL_FILES if not (folder / name).is_file()]:
        raise ScriptioError(f"{folder} is not a scriptio model: it has no {missing[0]}")
    try:
        return _LANGUAGES[json.loads((folder / "config.json").read_bytes())["model_type"]]
    except (ValueError, KeyError, TypeError) as error:
        raise ScriptioError(f"{folder} is not a scriptio model: its config.json describes none") from error


def checked_folder(model: str | os.PathLike[str], language: str) -> Path:
    folder = model_folder(model)
    if (found := language_of(folder)) != language:
        raise ScriptioError(f"{model} is a model for {found}, not for {language}")
    return folder


def model_classes(language: str) -> tuple[Any, Any]:
    """The model's and the tokenizer's class. The Auto classes would take a second longer to import."""
    if language == "Sanskrit":
        from ..hf.modeling_sandhi import SandhiModel
        from ..hf.tokenization_sandhi import SandhiTokenizer

        return SandhiModel, SandhiTokenizer
    from ..hf.modeling_punctuation import PunctuationForTokenClassification
    from ..hf.tokenization_punctuation import PunctuationTokenizer

    return PunctuationForTokenClassification, PunctuationTokenizer


@contextmanager
def quietly() -> Iterator[None]:
    """Without transformers' progress bars and reports, which are only noise for a model this small."""
    from transformers.utils import logging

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


def read_model(folder: Path) -> tuple[Any, Any]:
    """A fresh model and tokenizer, on the CPU."""
    model_class, tokenizer_class = model_classes(language_of(folder))
    try:
        with quietly():
            model, report = model_class.from_pretrained(folder, output_loading_info=True)
            tokenizer = tokenizer_class.from_pretrained(folder)
    except Exception as error:  # a damaged file can surface as nearly anything
        raise ScriptioError(f"the model in {folder} is damaged: {_first_line(error)}") from error
    if report["missing_keys"]:
        raise ScriptioError(f"the model in {folder} is damaged: it lacks {min(report['missing_keys'])}")
    return model, tokenizer


def load(model: str | os.PathLike[str], language: str, device: str = "auto") -> tuple[Any, Any]:
    """A shared model and tokenizer. A folder is read again once its weights have changed."""
    folder = checked_folder(model, language)
    return _load(folder, (folder / "model.safetensors").stat().st_mtime_ns, str(device))


@lru_cache(maxsize=4)
def _load(folder: Path, version: int, device: str) -> tuple[Any, Any]:
    import torch

    device = ("cuda" if torch.cuda.is_available() else "cpu") if device == "auto" else device
    try:
        torch.zeros(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ScriptioError(f"device {device!r} is not available; use auto, cpu or cuda") from error
    _survive_forks()
    model, tokenizer = read_model(folder)
    return model.to(device), tokenizer


@cache
def _survive_forks() -> None:
    """OpenMP's threads are lost in a fork, as under `datasets.map(num_proc=...)`, and the child would wait for them."""
    import torch

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
