"""Finds a model by name, folder or Hub id."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from ..errors import ScriptioError, first_line
from ..tasks import MODEL_NAMES, TASKS, Task

ModelName = str | os.PathLike[str]  # It is a shipped model's name, a folder, or a Hub id with an optional @revision.
PRETRAINED = Path(__file__).parents[1] / "pretrained"
WEIGHTS_FILE = "model.safetensors"
CARD_FILE = "README.md"
DICTIONARY_FILE = "dictionary.safetensors"  # A model has one if its configuration says `has_dictionary`.
MODEL_FILES = ("config.json", WEIGHTS_FILE, "tokenizer.json", "tokenizer_config.json")
MODEL_PATTERNS = (*MODEL_FILES, "*.safetensors", CARD_FILE, "onnx/*")  # These match all that a model is made of.
_HUB_ID = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@(\S+))?")


def model_folder(model: ModelName) -> Path:
    """The folder of a shipped model, a local one, or a download of `owner/name` or `owner/name@revision`."""
    if not isinstance(model, str | os.PathLike):
        raise ScriptioError(f"a model is given by its name, folder or Hub id, not as {type(model).__name__}")
    if model in MODEL_NAMES:
        return PRETRAINED / str(model)
    path = Path(model).expanduser()
    hub_id = _HUB_ID.fullmatch(str(model))
    if path.is_dir():
        return path.resolve()
    if not hub_id:
        raise ScriptioError(
            f"no model {str(model)!r}: give one of {', '.join(MODEL_NAMES)}, a model folder or a Hub id"
        )
    return _download(hub_id[1], hub_id[2])


@cache
def _download(repository: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    from .outages import despite_outages

    try:
        wanted = list(MODEL_PATTERNS)
        return Path(despite_outages(lambda: snapshot_download(repository, revision=revision, allow_patterns=wanted)))
    except Exception as error:  # The client lets its HTTP library's errors through, and they share no base class.
        raise ScriptioError(f"{repository!r} is no folder, and the Hub didn't give it: {first_line(error)}") from error


def task_of(folder: Path) -> Task:
    if missing := [name for name in MODEL_FILES if not (folder / name).is_file()]:
        raise ScriptioError(f"{folder} is not a scriptio model: it has no {missing[0]}")
    try:
        return TASKS[json.loads((folder / "config.json").read_bytes())["model_type"]]
    except (ValueError, KeyError, TypeError) as error:
        raise ScriptioError(f"{folder} is not a scriptio model: its config.json describes none") from error


def checked_folder(model: ModelName, task: Task) -> Path:
    folder = model_folder(model)
    is_shipped = folder.parent == PRETRAINED and folder.name in task.shipped_models  # Reading its files is a waste.
    if not is_shipped and (found := task_of(folder)) != task:
        raise ScriptioError(f"{model} is a model for {found.language}, not for {task.language}")
    return folder


def digest_of(path: Path) -> str:
    from hashlib import file_digest

    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def weights_digest(folder: Path) -> str:
    return digest_of(folder / WEIGHTS_FILE)


@contextmanager
def reading_model(folder: Path) -> Iterator[None]:
    try:
        yield
    except (ScriptioError, MemoryError):
        raise
    except Exception as error:  # A damaged file can surface as nearly anything.
        reason = f"it lacks {error}" if isinstance(error, KeyError) else first_line(error)
        raise ScriptioError(f"the model in {folder} is damaged: {reason}") from error
