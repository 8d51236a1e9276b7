"""Writes a word a row, in columns that line up on a terminal."""

from collections.abc import Sequence

from wcwidth import wcswidth


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """The rows must be equally long. Kanji count as two places, and combining marks as none."""
    widths = [[max(wcswidth(cell), 0) for cell in row] for row in rows]
    widest = list(map(max, zip(*widths, strict=True)))
    lines = (
        "  ".join(cell + " " * (most - width) for cell, width, most in zip(row, own, widest, strict=True))
        for row, own in zip(rows, widths, strict=True)
    )
    return "".join(f"{line.rstrip()}\n" for line in lines)
