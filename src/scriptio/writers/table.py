"""A word a row, in columns that line up on a terminal."""

from collections.abc import Sequence

from ..core.columns import Columns
from ..core.doc import Doc
from .place import Place, first_offset, one_line, sentences_of


def table(doc: Doc, place: Place, columns: Columns) -> str:
    """A table for each sentence, with an empty line after it."""
    tables = []
    for name, units, left in sentences_of(doc, place, columns):
        words = [word for unit in units for word in unit.words]
        rows = [(word.start, [cell(word) for cell in columns.table.values()]) for word in words]
        rows += [
            (start, [one_line(doc.source[start:end]), f"(left as typed: {reason})"]) for start, end, reason in left
        ]
        rows.sort(key=lambda row: row[0])
        _, ref, is_given = place.citation(first_offset(units))
        cited = f"{place.file}: " * bool(place.file) + ref if is_given else ""
        heading = f"{cited or name}: {one_line(doc.source)}\n" if columns.is_one_sentence else cited and f"{cited}\n"
        header = [list(columns.table)] if words else []
        tables.append(heading + _aligned(header + [cells for _, cells in rows], len(columns.table)) + "\n")
    return "".join(tables)


def display_width(cell: str) -> int:
    """Kanji count as two places, and combining marks as none."""
    from wcwidth import wcswidth  # It is slow to import, and plain text doesn't need it.

    return max(wcswidth(cell), 0)


def _aligned(rows: Sequence[Sequence[str]], column_count: int) -> str:
    """Only the rows that have every cell say how wide the columns are."""
    widths = [list(map(display_width, row)) for row in rows]
    widest = list(map(max, zip(*(row for row in widths if len(row) == column_count), strict=True))) or [0, 0]
    lines = (
        "  ".join(cell + " " * (most - width) for cell, width, most in zip(row, row_widths, widest, strict=False))
        for row, row_widths in zip(rows, widths, strict=True)
    )
    return "".join(f"{line.rstrip()}\n" for line in lines)
