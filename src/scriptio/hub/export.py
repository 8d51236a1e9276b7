"""Writes every repository, complete, to a local folder."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..errors import ScriptioError
from ..hf.classes import CLASSES
from ..hf.loading import read_any_model
from ..hf.onnx_export import write_graphs
from ..hf.registry import PIPELINES
from ..hf.remote_code import copy_code, copy_model_code
from ..runtime.folders import CARD_FILE, DICTIONARY_FILE, MODEL_FILES, task_of
from ..runtime.graph_files import GRAPH_FOLDER
from ..runtime.stored_model import read_stored_model
from .cards import dataset_card, metric_card, model_card, own_model_card, space_card
from .repository import Repository, check_namespace
from .resources import PACKAGE, pinned_requirements, project_path

_NOT_IN_SPACE = ("__pycache__", "baselines", "cli", "__main__.py", "corpora", "evaluation", "hf", "hub", "training")


def export(folder: Path, repositories: Sequence[Repository], namespace: str | None = None) -> None:
    """With a namespace, the cards name the ids that the repositories get when they are pushed there."""
    if namespace is not None:
        check_namespace(namespace)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ScriptioError(f"{folder} is not an empty folder; choose a new one")
    if folder.resolve().is_relative_to(PACKAGE.resolve()):
        raise ScriptioError(f"{folder} lies inside the package, which the export copies; choose another folder")
    datasets = [repository for repository in repositories if repository.kind == "dataset" and repository.may_be_pushed]
    dataset_ids = {repository.name: repository.hub_id(namespace) for repository in datasets} if namespace else {}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as partial:
        for repository in repositories:
            target = Path(partial, repository.path)
            target.mkdir(parents=True)
            _write(target / CARD_FILE, _filled(repository, target, namespace, dataset_ids))
        for finished in list(Path(partial).iterdir()):
            finished.rename(folder / finished.name)


def _filled(repository: Repository, target: Path, namespace: str | None, dataset_ids: dict[str, str]) -> str:
    """Write a repository's files, and give its card."""
    name, source, location = repository.name, repository.source, repository.location(namespace)
    if repository.kind == "metric":
        _metric(name, target)
        return metric_card(repository, namespace)
    if source is None:
        _space(target)
        return space_card()
    if repository.kind == "dataset":
        return _dataset(repository, namespace, source, target)
    _model(source, target)
    return own_model_card(name, source, location) if repository.is_own else model_card(name, location, dataset_ids)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def _add_settings(path: Path, **settings: Any) -> None:
    _write(path, json.dumps(json.loads(path.read_bytes()) | settings, indent=2, sort_keys=True) + "\n")


def _reference(cls: type) -> str:
    return f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"


def _model(source: Path, target: Path) -> None:
    task = task_of(source)
    (model, tokenizer, auto_model, encoder), pipeline = CLASSES[task], PIPELINES[task]
    # Nothing else is copied, since a run's folder also holds its checkpoint and its training text.
    for name in MODEL_FILES:
        shutil.copyfile(source / name, target / name)
    if (source / DICTIONARY_FILE).is_file():
        shutil.copyfile(source / DICTIONARY_FILE, target / DICTIONARY_FILE)
    if (stored := read_stored_model(source)).graphs:
        shutil.copytree(source / GRAPH_FOLDER, target / GRAPH_FOLDER, copy_function=shutil.copyfile)
    else:
        write_graphs(read_any_model(source)[0], target)
    copy_model_code(model.config_class, target, stored.settings)
    _add_settings(
        target / "config.json",
        auto_map={
            "AutoConfig": _reference(model.config_class),
            "AutoModel": _reference(encoder),
            auto_model: _reference(model),
        },
        custom_pipelines={task.name: {"impl": _reference(pipeline), "pt": [auto_model], "type": "text"}},
    )
    _add_settings(target / "tokenizer_config.json", auto_map={"AutoTokenizer": [_reference(tokenizer), None]})
    shutil.copyfile(project_path("LICENSE"), target / "LICENSE-CODE")


def _dataset(repository: Repository, namespace: str | None, source: Path, target: Path) -> str:
    (target / "data").mkdir()
    splits = [shutil.copyfile(path, target / "data" / path.name).stem for path in source.glob("data/*.parquet")]
    return dataset_card(repository, namespace, (source / "README.md").read_text(encoding="utf-8"), splits)


def _metric(name: str, target: Path) -> None:
    copy_code([PACKAGE / "evaluation" / f"{name}.py"], target)
    shutil.copyfile(project_path("hub_cards") / "metric_page.html", target / "index.html")
    shutil.copyfile(project_path("LICENSE"), target / "LICENSE")


def _space(target: Path) -> None:
    """The Space carries the package and its models, so that it depends on no other repository."""
    for source, place in ((project_path("spaces"), target), (PACKAGE, target / "scriptio")):
        ignore = shutil.ignore_patterns(*_NOT_IN_SPACE)
        shutil.copytree(source, place, ignore=ignore, copy_function=shutil.copyfile, dirs_exist_ok=True)
    _write(target / "requirements.txt", "".join(f"{line}\n" for line in pinned_requirements()))
    shutil.copyfile(project_path("LICENSE"), target / "LICENSE-CODE")
