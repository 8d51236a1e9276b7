"""Reads text files as people save them."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from ..errors import LINE_TOO_LONG, LONGEST_TEXT, ScriptioError

ENCODINGS = ("utf_8", "utf_16", "cp932")  # by preference, where more than one would do
_LINE_END = re.compile(rb"[\r\n]")
_SAMPLE_BYTES = 1 << 18
_NOT_TEXT = "it is binary, or text that is not in UTF-8, UTF-16 with a byte order mark, or CP932"


class _Rewound(io.RawIOBase):
    """A stream again from its start, although that has been read and a pipe can't seek."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self.start, self.rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        return self.start.readinto(buffer) or self.rest.readinto(buffer)  # type: ignore[attr-defined]


def _opening(stream: BinaryIO) -> tuple[bytes, int]:
    """The first bytes, and how many of them make a sample: it ends with a line, so never inside a character."""
    read = bytearray(stream.read(_SAMPLE_BYTES))
    while more := stream.read(io.DEFAULT_BUFFER_SIZE):
        read += more
        if line_end := _LINE_END.search(read, len(read) - len(more)):
            is_half_read = line_end.end() % 2 and read.startswith(codecs.BOM_UTF16_LE)
            return bytes(read), line_end.end() + is_half_read
        if len(read) >= _SAMPLE_BYTES + 4 * LONGEST_TEXT:
            raise ScriptioError(_NOT_TEXT if b"\0\0" in read else LINE_TOO_LONG)
    return bytes(read), len(read)


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines, with their line ends as they are, and without a byte order mark."""
    opening, sample_size = _opening(stream)
    sample = opening[:sample_size]
    # No threshold: by the library's taste, svara marks and kana without dakuten look like noise.
    matches = from_bytes(sample, cp_isolation=list(ENCODINGS), threshold=float("inf"), preemptive_behaviour=False)
    fitting = {encoding for match in matches for encoding in match.could_be_from_charset}
    encoding = next((encoding for encoding in ENCODINGS if encoding in fitting), None)
    if encoding is None:
        raise ScriptioError(_NOT_TEXT)
    text = io.TextIOWrapper(
        io.BufferedReader(_Rewound(opening, stream)), encoding.replace("utf_8", "utf_8_sig"), newline=""
    )
    del opening, sample, matches
    try:
        while line := text.readline(LONGEST_TEXT + 2):
            if len(line) > LONGEST_TEXT + 1:
                raise ScriptioError(LINE_TOO_LONG)
            if "\0" in line:
                raise ScriptioError(_NOT_TEXT)
            yield line
    except UnicodeDecodeError as error:
        raise ScriptioError(f"it starts as {error.encoding} text, and goes on in another encoding") from error


def read_text(path: Path) -> str:
    """A whole file. Any error names it."""
    try:
        with path.open("rb") as stream:
            return "".join(read_lines(stream))
    except OSError as error:
        raise ScriptioError(f"{path}: {error.strerror}") from error
    except ScriptioError as error:
        raise ScriptioError(f"{path}: {error}") from error
