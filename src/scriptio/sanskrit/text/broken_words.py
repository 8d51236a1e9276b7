"""Words that are broken across two lines: by a printer's hyphen, as in `duryo-` and `dhanas`, or by none.

A scribe or a scanner breaks a line anywhere. That shows where a line opens or ends as no word can, as `nte` does after
`gaccha`, and where only the two pieces together are a common word. Less is needed among lines of which several show it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ...errors import LONGEST_TEXT
from ..notation.devanagari import read_indian_word
from ..notation.roman import LATIN, MARKS, read_roman_word, word_sounds
from ..notation.schemes import ASCII_SCHEMES
from ..notation.scripts import as_devanagari
from ..notation.sounds import CONSONANTS, plain, usual
from ..notation.word_cache import word_cache
from .finding import find
from .languages import EUROPEAN, SANSKRIT, language, sanskrit_cost

_INDIAN = "\u0900-\u0963\u0980-\u0d7f\U00011180-\U000111c3\U00011300-\U00011363\U00011400-\U00011446"
_LETTER = f"[{LATIN}{MARKS}{_INDIAN}\u1cd0-\u1cff\ua8f2-\ua8f7]"
LINE_BREAK = re.compile("(\r\n|[\n\r])")
PRINTERS_HYPHEN = "[-‐‑\u00ad¬]"
# A line that was put together from several holds a line end only where a word is broken.
WORD_BREAK = re.compile(f"(?<={_LETTER})(?: ?{PRINTERS_HYPHEN})?[ \t]*(?P<end>(?:\r\n|[\n\r])[ \t]*)")
_LONGEST_PIECE = 12  # So many characters on either side of a break are looked at.
# Python's \w leaves out vowel signs and accents, with which the last few letters of a line may happen to start.
_LINE_ENDING = re.compile(f"(?=\\w)(?P<letters>{_LETTER}+)(?:(?P<space> ?)(?P<hyphen>{PRINTERS_HYPHEN}))?$")
_LINE_OPENING = re.compile(f"{_LETTER}+")
# Two consonants with which no word opens, as in the `nbhuktvā` of `lokānbhuktvā`.
_NO_OPENING = re.compile(f"[MH]|r[{CONSONANTS}]|(?!kz|jY|[pt]s|cC|[sSz]|.[yrlv]|[kgGdDmh][nm])[{CONSONANTS}]{{2}}")
_NO_ENDING = re.compile(f"(?:[KGCJWQTDPBh]|(?![MnrNYvy])[{CONSONANTS}][^yvr](?<=[{CONSONANTS}]))$")
_SHORTEST_BROKEN_LINE = 16  # A shorter one is a label, or a stem in a list.
_CLOSING = re.compile(r"([-,;.”)\]]*) ?")
_NEARBY_LINES = 40
_CONTEXT, _WORDS_OF_OTHER_TEXT = 80, 3
_TELLING_BREAKS, _TELLING_SHARE = 2, 0.05  # So many among the lines nearby show that the text is broken anywhere.
# These are costs in the units of languages.py: what the pieces must cost more apart than together.
_SHOWN_BY_LETTERS, _SHOWN_BY_WORD, _AMONG_BROKEN_LINES = 2.0, 9.0, -3.0


class _Break(NamedTuple):
    """The sounds on either side of the end of a line."""

    before: str
    after: str
    together: str

    @property
    def gain(self) -> float:
        return sanskrit_cost(self.before) + sanskrit_cost(self.after) - sanskrit_cost(self.together)


def lines_of(text: str, scheme: str | None = None) -> tuple[list[str], list[str]]:
    """A text's whole lines, and what ends each."""
    parts = LINE_BREAK.split(text)
    if len(parts) == 1:
        return parts, [""]
    lines, ends = zip(*whole_lines(zip(parts[::2], [*parts[1::2], ""], strict=True), scheme), strict=True)
    return list(lines), list(ends)


def whole_lines(lines: Iterable[tuple[str, str]], scheme: str | None = None) -> Iterator[tuple[str, str]]:
    """Lines and their line ends. Those that share a word come as one, with any hyphen and the line end in it."""
    rest, held, size = iter(lines), list[str](), 0
    while nearby := list(islice(rest, _NEARBY_LINES)):
        texts = [held[-2] if held else "", *(text for text, _ in nearby)]
        for (text, end), goes_on in zip(nearby, _words_go_on(texts, scheme), strict=True):
            if held and (size > LONGEST_TEXT or not goes_on):
                yield "".join(held[:-1]), held[-1]
                held, size = [], 0
            held += [text, end]
            size += len(text)
    if held:
        yield "".join(held[:-1]), held[-1]


