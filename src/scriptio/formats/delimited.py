"""Rows of CSV and TSV, as spreadsheets and scripts write them, with each cell's own characters in the file.

The `csv` module doesn't tell how a cell was written, and its limit on a cell's size is one for the whole process.
"""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..errors import LONGEST_TEXT, ScriptioError

DELIMITERS = "\t;,"  # The later a delimiter stands here, the likelier it is to be text.
OPENING_ROWS = 200
_MOST_LINES_IN_A_DOUBTFUL_CELL = 1000
_OPENING_QUOTE = re.compile(r' *+"')
_UP_TO_CLOSING_QUOTE = re.compile(r'((?:[^"]++|"")*+)" *+')


class Row(NamedTuple):
    line: int  # The row starts on this line.
    cells: list[str]
    sources: list[str]  # These are the cells as written, with any quotation marks and the spaces around those.
    end: str

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


def quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


class _RowReader:
    def __init__(self, lines: Iterable[str], delimiter: str) -> None:
        self.lines, self.put_back, self.delimiter = iter(lines), deque[str](), delimiter
        self.bare_cell = re.compile(rf"[^{re.escape(delimiter)}\r\n]*")
        self.line, self.number, self.position = "", 0, 0

    def __iter__(self) -> Iterator[Row]:
        while line := self._next_line():
            self.line, self.number, self.position = line, self.number + 1, 0
            if '"' in line:
                yield self._row_with_quotes()
            else:
                text = line.rstrip("\r\n")
                cells = text.split(self.delimiter)
                yield Row(self.number, cells, cells, line[len(text) :])

    def _next_line(self) -> str:
        return self.put_back.popleft() if self.put_back else next(self.lines, "")

    def _row_with_quotes(self) -> Row:
        first_line, cells, sources = self.number, [], []
        while True:
            cell, source = self._quoted_cell() or self._bare_cell()
            cells.append(cell)
            sources.append(source)
            if not self.line.startswith(self.delimiter, self.position):
                return Row(first_line, cells, sources, self.line[self.position :])
            self.position += 1

    def _bare_cell(self) -> tuple[str, str]:
        found = self.bare_cell.match(self.line, self.position)
        assert found  # The pattern matches an empty cell too.
        self.position = found.end()
        return found[0], found[0]

    def _quoted_cell(self) -> tuple[str, str] | None:
        """The cell and its source. In a TSV, or after a space, a quotation mark that doesn't pair is only text."""
        if not (opening := _OPENING_QUOTE.match(self.line, self.position)):
            return None
        is_doubtful = self.delimiter == "\t" or opening[0] != '"'
        closing, further, size = _UP_TO_CLOSING_QUOTE.match(self.line, opening.end()), list[str](), 0
        while not closing and size <= LONGEST_TEXT and (line := self._next_line()):
            further.append(line)
            closing, size = _UP_TO_CLOSING_QUOTE.match(line), size + len(line)
            if is_doubtful and len(further) >= _MOST_LINES_IN_A_DOUBTFUL_CELL:
                break
        if closing and closing.string[closing.end() : closing.end() + 1] in ("", "\r", "\n", self.delimiter):
            inside = "".join([self.line[opening.end() :], *further[:-1], closing[1]]) if further else closing[1]
            runs_into_another_row = self.delimiter == "\t" and bool(further) and "\t" in inside
            if not runs_into_another_row:
                self.line, self.number, self.position = closing.string, self.number + len(further), closing.end()
                return inside.replace('""', '"'), opening[0] + inside + closing[0][len(closing[1]) :]
        if not is_doubtful:
            raise ScriptioError(f"line {self.number}: its quotation marks don't pair, as CSV needs")
        self.put_back.extendleft(reversed(further))
        return None


def read_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    return iter(_RowReader(lines, delimiter))


def evenness(lines: Sequence[str], delimiter: str) -> float:
    """The share of the lines' rows that the delimiter cuts into the commonest number of cells, if that is several."""
    widths: Counter[int] = Counter()
    with suppress(ScriptioError):  # The lines may end inside a cell.
        widths.update(len(row.cells) for row in read_rows(lines, delimiter) if row.filled)
    return max((count for width, count in widths.items() if width > 1), default=0) / max(widths.total(), 1)


def delimiter_of(lines: Sequence[str]) -> str:
    """From a table's opening lines. Excel's own is a semicolon where the comma is the decimal sign."""
    if lines and (declared := re.match(f'"?sep=([{DELIMITERS}|])', lines[0])):
        return declared[1]
    # A comma in every reference, as in RV_1,1.1, makes no CSV of a TSV that has an uneven row or two.
    shares = {delimiter: evenness(lines, delimiter) for delimiter in DELIMITERS}
    best = max(shares.values())
    if shares["\t"] >= best / 2 > 0:
        return "\t"
    return max(shares, key=shares.__getitem__) if best >= 0.5 else ","
