"""Turns a file's bytes into lines of text."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..errors import LINE_TOO_LONG, LONGEST_TEXT, ScriptioError

LARGEST_DOCUMENT = 200_000_000  # This counts characters.
BYTE_ORDER_MARK = "\ufeff"
XML_ENCODING = r"""\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)"""
_SAMPLE_BYTES = 1 << 18
_BINARY = "it is binary (line {} has a NUL), or UTF-16 without a byte order mark (for that, give --encoding utf-16-le)"
_OTHER_DOCUMENTS = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF document",
    b"PK\x03\x04": "a binary file, such as Word's .docx or Excel's .xlsx",
}
_UNDECODED = re.compile("[\ud800-\udfff]")  # No decoder gives a lone surrogate for good bytes.
_NOT_ENCODED_SO = "this is not {}; mend it, or name the file's encoding with --encoding, such as cp1252 or cp932"
_MOST_NOISE_WITHOUT_KANA = 0.1


class _Rewound(io.RawIOBase):
    """A stream again from its start, although that has been read and a pipe can't seek."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self.start, self.rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        return self.start.readinto(buffer) or self.rest.readinto(buffer)  # type: ignore[attr-defined]


def codec_named(name: str) -> str:
    # What Windows calls Shift JIS is its own superset.
    usual = "cp932" if re.fullmatch("(?i)(?:x-)?s(?:hift)?[-_]?jis|windows-31j", name) else name
    try:
        io.TextIOWrapper(io.BytesIO(), usual)
    except (LookupError, ValueError):
        raise ScriptioError(f"unknown encoding {name!r}; --encoding takes Python's names, such as cp1252") from None
    return codecs.lookup(usual).name


def _declared(sample: bytes) -> str | None:
    """What the file says of itself, by a byte order mark or an XML declaration."""
    for codec in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if sample.startswith(BYTE_ORDER_MARK.encode(codec)):
            return codec
    declaration = re.match(XML_ENCODING.encode(), sample)
    # A file that is really in UTF-16 wouldn't have been legible as ASCII.
    if not declaration or declaration[1].upper().startswith(b"UTF-16"):
        return None
    return codec_named(declaration[1].decode())


def _detected(sample: bytes) -> str:
    """UTF-8, unless the bytes are not that and read as Japanese in an older encoding."""
    with suppress(UnicodeDecodeError):  # This spares nearly every run the import.
        sample.decode()
        return "utf-8"
    from charset_normalizer import from_bytes

    # The library's own limit on noise would refuse real transcriptions, for their sigla and repeat marks.
    matches = from_bytes(sample, cp_isolation=["cp932", "euc_jis_2004"], threshold=float("inf"))
    # EUC-JP's kanji also decode as CP932, into half-width kana, and the library finds no fault with those.
    plausible = (match for match in matches if match.encoding != "cp932" or not re.search("[｡-ﾟ]", str(match)))
    if not (match := next(plausible, matches.best())):
        return "utf-8"
    # Stray bytes among roman letters decode too, but as a kanji here and there: `so’pi` as `so恥i`.
    is_clean = match.chaos < _MOST_NOISE_WITHOUT_KANA and not re.search("[a-z]", str(match))
    if is_clean or {"Hiragana", "Katakana"}.intersection(match.alphabets):
        return match.encoding
    return "utf-8"


def _whole_lines(opening: bytes) -> bytes:
    """So that a sample doesn't end inside a character."""
    end = max(opening.rfind(b"\n"), opening.rfind(b"\r")) + 1
    return opening[:end] if end and len(opening) >= _SAMPLE_BYTES else opening


class Lines:
    """A stream's lines, with their line ends as they are, and without a byte order mark."""

    def __init__(self, stream: BinaryIO, encoding: str | None = None) -> None:
        opening = stream.read(_SAMPLE_BYTES)
        if b"\n" not in opening and b"\r" not in opening:
            opening += stream.readline(4 * LONGEST_TEXT)
        for signature, kind in _OTHER_DOCUMENTS.items():
            if opening.startswith(signature):
                raise ScriptioError(f"it is {kind}; save it as plain text or CSV")
        named = codec_named(encoding) if encoding else _declared(opening)
        if not named and b"\0" in opening:
            raise ScriptioError(_BINARY.format(1 + opening.count(b"\n", 0, opening.index(0))))
        self.encoding = named or _detected(_whole_lines(opening))
        self.has_byte_order_mark = opening.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        # Either handler turns bad bytes into lone surrogates, so that the message can give their place.
        errors = "surrogatepass" if self.encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
        self._text = io.TextIOWrapper(io.BufferedReader(_Rewound(opening, stream)), self.encoding, errors, newline="")

    def _next_line(self) -> str:
        try:
            return self._text.readline(LONGEST_TEXT + 2)
        except UnicodeError as error:  # The handlers don't take every fault, such as half a UTF-16 letter.
            raise ScriptioError(_NOT_ENCODED_SO.format(self.encoding.upper())) from error

    def __iter__(self) -> Iterator[str]:
        for number, line in enumerate(iter(self._next_line, ""), start=1):
            if number == 1 and not (line := line.removeprefix(BYTE_ORDER_MARK)):
                return
            if len(line) > LONGEST_TEXT + 1:
                raise ScriptioError(LINE_TOO_LONG)
            if "\0" in line:
                raise ScriptioError(_BINARY.format(number))
            if undecoded := _UNDECODED.search(line):
                place, problem = undecoded.start(), _NOT_ENCODED_SO.format(self.encoding.upper())
                after = f", after “{line[max(place - 12, 0) : place]}”" if place else ""
                raise ScriptioError(f"line {number}, column {place + 1}{after}: {problem}")
            yield line


def read_text(path: Path, encoding: str | None = None) -> str:
    """A whole file. Any error names it."""
    try:
        with path.open("rb") as stream:
            return "".join(Lines(stream, encoding))
    except OSError as error:
        raise ScriptioError(f"{path}: {error.strerror}") from error
    except ScriptioError as error:
        raise ScriptioError(f"{path}: {error}") from error


def whole_text(lines: Iterable[str]) -> str:
    """For the formats that can't be read a line at a time."""
    parts, size = [], 0
    for line in lines:
        parts.append(line)
        if (size := size + len(line)) > LARGEST_DOCUMENT:
            raise ScriptioError(f"a document of this kind may have at most {LARGEST_DOCUMENT:,} characters; divide it")
    return "".join(parts)
