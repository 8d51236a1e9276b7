r"""ITRANS source files, in which the text stands among TeX's commands and the ITRANS program's own.

% a comment
\documentstyle{article}        the preamble, up to \begin{document}, has no running text
\begin{document}
\engtitle{In English}##        ## switches between roman text and ITRANS, as #indian and #endindian do
tathaiva cha \- rAmo.api
"""

import re
from collections.abc import Iterator

from .builder import RunBuilder
from .context import Context
from .runs import Role, Run
from .text import whole_text

_LANGUAGES = "indian|sanskrit|hindi|marathi|bengali|gujarati|gurmukhi|kannada|malayalam|oriya|tamil|telugu|roman"
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,2000}+\}){0,2000}+\}){0,2000}+\}"
_ARGUMENT = rf"\[[^\]\r\n]{{0,200}}\]|{_GROUP}|#\d|[ =]?-?[\d.]+ ?(?:pt|cm|mm|in|em|ex)\b"
_TOKEN = re.compile(
    r"(?P<comment>%[^\r\n]*)"
    rf"|(?P<switch>##|#(?:end)?(?:{_LANGUAGES})\b)"
    r"|(?P<setting>#[a-z]+(?:=\S*)?)"
    r"|(?P<letter>\{\\m\+\}|\{\})"
    # This is a svara mark, or a place where TeX may break the word.
    r"""|(?P<inside_word>\\[_'"`]|(?<=[A-Za-z])\\-(?=[A-Za-z]))"""
    rf"|(?P<command>\\[A-Za-z]+\*?(?:{_ARGUMENT})*)"
    r"|(?P<line_end>\r\n|[\r\n])"
    r"|(?P<text>[^%#\\{\r\n]+|\\?.)"
)
_BODY = re.compile(r"(?<![^\r\n])[^%\r\n]*?\\begin\{document\}")


def looks_like_itrans(opening: str) -> bool:
    return bool(re.search(r"(?<![^\r\n])(?:#include=|#indian|\\document(?:style|class)\[[^\]]*itrans)", opening))


def _starts_as_text(source: str, start: int) -> bool:
    """The program starts in roman text, but a file without a preamble, or without any switch, is plainly ITRANS."""
    first = next((token[0] for token in _TOKEN.finditer(source, start) if token.lastgroup == "switch"), None)
    if first == "##":
        return not start
    return first is None or first.startswith("#end")


def read_itrans(lines: Iterator[str], context: Context) -> Iterator[Run]:
    source, builder = whole_text(lines), RunBuilder(context)
    start = body.end() if (body := _BODY.search(source)) else 0
    is_text = _starts_as_text(source, start)
    builder.add(source[:start])
    for token in _TOKEN.finditer(source, start):
        kind, found = token.lastgroup, token[0]
        if is_text and kind in ("text", "letter"):
            builder.add_text(found, found, is_fixed=kind == "letter")
            if kind == "letter":
                context.left[f"word with {found}"] += 1
        elif is_text and kind == "inside_word":
            builder.add(found, role=Role.NOTE)
        else:
            builder.add_between_runs(found)
            if kind == "switch":
                is_text = not is_text if found == "##" else found in ("#indian", "#sanskrit")
            elif kind in ("text", "command"):
                context.leave("command" if kind == "command" else "roman text", re.sub(r"\\[A-Za-z]+|[{}]", " ", found))
    builder.end_run()
    return iter(builder.runs)
