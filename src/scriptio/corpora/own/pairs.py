"""Texts with their right results, in JSON lines or in a table as a spreadsheet saves it.

Neither a table's name nor its header is relied on. Its two columns are the ones whose cells are the same text, and
the gold is the one with more done to it: more words, or more marks. All above the first example is title and header.
"""

import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from ...errors import ScriptioError
from ...formats.delimited import DELIMITERS, Row, read_rows

_SAMPLE_ROWS = 60
_MOST_COLUMNS = 30
_MOST_ROWS_ABOVE = 10
_NAMES = ("input", "gold")


class Pair(NamedTuple):
    line: int
    input: str
    gold: str
    id: str | None = None  # It is the file's own, if that gives one.


class Pairing(NamedTuple):
    """What a language says of pairs."""

    expected: str  # Messages say this.
    is_same_text: Callable[[str, str], bool]
    is_example: Callable[[str, str], bool]  # It tells an example, even a faulty one, from a header.
    is_running_text: Callable[[str], bool]  # It tells running text from a title.
    work_done: Callable[[str], int]


class _Table(NamedTuple):
    rows: list[Row]  # Empty ones are left out.
    columns: list[tuple[int, int]]  # Each is two columns that could be input and gold.


def is_json(path: Path, text: str) -> bool:
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*"', text)) or path.suffix.lower() in (".json", ".jsonl")


def _json_records(path: Path, text: str) -> Iterator[tuple[int, object]]:
    """Each with its line or, in one array, its number."""
    is_array = text.lstrip().startswith("[")
    for number, line in enumerate([text] if is_array else io.StringIO(text, newline=None), start=1):
        try:
            if line.strip():
                yield from enumerate(json.loads(line), start=1) if is_array else [(number, json.loads(line))]
        except (ValueError, RecursionError) as error:
            line_number = getattr(error, "lineno", 1) if is_array else number
            raise ScriptioError(f"{path}, line {line_number}: not valid JSON") from error


def json_pairs(path: Path, text: str) -> Iterator[Pair]:
    for number, record in _json_records(path, text):
        if not isinstance(record, dict) or not all(isinstance(record.get(key), str) for key in _NAMES):
            raise ScriptioError(f'{path}, line {number}: expected an object with the texts "input" and "gold"')
        yield Pair(number, record["input"], record["gold"], str(record["id"]) if "id" in record else None)


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) and row.cells[column].strip() else ""


def _named_columns(rows: Sequence[Row]) -> list[tuple[int, int]]:
    for row in rows[:_MOST_ROWS_ABOVE]:
        names = [cell.strip().lower() for cell in row.cells]
        if all(name in names for name in _NAMES):
            return [(names.index("input"), names.index("gold"))]
    return []


def _matching_columns(rows: Sequence[Row], pairing: Pairing) -> list[tuple[int, int]]:
    sample = [row for row in rows if row.filled > 1][:_SAMPLE_ROWS]
    width = min(max((len(row.cells) for row in sample), default=0), _MOST_COLUMNS)
    found = []
    for first, second in combinations(range(width), 2):
        cells = [(_cell(row, first), _cell(row, second)) for row in sample]
        same = [pair for pair in cells if all(pair) and pairing.is_same_text(*pair)]
        # A header, a title and a faulty row may be most of a short file.
        if 2 * len(same) < len(cells) - 2:
            continue
        is_in_order = sum(pairing.work_done(gold) - pairing.work_done(text) for text, gold in same) >= 0
        if any(pairing.is_example(*(pair if is_in_order else pair[::-1])) for pair in same):
            found.append((first, second) if is_in_order else (second, first))
    return found


def filled_rows(text: str, delimiter: str) -> list[Row]:
    with suppress(ScriptioError):  # With the wrong delimiter, quotation marks don't pair.
        return [row for row in read_rows(io.StringIO(text, newline=""), delimiter) if row.filled]
    return []


def _table(text: str, pairing: Pairing) -> _Table | None:
    for delimiter in DELIMITERS:
        rows = filled_rows(text, delimiter)
        is_table = 2 * sum(row.filled > 1 for row in rows) >= len(rows) - 2
        if is_table and (columns := _named_columns(rows) or _matching_columns(rows, pairing)):
            return _Table(rows, columns)
    return None


def has_pairs(text: str, pairing: Pairing) -> bool:
    """In the pairing's language, whatever the header says."""
    table = _table(text, pairing)
    return table is not None and bool(_matching_columns(table.rows, pairing))


def _first_example(rows: Sequence[Row], columns: tuple[int, int], pairing: Pairing) -> int:
    """Its place among the rows. A text without its gold is a faulty example, unless a header follows it."""
    lone_text = None
    for number, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        text, gold = (_cell(row, column) for column in columns)
        if text and gold and pairing.is_example(text, gold):
            return number if lone_text is None else lone_text
        if text and gold:
            lone_text = None
        elif lone_text is None and pairing.is_running_text(text or gold):
            lone_text = number
    return next((number + 1 for number, row in enumerate(rows) if _named_columns([row])), 0)


def table_pairs(path: Path, text: str, pairing: Pairing) -> list[Pair] | None:
    """None if no two columns hold pairs."""
    table = _table(text, pairing)
    if table is None:
        return None
    rows, (columns, *others) = table
    if others:
        numbers = ", ".join(map(str, sorted({column + 1 for both in table.columns for column in both})))
        raise ScriptioError(f"{path}: columns {numbers} all hold the text; head the two to use with input and gold")
    start, pairs = _first_example(rows, columns, pairing), []
    header = rows[start - 1] if start and all(_cell(rows[start - 1], column) for column in columns) else None
    width = len((header or rows[start]).cells) if start < len(rows) else 0
    for row in rows[start:]:
        cells = [_cell(row, column) for column in columns]
        # The row is a number made ready, or a second sheet's header.
        if not any(cells) or (header and row.cells == header.cells):
            continue
        if not all(cells):
            raise ScriptioError(f"{path}, line {row.line}: expected {pairing.expected}")
        if any(map(str.strip, row.cells[width:])) and not pairing.is_same_text(*cells):
            raise ScriptioError(f"{path}, line {row.line}: expected {width} columns, found {len(row.cells)}")
        pairs.append(Pair(row.line, cells[0], cells[1]))
    return pairs
