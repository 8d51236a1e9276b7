"""scriptio makes ancient texts readable: it undoes Sanskrit sandhi and punctuates classical Japanese."""

from .api import join, model_path, ngrams, punctuate, split, transliterate
from .errors import ScriptioError, ScriptioWarning
from .hf.registry import register

__version__ = "0.1.0"
__all__ = [
    "ScriptioError",
    "ScriptioWarning",
    "join",
    "model_path",
    "ngrams",
    "punctuate",
    "register",
    "split",
    "transliterate",
]
