"""A corrections file, as the user's decisions about the lines or passages of a book.

A row is for every place that has the letters of its `input`, whatever the spaces and line breaks there: a whole line or
passage, or part of one. A row that the demo wrote is for one place, which its `occurrence` or else its order tells.
"""

import json
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from ..core.decisions import Correction, Decision, PickedAnalysis
from ..core.tokens import Grammar
from ..errors import ScriptioError
from ..formats.text import read_text

_SHORTEST_PART = 6  # A shorter input is only looked for as a whole line or passage.
_MOST_NAMED = 10

# A language turns a row into decisions about a stretch of a text. There are none if the row's gold doesn't fit.
Interpreter = Callable[[str, int, int, Correction], Sequence[Decision]]


def _letters(text: str) -> str:
    return "".join(unicodedata.normalize("NFD", text).split())


def _letter_places(text: str) -> list[int]:
    """For each of `_letters`, the character that it comes from."""
    return [place for place, character in enumerate(text) for _ in _letters(character)]


def _row(record: Any) -> Correction:
    texts = record["input"], record["gold"], record.get("source") or record["input"]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    checked = None if record.get("checked") is None else [(int(start), int(end)) for start, end in record["checked"]]
    analyses = [
        PickedAnalysis(
            int(picked["start"]),
            int(picked["end"]),
            str(picked["text"]),
            Grammar(
                str(picked["lemma"]), str(picked["upos"]), dict(picked.get("features", {})), 1.0, picked.get("xpos", "")
            ),
        )
        for picked in record.get("analyses") or ()
    ]
    return Correction(*texts, checked, analyses, int(record.get("occurrence") or 0))


def record_of(row: Correction) -> dict[str, Any]:
    """What a line of the file has."""
    analyses = [
        {"text": text, "start": start, "end": end}
        | {name: value for name, value in analysis.to_dict().items() if name != "confidence"}
        for start, end, text, analysis in row.analyses
    ]
    optional = {"source": row.source != row.input and row.source, "occurrence": row.occurrence, "analyses": analyses}
    filled = {name: value for name, value in optional.items() if value}
    return {"input": row.input, "gold": row.gold, "checked": row.checked} | filled


def parse_corrections(text: str, name: str) -> dict[int, Correction]:
    """The rows by their lines. `name` is the file's, for messages."""
    rows: dict[int, Correction] = {}
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        try:
            rows |= {number: _row(json.loads(line))} if line.strip() else {}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise ScriptioError(
                f'{name}, line {number}: expected a correction, as JSON with the texts "input" and "gold"'
            ) from None
    return rows


class _Match(NamedTuple):
    first: int  # It counts the text's letters.
    letters: str
    occurrence: int


class _Inputs:
    """Finds the rows' inputs in one text after another, and counts how often it has met each."""

    def __init__(self, inputs: Iterable[str]) -> None:
        self._inputs, self._met = set(inputs), Counter[str]()
        self._by_opening: dict[str, list[str]] = defaultdict(list)
        for letters in sorted(self._inputs, key=len, reverse=True):
            self._by_opening[letters[:_SHORTEST_PART]] += [letters] if len(letters) >= _SHORTEST_PART else []

    def matches(self, letters: str) -> list[_Match]:
        """All of them, so that no row's count depends on another row. The longest at a place comes first."""
        found = [(0, letters)] if len(letters) < _SHORTEST_PART and letters in self._inputs else []
        for first in range(len(letters) - _SHORTEST_PART + 1):
            candidates = self._by_opening.get(letters[first : first + _SHORTEST_PART], ())
            found += [(first, other) for other in candidates if letters.startswith(other, first)]
        matches = []
        for first, other in found:
            self._met[other] += 1
            matches.append(_Match(first, other, self._met[other]))
        return matches


