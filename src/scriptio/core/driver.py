"""The one place where work is spread over cores. Every stage is a plain function, and knows nothing of this.

    with Driver(jobs) as driver:
        for result in driver.map(split_block, blocks): ...

Threads serve by default, since a network releases the GIL for most of a block's time. With `jobs`, processes do.
"""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import chain, islice
from numbers import Integral
from typing import Self, TypeVar

from ..errors import ScriptioError

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS = 256
_MOST_CORES = 8  # More threads than this would only wait for the GIL.
_ITEMS_AHEAD = 2  # Each worker has so many items in hand, which bounds the memory.
_THREAD_NAME = "scriptio"
_FIRST_PROCESS = os.getpid()


def checked_jobs(jobs: int) -> int:
    if not isinstance(jobs, Integral) or not 1 <= jobs <= MOST_JOBS:
        raise ScriptioError(f"jobs must be a whole number from 1 to {MOST_JOBS}, not {jobs!r}")
    return jobs


def _is_worker() -> bool:
    """Whether this is one of a driver's threads, or a process that was started beside others."""
    multiprocessing = sys.modules.get("multiprocessing")
    is_child = multiprocessing is not None and multiprocessing.parent_process() is not None
    return is_child or os.getpid() != _FIRST_PROCESS or threading.current_thread().name.startswith(_THREAD_NAME)


def core_count() -> int:
    """How many cores the caller may use. OMP_NUM_THREADS limits them, and a worker has only its own."""
    if _is_worker():
        return 1
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(asked), 1)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_CORES)


class Driver:
    """Its pool is made when there is work for more than one, and ends with the `with` block."""

    def __init__(self, jobs: int = 1, uses_threads: bool = True) -> None:
        cores = core_count() if uses_threads else 1
        self._uses_processes = checked_jobs(jobs) > 1
        # A spare thread keeps the cores busy while another waits for the GIL.
        self._workers = jobs if self._uses_processes else cores + (cores > 1)
        self._pool: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> Executor:
        if not self._uses_processes:
            return ThreadPoolExecutor(self._workers, thread_name_prefix=_THREAD_NAME)
        from concurrent.futures import ProcessPoolExecutor

        return ProcessPoolExecutor(self._workers)

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in the items' order. For processes, the function, items and results must be picklable."""
        rest = iter(items)
        opening = list(islice(rest, min(self._workers, 2)))
        if len(opening) < 2:
            yield from map(work, chain(opening, rest))
            return
        self._pool = self._pool or self._new_pool()
        running: deque[Future[Result]] = deque()
        for item in chain(opening, rest):
            running.append(self._pool.submit(work, item))
            if len(running) > _ITEMS_AHEAD * self._workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
