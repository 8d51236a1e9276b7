"""The formats that give records, and not the input's own format back. To add one, put it in `WRITERS`."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.columns import Columns
from ..core.doc import Doc
from .conllu import conllu
from .place import Place
from .reader import reader, reader_frame
from .table import table
from .tsv import word_rows, word_rows_frame


def _no_frame(title: str, columns: Columns) -> tuple[str, str]:
    return "", ""


class Writer(NamedTuple):
    suffix: str  # The names in an output folder get it.
    write: Callable[[Any, Place, Columns], str]  # It takes a document.
    needs_grammar: bool = False
    # It takes a title, and gives what stands before and after all the records, even if they are of several files.
    frame: Callable[[str, Columns], tuple[str, str]] = _no_frame


def json_line(doc: Doc, place: Place, columns: Columns) -> str:
    known = {"file": place.file, "line": place.line, "column": place.column}
    where = {name: value for name, value in known.items() if value} | {"offset": place.offset}
    refs = (
        {"refs": [{"offset": offset, "ref": ref} for offset, ref, _ in place.citations]} if place.citations[1:] else {}
    )
    return json.dumps(where | doc.to_dict() | refs, ensure_ascii=False) + "\n"


def text_line(doc: Doc, place: Place, columns: Columns) -> str:
    return doc.text + "\n"


WRITERS = {
    "table": Writer(".table.txt", table, needs_grammar=True),
    "jsonl": Writer(".jsonl", json_line),
    "conllu": Writer(".conllu", conllu, needs_grammar=True),
    "tsv": Writer(".tsv", word_rows, needs_grammar=True, frame=word_rows_frame),
    "html": Writer(".html", reader, needs_grammar=True, frame=reader_frame),
}
