"""A corrections file, as the user's decisions about the lines or passages of a book.

A row is for every place that has the letters of its `input`, whatever the spaces and line breaks there: a whole line or
passage, or part of one. A row that the demo wrote is for one place, which its `occurrence` or else its order tells.
"""

import json
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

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


class Corrections:
    """It remembers how often it has met each input, so it serves for one pass through a book."""

    def __init__(self, rows: dict[int, Correction], name: str) -> None:
        self.rows, self.name = rows, name
        self.applied, self._unfitting, self._met = set[int](), set[int](), Counter[str]()
        self._numbers_by_input: dict[str, list[int]] = defaultdict(list)
        for number, row in rows.items():
            for letters in {_letters(row.source), _letters(row.input)} - {""}:
                self._numbers_by_input[letters].append(number)
        self._inputs_by_opening: dict[str, list[str]] = defaultdict(list)
        for letters in sorted(self._numbers_by_input, key=len, reverse=True):
            self._inputs_by_opening[letters[:_SHORTEST_PART]] += [letters] if len(letters) >= _SHORTEST_PART else []

    @classmethod
    def read(cls, path: Path) -> "Corrections":
        return cls(parse_corrections(read_text(path), str(path)), str(path))

    def decisions(self, interpret: Interpreter, text: str) -> list[Decision]:
        decisions: list[Decision] = []
        places: list[int] = []
        for first, letters in self._inputs_in(_letters(text)):
            places = places or _letter_places(text)
            row_places = places[first : first + len(letters)]
            if (number := self._row_for(letters)) is None:
                continue
            row = _moved_onto(self.rows[number], letters, row_places)
            found = interpret(text, row_places[0], row_places[-1] + 1, row)
            (self.applied if found else self._unfitting).add(number)
            decisions += found
        return decisions

    def _inputs_in(self, letters: str) -> Iterator[tuple[int, str]]:
        """Each with its start. They don't overlap, and the longest at a place counts."""
        if letters in self._numbers_by_input:
            yield 0, letters
            return
        done = 0
        for start in range(len(letters) - _SHORTEST_PART + 1):
            for other in self._inputs_by_opening.get(letters[start : start + _SHORTEST_PART], ()):
                if start >= done and letters.startswith(other, start):
                    done = start + len(other)
                    yield start, other

    def _row_for(self, letters: str) -> int | None:
        self._met[letters] += 1
        numbers, occurrence = self._numbers_by_input[letters], self._met[letters]
        for turn, number in enumerate(numbers, start=1):
            if (self.rows[number].occurrence or turn) == occurrence:
                return number
        last = self.rows[numbers[-1]]
        return numbers[-1] if last.checked is None and not last.occurrence else None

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
