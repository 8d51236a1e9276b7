"""Copies modules into a flat folder, the only layout in which the Hub's libraries load code."""

import inspect
import os
import re
from base64 import b85encode
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

# The pattern by which transformers finds the files that a module needs.
_RELATIVE_IMPORT = re.compile(r"^([ \t]*from )(\.+)(\S*)(?= import )", re.MULTILINE)
_KINDS_OF_MODULE = ("configuration", "modeling", "tokenization", "pipeline")
_EMBEDDED_DATA = '''"""scriptio's tables. They lie in this module since remote code takes no data files along."""

from base64 import b85decode

_FILES = {files!r}


def data_file(name: str) -> bytes:
    if name not in _FILES:
        raise FileNotFoundError(f"this model's code comes without {{name}}; the scriptio package has it")
    return b85decode(_FILES[name])
'''


def _code_of(path: Path, without: Collection[str]) -> str:
    if path.parts[-2:] != ("core", "data_files.py"):
        return path.read_text(encoding="utf-8")
    tables = sorted(file for file in (path.parents[1] / "data").glob("*.safetensors") if file.name not in without)
    return _EMBEDDED_DATA.format(files={file.name: b85encode(file.read_bytes()).decode() for file in tables})


def _flat_name(path: Path, home: Path) -> str:
    """A module in the folder `home` keeps its name. Any other is named for its path: `sanskrit_search_lattice`."""
    steps = Path(os.path.relpath(path, home)).with_suffix("").parts
    return "_".join(step for step in steps if step != os.pardir)


def _imported(importer: Path, statement: re.Match[str]) -> Path:
    return importer.parents[len(statement[2]) - 1] / f"{statement[3].replace('.', '/')}.py"


def copy_code(modules: Sequence[Path], folder: Path, without: Collection[str] = ()) -> None:
    """Copy modules that lie side by side, and all that they import relatively, making those imports siblings.

    The tables of the data folder go along, but for those named in `without`.
    """
    home, waiting = modules[0].parent, list(modules)
    sources: dict[str, Path] = {}
    while waiting:
        path = waiting.pop()
        name = _flat_name(path, home)
        if name in sources:
            if sources[name] != path:
                raise RuntimeError(f"{path} and {sources[name]} can't lie in one folder")
            continue
        sources[name] = path
        code = _code_of(path, without)
        for statement in reversed(list(_RELATIVE_IMPORT.finditer(code))):
            waiting.append(_imported(path, statement))
            code = f"{code[: statement.end(1)]}.{_flat_name(waiting[-1], home)}{code[statement.end() :]}"
        (folder / f"{name}.py").write_text(code, encoding="utf-8", newline="\n")


def copy_model_code(config_class: type, folder: Path, settings: Mapping[str, Any]) -> None:
    """Copy the code of a configuration, and of the model, tokenizer and pipeline that are named like it."""
    configuration = Path(inspect.getfile(config_class))
    modules = [configuration.with_stem(configuration.stem.replace("configuration", kind)) for kind in _KINDS_OF_MODULE]
    # The table of padas may not be used commercially, so it stays out of a model that cuts compounds without it.
    copy_code(modules, folder, ["padas.safetensors"] if settings.get("splits_compounds") else [])
    # transformers caches only what a module imports, and saving a loaded model needs all of its code there.
    imports = "".join(f"    from .{module.stem} import *\n" for module in modules[1:])
    copy = folder / configuration.name
    if imports not in (code := copy.read_text(encoding="utf-8")):
        note = "# never run: it tells transformers which files belong to the model"
        copy.write_text(f"{code}\n\nif False:  {note}\n{imports}", encoding="utf-8", newline="\n")


class SavedWithCode:
    """For a configuration: if it names code in `auto_map`, as an exported one does, saving it saves that code."""

    def save_pretrained(self, save_directory: str | os.PathLike[str], *arguments: Any, **options: Any) -> None:
        if getattr(self, "auto_map", None):
            Path(save_directory).mkdir(parents=True, exist_ok=True)
            copy_model_code(type(self), Path(save_directory), vars(self))
        super().save_pretrained(save_directory, *arguments, **options)  # type: ignore[misc]

    def to_dict(self) -> dict[str, Any]:
        values = super().to_dict()  # type: ignore[misc]
        # `pipeline()` leaves the Auto classes themselves where their names were, and JSON can't hold those.
        for task in values.get("custom_pipelines", {}).values():
            task["pt"] = [getattr(auto_class, "__name__", auto_class) for auto_class in task["pt"]]
        return values
