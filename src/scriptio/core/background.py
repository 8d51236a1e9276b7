"""Threads that run a network while Python works on its earlier results.

There is one for each core but the caller's. Whenever the caller would have to wait, it takes the next call itself.
So each core has one thread, and the Python work, which can't be shared out, never waits for a core.
"""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_THREADS = 8  # one Python thread can't use the results of more
_FIRST_PROCESS = os.getpid()


def thread_count() -> int:
    """One for each core, unless OMP_NUM_THREADS says otherwise. A forked process has siblings, and takes one."""
    if os.getpid() != _FIRST_PROCESS:
        return 1
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(asked), 1)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_THREADS)


class _Workers:
    def __init__(self, helpers: int) -> None:
        self.pool = ThreadPoolExecutor(helpers, thread_name_prefix="scriptio") if helpers else None
        self.waiting = deque[tuple[Callable[[], Any], Future[Any]]]()

    def start(self, call: Callable[[], Result], goes_first: bool) -> Callable[[], Result]:
        if self.pool is None:
            return call
        future = Future[Result]()
        self.waiting.insert(0 if goes_first else len(self.waiting), (call, future))
        self.pool.submit(self._run_next)
        return partial(self._result, future)

    def _result(self, future: Future[Result]) -> Result:
        while not future.done() and self._run_next():
            pass
        return future.result()

    def _run_next(self) -> bool:
        try:
            call, future = self.waiting.popleft()
        except IndexError:
            return False
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)
            if not isinstance(error, Exception):  # Ctrl-C is for this thread, whichever call it stopped
                raise
        return True


@cache
def _workers(process: int) -> _Workers:
    """By process, since threads don't survive a fork."""
    return _Workers(thread_count() - 1)


def in_background(call: Callable[[], Result], goes_first: bool = False) -> Callable[[], Result]:
    """For a call that releases the GIL for nearly all its time. Call what is returned once, for its result.

    One that `goes_first` is needed before the calls which are waiting.
    """
    return _workers(os.getpid()).start(call, goes_first)
