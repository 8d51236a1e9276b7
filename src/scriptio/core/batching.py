"""Cuts work into blocks for the driver, and into batches of like length for a network."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

Item = TypeVar("Item")

# A batch may be padded by this share of its width, and by so many letters on top of that.
_MOST_PADDING, _FREE_PADDING = 0.3, 8


def batches_by_length(lengths: Sequence[int], letters: int) -> Iterator[list[int]]:
    """The items' numbers, longest first, in batches of about so many letters with little padding."""
    longest_first = sorted(range(len(lengths)), key=lambda number: -lengths[number])
    done = 0
    while done < len(lengths):
        width = lengths[longest_first[done]]
        shortest = (1 - _MOST_PADDING) * width - _FREE_PADDING
        candidates = longest_first[done : done + max(letters // width, 1)]
        batch = list(takewhile(lambda number: lengths[number] >= shortest, candidates))  # noqa: B023
        done += len(batch)
        yield batch


def blocks_of(items: Iterable[Item], size_of: Callable[[Item], int], block_size: int) -> Iterator[list[Item]]:
    """Consecutive items, in blocks that end once they have reached the size."""
    block: list[Item] = []
    size = 0
    for item in items:
        block.append(item)
        if (size := size + size_of(item)) >= block_size:
            yield block
            block, size = [], 0
    if block:
        yield block
