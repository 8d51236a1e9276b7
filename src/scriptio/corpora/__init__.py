"""One reader for each source. Each module named here has a `CORPUS`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .corpus import Corpus

_SANSKRIT = ("rigveda", "padapatha", "dcs", "vajasaneyi", "padas")

JAPANESE_NAMES = (
    "genji", "genji-raw", "torahiro", "ryoma", "aozora", "kokinshu", "azuma", "oku", "ise", "ise-raw", "tosa",
)  # fmt: skip
NAMES = (*_SANSKRIT, *JAPANESE_NAMES)


def get_corpus(name: str) -> "Corpus":
    folder = "sanskrit" if name in _SANSKRIT else "japanese"
    return import_module(f".{folder}.{name.replace('-', '_')}", __name__).CORPUS
