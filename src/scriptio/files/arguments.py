"""The keywords that name files, as the functions and the commands take them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.options import Options
from ..errors import ScriptioError

if TYPE_CHECKING:
    from .corrections import Corrections

FileName = str | os.PathLike[str]
JobOptions = TypeVar("JobOptions", bound=Options)


def checked_name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ScriptioError(f"expected the name of a file or folder, not {type(path).__name__}")
    return os.fspath(path)


def options_from(kind: type[JobOptions], values: Mapping[str, Any]) -> JobOptions:
    """A job's options from among the values, with the user's dictionary read."""
    dictionary: object = ()
    if values.get("dictionary") is not None:
        from .user_words import read_user_words

        dictionary = read_user_words(Path(checked_name(values["dictionary"])))
    return kind.among({**values, "dictionary": dictionary, "analyze": bool(values.get("analyze"))})


def corrections_from(path: FileName | None) -> "Corrections | None":
    if path is None:
        return None
    from .corrections import Corrections

    return Corrections.read(Path(checked_name(path)))
