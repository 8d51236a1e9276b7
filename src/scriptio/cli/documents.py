"""What the text commands share: many inputs, each to standard output or to a file of its own."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

from ..errors import ScriptioError
from ..files.plan import STANDARD_STREAM, plan_transfers
from .messages import describe, tell

_MOST_HELD_BACK = 1_000_000  # characters


@dataclass
class Document:
    name: str  # empty where there is only one input
    lines: Iterator[str]  # with their line ends
    is_xml: bool

    def tell(self, message: str) -> None:
        tell(f"{self.name}: {message}" if self.name else message)


def add_document_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="text or TEI files, or folders (default: standard input)"
    )
    parser.add_argument("--text", help="the text itself, in place of a file")
    parser.add_argument("-o", "--output", metavar="OUT", help="a file to write; for several inputs, a folder")


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", default="auto", help="cpu, cuda, ... (default: a GPU if there is one)")


def only_if_found(pieces: Iterable[tuple[str, str, bool]], language: str) -> Iterator[str]:
    """Pass the output on, but fail in its place if the source has words and none of them is in the language.

    Each piece is its source, its output, and whether the language was found in it.
    """
    held: list[str] = []
    size, has_words, found = 0, False, False
    for source, output, is_found in pieces:
        found |= is_found
        has_words = has_words or any(map(str.isalpha, source))
        held.append(output)
        if found or (size := size + len(output)) > _MOST_HELD_BACK:
            yield "".join(held)
            held.clear()
    if has_words and not found:
        raise ScriptioError(f"found no {language} in the text")
    yield "".join(held)


def process_documents(
    options: argparse.Namespace, convert: Callable[[Document], Iterable[str]], suffix: str = ""
) -> int:
    """Convert every input. One that fails is reported, the rest are done, and the exit status is then 1."""
    from tqdm import tqdm

    from ..formats.atomic import write_atomically

    # oneDNN keeps a plan for every shape of batch. They save no time here, and memory would grow with the input.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
    if options.text is not None and options.files:
        raise ScriptioError("give either files or --text, not both")
    plan = plan_transfers(options.files or [STANDARD_STREAM] * (options.text is None), options.output, suffix)
    jobs, is_many = plan.transfers, plan.is_many
    for message in (*plan.passed_over, *map(describe, plan.unreadable)):
        tell(message)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    failures = 0
    size = sum(path.stat().st_size for path, _ in jobs if path and path.is_file())
    # A bar would get in the way of results that go to the same terminal.
    hidden = True if not size or (jobs[0][1] is None and sys.stdout.isatty()) else None
    with tqdm(total=size, unit="B", unit_scale=True, disable=hidden, delay=2, leave=False) as progress:
        for path, target in jobs:
            try:
                with _open(path, options.text) as stream:
                    pieces = convert(_document(stream, str(path or "standard input") * is_many, progress))
                    if target:
                        target.parent.mkdir(parents=True, exist_ok=True)
                        write_atomically(target, pieces)
                    else:
                        _print(pieces, end_line=is_many)
            except (ScriptioError, OSError) as error:
                if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC, errno.EDQUOT):
                    raise
                failures += 1
                tell(describe(error) if isinstance(error, OSError) or not path else f"{path}: {describe(error)}")
    if failures and is_many:
        tell(f"{failures} of {len(jobs)} files failed")
    return int(failures > 0 or bool(plan.unreadable))


def _open(path: Path | None, text: str | None) -> Any:
    if text is not None:
        return io.BytesIO(text.removesuffix("\n").encode(errors="surrogateescape") + b"\n")
    return path.open("rb") if path else nullcontext(sys.stdin.buffer)


def _document(stream: BinaryIO, name: str, progress: Any) -> Document:
    from ..formats.tei import is_xml
    from ..formats.text import read_lines

    def tracked() -> Iterator[str]:
        reported = 0
        for line in read_lines(stream):
            yield line
            if not progress.disable and stream.seekable():
                progress.update(stream.tell() - reported)
                reported = stream.tell()

    lines, opening = tracked(), []
    for line in lines:
        opening.append(line)
        if line.strip() or len(opening) > 100:
            break
    return Document(name, chain(opening, lines), is_xml("".join(opening)))


def _print(pieces: Iterable[str], end_line: bool) -> None:
    last = "\n"
    for piece in pieces:
        sys.stdout.write(piece)
        last = piece[-1:] or last
    if end_line and last not in "\r\n":  # the next file starts on a line of its own
        sys.stdout.write("\n")
