"""What a run makes before its first step is kept in its folder, so that it goes on at once after a break."""

from collections.abc import Callable, Iterable
from os import getpid
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from ...core.tables import tables_from_bytes, tables_to_bytes
from ...japanese.dictionary.entries import Dictionary
from ...runtime.folders import DICTIONARY_FILE
from .units import Unit


def _made(path: Path, write: Callable[[Path], object]) -> Path:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{getpid()}.partial")  # Each process of a run may be making it.
        write(partial)
        partial.replace(path)
    return path


def kept_dictionary(folder: Path, build: Callable[[], Dictionary]) -> Dictionary:
    path = _made(folder / DICTIONARY_FILE, lambda path: path.write_bytes(tables_to_bytes(build().tables)))
    return Dictionary(tables_from_bytes(path.read_bytes()))


def kept_labels(folder: Path, corpus: str, label: Callable[[], Iterable[list[Unit]]]) -> list[list[Unit]]:
    """The words of each row. The file has each different word once, and for each row the numbers of its words."""

    def write(path: Path) -> None:
        numbers: dict[Unit, int] = {}
        rows = [[numbers.setdefault(word, len(numbers)) for word in row] for row in label()]
        pq.write_table(pa.table({"words": [[word._asdict() for word in numbers]], "rows": [rows]}), path)

    (stored,) = pq.read_table(_made(folder / f"{corpus}-labels.parquet", write)).to_pylist()
    words = [Unit(**word) for word in stored["words"]]
    return [[words[number] for number in row] for row in stored["rows"]]
