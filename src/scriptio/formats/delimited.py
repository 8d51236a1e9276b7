"""Rows of CSV and TSV, as spreadsheets and scripts write them, with each cell's own characters in the file."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from ..errors import LONGEST_TEXT, ScriptioError

DELIMITERS = "\t;,"  # the likelier to be text, the later
OPENING_ROWS = 200
_MOST_LINES_IN_A_TSV_CELL = 1000


class Row(NamedTuple):
    line: int  # the number of its first
    cells: list[str]
    sources: list[str]  # the cells as written, with any quotation marks
    end: str

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


def quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _quoted_row(number: int, lines: Iterable[str], delimiter: str, used: list[str]) -> Row:
    """The row that starts with these lines, which go into `used` as it takes them."""

    def noted() -> Iterator[str]:
        for line in lines:
            used.append(line)
            yield line

    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_TEXT))
    cells = next(csv.reader(noted(), delimiter=delimiter, strict=True))
    if delimiter == "\t" and len(used) > 1 and any(delimiter in cell for cell in cells):
        raise csv.Error("a quotation runs from one row into another")
    source, sources, position = "".join(used), [], 0
    for cell in cells:
        sources.append(quoted(cell) if source.startswith('"', position) else cell)
        position += len(sources[-1]) + 1
    return Row(number, cells, sources, source[position - 1 :])


def read_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Excel quotes the cells of a TSV too, but in most other TSV a quotation mark that doesn't pair is only text."""
    rest, put_back, number = iter(lines), deque[str](), 1

    def next_line() -> str:
        return put_back.popleft() if put_back else next(rest, "")

    while line := next_line():
        text, used = line.rstrip("\r\n"), list[str]()
        cells = text.split(delimiter)
        row = Row(number, cells, cells, line[len(text) :])
        if '"' in line:
            following = islice(iter(next_line, ""), _MOST_LINES_IN_A_TSV_CELL if delimiter == "\t" else None)
            try:
                row = _quoted_row(number, chain([line], following), delimiter, used)
            except csv.Error as error:
                if delimiter != "\t":
                    raise ScriptioError(f"line {number}: its quotation marks don't pair, as CSV needs") from error
                put_back.extendleft(reversed(used[1:]))
                used = []
        yield row
        number += len(used) or 1


def evenness(lines: Sequence[str], delimiter: str) -> float:
    """The share of the lines' rows that the delimiter cuts into the commonest number of cells, if that is several."""
    widths: Counter[int] = Counter()
    with suppress(ScriptioError):  # the lines may end inside a cell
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
