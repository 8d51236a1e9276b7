"""Takes each file of a plan through a job, to its own file or to the caller."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..core.driver import Driver
from ..errors import ScriptioError, describe
from ..formats.atomic import write_atomically
from .corrections import Corrections
from .job import FileJob, Messages
from .plan import Plan, Transfer

_FATAL = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT)  # After these, the next file would fare no better.


def label_of(path: Path | None) -> str:
    """A name that is not UTF-8 can still be shown."""
    return os.fsencode(path).decode(errors="backslashreplace") if path else "standard input"


class _Report(NamedTuple):
    """All that became of one file in another process."""

    said: list[tuple[str, str]]  # Each is a field of `Messages`, and what it was told.
    shown: list[str]
    failure: str | None


def _convert_apart(job: FileJob, transfer: Transfer) -> _Report:
    said, shown = list[tuple[str, str]](), list[str]()
    messages = Messages(lambda text: said.append(("tell", text)), lambda text: said.append(("warn", text)))
    return _Report(said, shown, Converter(job, messages, shown.append).failure_of(transfer, is_one_of_many=True))


@dataclass
class Converter:
    job: FileJob
    messages: Messages
    show: Callable[[str], object]  # It takes the results that go to no file.
    given: bytes | None = None  # It is read in place of standard input.
    progress: Callable[[int], object] | None = None  # It takes the count of bytes read since its last call.

    def failures(self, plan: Plan) -> Iterator[str]:
        """Does the work, and gives a message for each input that fails. The rest are done all the same."""
        for message in plan.passed_over:
            self.messages.warn(message)
        yield from map(describe, plan.unreadable)
        job = self.job
        # Files that go to one stream share one header, or one page.
        opening, ending = (
            job.frame("") if plan.is_many and not any(target for _, target in plan.transfers) else ("", "")
        )
        self.show(opening)
        # Corrections count the repetitions of a line through all the files, and standard input stays with this process.
        if (
            job.jobs > 1
            and len(plan.transfers) > 1
            and not job.reviewer
            and all(source for source, _ in plan.transfers)
        ):
            yield from filter(None, self._failures_in_processes(plan.transfers))
        else:
            yield from filter(None, (self.failure_of(transfer, plan.is_many) for transfer in plan.transfers))
        self.show(ending)
        if isinstance(corrections := job.reviewer, Corrections):
            self.messages.tell(corrections.summary())
            for problem in corrections.problems():
                self.messages.warn(problem)

    def _failures_in_processes(self, transfers: list[Transfer]) -> Iterator[str | None]:
        with Driver(self.job.jobs) as driver:
            reports = driver.map(partial(_convert_apart, replace(self.job, jobs=1)), transfers)
            for (source, _), (said, shown, failure) in zip(transfers, reports, strict=True):
                for kind, message in said:
                    getattr(self.messages, kind)(message)
                for part in shown:
                    self.show(part)
                if self.progress and source and not failure:
                    self.progress(source.stat().st_size)
                yield failure

    def failure_of(self, transfer: Transfer, is_one_of_many: bool) -> str | None:
        try:
            self._convert(transfer, self.label(transfer.source) if is_one_of_many else "")
        except OSError as error:
            if error.errno in _FATAL:
                raise
            return describe(error)
        except ScriptioError as error:
            return f"{label_of(transfer.source)}: {describe(error)}" if transfer.source else describe(error)
        return None

    def label(self, source: Path | None) -> str:
        return label_of(source)

    def _open(self, path: Path | None) -> AbstractContextManager[BinaryIO]:
        if path:
            return path.open("rb")
        return nullcontext(sys.stdin.buffer if self.given is None else io.BytesIO(self.given))

    def _convert(self, transfer: Transfer, label: str) -> None:
        prefix, (source, target) = f"{label}: " if label else "", transfer
        messages = Messages(
            lambda message: self.messages.tell(prefix + message), lambda message: self.messages.warn(prefix + message)
        )
        with self._open(source) as stream:
            worked = self.job.work(stream, source.name if source else "", messages)
            parts = self._watched(self.job.written(worked, label, is_framed=bool(target or not label)), stream)
            if target:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(target, parts)
                return
            last = "\n"
            for part in parts:
                self.show(part)
                last = part[-1:] or last
            if label and last not in "\r\n":  # The next file must start on a line of its own.
                self.show("\n")

    def _watched(self, parts: Iterable[str], stream: BinaryIO) -> Iterator[str]:
        reported = 0
        for part in parts:
            yield part
            if self.progress and stream.seekable():
                self.progress(stream.tell() - reported)
                reported = stream.tell()