def occurrences(texts: Sequence[str]) -> list[int]:
    """The `occurrence` of a row for each of a book's lines or passages."""
    all_letters = list(map(_letters, texts))
    inputs = _Inputs(filter(None, all_letters))
    return [matches[0].occurrence if (matches := inputs.matches(letters)) else 0 for letters in all_letters]


class Corrections:
    """It remembers how often it has met each input, so it serves for one pass through a book."""

    def __init__(self, rows: dict[int, Correction], name: str) -> None:
        self.rows, self.name = rows, name
        self.applied, self._unfitting, self._turns = set[int](), set[int](), Counter[str]()
        self._numbers_by_input: dict[str, list[int]] = defaultdict(list)
        for number, row in rows.items():
            for letters in {_letters(row.source), _letters(row.input)} - {""}:
                self._numbers_by_input[letters].append(number)
        self._inputs = _Inputs(self._numbers_by_input)

    @classmethod
    def read(cls, path: Path) -> "Corrections":
        return cls(parse_corrections(read_text(path), str(path)), str(path))

    def decisions(self, interpret: Interpreter, text: str) -> list[Decision]:
        """The rows that are applied don't overlap."""
        decisions, places, done = list[Decision](), list[int](), 0
        for match in self._inputs.matches(_letters(text)):
            places = places or _letter_places(text)
            if match.first < done or (number := self._row_for(match, len(match.letters) == len(places))) is None:
                continue
            row_places = places[match.first : match.first + len(match.letters)]
            row = _moved_onto(self.rows[number], match.letters, row_places)
            found = interpret(text, row_places[0], row_places[-1] + 1, row)
            (self.applied if found else self._unfitting).add(number)
            decisions += found
            done = match.first + len(match.letters) if found else done
        return decisions

    def _row_for(self, match: _Match, is_whole: bool) -> int | None:
        numbers = self._numbers_by_input[match.letters]
        if counted := [number for number in numbers if self.rows[number].occurrence == match.occurrence]:
            return counted[-1]
        # Rows without a count take their turns. Those that say what was checked were each made for one whole line.
        in_turn = [number for number in numbers if not self.rows[number].occurrence]
        in_turn = [number for number in in_turn if is_whole or self.rows[number].checked is None]
        if not in_turn:
            return None
        self._turns[match.letters] += 1
        if (turn := self._turns[match.letters]) <= len(in_turn):
            return in_turn[turn - 1]
        return in_turn[-1] if self.rows[in_turn[-1]].checked is None else None

    def summary(self) -> str:
        return f"{self.name}: applied {len(self.applied):,} of {len(self.rows):,} rows"

    def problems(self) -> list[str]:
        """They name the rows that were not applied."""
        unapplied = self.rows.keys() - self.applied
        causes = {
            "the text doesn't have their input": sorted(unapplied - self._unfitting),
            "their gold doesn't fit their input": sorted(unapplied & self._unfitting),
        }
        return [
            f"{self.name}: not applied, since {cause}: {_lines(numbers)}"
            for cause, numbers in causes.items()
            if numbers
        ]


def _lines(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - _MOST_NAMED:,} more" if len(numbers) > _MOST_NAMED else ""
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:_MOST_NAMED]))}{more}"


def _moved_onto(row: Correction, letters: str, places: Sequence[int]) -> Correction:
    """The row with its offsets pointing into the text that has its `letters` at these places."""
    if letters != _letters(row.source):
        return row._replace(checked=row.checked and [], analyses=[])
    counts = list(accumulate((len(_letters(character)) for character in row.source), initial=0))

    def span(start: int, end: int) -> tuple[int, int]:
        first, until = (counts[max(min(offset, len(row.source)), 0)] for offset in (start, end))
        stop = places[until - 1] + 1 if until else places[0]
        return (places[first], stop) if first < until else (stop, stop)

    checked = row.checked and [span(start, end) for start, end in row.checked]
    analyses = [PickedAnalysis(*span(start, end), text, analysis) for start, end, text, analysis in row.analyses]
    return row._replace(checked=checked, analyses=analyses)
