"""Writes every repository, complete, to a local folder."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..corpora import NAMES, get_corpus
from ..errors import ScriptioError
from ..hf.classes import CLASSES
from ..hf.registry import PIPELINES
from ..hf.remote_code import copy_code, copy_model_code
from ..runtime.folders import MODEL_FILES, PRETRAINED, task_of
from ..runtime.graph_files import GRAPH_FOLDER
from ..tasks import MODEL_NAMES
from .cards import dataset_card, metric_card, model_card, space_card
from .repository import METRICS, Repository, check_namespace
from .resources import PACKAGE, project_path, requirements

_NOT_IN_SPACE = ("__pycache__", "baselines", "cli", "__main__.py", "corpora", "evaluation", "hf", "hub", "training")


def export(folder: Path, corpora: Path, namespace: str | None = None) -> list[Repository]:
    """With a namespace, the cards name the ids that the repositories get when they are pushed there."""
    if namespace is not None:
        check_namespace(namespace)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ScriptioError(f"{folder} is not an empty folder; choose a new one")
    if folder.resolve().is_relative_to(PACKAGE.resolve()):
        raise ScriptioError(f"{folder} lies inside the package, which the export copies; choose another folder")
    datasets = [
        Repository("dataset", name, get_corpus(name).redistributable)
        for name in NAMES
        if any((corpora / name).glob("data/*.parquet"))
    ]
    dataset_ids = {one.name: one.hub_id(namespace) for one in datasets if namespace and one.may_be_pushed}
    repositories = [
        *datasets,
        *(Repository("model", name) for name in MODEL_NAMES),
        *(Repository("metric", name) for name in METRICS),
        Repository("space", "demo"),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as partial:
        for repository in repositories:
            target = Path(partial, repository.path)
            target.mkdir(parents=True)
            if repository.kind == "dataset":
                card = _dataset(repository, namespace, corpora / repository.name, target)
            elif repository.kind == "model":
                _model(PRETRAINED / repository.name, target)
                card = model_card(repository.name, repository.location(namespace), dataset_ids)
            elif repository.kind == "metric":
                _metric(repository.name, target)
                card = metric_card(repository, namespace)
            else:
                _space(target)
                card = space_card()
            _write(target / "README.md", card)
        for finished in list(Path(partial).iterdir()):
            finished.rename(folder / finished.name)
    return repositories


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def _add_settings(path: Path, **settings: Any) -> None:
    _write(path, json.dumps(json.loads(path.read_bytes()) | settings, indent=2, sort_keys=True) + "\n")


def _reference(cls: type) -> str:
    return f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"


def _model(source: Path, target: Path) -> None:
    task = task_of(source)
    (model, tokenizer, auto_model), pipeline = CLASSES[task], PIPELINES[task]
    shutil.copytree(source / GRAPH_FOLDER, target / GRAPH_FOLDER, copy_function=shutil.copyfile)
    for name in MODEL_FILES:
        shutil.copyfile(source / name, target / name)
    copy_model_code(model.config_class, target)
    _add_settings(
        target / "config.json",
        auto_map={"AutoConfig": _reference(model.config_class), auto_model: _reference(model)},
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
    _write(target / "requirements.txt", "".join(f"{line}\n" for line in requirements()))
    shutil.copyfile(project_path("LICENSE"), target / "LICENSE-CODE")
