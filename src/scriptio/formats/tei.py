"""The running text of a TEI document, and edits to it that leave every byte of markup as it was.

The document is never rebuilt from a tree: the parser only tells where the text lies. No entity is expanded
in the text, and nothing outside the document is ever opened.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from xml.parsers import expat
from xml.sax.saxutils import escape

from ..errors import ScriptioError
from ..sanskrit.text.broken_words import PRINTERS_HYPHEN

LARGEST_DOCUMENT = 200_000_000  # characters
_XML_START = re.compile(r"\s*<(?:\?xml\s|!DOCTYPE\s+TEI|(?:\w+:)?(?:TEI|teiCorpus)[\s>.])")
_ASIDES = frozenset(
    {"note", "rt", "fw", "del", "rdg", "wit", "witDetail", "figDesc", "desc", "foreign", "bibl", "label"}
)
_BLOCKS = frozenset({"body", "p", "ab", "head", "sp", "speaker", "item", "cell", "trailer", "stage", "div"})
_VERSE = frozenset({"lg", "l"})
_PRINTED_BREAKS = frozenset({"lb", "pb", "cb"})
_ENDS_IN_HYPHEN = re.compile(rf"[^-\s\d]{PRINTERS_HYPHEN}$")
_UNKNOWN_CHARACTER = "\ufffc"
_CHARACTER_REFERENCE = re.compile(rb"&(?:#\w+|amp|lt|gt|apos|quot);")
_WHITESPACE_OR_TEXT = re.compile(r"([ \t\r\n]+)|[^ \t\r\n]+")


class Layout(NamedTuple):
    """How a language's running text reads the markup."""

    languages: frozenset[str]  # elements with any other xml:lang are left alone
    block_break: str
    verse_break: str
    line_break: str
    space: str  # for XML's own white space


SANSKRIT = Layout(frozenset({"sa", "san", "vsn", "cls"}), "\n", "\n", "", " ")
JAPANESE = Layout(frozenset({"ja", "jpn", "ojp"}), "\n\n", "", "\n", "")


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    joins_next: bool = False  # whether an insertion at a tag goes after the tag


@dataclass(slots=True)
class _Segment:
    text: str
    start: int  # in the document's bytes
    end: int
    is_literal: bool = False  # whether those bytes are the text itself, and not a reference or a stand-in
    verse: int = 0  # the number of the poem that it is in


def is_xml(opening: str) -> bool:
    return bool(_XML_START.match(opening))


class TeiDocument:
    def __init__(self, lines: Iterable[str], layout: Layout) -> None:
        parts, size = [], 0
        for line in lines:
            parts.append(line)
            if (size := size + len(line)) > LARGEST_DOCUMENT:
                raise ScriptioError(f"an XML document may have at most {LARGEST_DOCUMENT:,} characters; divide it")
        # The result is UTF-8, whatever the input was.
        declared = r"^(\s*<\?xml[^>]*?encoding\s*=\s*[\"'])(?![Uu][Tt][Ff]-8[\"'])[^\"']*"
        self._data = re.sub(declared, r"\1UTF-8", "".join(parts), count=1).encode()
        self._segments = _TextFinder(self._data, layout).segments
        self._offsets = [0]
        for segment in self._segments:
            self._offsets.append(self._offsets[-1] + len(segment.text))
        self.text = "".join(segment.text for segment in self._segments)

    def _segment_at(self, offset: int) -> int:
        return bisect_right(self._offsets, offset) - 1

    def is_inside_verse(self, offset: int) -> bool:
        """Whether the characters on both sides of the offset belong to one tagged poem."""
        if not 0 < offset < len(self.text):
            return False
        return 0 != self._segments[self._segment_at(offset - 1)].verse == self._segments[self._segment_at(offset)].verse

    def edited(self, edits: Iterable[Edit]) -> str:
        """The document with edits to `text`, which must not overlap, laid on it."""
        changes: dict[int, list[tuple[int, int, str]]] = {}
        for start, end, text, joins_next in edits:
            first = self._segment_at(start if end > start or joins_next or not start else start - 1)
            before = self._segments[first]
            if (
                start == end and before.start == before.end and start < len(self.text)
            ):  # not at a block's tag, but in it
                first = self._segment_at(start)
            for number in range(first, max(self._segment_at(end - 1), first) + 1):
                base, size = self._offsets[number], len(self._segments[number].text)
                changes.setdefault(number, []).append((max(start - base, 0), min(end - base, size), text))
                text = ""
        pieces, cursor = [], 0
        for number in sorted(changes):
            segment = self._segments[number]
            raw = self._data[segment.start : segment.end].decode()
            pieces.append(self._data[cursor : segment.start].decode())
            done = 0
            for start, end, text in sorted(changes[number], key=lambda change: change[:2]):
                if not segment.is_literal:  # all or nothing
                    start, end = len(raw) * (start > 0), len(raw) * (end > 0)
                pieces += [raw[done:start], escape(text)]
                done = max(done, end)
            pieces.append(raw[done:])
            cursor = segment.end
        return "".join([*pieces, self._data[cursor:].decode()])


