"""Tab-separated rows that a spreadsheet and pandas both read as they were written."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..core.columns import Columns
from ..core.doc import Doc, Word
from .place import Place, one_line, sentences_of

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel takes UTF-8 for the system's old encoding.
LONGEST_CELL = 32_000  # Excel breaks a row at a cell of 32,768 characters.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# A spreadsheet makes a number, a date or a time of these, so that 1.10 becomes 1.1. A small whole number is safe.
_READ_AS_NUMBER = re.compile(
    rf"(?i)(?![1-9][0-9]{{0,10}}$|0$)(?:\(?[$€£¥]?\d[\d.,:/ e年月日%)-]*(?:[ap]m?)?"
    rf"|\.\d+|{_MONTH}[ .-]*\d+|\d+[ .-]*{_MONTH})"
)
# These would be a formula, a truth value, or in pandas no value at all.
_READ_AS_NO_TEXT = re.compile(r"[=+\-@＝＋－＠#].*|(?i:true|false|inf|infinity)|nan|NaN|NA|N/A|n/a|<NA>|null|NULL|None")

Cell = str | int | float


def as_citation(ref: str) -> str:
    return f"§{ref}" if _READ_AS_NUMBER.fullmatch(ref) else ref


def _as_text(cell: str) -> str:
    cell = one_line(cell)[:LONGEST_CELL]
    return f"'{cell}" if _READ_AS_NO_TEXT.fullmatch(cell) or _READ_AS_NUMBER.fullmatch(cell) else cell


def tsv(rows: Iterable[Sequence[Cell]]) -> str:
    stream = io.StringIO()
    guarded = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(stream, csv.excel_tab, lineterminator="\n").writerows(guarded)
    return stream.getvalue()


def _headings(columns: Columns) -> list[str]:
    return list(dict.fromkeys(["ref", "file", *columns.table, "upos", "features", "known", "left"]))


def word_rows_frame(title: str, columns: Columns) -> tuple[str, str]:
    return BYTE_ORDER_MARK + tsv([_headings(columns)]), ""


def _cells(word: Word, columns: Columns) -> dict[str, Cell]:
    features = "|".join(f"{name}={value}" for name, value in sorted((word.features or {}).items()))
    cells: dict[str, Cell] = {heading: cell(word) or "" for heading, cell in columns.table.items()}
    known = {True: "yes", False: "no"}.get(word.get("known"), "")
    confidence = round(columns.presentation.confidence(word), 2)
    return cells | {"upos": word.upos or "", "features": features, "known": known, "confidence": confidence}


def _rows(doc: Doc, place: Place, columns: Columns) -> Iterator[list[Cell]]:
    headings, first = _headings(columns), next(iter(columns.table))
    for _, units, left in sentences_of(doc, place, columns):
        rows = [(word.start, word.end, _cells(word, columns)) for unit in units for word in unit.words]
        rows += [(start, end, {first: doc.source[start:end], "left": reason}) for start, end, reason in left]
        for start, end, cells in sorted(rows, key=lambda row: row[0]):
            # A mark that was added at the end of a line belongs to that line.
            ref = place.citation(start - (start == end and cells[first] != "「")).ref
            cells |= {"ref": as_citation(ref), "file": place.name}
            yield [cells.get(heading, "") for heading in headings]


def word_rows(doc: Doc, place: Place, columns: Columns) -> str:
    """A row for each word, and for each stretch of the running text that was left."""
    return tsv(_rows(doc, place, columns)) if place.line else ""
