"""The repositories of an export, and their names on the Hub."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..corpora import NAMES, get_corpus
from ..errors import ScriptioError
from ..runtime.folders import PRETRAINED, task_of
from ..tasks import MODEL_NAMES

TAG = "scriptio"  # Every card has it. It tells a repository that a push may update from anybody's other work.
METRICS = ("sandhi_f1", "analysis_f1", "punctuation_f1")
_FOLDERS = {"model": "models", "dataset": "datasets", "metric": "metrics", "space": "space"}
_HUB_NAME = re.compile(r"(?!.*(--|\.\.))\w([\w.-]{0,94}\w)?", re.ASCII)


def check_namespace(namespace: str) -> None:
    if not _HUB_NAME.fullmatch(namespace):
        raise ScriptioError(f"{namespace!r} is not the name of a user or an organisation on the Hub")


@dataclass(frozen=True)
class Repository:
    kind: str  # It is "model", "dataset", "metric" or "space".
    name: str
    source: Path | None = None  # It is the folder of a model, or of a built corpus.
    may_be_pushed: bool = True
    is_own: bool = False  # It is a user's model, and not one of scriptio's.

    @property
    def path(self) -> str:
        """Within an export."""
        return "space" if self.kind == "space" else f"{_FOLDERS[self.kind]}/{self.name}"

    @property
    def hub_type(self) -> str:
        return "space" if self.kind == "metric" else self.kind

    def hub_id(self, namespace: str) -> str:
        # `evaluate.load` looks for a script with the repository's name.
        keeps_name = self.is_own or self.kind == "metric"
        return f"{namespace}/{self.name}" if keeps_name else f"{namespace}/scriptio-{self.name}"

    def location(self, namespace: str | None) -> str:
        """What a card's snippets load. With `./`, a missing folder is never taken for a Hub id."""
        return self.hub_id(namespace) if namespace and self.may_be_pushed else f"./{self.path}"


def _own_model(folder: Path) -> Repository:
    task_of(folder)
    name = folder.resolve().name
    if not _HUB_NAME.fullmatch(name):
        raise ScriptioError(f"{folder} gives its name to the repository: use only ASCII letters, digits, - _ and .")
    return Repository("model", name, folder, is_own=True)


def _of_scriptio(corpora: Path) -> list[Repository]:
    built = [name for name in NAMES if any((corpora / name).glob("data/*.parquet"))]
    return [
        *(Repository("dataset", name, corpora / name, get_corpus(name).redistributable) for name in built),
        *(Repository("model", name, PRETRAINED / name) for name in MODEL_NAMES),
        *(Repository("metric", name) for name in METRICS),
        Repository("space", "demo"),
    ]


def chosen_repositories(corpora: Path, only: Sequence[str] = (), own_models: Sequence[Path] = ()) -> list[Repository]:
    """The user's own models, and those of scriptio's repositories that `only` names, singly or by their folder.

    With neither, it is all of scriptio's.
    """
    ours = _of_scriptio(corpora)
    if not only and not own_models:
        return ours
    names = {repository: (repository.name, _FOLDERS[repository.kind]) for repository in ours}
    known = list(dict.fromkeys(name for pair in names.values() for name in reversed(pair)))
    if unknown := [name for name in only if name not in known]:
        raise ScriptioError(f"there is no {unknown[0]!r} to export: choose from {', '.join(known)}")
    chosen = [repository for repository in ours if set(names[repository]) & set(only)]
    chosen += map(_own_model, own_models)
    if len({repository.path for repository in chosen}) < len(chosen):
        raise ScriptioError("two of the models have one name; rename a folder")
    return chosen
