"""The running text of a TEI document: its `front`, `body` and `back`, a run for each block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from xml.sax.saxutils import escape

from ..core.spans import SpanKind
from ..errors import ScriptioError
from . import tei_elements as elements
from .builder import RunBuilder
from .context import Context
from .references import TeiReferences
from .runs import UNKNOWN_CHARACTER, Role, Run
from .text import XML_ENCODING, whole_text
from .xml_events import Event, EventWindow, events_of

RESPONSIBLE = "scriptio"  # All that the tool adds has a `resp` that points to this xml:id.
LOST_LETTER = "□"
_WHITE_SPACE_OR_WORD = re.compile(r"([ \t\r\n]+)|[^ \t\r\n]+")
_WHITE_SPACE_OR_WORDS = re.compile(r"([ \t\r\n]+)|[^ \t\r\n]+(?: [^ \t\r\n]+)*")


def in_cdata(text: str) -> str:
    return text.replace("]]>", "]]]]><![CDATA[>")


@dataclass
class _Element:
    name: str
    is_read: bool = False  # An element is read if it is in a part of the text, and in the language.
    is_in_part: bool = False
    is_in_paragraph: bool = False
    is_fixed: bool = False
    is_block: bool = False
    has_span: bool = False
    is_below_word: bool = False
    is_empty: bool = False
    read_child: int | None = None  # In a `choice`, the position of the one child that is read.
    outer_depth: int = 0

    @property
    def is_closed(self) -> bool:
        return self.is_below_word or self.is_empty or self.name in elements.CONTAINERS


def _is_ours(event: Event) -> bool:
    """Whether an earlier run added the element."""
    return event.attributes.get("resp") == f"#{RESPONSIBLE}"


class _Reader:
    def __init__(self, source: str, context: Context) -> None:
        self.events, self.position = EventWindow(source), 0
        self.context, self.language, self.builder = context, context.language, RunBuilder(context, escape)
        self.open = [_Element("", is_read=True)]
        self.has_part = self.is_in_word = False
        # This goes through the whole document, so one that is not well-formed is refused before any work is done.
        starts = ((event.value, event.attributes) for event in events_of(source) if event.kind == "start")
        self.references = TeiReferences(starts)

    def read(self) -> Iterator[Run]:
        handlers = {"start": self._start, "end": self._end, "text": self._text, "entity": self._entity}
        while ahead := self.events.between(self.position, self.position + 1):
            self.position += 1
            handlers.get(ahead[0].kind, self._other)(ahead[0])
            if self.builder.runs:
                self.events.forget(self.position)
                yield from self.builder.runs
                self.builder.runs.clear()
        self.builder.end_run()
        yield from self.builder.runs

    def _end_of_element(self, start: int) -> int:
        """The position after the element that starts at this one."""
        depth, end = 1, start + 1
        while depth:
            depth += {"start": 1, "end": -1}.get(self.events[end].kind, 0)
            end += 1
        return end

    def _children(self) -> Iterator[int]:
        """The positions of the children of the element that has just started."""
        position = self.position
        while (kind := self.events[position].kind) != "end":
            if kind == "start":
                yield position
            position = self._end_of_element(position) if kind == "start" else position + 1

    def _pass_over(self, is_counted: bool) -> None:
        start = self.position - 1
        self.position = self._end_of_element(start)
        events = self.events.between(start, self.position)
        self.builder.add("".join(event.source for event in events), role=Role.NOTE)
        if is_counted:
            text = "".join(event.value for event in events if event.kind == "text")
            self.context.leave(f"<{events[0].value}>", text, self.builder.reference)

    def _choose(self, choice: _Element) -> None:
        """The editor's reading is read. Under an earlier run's, the witness is read as it was then, and stays."""
        children = list(self._children())
        if any(_is_ours(self.events[child]) for child in children):
            choice.is_fixed = True
            # An insertion has an empty witness, and would be made again.
            children.sort(key=lambda child: self.events[child + 1].kind == "end")
        else:
            children.sort(key=lambda child: self.events[child].value in elements.WITNESS_FORMS)
        choice.read_child = children[0] if children else None

    def _start(self, event: Event) -> None:
        name, parent, builder = event.value, self.open[-1], self.builder
        code = event.attributes.get("xml:lang", "").split("-")[0].lower()
        # The root's language is as a rule that of the header.
        if code in ("und", "mul") or name in ("TEI", "teiCorpus"):
            code = ""
        is_read = code in self.language.codes if code else parent.is_read
        is_in_part = parent.is_in_part or (name in elements.PARTS and parent.name == "text")
        self.has_part |= is_in_part
        is_aside = name in elements.ASIDES and not (name == "foreign" and code and is_read)
        if name == "teiHeader" or (is_in_part and (is_aside or parent.read_child not in (None, self.position - 1))):
            self._pass_over(is_counted=is_in_part and not parent.is_fixed)
            return
        is_fixed = parent.is_fixed or name in ("g", "c") or _is_ours(event)
        element = _Element(name, is_read, is_in_part, parent.is_in_paragraph or name in elements.PARAGRAPHS, is_fixed)
        element.is_block = self._is_block(element, parent)
        element.is_below_word = name in elements.BELOW_WORDS or (parent.is_below_word and not element.is_block)
        element.is_empty = name == "gap" or self.events[self.position].kind == "end"
        if name == "choice":
            self._choose(element)
        self.open.append(element)
        self.references.start(name, event.attributes)
        builder.reference = self.references.current
        has_inside = not event.source.endswith("/>")
        element.outer_depth, builder.is_closed = builder.depth, (element if has_inside else parent).is_closed
        if element.is_block:
            self._between_runs(event.source, depth=0)
        else:
            if is_in_part and is_read:
                self._break_at(event)
            builder.depth += has_inside and name not in elements.SEGMENTS
            builder.add(event.source, "\n" if self._is_line_break(element) else "")
        if kind := self._span_kind(name):
            element.has_span = True
            builder.open_span(kind)
        if is_in_part and is_read and name in elements.LACUNAE and element.is_empty:
            builder.add_text("", LOST_LETTER, is_fixed=True)
            self._count_unreadable(f"<{name}>")

    def _is_block(self, element: _Element, parent: _Element) -> bool:
        if not element.is_in_part or element.name.rstrip("0123456789") in elements.BLOCKS:
            return True
        if element.is_read and not parent.is_read:  # This is a quotation in a text of another language.
            return True
        if element.name not in elements.VERSE:
            return False
        # A poem in a paragraph is part of its sentence.
        is_in_prose = element.is_in_paragraph or (self.builder.has_text and not self.builder.is_in("poem"))
        is_line_of_poem = element.name == "l" and self.builder.is_in("poem")
        return self.language.is_spaced or not (is_in_prose or is_line_of_poem)

    def _is_line_break(self, element: _Element) -> bool:
        return element.name == "lb" and element.is_in_part and element.is_read and not self.language.is_spaced

    def _span_kind(self, name: str) -> SpanKind | None:
        if name in elements.VERSE:
            return None if self.builder.is_in("poem") else "poem"
        return "heading" if name in elements.HEADINGS else "name" if name in elements.NAMES else None

    def _count_unreadable(self, place: str) -> None:
        """For a word that is left whole since a letter of it is not known."""
        segments = self.builder.segments
        last = next((segment.text for segment in reversed(segments[-6:-1]) if segment.text), " ")
        ahead = self.events.between(self.position, self.position + 3)
        following = next((event.value for event in ahead if event.kind == "text"), " ")
        if self.language.is_spaced and not (last[-1].isspace() and following[0].isspace()):
            self.context.left[f"word with {place}"] += 1

    def _end(self, event: Event) -> None:
        element = self.open.pop()
        self.references.end()
        self.builder.reference = self.references.current
        self.builder.is_closed = self.open[-1].is_closed
        if element.has_span:
            self.builder.close_span()
        if element.is_block:
            self._between_runs(event.source, element.outer_depth)
        else:
            self.builder.depth = element.outer_depth
            self.builder.add(event.source)

    def _between_runs(self, tag: str, depth: int) -> None:
        self.builder.add_between_runs(tag)
        self.builder.depth, self.is_in_word = depth, False

    def _break_at(self, event: Event) -> None:
        """Where a word goes on across a tag, neither white space nor a hyphen before it is running text."""
        said = event.attributes.get("break")
        if not self.language.hyphen or said == "yes" or (said != "no" and event.value not in elements.PRINTED_BREAKS):
            return
        segments, last = self.builder.segments, len(self.builder.segments) - 1
        while last >= 0 and not segments[last].text.strip(" "):
            last -= 1
        ending = "".join(segment.text[-2:] for segment in segments[max(last - 4, 0) : last + 1])
        has_hyphen = re.search(rf"[^-\s\d]{self.language.hyphen}$", ending) is not None
        if not (has_hyphen or said == "no"):
            return
        for number in range(last + 1, len(segments)):
            if segments[number].text:
                segments[number] = segments[number]._replace(text="", role=Role.MARKUP)
        if has_hyphen:
            word = segments[last]
            kept = word.text[:-1] if word.source == word.text else ""
            hyphen = word._replace(source=word.source[len(kept) :], text="", role=Role.MARKUP)
            segments[last : last + 1] = [word._replace(source=kept, text=kept), hyphen] if kept else [hyphen]
        self.is_in_word = True

    def _is_running_text(self) -> bool:
        element = self.open[-1]
        return element.is_in_part and element.is_read and element.name not in elements.ALTERNATIVES

    def _text(self, event: Event) -> None:
        element, builder = self.open[-1], self.builder
        if not self._is_running_text():
            builder.add(event.source)
            self.context.leave(
                "another xml:lang" if element.is_in_part else "outside <text>", event.value, builder.reference
            )
        elif event.source != event.value and event.value.strip(" \t\r\n"):  # This is a character reference.
            self._letters(event.source, event.value)
        elif event.source != event.value:
            self._white_space(event.source)
        else:
            pattern = _WHITE_SPACE_OR_WORDS if self.language.is_spaced else _WHITE_SPACE_OR_WORD
            for part in pattern.finditer(event.value):
                if part[1]:
                    self._white_space(part[0])
                else:
                    self._letters(part[0], part[0])

    def _letters(self, source: str, text: str) -> None:
        element = self.open[-1]
        # A file that has text straight in a `div` is not valid as it is, so additions may stand there too.
        self.builder.is_closed = element.is_below_word
        self.builder.add_text(source, text, element.is_fixed and (element.name == "w" or any(map(str.isalnum, text))))
        self.is_in_word, self.references.line_has_text = False, True

    def _white_space(self, source: str) -> None:
        """Any stretch of XML's white space is one space."""
        builder = self.builder
        if not (self.language.is_spaced and builder.has_text) or self.is_in_word:
            builder.add(source)
        elif (last := builder.segments[-1]).text == " ":  # The parser reports a line break apart from the indent.
            builder.segments[-1] = last._replace(source=last.source + source, role=Role.STAND_IN)
        elif next(segment.text for segment in reversed(builder.segments) if segment.text) == " ":
            builder.add(source)
        else:
            builder.add_text(source, " ")

    def _entity(self, event: Event) -> None:
        if not self._is_running_text():
            self.builder.add(event.source)
        elif event.value:
            self._letters(event.source, event.value)
        else:
            self.builder.add_text(event.source, UNKNOWN_CHARACTER, is_fixed=True)
            self._count_unreadable("an unknown entity")

    def _other(self, event: Event) -> None:
        if event.source in ("<![CDATA[", "]]>"):
            opens = event.source == "<![CDATA["
            self.builder.escape = in_cdata if opens else escape
            self.builder.depth += 1 if opens else -1
        self.builder.add(event.source)


def _declared_as_utf8(source: str) -> str:
    declaration = re.match(XML_ENCODING, source)
    if not declaration or declaration[1].upper() == "UTF-8":
        return source
    return source[: declaration.start(1)] + "UTF-8" + source[declaration.end(1) :]


def read_tei(lines: Iterator[str], context: Context) -> Iterator[Run]:
    source = _declared_as_utf8(whole_text(lines))
    reader, opening = _Reader(source, context), list[Run]()
    runs = reader.read()
    while not reader.has_part and (run := next(runs, None)):
        opening.append(run)
    if not reader.has_part:
        root = next(event.value for event in events_of(source) if event.kind == "start")
        if root not in ("TEI", "TEI.2", "teiCorpus"):
            raise ScriptioError(f"it is XML with the root <{root}>, and of XML only TEI is read; export its text")
        raise ScriptioError("it is TEI, but has no <text> with a <body>")
    return chain(opening, runs)
