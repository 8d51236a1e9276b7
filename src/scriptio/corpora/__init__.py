"""One reader for each source. Each module named here has a `CORPUS`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .corpus import Corpus

NAMES = ("rigveda", "dcs", "padas", "genji", "genji-raw", "aozora", "ise", "ise-raw", "tosa")


def get_corpus(name: str) -> "Corpus":
    return import_module(f".{name.replace('-', '_')}", __name__).CORPUS
