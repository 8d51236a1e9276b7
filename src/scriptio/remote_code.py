"""Copies modules into a flat folder, the only layout in which the Hub's libraries load code."""

import inspect
import os
import re
from pathlib import Path
from typing import Any

# The pattern by which transformers finds the files that a module needs.
_RELATIVE_IMPORT = re.compile(r"^([ \t]*from )(\.+)(\S*)(?= import )", re.MULTILINE)


def copy_code(module: Path, folder: Path) -> None:
    """Copy a module and all that it imports relatively, at any depth, making those imports siblings."""
    sources: dict[str, Path] = {}
    waiting = [module]
    while waiting:
        path = waiting.pop()
        if path.name in sources:
            if sources[path.name] != path:
                raise RuntimeError(f"{path} and {sources[path.name]} can't lie in one folder")
            continue
        sources[path.name] = path
        code = path.read_text(encoding="utf-8")
        for _, dots, name in _RELATIVE_IMPORT.findall(code):
            waiting.append(path.parents[len(dots) - 1] / f"{name.replace('.', '/')}.py")
        flat = _RELATIVE_IMPORT.sub(lambda found: f"{found[1]}.{found[3].rpartition('.')[2]}", code)
        (folder / path.name).write_text(flat, encoding="utf-8", newline="\n")


class SavedWithCode:
    """For a configuration: if it names code in `auto_map`, as an exported one does, saving it saves that code."""

    def save_pretrained(self, save_directory: str | os.PathLike[str], *arguments: Any, **options: Any) -> None:
        if getattr(self, "auto_map", None):
            Path(save_directory).mkdir(parents=True, exist_ok=True)
            copy_code(Path(inspect.getfile(type(self))), Path(save_directory))
        super().save_pretrained(save_directory, *arguments, **options)  # type: ignore[misc]

    def to_dict(self) -> dict[str, Any]:
        values = super().to_dict()  # type: ignore[misc]
        # `pipeline()` leaves the Auto classes themselves where their names were, and JSON can't hold those.
        for task in values.get("custom_pipelines", {}).values():
            task["pt"] = [getattr(auto_class, "__name__", auto_class) for auto_class in task["pt"]]
        return values
