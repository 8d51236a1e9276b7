"""Runs Python in a process of its own, so that no measurement warms the caches of another."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROUNDS = 5
WARM_UP_TEXTS = 20
_LOADED = """
import json, sys, time, warnings
warnings.simplefilter("ignore")
{setup}
warm_up, texts = json.load(sys.stdin)
for some in (warm_up, texts):
    started = time.perf_counter()
    {call}
print(time.perf_counter() - started)
"""


class Usage(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_megabytes: float


def best_in_turns(timers: dict[str, Callable[[], float]]) -> dict[str, float]:
    """Taking turns spreads a shared machine's slow spells over all of them."""
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) for name in timers}


def read_texts(path: Path) -> list[str]:
    """From JSON lines with an `input` or a `text`, or from the lines of plain text."""
    lines = path.read_text(encoding="utf-8").splitlines()
    if path.suffix != ".jsonl":
        return lines
    return [row.get("input") or row["text"] for row in map(json.loads, lines)]


def whole_process(*arguments: str | Path, **environment: str) -> Usage:
    """The usage includes the start-up."""
    with tempfile.TemporaryFile() as messages:
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=messages, env=os.environ | environment
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            messages.seek(0)
            sys.exit(f"{arguments} failed:\n{messages.read().decode()}")
    return Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def once_loaded(setup: str, call: str, texts: Sequence[str], source: Path | None = None) -> float:
    """The seconds that `call` takes on the texts, which it knows as `some`, after a first call on a few of them.

    `source` is a folder with another version of the package.
    """
    warm_up = [text[:200] for text in texts[:WARM_UP_TEXTS]]
    done = subprocess.run(
        [sys.executable, "-c", _LOADED.format(setup=setup, call=call)],
        input=json.dumps([warm_up, texts]),
        env=os.environ | {"PYTHONPATH": str(source)} if source else None,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return float(done.stdout.split()[-1])
