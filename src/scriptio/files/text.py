"""Reads text files as people save them."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from ..errors import ScriptioError

ENCODINGS = ("utf_8", "utf_16", "cp932")  # by preference, where more than one would do
LONGEST_LINE = 20_000_000  # characters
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


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines, with their line ends as they are, and without a byte order mark."""
    too_long = ScriptioError(f"a line has over {LONGEST_LINE:,} characters; break it into shorter ones")
    # The sample ends with a line, so that it doesn't end inside a character.
    sample = stream.read(_SAMPLE_BYTES) + stream.readline(4 * LONGEST_LINE)
    if len(sample) >= _SAMPLE_BYTES + 4 * LONGEST_LINE:
        raise ScriptioError(_NOT_TEXT) if b"\0\0" in sample else too_long
    sample += stream.read(len(sample) % 2 if sample.startswith(codecs.BOM_UTF16_LE) else 0)
    # No threshold: by the library's taste, svara marks and kana without dakuten look like noise.
    matches = from_bytes(sample, cp_isolation=list(ENCODINGS), threshold=float("inf"), preemptive_behaviour=False)
    fitting = {encoding for match in matches for encoding in match.could_be_from_charset}
    encoding = next((encoding for encoding in ENCODINGS if encoding in fitting), None)
    if encoding is None:
        raise ScriptioError(_NOT_TEXT)
    text = io.TextIOWrapper(
        io.BufferedReader(_Rewound(sample, stream)), encoding.replace("utf_8", "utf_8_sig"), newline=""
    )
    del sample, matches
    try:
        while line := text.readline(LONGEST_LINE + 2):
            if len(line) > LONGEST_LINE + 1:
                raise too_long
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
