"""The formats that give records, and not the input's own format back. To add one, put it in `WRITERS`."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.columns import Columns
from ..core.doc import Doc
from .conllu import conllu
from .place import Place
from .table import table


class Writer(NamedTuple):
    suffix: str  # The names in an output folder get it.
    write: Callable[[Any, Place, Columns], str]  # It takes a document.
    needs_grammar: bool = False


def json_line(doc: Doc, place: Place, columns: Columns) -> str:
    known = {"file": place.file, "line": place.line, "column": place.column}
    where = {name: value for name, value in known.items() if value} | {"offset": place.offset}
    return json.dumps(where | doc.to_dict(), ensure_ascii=False) + "\n"


WRITERS = {
    "table": Writer(".table.txt", table, needs_grammar=True),
    "jsonl": Writer(".jsonl", json_line),
    "conllu": Writer(".conllu", conllu, needs_grammar=True),
}
