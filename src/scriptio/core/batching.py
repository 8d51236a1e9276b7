"""Batches of like length, which are started before their results are needed."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import TypeVar

Item = TypeVar("Item")

_MOST_PADDING, _FREE_PADDING = 0.3, 8  # a share of a batch's width, and letters on top of that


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


def read_ahead(items: Iterable[Item], count: int) -> Iterator[Item]:
    """Makes so many items at once, and stays that far ahead. What they start runs while earlier ones are used."""
    rest = iter(items)
    waiting = deque(islice(rest, count))

    def in_order() -> Iterator[Item]:
        while waiting:
            waiting.extend(islice(rest, 1))
            yield waiting.popleft()

    return in_order()
