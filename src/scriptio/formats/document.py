"""A file of any format, opened as runs of text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

from ..errors import ScriptioError
from .conllu_input import read_conllu
from .context import Context
from .delimited import OPENING_ROWS
from .itrans import read_itrans
from .json_values import read_json
from .plain import read_plain
from .recognition import format_of
from .runs import Role, Run, closed
from .tables import read_csv, read_tsv
from .text import BYTE_ORDER_MARK, Lines

_OPENING_CHARACTERS = 1 << 18
_WITH_COLUMNS = ("csv", "tsv", "json", "jsonl")


def _read_tei(lines: Iterator[str], context: Context) -> Iterator[Run]:
    from .tei import read_tei  # It is slow to import, as Markdown's parser is.

    return read_tei(lines, context)


def _read_markdown(lines: Iterator[str], context: Context) -> Iterator[Run]:
    from .markdown import read_markdown

    return read_markdown(lines, context)


READERS: dict[str, Callable[[Iterator[str], Context], Iterator[Run]]] = {
    "text": read_plain,
    "tei": _read_tei,
    "markdown": _read_markdown,
    "csv": read_csv,
    "tsv": read_tsv,
    "json": read_json,
    "jsonl": read_json,
    "itx": read_itrans,
    "conllu": read_conllu,
}


@dataclass(frozen=True)
class Document:
    format: str
    runs: Iterator[Run]  # They are made on demand. Joining each run's `edited([])` gives the file.
    context: Context


def open_document(stream: BinaryIO, name: str, context: Context) -> Document:
    """Of `name`, only the suffix counts."""
    options, decoded = context.options, Lines(stream, context.options.encoding)
    lines, opening, size, is_whole = iter(decoded), [], 0, True
    for line in lines:
        opening.append(line)
        if (size := size + len(line)) > _OPENING_CHARACTERS or len(opening) >= OPENING_ROWS:
            is_whole = False
            break
    kind = options.input_format or format_of(name, opening, is_whole, context)
    if options.columns and kind not in _WITH_COLUMNS:
        raise ScriptioError(f"--column is for tables and JSON, and this is read as {kind}")
    runs = READERS[kind](chain(opening, lines), context)
    if options.ignore:
        runs = _ignoring(runs, [re.compile(pattern) for pattern in options.ignore], context)
    # Without the mark, Excel would take the result for the old encoding.
    is_for_excel = kind in ("csv", "tsv") and decoded.encoding != "utf-8"
    if is_for_excel or (decoded.has_byte_order_mark and kind != "text"):
        runs = chain([closed(BYTE_ORDER_MARK, 1)], runs)
    return Document(kind, runs, context)


def _ignoring(runs: Iterable[Run], patterns: Sequence[re.Pattern[str]], context: Context) -> Iterator[Run]:
    """What the patterns match in a line is markup: the text runs on across it."""
    for run in runs:
        stretches = []
        for line in re.finditer(r"([^\r\n]+)(?:\r\n|[\r\n])?", run.text):
            matches = sorted(match.span() for pattern in patterns for match in pattern.finditer(line[1]) if match[0])
            ignored = _united(matches)
            # A page number on a line of its own must not leave an empty line, which would end a passage.
            if ignored == [(0, len(line[1]))] and not context.language.is_spaced:
                ignored = [(0, len(line[0]))]
            stretches += [(line.start() + start, line.start() + end) for start, end in ignored]
        yield run.with_role(stretches, Role.NOTE)


def _united(stretches: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    united: list[tuple[int, int]] = []
    for start, end in stretches:
        if united and start <= united[-1][1]:
            earlier_start, earlier_end = united.pop()
            start, end = earlier_start, max(end, earlier_end)
        united.append((start, end))
    return united