class _TextFinder:
    def __init__(self, data: bytes, layout: Layout) -> None:
        self.data, self.layout = data, layout
        self.segments: list[_Segment] = []
        self.open: list[tuple[str, bool, int]] = [("", False, 0)]  # name, whether its text counts, children so far
        self.verse = self.verses = self.verse_depth = 0
        self.has_body = self.in_word = False
        self.parser = parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        parser.DefaultHandler = self._other  # setting this stops the expansion of entities
        parser.UseForeignDTD(True)  # an entity that some DTD may define is no error
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            raise ScriptioError(f"it is not well-formed XML: {error}") from error
        if not self.has_body:
            raise ScriptioError("it is XML, but has no TEI <body>")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        parent, counts, siblings = self.open[-1]
        self.open[-1] = (parent, counts, siblings + 1)
        if name == "body" and parent == "text":
            counts = self.has_body = True
        elif name in _ASIDES or (parent == "choice" and siblings) or self._is_foreign(attributes):
            counts = False
        self.open.append((name, counts, 0))
        if not counts:
            return
        if name in _VERSE:
            self.verses += not self.verse_depth
            self.verse, self.verse_depth = self.verses, self.verse_depth + 1
        may_break_word = name in _PRINTED_BREAKS and attributes.get("break") != "yes"
        if attributes.get("break") == "no" or (may_break_word and self._ends_in_hyphen()):
            self._go_on_with_word()
        self._break_at(name, is_start=True)

    def _ends_in_hyphen(self) -> bool:
        ending = "".join(segment.text[-2:] for segment in self.segments[-3:]).rstrip(" ")
        return bool(self.layout.space and _ENDS_IN_HYPHEN.search(ending))

    def _go_on_with_word(self) -> None:
        """Neither the white space around the tag nor a hyphen before it is running text."""
        while self.segments and self.segments[-1].text == " ":
            self.segments.pop()
        if self._ends_in_hyphen():
            last = self.segments[-1]
            last.text, last.end = last.text[:-1], last.end - len(last.text[-1].encode())
            if not last.text:
                self.segments.pop()
        self.in_word = True

    def _is_foreign(self, attributes: dict[str, str]) -> bool:
        language = attributes.get("xml:lang", "").split("-")[0].lower()
        return bool(language) and language not in self.layout.languages

    def _end(self, name: str) -> None:
        name, counts, _ = self.open.pop()
        if counts:
            self.verse_depth -= name in _VERSE
            self.verse *= self.verse_depth > 0
            self._break_at(name, is_start=False)

    def _break_at(self, name: str, is_start: bool) -> None:
        text = self.layout.verse_break if name in _VERSE else ""
        text = self.layout.block_break if name.rstrip("0123456789") in _BLOCKS else text
        text = {"lb": self.layout.line_break, "gap": "□"}.get(name, text) if is_start else text
        is_repeat = text == "\n" and self.segments and self.segments[-1].text.endswith("\n")
        if text and not is_repeat:
            position = self.parser.CurrentByteIndex
            self.segments.append(_Segment(text, position, position, verse=self.verse))

    def _characters(self, text: str) -> None:
        if not self.open[-1][1] or self.open[-1][0] in ("choice", "app", "subst"):
            return
        position = self.parser.CurrentByteIndex
        if len(text) == 1 and (reference := _CHARACTER_REFERENCE.match(self.data, position)):
            self.segments.append(_Segment(" " if text in "\r\n" else text, position, reference.end(), verse=self.verse))
            return
        for part in _WHITESPACE_OR_TEXT.finditer(text):
            is_crlf = part[0] == "\n" and self.data.startswith(b"\r\n", position)  # which the parser gives as LF
            end = position + len(part[0].encode()) + is_crlf
            if not part[1]:
                self.segments.append(_Segment(part[0], position, end, True, self.verse))
                self.in_word = False
            elif self.segments and self.segments[-1].text == " " and self.segments[-1].end == position:
                self.segments[-1].end = end  # the parser reports a line break apart from the indent after it
            elif self.layout.space and not self.in_word and self.segments and not self.segments[-1].text.isspace():
                self.segments.append(_Segment(self.layout.space, position, end, verse=self.verse))
            position = end

    def _other(self, markup: str) -> None:
        if markup.startswith("&") and self.open[-1][1]:
            position = self.parser.CurrentByteIndex
            self.segments.append(
                _Segment(_UNKNOWN_CHARACTER, position, position + len(markup.encode()), verse=self.verse)
            )
