"""Words that a printer's hyphen breaks across two lines, as in `duryo-` and `dhanas`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ...errors import LONGEST_TEXT
from ..notation.roman import LATIN, MARKS

LINE_BREAK = re.compile("(\r\n|[\n\r])")
PRINTERS_HYPHEN = "[-‐‑\u00ad¬]"
_HYPHEN = f"(?<=[{LATIN}{MARKS}\u0900-\u0963\u1cd0-\u1cff]){PRINTERS_HYPHEN}[ \t]*"
WORD_BREAK = re.compile(f"{_HYPHEN}((?:\r\n|[\n\r])[ \t]*)")
_ENDS_IN_HYPHEN = re.compile(f"{_HYPHEN}$")
# A printer breaks before a consonant. Before a vowel the hyphen is a dash, as after `uvāca`.
_CONSONANT = re.compile("(?![aeiouAEIOU])[A-Za-z\u0915-\u0939]")
_SHORTEST_BROKEN_LINE = 16  # a shorter one is a label, or a stem in a list
_CLOSING = re.compile(r"([-,;.”)\]]*) ?")


def lines_of(text: str) -> tuple[list[str], list[str]]:
    """A text's whole lines, and what ends each."""
    parts = LINE_BREAK.split(text)
    lines, ends = zip(*whole_lines(zip(parts[::2], [*parts[1::2], ""], strict=True)), strict=True)
    return list(lines), list(ends)


def whole_lines(lines: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Lines and their line ends. Those that share a word come as one, with the hyphen and the line end in it."""
    held: list[str] = []
    size = 0
    for text, end in lines:
        if held and (size > LONGEST_TEXT or not _opens_with_consonant(text)):
            yield "".join(held[:-1]), held[-1]
            held, size = [], 0
        held += [text, end]
        size += len(text)
        if len(text) < _SHORTEST_BROKEN_LINE or not _ENDS_IN_HYPHEN.search(text, len(text.rstrip(" \t")) - 1):
            yield "".join(held[:-1]), end
            held, size = [], 0
    if held:
        yield "".join(held[:-1]), held[-1]


def _opens_with_consonant(text: str) -> bool:
    return bool(_CONSONANT.match(unicodedata.normalize("NFD", text.lstrip(" \t")[:1])))


def line_count(whole_line: str) -> int:
    return 1 + len(WORD_BREAK.findall(whole_line))


def with_breaks(after: str, source: str, start: int, until: int) -> str:
    """What follows a word, with the line ends that lie between its `start` and the next word.

    So a broken word is written whole on its first line. A hyphen between two words stays as typed.
    """
    for found in reversed(list(WORD_BREAK.finditer(source, start, until))):
        if found.end() == until:
            after = found[0] + after.removeprefix("-").removeprefix(" ")
        else:
            after = _CLOSING.sub(rf"\g<1>{found[1]}", after, count=1)
    return after
