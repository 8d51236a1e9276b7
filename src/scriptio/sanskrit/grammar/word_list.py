"""A sorted list of words that takes a fifth of the memory of a list of strings."""

import re
from bisect import bisect_right
from collections.abc import Iterator

_BLOCK_WORDS = 32
_BLOCK = re.compile(f"(?:.+\n){{1,{_BLOCK_WORDS}}}")


class WordList:
    """The words lie in blocks of text, each word between two line ends. A block is known by its first word."""

    def __init__(self, lines: str = "") -> None:
        """`lines` has a word on each, in order."""
        self._blocks = ["\n" + found[0] for found in _BLOCK.finditer(lines + "\n")]
        self._firsts = [block[1 : block.index("\n", 1)] for block in self._blocks]

    def __len__(self) -> int:
        return _BLOCK_WORDS * (len(self._blocks) - 1) + self._blocks[-1].count("\n") - 1 if self._blocks else 0

    def __iter__(self) -> Iterator[str]:
        return (word for block in self._blocks for word in block[1:-1].split("\n"))

    def place(self, word: str) -> int | None:
        number = bisect_right(self._firsts, word) - 1
        if number < 0 or (start := self._blocks[number].find(f"\n{word}\n")) < 0:
            return None
        return _BLOCK_WORDS * number + self._blocks[number].count("\n", 0, start)
