"""Batches of like length, and threads that run a network on them while Python works on their results."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import islice, takewhile
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Item = TypeVar("Item")

_MOST_THREADS = 8  # one Python thread can't use the results of more
_MOST_PADDING, _FREE_PADDING = 0.3, 8  # a share of a batch's width, and letters on top of that
_FIRST_PROCESS = os.getpid()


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


def thread_count() -> int:
    """One for each core, unless OMP_NUM_THREADS says otherwise. A forked process has siblings, and takes one."""
    if os.getpid() != _FIRST_PROCESS:
        return 1
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(asked), 1)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_THREADS)


@cache
def _threads(process: int) -> ThreadPoolExecutor:
    """By process, since threads don't survive a fork."""
    return ThreadPoolExecutor(thread_count(), thread_name_prefix="scriptio")


def in_background(
    function: Callable[Arguments, Item], *arguments: Arguments.args, **keywords: Arguments.kwargs
) -> Future[Item]:
    """For a call that releases the GIL for nearly all its time. Anything else would only wait for the caller."""
    return _threads(os.getpid()).submit(function, *arguments, **keywords)


def read_ahead(items: Iterable[Item], count: int) -> Iterator[Item]:
    """Makes so many items at once, and stays that far ahead. What they start runs while earlier ones are used."""
    rest = iter(items)
    waiting = deque(islice(rest, count))

    def in_order() -> Iterator[Item]:
        while waiting:
            waiting.extend(islice(rest, 1))
            yield waiting.popleft()

    return in_order()
