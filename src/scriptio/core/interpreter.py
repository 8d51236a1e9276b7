"""Two settings of the interpreter that would slow the search. They are changed only while it runs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SWITCH_SECONDS = 2e-4


@contextmanager
def at_full_speed() -> Iterator[None]:
    """For work that makes many small objects and no cycles, while a network runs in the background.

    Looking for cycles among those objects would take a quarter of the time. And a thread that has finished one call
    of the network needs the GIL to start the next, for which it would wait 5 ms: half of what a call takes.
    """
    was_collecting, switch_seconds = gc.isenabled(), sys.getswitchinterval()
    # What another thread has changed is left to that thread to put back.
    switches_slowly = switch_seconds > 2 * _SWITCH_SECONDS
    if was_collecting:
        gc.disable()
    if switches_slowly:
        sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        if switches_slowly:
            sys.setswitchinterval(switch_seconds)
        if was_collecting:
            gc.enable()
