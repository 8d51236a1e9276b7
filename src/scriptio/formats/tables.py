"""CSV and TSV. Each cell is a text of its own, and a header, with any title above it, is no text at all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from ..errors import ScriptioError
from .columns import column_fit, in_chosen_columns
from .context import Context, Fit
from .delimited import OPENING_ROWS, Row, delimiter_of, evenness, quoted, read_rows
from .runs import Role, Run, Segment, closed

_MOST_TITLE_ROWS = 10
_LONGEST_NAME = 40
_HAS_DIGIT = re.compile(r"\d").search


def _is_names(row: Row, below: Sequence[Row], context: Context) -> bool:
    """Whether a row is unlike those below it in the way that a header is."""
    if not below:
        return row.filled > 1 and all(context.fit(cell) < Fit.DONE for cell in row.cells)
    columns = list(zip_longest(*(other.cells for other in below if other.filled), fillvalue=""))
    pairs = [(cell, column) for cell, column in zip(row.cells, columns, strict=False) if cell.strip()]
    # A column of numbers or references tells most surely.
    if numbered := [cell for cell, column in pairs if all(map(_HAS_DIGIT, filter(None, column))) and any(column)]:
        return not any(map(_HAS_DIGIT, numbered)) and all(len(cell) <= _LONGEST_NAME for cell in row.cells)
    fits = [column_fit(column, context) for _, column in pairs]
    best = max(fits, default=Fit.NONE)
    tops = [cell for (cell, _), fit in zip(pairs, fits, strict=True) if fit == best]
    is_short = all(len(cell) <= _LONGEST_NAME for cell in row.cells)
    return is_short and all(context.fit(cell) < min(best, Fit.DONE) for cell in tops) and bool(tops)


def find_header(rows: Sequence[Row], context: Context) -> Row | None:
    """Among a table's opening rows. A title above it fills fewer cells than it does."""
    options = context.options
    if options.header is False:
        return None
    filled = [row for row in rows if row.filled]
    names = {column for column in options.columns if not column.isdecimal()}
    for row in filled[:_MOST_TITLE_ROWS]:
        if names.intersection(map(str.strip, row.cells)):
            return row
    least = 2 if 2 * sum(row.filled > 1 for row in filled) > len(filled) else 1
    header = None
    for number, row in enumerate(filled[:_MOST_TITLE_ROWS]):
        if row.filled < least:
            continue
        is_names = (options.header and header is None) or _is_names(row, filled[number + 1 :], context)
        if not is_names or (header and row.filled <= header.filled):
            break
        header = row
    return header


def _names(header: Row | None) -> list[str]:
    """A column goes by its number where it has no name of its own."""
    cells = [cell.strip() for cell in header.cells] if header else []
    return [cell if cell and cell not in cells[:number] else str(number + 1) for number, cell in enumerate(cells)]


def _name(names: Sequence[str], number: int) -> str:
    return names[number - 1] if 0 < number <= len(names) else str(number)


def _quoted_if_needed(delimiter: str, cell: str) -> str:
    has_quote = '"' in cell and delimiter != "\t"
    return quoted(cell) if has_quote or any(sign in cell for sign in (delimiter, "\r", "\n")) else cell


def _doubled_quotes(text: str) -> str:
    return text.replace('"', '""')


def _quoted_segments(cell: str) -> list[Segment]:
    return [
        Segment(_doubled_quotes(part), part, Role.STAND_IN if part == '"' else Role.TEXT, escape=_doubled_quotes)
        for part in re.findall('"|[^"]+', cell)
    ]


def _cells(rows: Iterable[Row], header: Row | None, delimiter: str) -> Iterator[Run]:
    names, enclose, before = _names(header), partial(_quoted_if_needed, delimiter), ""
    for row in rows:
        if header and row.line <= header.line:
            before += delimiter.join(row.sources) + row.end
            continue
        for number, (cell, source) in enumerate(zip(row.cells, row.sources, strict=True), start=1):
            before += delimiter if number > 1 else ""
            if source == cell:
                yield Run([Segment(cell, cell)], row.line, before, _name(names, number), enclose=enclose)
                before = ""
            else:
                yield Run(_quoted_segments(cell), row.line, before + '"', _name(names, number))
                before = '"'
        before += row.end
    yield closed(before, 0)


def read_csv(lines: Iterator[str], context: Context) -> Iterator[Run]:
    opening = list(islice(lines, OPENING_ROWS))
    return _read_table(chain(opening, lines), delimiter_of(opening), context)


def read_tsv(lines: Iterator[str], context: Context) -> Iterator[Run]:
    """One without tabs may be a single column of text, so another delimiter must cut all its rows alike."""
    opening = list(islice(lines, OPENING_ROWS))
    delimiter = delimiter_of(opening)
    is_misnamed = len(opening) > 1 and evenness(opening, delimiter) == 1
    return _read_table(chain(opening, lines), delimiter if is_misnamed else "\t", context)


def _read_table(lines: Iterator[str], delimiter: str, context: Context) -> Iterator[Run]:
    rows = read_rows(lines, delimiter)
    opening = list(islice(rows, OPENING_ROWS))
    header = find_header(opening, context)
    names, wanted = _names(header), []
    for column in context.options.columns:
        if column not in names and not column.isdecimal():
            known = f"its header has {', '.join(names)}" if names else "it has no header, so give a number"
            raise ScriptioError(f"it has no column {column!r}: {known}")
        wanted.append(column if column in names else _name(names, int(column)))
    if header and not wanted and context.options.header is None:
        context.tell(f"taking line {header.line} for the header; --no-header has it read as text")
    yield from in_chosen_columns(_cells(chain(opening, rows), header, delimiter), wanted, context)
