"""Chooses the columns of a table, or the keys of JSON, whose cells are running text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ..errors import ScriptioError
from .context import Context, Fit
from .runs import Run, closed

_BLOCK_CELLS = 4000
_SAMPLE_CELLS = 30  # So many cells of each column are sampled.
_SAMPLE_CHARACTERS = 300  # So many characters of each cell are sampled.


def column_fit(cells: Sequence[str], context: Context) -> Fit:
    """The fit that a third of the filled cells reach. Short lines and notes among the others don't spoil a column."""
    filled = [cell for cell in cells if cell.strip()]
    sample = filled[:: len(filled) // _SAMPLE_CELLS + 1]
    fits = sorted((context.fit(cell[:_SAMPLE_CHARACTERS]) for cell in sample), reverse=True)
    fit = fits[(len(fits) - 1) // 3] if fits else Fit.NONE
    # A work's title, say, stands in each of its rows.
    is_category = len(filled) > 2 and 3 * len(set(filled)) <= len(filled)
    return min(fit, Fit.WORD) if is_category else fit


def _listed(columns: Iterable[str]) -> str:
    names = list(columns)
    return ", ".join(names[:12]) + (f" and {len(names) - 12} more" if len(names) > 12 else "")


def _is_plainly_text(cell: Run, context: Context) -> bool:
    """A lone word in plain ASCII, such as `meta`, may well be English."""
    fit = context.fit(cell.text[:_SAMPLE_CHARACTERS])
    return fit > Fit.WORD or (fit is Fit.WORD and context.language.is_spaced and not cell.text.isascii())


def in_chosen_columns(cells: Iterable[Run], named: Sequence[str], context: Context) -> Iterator[Run]:
    """The cells again, with only those of the named columns left open or, without names, those that fit best.

    A column that is not chosen is judged again in each block, since it may be empty or missing at first.
    While no column is running text, single cells that are such text are left open too.
    """
    rest, chosen, best = iter(cells), dict.fromkeys(named), Fit.WORD
    seen: dict[str, None] = {}
    mixed: set[str] = set()  # Only some cells of these columns are read.
    while block := list(islice(rest, _BLOCK_CELLS)):
        texts = defaultdict(list)
        for cell in block:
            if cell.column is not None and cell.text.strip():
                texts[cell.column].append(cell.text)
        seen |= dict.fromkeys(texts)
        if not named:
            fits = {column: column_fit(filled, context) for column, filled in texts.items() if column not in chosen}
            best = max(best, *fits.values(), Fit.WORD)
            if new := [column for column, fit in fits.items() if fit == best]:
                chosen |= dict.fromkeys(new)
                others = _listed(column for column in seen if column not in chosen)
                left = f", and leaving {others}" if others else ""
                context.tell(f"reading column{'s' if new[1:] else ''} {_listed(new)}{left}; --column chooses")
        for cell in block:
            if cell.column in chosen:
                yield cell
            elif not named and best is Fit.WORD and cell.column and _is_plainly_text(cell, context):
                if cell.column not in mixed:
                    mixed.add(cell.column)
                    context.tell(f"reading the {context.language.name} cells of column {cell.column}; --column chooses")
                yield cell
            else:
                yield closed(cell.before + cell.source, cell.line)
    if missing := [column for column in named if column not in seen]:
        raise ScriptioError(f"no column {missing[0]!r} has any text; there is some in {_listed(seen) or 'none'}")
    if not chosen and not mixed and any(seen):
        context.tell(f"none of the columns {_listed(seen)} seems to be {context.language.name}; --column chooses")
