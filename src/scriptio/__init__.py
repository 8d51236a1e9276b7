"""scriptio makes ancient texts readable: it undoes Sanskrit sandhi and punctuates classical Japanese."""

from importlib import import_module
from typing import TYPE_CHECKING

from .api import join, model_path, ngrams, punctuate, register, split, transliterate
from .core.doc import Doc, Left, Mark, Word
from .core.tokens import Grammar
from .errors import ScriptioError, ScriptioWarning
from .file_api import FileResult, index, join_file, punctuate_file, split_file

if TYPE_CHECKING:
    from .japanese.render.punctuated import Gap, Heading, Poem, Punctuated, Quotation, Voicing
    from .sanskrit.render.split import Alternative, Reading, Split

__version__ = "0.3.0"
__all__ = [
    "Alternative",
    "Doc",
    "FileResult",
    "Gap",
    "Grammar",
    "Heading",
    "Left",
    "Mark",
    "Poem",
    "Punctuated",
    "Quotation",
    "Reading",
    "ScriptioError",
    "ScriptioWarning",
    "ShortUnit",
    "Split",
    "Voicing",
    "Word",
    "index",
    "join",
    "join_file",
    "model_path",
    "ngrams",
    "punctuate",
    "punctuate_file",
    "register",
    "split",
    "split_file",
    "transliterate",
]
ShortUnit = Word  # A Japanese word goes by UniDic's name for it too.
_RESULT_MODULES = (".sanskrit.render.split", ".japanese.render.punctuated")


def __getattr__(name: str) -> type:
    """The result types are imported when they are asked for, so that neither job waits for the other's."""
    for module in (import_module(path, __name__) for path in _RESULT_MODULES if name in __all__):
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
