"""CSV and TSV. Each cell is a text of its own, and a header, with any title above it, is no text at all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from ..errors import ScriptioError
from .columns import column_fit, in_chosen_columns
from .context import Context, Fit
from .delimited import OPENING_ROWS, Row, delimiter_of, evenness, quoted, read_rows
from .references import Reference, is_numbered, record_id
from .runs import Role, Run, Segment, closed

_MOST_TITLE_ROWS = 10
_LONGEST_NAME = 40
_HAS_DIGIT = re.compile(r"\d").search
_HAS_HIRAGANA = re.compile("[ぁ-ゖ]").search
# Some of these are words of the language, or are spelt as if they were.
_USUAL_NAME = re.compile(
    r"(?i)(?:id|ref|text|line|verse|sentence|input|source|original|data|sanskrit|iast|devanagari|english|translation"
    r"|meaning|gloss|(?:[sś]h?loka|mantra|s[uū]tra|p[aā]da|v[aā]kya|m[uū]la|artha|sa[mṃṁ]hit[aā])(?:p[aā][tṭ]ha)?"
    r"[ḥmṃ]?|(?:श्लोक|मन्त्र|सूत्र|पा?द|वाक्य|मूल|अर्थ|संहिता|संस्कृत)(?:पाठ)?(?:[ःं]|म्)?|よみ|かな|ふりがな)s?"
)


def _is_label(cell: str, context: Context) -> bool:
    """Whether a cell above the language's text names it. A word in that language is more likely the first text."""
    fit = context.fit(cell)
    return fit is Fit.NONE or (fit is Fit.WORD and not context.language.is_spaced and not _HAS_HIRAGANA(cell))


def _is_names(row: Row, below: Sequence[Row], context: Context) -> bool:
    """Whether a row is unlike those below it in the way that a header is."""
    if any(len(cell) > _LONGEST_NAME for cell in row.cells):
        return False
    columns = list(zip_longest(*(other.cells for other in below if other.filled), fillvalue=""))
    pairs = [(cell, column) for cell, column in zip(row.cells, columns, strict=False) if cell.strip()]
    # A column of numbers or references tells most surely.
    if numbered := [cell for cell, column in pairs if all(map(_HAS_DIGIT, filter(None, column))) and any(column)]:
        return not any(map(_HAS_DIGIT, numbered))
    unusual = [cell for cell in row.cells if not _USUAL_NAME.fullmatch(cell.strip())]
    if len(unusual) < len(row.cells):
        return not any(cell.strip().isdecimal() or context.fit(cell) >= Fit.DONE for cell in unusual)
    fits = [column_fit(column, context) for _, column in pairs]
    best = max(fits, default=Fit.NONE)
    tops = [cell for (cell, _), fit in zip(pairs, fits, strict=True) if fit == best]
    return all(context.fit(cell) < best for cell in tops) and any(_is_label(cell, context) for cell in tops)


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


def _quoted_if_needed(delimiter: str, typed: str, cell: str) -> str:
    """For a cell that was typed without quotation marks around it. Those inside it stay bare, as they were."""
    opens_anew = cell.lstrip(" ").startswith('"') and not typed.lstrip(" ").startswith('"')
    return quoted(cell) if opens_anew or any(sign in cell for sign in (delimiter, "\r", "\n")) else cell


def _doubled_quotes(text: str) -> str:
    return text.replace('"', '""')


def _quoted_segments(cell: str, reference: Reference) -> list[Segment]:
    return [
        Segment(_doubled_quotes(part), part, role, escape=_doubled_quotes, reference=reference)
        for part in re.findall('"|[^"]+', cell)
        for role in [Role.STAND_IN if part == '"' else Role.TEXT]
    ]


def _opens_with_ids(rows: Sequence[Row], header: Row | None) -> bool:
    """Whether the first column numbers the rows, whatever it is called. A year or a page is the same in many."""
    firsts = [row.cells[0] for row in rows if row.filled > 1 and not (header and row.line <= header.line)]
    return all(map(is_numbered, filter(None, firsts))) and 4 * len(set(firsts)) >= len(firsts) > 0


def _cells(rows: Iterable[Row], header: Row | None, delimiter: str, opens_with_ids: bool) -> Iterator[Run]:
    names, before = _names(header), ""
    for row in rows:
        if header and row.line <= header.line:
            before += delimiter.join(row.sources) + row.end
            continue
        first = row.cells[0].strip() if opens_with_ids and row.filled and is_numbered(row.cells[0]) else ""
        reference = Reference(record_id(zip(names, row.cells, strict=False)) or first)
        for number, (cell, source) in enumerate(zip(row.cells, row.sources, strict=True), start=1):
            before += delimiter if number > 1 else ""
            if source == cell:
                enclose = partial(_quoted_if_needed, delimiter, cell)
                segments = [Segment(cell, cell, reference=reference)]
                yield Run(segments, row.line, before, _name(names, number), enclose=enclose)
                before = ""
            else:
                opening, closing = source[: source.index('"') + 1], source[source.rindex('"') :]
                yield Run(_quoted_segments(cell, reference), row.line, before + opening, _name(names, number))
                before = closing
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
    cells = _cells(chain(opening, rows), header, delimiter, _opens_with_ids(opening, header))
    yield from in_chosen_columns(cells, wanted, context)
