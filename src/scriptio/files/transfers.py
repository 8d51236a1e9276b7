"""Takes each file of a plan through a job, to its own file or to the caller."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Generic

from ..errors import ScriptioError, describe
from ..formats.atomic import write_atomically
from .job import FileJob, Messages, Result
from .plan import Plan, Transfer

_FATAL = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT)  # the next file would fare no better


def _label(path: Path | None) -> str:
    """A name that is not UTF-8 can still be shown."""
    return os.fsencode(path).decode(errors="backslashreplace") if path else "standard input"


@dataclass
class Converter(Generic[Result]):
    job: FileJob[Result]
    messages: Messages
    show: Callable[[str], object]  # takes the results that go to no file
    given: bytes | None = None  # is read in place of standard input
    progress: Callable[[int], object] | None = None  # takes the count of bytes read since its last call

    def failures(self, plan: Plan) -> Iterator[str]:
        """Does the work, and gives a message for each input that fails. The rest are done all the same."""
        for message in plan.passed_over:
            self.messages.warn(message)
        yield from map(describe, plan.unreadable)
        for transfer in plan.transfers:
            try:
                self._convert(transfer, _label(transfer.source) if plan.is_many else "")
            except OSError as error:
                if error.errno in _FATAL:
                    raise
                yield describe(error)
            except ScriptioError as error:
                yield f"{_label(transfer.source)}: {describe(error)}" if transfer.source else describe(error)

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
            parts = self._watched(self.job.written(worked, label), stream)
            if target:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(target, parts)
                return
            last = "\n"
            for part in parts:
                self.show(part)
                last = part[-1:] or last
            if label and last not in "\r\n":  # the next file starts on a line of its own
                self.show("\n")

    def _watched(self, parts: Iterable[str], stream: BinaryIO) -> Iterator[str]:
        reported = 0
        for part in parts:
            yield part
            if self.progress and stream.seekable():
                self.progress(stream.tell() - reported)
                reported = stream.tell()