def _words_go_on(texts: Sequence[str], scheme: str | None) -> list[bool]:
    """For each line but the first, whether it goes on with the last word of the line before."""
    verdicts, unshown = [], dict[int, _Break]()
    for number, (before, text) in enumerate(pairwise(texts)):
        ending = _LINE_ENDING.search(before.rstrip(" \t")[-_LONGEST_PIECE:])
        opening = ending and _LINE_OPENING.match(text.lstrip(" \t")[:_LONGEST_PIECE])
        if ending and opening and ending["hyphen"]:
            verdicts.append(_is_printers_hyphen(before, bool(ending["space"]), opening[0]))
        elif ending and opening and (pieces := _break_between(ending["letters"], opening[0], scheme)):
            verdicts.append(_shows_itself(pieces))
            unshown |= {} if verdicts[-1] else {number: pieces}
        else:
            verdicts.append(False)
    if sum(verdicts) >= max(_TELLING_BREAKS, _TELLING_SHARE * len(verdicts)) and not any(map(_has_hyphen, texts)):
        for number, pieces in unshown.items():
            verdicts[number] = pieces.gain > _AMONG_BROKEN_LINES
    return [
        goes_on and (_has_hyphen(before) or not _borders_on_other_text(before, text, scheme))
        for goes_on, (before, text) in zip(verdicts, pairwise(texts), strict=True)
    ]


def _borders_on_other_text(before: str, after: str, scheme: str | None) -> bool:
    """Whether several words that are not Sanskrit touch the break. Half a word by itself may look like anything."""
    before, after = before.rstrip()[-_CONTEXT:], after.lstrip()[:_CONTEXT]
    ending = [before[start:end] for start, end, _ in find(before, scheme).left if end == len(before)]
    opening = [after[start:end] for start, end, _ in find(after, scheme).left if start == 0]
    return any(len(stretch.split()) >= _WORDS_OF_OTHER_TEXT for stretch in ending + opening)


def _has_hyphen(text: str) -> bool:
    return re.match(PRINTERS_HYPHEN, text.rstrip()[-1:]) is not None


@word_cache
def _sounds_of(letters: str, scheme: str | None) -> str | None:
    text = as_devanagari(letters)
    is_indian = "\u0900" <= text[0] <= "\u097f"
    spelling = (
        read_indian_word(text) if is_indian else read_roman_word(text, scheme if scheme in ASCII_SCHEMES else "iast")
    )
    return spelling and plain(usual(spelling.sounds))


def _break_between(ending: str, opening: str, scheme: str | None) -> _Break | None:
    """None unless the two are Sanskrit together. A piece that is no word by itself, such as a vowel sign, is empty."""
    if not (together := _sounds_of(ending + opening, scheme)) or (opening[0].isupper() and scheme not in ASCII_SCHEMES):
        return None
    if (ending + opening).isascii() and all(piece.lower() in language(EUROPEAN) for piece in (ending, opening)):
        return None
    return _Break(_sounds_of(ending, scheme) or "", _sounds_of(opening, scheme) or "", together)


def _shows_itself(pieces: _Break) -> bool:
    if not pieces.after:
        return bool(pieces.before)
    if _NO_OPENING.match(pieces.after) or _NO_ENDING.search(pieces.before):
        return pieces.gain > _SHOWN_BY_LETTERS
    return pieces.together in language(SANSKRIT) and pieces.gain > _SHOWN_BY_WORD


def _is_printers_hyphen(before: str, follows_space: bool, opening: str) -> bool:
    """A printer breaks before a consonant. Before a vowel or after a space it is mostly a dash, as after `uvāca`."""
    sounds = _sounds_of(opening, None) or word_sounds(opening)
    if _NO_OPENING.match(sounds) and not opening.isascii():
        return True
    opens_with_consonant = sounds[0] in CONSONANTS if sounds else opening.isascii()
    return opens_with_consonant and not follows_space and len(before) >= _SHORTEST_BROKEN_LINE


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
