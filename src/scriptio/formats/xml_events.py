"""An XML document as a stream of events, each with its own characters in the file.

No tree is built, no entity is expanded, and nothing outside the document is ever opened.
"""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html.entities import html5
from itertools import islice
from typing import Literal
from xml.parsers import expat

from ..errors import ScriptioError

_BLOCK_BYTES = 1 << 16


@dataclass(slots=True)
class Event:
    kind: Literal["start", "end", "text", "entity", "other"]
    value: str  # This is an element's name without its prefix, the text, or an entity's letter if that is known.
    attributes: Mapping[str, str] = field(default_factory=dict)
    source: str = ""


def _is_one_letter(text: str) -> bool:
    return bool(text) and text[0] not in "<&" and all(map(unicodedata.combining, text[1:]))


def parse(source: str) -> list[Event]:
    return list(events_of(source))


def events_of(source: str) -> Iterator[Event]:
    data, events, starts = source.encode(), list[Event](), list[int]()
    declared: dict[str, str] = {}
    parser = expat.ParserCreate("utf-8")

    def add(event: Event) -> None:
        events.append(event)
        starts.append(parser.CurrentByteIndex)

    def other(markup: str) -> None:
        if not markup.startswith("&"):
            add(Event("other", ""))
            return
        # A DTD that isn't opened most likely has ISO's names for letters, which are HTML's too.
        text = declared.get(markup[1:-1], html5.get(markup[1:], ""))
        add(Event("entity", text if _is_one_letter(text) else ""))

    def declare(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if not is_parameter:
            declared.setdefault(name, value or "")

    parser.StartElementHandler = lambda name, attributes: add(Event("start", name.rpartition(":")[2], attributes))
    parser.EndElementHandler = lambda name: add(Event("end", name.rpartition(":")[2]))
    parser.CharacterDataHandler = lambda text: add(Event("text", text))
    parser.EntityDeclHandler = declare
    parser.DefaultHandler = other  # Setting this stops the expansion of entities.
    parser.UseForeignDTD(True)  # An entity that some DTD may define is no error.
    fed, done, is_last = 0, 0, False
    while not is_last:
        # A block ends before a tag, so that no word is cut in two.
        end = tag if (tag := data.find(b"<", fed + _BLOCK_BYTES)) >= 0 else len(data)
        is_last = end == len(data)
        try:
            parser.Parse(data[fed:end], is_last)
        except expat.ExpatError as error:
            raise ScriptioError(f"it is not well-formed XML: {error}") from error
        fed = end
        # An event ends where the next starts, so the last one waits.
        ends = starts[1:] + [len(data)] * is_last
        for event, until in zip(events, ends, strict=False):
            event.source, done = data[done:until].decode(), until
            yield event
        del events[: len(ends)], starts[: len(ends)]


class EventWindow:
    """A document's events by their numbers. They are parsed when they are asked for, and kept until `forget`."""

    def __init__(self, source: str) -> None:
        self._rest, self._kept, self._first = events_of(source), list[Event](), 0

    def between(self, start: int, end: int) -> list[Event]:
        self._kept += islice(self._rest, max(end - self._first - len(self._kept), 0))
        return self._kept[start - self._first : end - self._first]

    def __getitem__(self, number: int) -> Event:
        return self.between(number, number + 1)[0]

    def forget(self, before: int) -> None:
        del self._kept[: before - self._first]
        self._first = before


def outermost_elements(fragment: str) -> set[str] | None:
    """Their names, or None unless each element that the fragment opens or closes is whole in it."""
    try:
        events = parse(f"<fragment>{fragment}</fragment>")[1:-1] if "<" in fragment else []
    except ScriptioError:
        return None
    names, depth = set(), 0
    for event in events:
        if event.kind == "start" and not depth:
            names.add(event.value)
        depth += {"start": 1, "end": -1}.get(event.kind, 0)
    return names
