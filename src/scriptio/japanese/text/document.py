"""Cuts a document into passages of bounded size. The cuts depend on the text, not on how it arrives."""

from collections.abc import Iterable
from typing import NamedTuple

import regex

from ...errors import LONGEST_TEXT, ScriptioError
from .markup import LINE_BREAK, PAGE_BREAK

BLOCK = 65_536
_LOOKAHEAD = 8_192
_EMPTY_LINES = regex.compile(rf"{PAGE_BREAK}(*SKIP)(*FAIL)|{LINE_BREAK}(?:[^\S\r\n]*+{LINE_BREAK})++|\u2029")

# Aozora Bunko's format: a title, perhaps a ruled key to the notation, the text, and a colophon.
_TITLE = rf"\s*+(?:[^\r\n]{{1,200}}+{LINE_BREAK}){{1,10}}?"
_RULED_HEADER = regex.compile(rf"{_TITLE}\s*+-{{20,}}+\s*+[【［][^\r\n]*記号について(?s:.){{0,6000}}?-{{20,}}+")
_PLAIN_HEADER = regex.compile(_TITLE + LINE_BREAK)
_COLOPHON = regex.compile(r"(?<=[\r\n])底本[：:](?=(?s:.){0,4000}?(?:青空文庫|入力[：:]))")
_BARE_COLOPHON = regex.compile(r"(?<=[\r\n])底本[：:]")
_COLOPHON_END = regex.compile("ボランティアの皆さんです。")


class Block(NamedTuple):
    text: str
    offset: int  # It counts from the start of the document.
    is_running_text: bool = True
    goes_on: bool = False  # If so, the passage is longer than a block, and the block ends anywhere.


def checked(text: object) -> str:
    if not isinstance(text, str):
        raise ScriptioError(f"expected text, not {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        raise ScriptioError(f"a text of {len(text):,} characters is over the limit of {LONGEST_TEXT:,}; divide it")
    return text


class Document:
    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._buffer, self._position, self._offset = "", 0, 0
        self._at_start, self._has_header = True, False

    def _fill(self) -> None:
        size = len(self._buffer) - self._position
        if size >= BLOCK + _LOOKAHEAD:
            return
        more = []
        for chunk in self._chunks:
            more.append(checked(chunk))
            size += len(chunk)
            if size >= 2 * BLOCK:
                break
        if more:
            kept = max(self._position - 1, 0)  # One more character is kept, to tell the start of a line.
            self._buffer, self._position = "".join([self._buffer[kept:], *more]), self._position - kept

    def _take(self, end: int, is_running_text: bool = True, goes_on: bool = False) -> Block:
        text = self._buffer[self._position : end]
        self._position += len(text)
        self._offset += len(text)
        return Block(text, self._offset - len(text), is_running_text, goes_on)

    def _header_end(self, limit: int) -> int | None:
        header = _RULED_HEADER.match(self._buffer, self._position, limit)
        if header is None and (colophon := _COLOPHON.search(self._buffer, self._position, limit)):
            header = _PLAIN_HEADER.match(self._buffer, self._position, colophon.start())
            if header and not self._buffer[header.end() : colophon.start()].strip():
                return None  # What looked like a header was the text itself.
        return header and header.end()

    def next_block(self) -> Block | None:
        self._fill()
        buffer, start, limit = self._buffer, self._position, self._position + BLOCK
        if start == len(buffer):
            return None
        if self._at_start:
            header_end = self._header_end(limit)
            self._at_start, self._has_header = False, header_end is not None
            if header_end:
                return self._take(header_end, is_running_text=False)
        empty_lines = _EMPTY_LINES.search(buffer, start, limit)
        end = empty_lines.end() if empty_lines else limit
        colophon = _BARE_COLOPHON.search(buffer, start, end)
        if colophon and (self._has_header or _COLOPHON.match(buffer, colophon.start(), limit + _LOOKAHEAD)):
            if colophon.start() > start:
                return self._take(colophon.start())
            last_words = _COLOPHON_END.search(buffer, start, limit)
            self._at_start = True  # Another work may follow.
            return self._take(last_words.end() if last_words else limit, is_running_text=False)
        return self._take(end, goes_on=not empty_lines and limit < len(buffer))

    def put_back(self, count: int) -> None:
        """Return the last characters of the block that was just taken."""
        self._position -= count
        self._offset -= count
