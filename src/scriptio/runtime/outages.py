"""Waits out a server that is unavailable. The Hub's client waits after a 429, but gives up at a 503."""

import time
from collections.abc import Callable
from http import HTTPStatus
from typing import TypeVar

Result = TypeVar("Result")

_RETRIES = 5
_LONGEST_WAIT = 300  # A server that asks for more seconds than this is tried again after so many.


def _seconds_to_wait(error: BaseException | None, attempt: int) -> int | None:
    """There are none unless a 503 caused the error."""
    while error is not None:
        response = getattr(error, "response", None)
        if response is not None and response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
            asked = response.headers.get("Retry-After", "")
            return min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else 2**attempt
        error = error.__cause__
    return None


def despite_outages(download: Callable[[], Result]) -> Result:
    for attempt in range(_RETRIES):
        try:
            return download()
        except Exception as error:
            if (seconds := _seconds_to_wait(error, attempt)) is None:
                raise
            time.sleep(seconds)
    return download()
