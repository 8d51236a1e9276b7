"""Tables of rows under text keys: the one form in which dictionaries and word lists are stored.

    forms = Table.of([("gacchati", "gam", 412), ("vanam", "vana", 37)], ["lemma", "count"])
    forms.look_up("vanam")            # [("vana", 37)]
    forms.prefixes("vanamagacchat")   # ["vanam"]

The keys lie in a trie and the columns in arrays, so a table of a million rows takes a few megabytes and opens at once.
A file holds any number of tables, each under its name, in the safetensors format.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
import safetensors.numpy
from marisa_trie import Trie

from .lazy import lazy_property

Cell = str | int | float


def _as_array(trie: Trie) -> np.ndarray:
    return np.frombuffer(trie.tobytes(), dtype=np.uint8)


def _as_trie(array: np.ndarray) -> Trie:
    return Trie().frombytes(array.tobytes())


def _narrowed(numbers: Sequence[Any] | np.ndarray) -> np.ndarray:
    """The numbers in the smallest type that holds them."""
    array = np.asarray(numbers)
    if not len(array):
        return array.astype(np.uint8)
    if array.dtype.kind == "f":
        return array.astype(np.float32)
    lowest, highest = int(array.min()), int(array.max())
    return array.astype(np.min_scalar_type(min(lowest, -highest - 1) if lowest < 0 else highest))


class Table:
    """A key has one row or several, which keep the order in which they were given. A column holds numbers or texts."""

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.arrays = arrays
        self.column_names = bytes(arrays["names"]).decode().split()
        self._text_tries: dict[str, Trie] = {}

    @classmethod
    def of(cls, rows: Iterable[Sequence[Cell]], column_names: Sequence[str]) -> Self:
        """Each row is its key, and then a cell for each column."""
        keys, *columns = list(zip(*rows, strict=True)) or [()] * (len(column_names) + 1)
        trie = Trie(keys)
        key_ids = np.fromiter(map(trie.key_id, keys), dtype=np.int64, count=len(keys))
        by_key = np.argsort(key_ids, kind="stable")
        arrays = {
            "names": np.frombuffer(" ".join(column_names).encode(), dtype=np.uint8),
            "keys": _as_array(trie),
            "sizes": _narrowed(np.bincount(key_ids)),
        }
        for name, cells in zip(column_names, columns, strict=True):
            if cells and isinstance(cells[0], str):
                texts = Trie(cells)
                arrays[f"texts.{name}"], cells = _as_array(texts), tuple(map(texts.key_id, cells))
            arrays[f"column.{name}"] = _narrowed(cells)[by_key]
        return cls(arrays)

    @lazy_property
    def keys(self) -> Trie:
        return _as_trie(self.arrays["keys"])

    @lazy_property
    def _first_rows(self) -> np.ndarray:
        """For each key by its id, and then the number of all rows."""
        return np.append(np.int32(0), self.arrays["sizes"].cumsum(dtype=np.int32))

    @lazy_property
    def _readers(self) -> list[tuple[np.ndarray, Callable[[int], str] | None]]:
        """Each column, with what turns its numbers into texts if it has those."""
        return [
            (self.column(name), self.texts(name).restore_key if f"texts.{name}" in self.arrays else None)
            for name in self.column_names
        ]

    def __len__(self) -> int:
        return self._first_rows.item(-1)

    def __contains__(self, key: str) -> bool:
        return key in self.keys

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        """Every row, in the form that `of` takes."""
        return ((key, *row) for key in self.keys for row in self.look_up(key))

    def rows(self, key: str) -> range:
        """The numbers of a key's rows, by which the columns are indexed."""
        key_id = self.keys.get(key)
        return range(0) if key_id is None else range(self._first_rows.item(key_id), self._first_rows.item(key_id + 1))

    def rows_of_keys(self, key_ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows of many keys at once: for each row, the place of its key, and its number. An id of -1 has none."""
        firsts = self._first_rows[key_ids]
        sizes = np.where(key_ids < 0, 0, self._first_rows[key_ids + 1] - firsts)
        places = np.repeat(np.arange(len(key_ids)), sizes)
        return places, np.arange(len(places)) + (firsts - sizes.cumsum() + sizes)[places]

    def prefixes(self, text: str) -> list[str]:
        """The keys with which the text begins, the shortest first."""
        return self.keys.prefixes(text)

    def column(self, name: str) -> np.ndarray:
        """A whole column, for work on many rows at once. A text is given as its id in `texts`."""
        return self.arrays[f"column.{name}"]

    def texts(self, name: str) -> Trie:
        """The different texts of a column."""
        if name not in self._text_tries:
            self._text_tries[name] = _as_trie(self.arrays[f"texts.{name}"])
        return self._text_tries[name]

    def cell(self, name: str, row: int) -> Any:
        value = self.column(name).item(row)
        return self.texts(name).restore_key(value) if f"texts.{name}" in self.arrays else value

    def look_up(self, key: str) -> list[tuple[Any, ...]]:
        """The cells of each of a key's rows."""
        if not (rows := self.rows(key)):
            return []
        by_column = []
        for column, text_of in self._readers:
            cells = column[rows.start : rows.stop].tolist()
            by_column.append(map(text_of, cells) if text_of else cells)
        return list(zip(*by_column, strict=True))

    def as_dict(self, name: str) -> dict[str, Any]:
        """Each key's first number in a column. It unpacks the table, which pays for a small one that is much used."""
        numbers = self.column(name)[self._first_rows[:-1]].tolist()
        return {key: numbers[key_id] for key, key_id in self.keys.items()}


Tables = Mapping[str, Table]


def tables_to_bytes(tables: Tables) -> bytes:
    return safetensors.numpy.save(
        {f"{name}/{part}": array for name, table in tables.items() for part, array in table.arrays.items()}
    )


def tables_from_bytes(stored: bytes) -> dict[str, Table]:
    arrays: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
    for path, array in safetensors.numpy.load(stored).items():
        name, _, part = path.rpartition("/")
        arrays[name][part] = array
    return {name: Table(parts) for name, parts in arrays.items()}
