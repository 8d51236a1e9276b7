"""Keeps the place in a document while a job reads ahead."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

from .runs import Role, Run, Segment


class Cursor:
    """A job cuts text in its own way, into lines or passages. This gives back the part of the file under each.

    Only what the job has read and not yet answered is held.
    """

    def __init__(self, runs: Iterable[Run]) -> None:
        self._runs = runs
        self._waiting: deque[Run] = deque()
        self._passed: list[str] = []  # This was passed over since the last run that has text.

    def runs(self, prepare: Callable[[Run], Iterable[Run]] | None = None) -> Iterator[Run]:
        """Those that have text. With `prepare`, a job can cut them up or make markup of some text first."""
        for run in chain.from_iterable(map(prepare, self._runs)) if prepare else self._runs:
            if not run.text:
                self._passed += run.before, run.source
                continue
            if self._passed:
                run, self._passed = replace(run, before="".join([*self._passed, run.before])), []
            self._waiting.append(run)
            yield run

    def take(self, length: int) -> Run:
        """The next characters of the text, as one run."""
        parts = []
        while length > 0:
            run = self._waiting.popleft()
            if len(run.text) > length:
                run, rest = run.divided([length])
                self._waiting.appendleft(rest)
            parts.append(run)
            length -= len(run.text)
        if len(parts) == 1:
            return parts[0]
        if all(part.is_plain for part in parts) and not any(part.before for part in parts[1:]):
            text = "".join(part.text for part in parts)
            return replace(parts[0], segments=[Segment(text, text)])
        segments = list(parts[0].segments)
        for part in parts[1:]:
            segments += Segment(part.before, "", Role.MARKUP), *part.segments
        return replace(parts[0], segments=segments)

    def rest(self) -> str:
        """What follows the last text."""
        return "".join(self._passed)
