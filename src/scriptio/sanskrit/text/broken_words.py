"""Words that a printer's hyphen breaks across two lines, as in `duryo-` and `dhanas`."""

import re
from collections.abc import Iterable, Iterator

from ...errors import LONGEST_TEXT
from ..notation.devanagari import read_indian_word
from ..notation.roman import LATIN, MARKS, word_sounds
from ..notation.scripts import as_devanagari
from ..notation.sounds import CONSONANTS

_INDIAN = "\u0900-\u0963\u0980-\u0d7f\U00011180-\U000111c3\U00011300-\U00011363"
LINE_BREAK = re.compile("(\r\n|[\n\r])")
PRINTERS_HYPHEN = "[-‐‑\u00ad¬]"
_HYPHEN = f"(?<=[{LATIN}{MARKS}{_INDIAN}\u1cd0-\u1cff\ua8f2-\ua8f7])( ?){PRINTERS_HYPHEN}[ \t]*"
WORD_BREAK = re.compile(f"{_HYPHEN}(?P<end>(?:\r\n|[\n\r])[ \t]*)")
_ENDS_IN_HYPHEN = re.compile(f"{_HYPHEN}$")
_FIRST_WORD = re.compile(f"[ \t]*(?:(?P<roman>[{LATIN}{MARKS}]{{1,8}})|(?P<indian>[\u0900-\u0963]{{1,8}}))")
# Two consonants with which no word opens, as in the `nbhuktvā` of `lokānbhuktvā`.
_NO_OPENING = re.compile(f"[MH]|r[{CONSONANTS}]|(?!kz|jY|[pt]s|cC|[sSz]|.[yrlv]|[kgGdDmh][nm])[{CONSONANTS}]{{2}}")
_SHORTEST_BROKEN_LINE = 16  # a shorter one is a label, or a stem in a list
_CLOSING = re.compile(r"([-,;.”)\]]*) ?")


def lines_of(text: str) -> tuple[list[str], list[str]]:
    """A text's whole lines, and what ends each."""
    parts = LINE_BREAK.split(text)
    if len(parts) == 1:
        return parts, [""]
    lines, ends = zip(*whole_lines(zip(parts[::2], [*parts[1::2], ""], strict=True)), strict=True)
    return list(lines), list(ends)


def whole_lines(lines: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Lines and their line ends. Those that share a word come as one, with the hyphen and the line end in it."""
    held: list[str] = []
    size = 0
    for text, end in lines:
        if held and (size > LONGEST_TEXT or not _goes_on(held[-2], text)):
            yield "".join(held[:-1]), held[-1]
            held, size = [], 0
        held += [text, end]
        size += len(text)
        if not _final_hyphen(text):
            yield "".join(held[:-1]), end
            held, size = [], 0
    if held:
        yield "".join(held[:-1]), held[-1]


def _final_hyphen(text: str) -> re.Match[str] | None:
    return _ENDS_IN_HYPHEN.search(text, len(text.rstrip(" \t")) - 2)


def _goes_on(before: str, text: str) -> bool:
    """Whether a line goes on with the word that ends in a hyphen in the line before.

    A printer breaks before a consonant. Before a vowel or after a space, the hyphen is mostly a dash, as after `uvāca`.
    """
    word, hyphen = _FIRST_WORD.match(as_devanagari(text[:80])), _final_hyphen(before)
    if not word or not hyphen:
        return False
    spelling = read_indian_word(word["indian"]) if word["indian"] else None
    sounds = spelling.sounds if spelling else word_sounds(word["roman"] or "")
    if _NO_OPENING.match(sounds) and not word[0].isascii():
        return True
    opens_with_consonant = sounds[0] in CONSONANTS if sounds else bool(word["roman"])
    return opens_with_consonant and not hyphen[1] and len(before) >= _SHORTEST_BROKEN_LINE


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
            after = _CLOSING.sub(rf"\g<1>{found['end']}", after, count=1)
    return after
