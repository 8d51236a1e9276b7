"""A repository of an export, and its name on the Hub."""

import re
from dataclasses import dataclass

from ..errors import ScriptioError

TAG = "scriptio"  # on every card: it tells a repository that a push may update from anybody's other work
METRICS = ("sandhi_f1", "punctuation_f1")
_FOLDERS = {"model": "models", "dataset": "datasets", "metric": "metrics"}


def check_namespace(namespace: str) -> None:
    if not re.fullmatch(r"(?!.*(--|\.\.))\w([\w.-]{0,94}\w)?", namespace, re.ASCII):
        raise ScriptioError(f"{namespace!r} is not the name of a user or an organisation on the Hub")


@dataclass(frozen=True)
class Repository:
    kind: str  # model, dataset, metric or space
    name: str
    may_be_pushed: bool = True

    @property
    def path(self) -> str:
        """Within an export."""
        return "space" if self.kind == "space" else f"{_FOLDERS[self.kind]}/{self.name}"

    @property
    def hub_type(self) -> str:
        return "space" if self.kind == "metric" else self.kind

    def hub_id(self, namespace: str) -> str:
        # `evaluate.load` looks for a script with the repository's name.
        return f"{namespace}/{self.name}" if self.kind == "metric" else f"{namespace}/scriptio-{self.name}"

    def location(self, namespace: str | None) -> str:
        """What a card's snippets load. With `./`, a missing folder is never taken for a Hub id."""
        return self.hub_id(namespace) if namespace and self.may_be_pushed else f"./{self.path}"
