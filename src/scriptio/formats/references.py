"""What a file's structure says of where a text stands: TEI's ids, numbers and pages, or a record's id."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

LONGEST_REF = 60
# Plain text needs none of these patterns, so they are compiled when they are first used.
_ID = r"(?i)(?:ref(?:erence)?|citation|locus|(?:\w+[ _:-])?id|(?:国歌大観|歌|通し?)番号)"
_NUMBER = r"(?i)(?:n|no\.?|nr\.?|num(?:ber)?|#|番号?)"
_PART = (
    r"(?i)(?:book|volume|canto|chapter|section|hymn|poem|verse|stanza|line|page|ma[nṇ][dḍ]ala|k[aā][nṇ][dḍ]a|parvan?"
    r"|sarga|adhy[aā]ya|s[uū]kta|[sś]h?loka|mantra|s[uū]tra)(?:[ _-]?(?:no\.?|num(?:ber)?|id))?|[巻帖章段頁行](?:番号)?"
)
_NUMBERED = r"[^\d\s]{0,12} ?\d\S{0,20}"
_MADE_BY_A_PROGRAM = r"d\d+e\d+|id[mp]?\d{6,}|.*[0-9a-f]{8}-[0-9a-f]{4}-.*"
_DIVISION = r"div\d?"
_NUMBERED_UNITS = frozenset({"lg", "l", "p", "ab", "s", "sp", "item", "u"})
_NAMED_UNITS = _NUMBERED_UNITS | {"seg", "phr", "cl", "quote", "head", "trailer"}


class Reference(NamedTuple):
    """Each part may be empty. A number in the text itself is a better citation than the last two."""

    unit: str = ""  # This is a verse, a paragraph or a record.
    division: str = ""
    page: str = ""


class Citation(NamedTuple):
    """It holds from `offset` in a document's source up to the next."""

    offset: int
    ref: str
    is_given: bool = True  # Otherwise it is the file and the line.


NO_REFERENCE = Reference()


def _one_line(text: str) -> str:
    return " ".join(text.split())[:LONGEST_REF]


def within(outer: str, number: str) -> str:
    """A number that already has several parts, as 2.13 has, stands for itself."""
    return f"{outer}.{number}" if outer and not re.search(r"\w[.,:_ -]\d", number) else number


def is_numbered(cell: str) -> bool:
    return re.fullmatch(_NUMBERED, cell.strip()) is not None


def record_id(fields: Iterable[tuple[str, str]], outer: str = "") -> str:
    """The id among a record's names and values, or else its chapter and verse. `outer` is that of the one around it."""
    short = [(name.strip(), _one_line(value)) for name, value in fields if 0 < len(value.strip()) <= LONGEST_REF]
    parts = [value for name, value in short if re.fullmatch(_PART, name) and is_numbered(value)]
    # A bare `id` or `ref` is the record's own, and `work_id` may be that of something else.
    short = [(name, value) for name, value in short if is_numbered(value) or not re.fullmatch(r"(?i)\w+[ _-]id", name)]
    ids = [value for name, value in sorted(short, key=lambda field: len(field[0])) if re.fullmatch(_ID, name)]
    if ids and not (len(parts) > 1 and ids[0].isdecimal()):
        return within(outer, ids[0]) if ids[0].isdecimal() else ids[0]
    parts += [value for name, value in short if re.fullmatch(_NUMBER, name) and is_numbered(value)][:1]
    for part in parts:
        outer = within(outer, part)
    return outer


@dataclass
class _Scope:
    element: str
    unit: str = ""
    division: str = ""
    is_in_verse: bool = False  # The lines and pādas of a verse that has a reference are cited by that.


class TeiReferences:
    """Is told of each element of the running text, and knows the reference of the place that it has come to."""

    def __init__(self, starts: Iterable[tuple[str, Mapping[str, str]]]) -> None:
        """`starts` are all the document's elements, with their attributes."""
        first_lines = divisions = 0
        for element, attributes in starts:
            first_lines += element == "l" and attributes.get("n") == "1"
            divisions += element.startswith("div")
        self._lines_start_again = first_lines > max(divisions, 1)
        self._scopes = [_Scope("")]
        self._milestone = self._page = self._line = ""
        self.line_has_text = False

    @property
    def current(self) -> Reference:
        scope, numbers = self._scopes[-1], ".".join(filter(None, (self._page, self._line)))
        page = numbers and f"{'p' if self._page else 'l'}. {numbers}"
        return Reference(scope.unit or self._milestone, scope.division, page)

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        outer = self._scopes[-1]
        number, name = _one_line(attributes.get("n", "")), _one_line(attributes.get("xml:id", ""))
        name = "" if re.fullmatch(_MADE_BY_A_PROGRAM, name) else name
        scope = replace(outer, element=element)
        self._scopes.append(scope)
        if re.fullmatch(_DIVISION, element) and (name or number):
            scope.division, self._milestone = within(outer.division, number) if number else name, ""
        elif element in ("pb", "lb", "milestone"):
            self._pass(element, number)
        elif outer.is_in_verse and element != "lg":
            return
        elif name and element in _NAMED_UNITS:
            scope.unit, scope.is_in_verse = name, element in ("lg", "l")
            if element == "l" and outer.element == "lg":  # Some editions name only the first line of a verse.
                outer.unit = name
        elif number and element in _NUMBERED_UNITS and not (element == "l" and self._counts_within_verse(number)):
            scope.unit, scope.is_in_verse = within(outer.unit or outer.division, number), element in ("lg", "l")

    def end(self) -> None:
        self._scopes.pop()

    def _counts_within_verse(self, number: str) -> bool:
        """Lines that start again from 1 or from a in each verse tell nothing without the verse's own number."""
        return number.isalpha() or (self._lines_start_again and self._scopes[-2].element == "lg")

    def _pass(self, element: str, number: str) -> None:
        if element == "milestone":
            self._milestone = within(self._scopes[-1].division, number) if number else self._milestone
        elif element == "pb":
            self._page, self._line, self.line_has_text = number, self._line and "1", False
        elif number:
            self._line, self.line_has_text = number, False
        elif self._line.isdecimal() or (self._page and not self._line):  # Lines without numbers are counted.
            self._line, self.line_has_text = str(int(self._line or 1) + self.line_has_text), False
