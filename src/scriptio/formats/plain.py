"""Plain text: all of it is one running text, except for the header of an archive that is known."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from .context import Context
from .runs import Run, closed, plain_run

OPENING_LINES = 400
# GRETIL's files that are made from TEI mark where the text starts. In its older ones a table of letters comes last.
_NEWER_GRETIL = re.compile(r"(?ms)^#+ ?Header\s*$.*?^#+ ?Text[^\S\n]*\n")
_LAST_LINE = r"AS FOR SOURCE FILE|\n *(?:long [aiu]|visarga|\w underbar)[ \t]+\S{1,3}\s*?$|gretdia[cs]\.pdf|gretil\.htm"
_OLDER_GRETIL = re.compile(rf"(?ms)GRETIL TEXT FILE(?:.*(?:{_LAST_LINE}))?[^\n]*\n")


def _header_size(lines: Sequence[str]) -> int:
    """In lines."""
    opening = "".join(line.rstrip("\r\n")[:2000] + "\n" for line in lines)
    header = _NEWER_GRETIL.search(opening) or _OLDER_GRETIL.search(opening)
    return opening.count("\n", 0, header.end()) if header else 0


def read_plain(lines: Iterator[str], context: Context) -> Iterator[Run]:
    if context.language.is_spaced:  # Each line gives one line of output, whatever ended it.
        lines = (line.rstrip("\r\n") + "\n" for line in lines)
    opening = list(islice(lines, OPENING_LINES))
    if size := _header_size(opening):
        context.tell(f"leaving the GRETIL header, lines 1 to {size}, as it is")
        yield closed("".join(opening[:size]), 1)
    for number, line in enumerate(chain(opening[size:], lines), start=size + 1):
        yield plain_run(line, number)
