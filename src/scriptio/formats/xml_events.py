"""An XML document as a list of events, each with its own characters in the file.

No tree is built, no entity is expanded, and nothing outside the document is ever opened.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from html.entities import html5
from typing import Literal
from xml.parsers import expat

from ..errors import ScriptioError


@dataclass(slots=True)
class Event:
    kind: Literal["start", "end", "text", "entity", "other"]
    value: str  # an element's name without its prefix, or the text; for an entity its letter, if that is known
    attributes: Mapping[str, str] = field(default_factory=dict)
    source: str = ""


def _is_one_letter(text: str) -> bool:
    return bool(text) and text[0] not in "<&" and all(map(unicodedata.combining, text[1:]))


def parse(source: str) -> list[Event]:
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
    parser.DefaultHandler = other  # setting this stops the expansion of entities
    parser.UseForeignDTD(True)  # an entity that some DTD may define is no error
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise ScriptioError(f"it is not well-formed XML: {error}") from error
    starts[0] = 0
    for event, start, end in zip(events, starts, [*starts[1:], len(data)], strict=True):
        event.source = data[start:end].decode()
    return events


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
