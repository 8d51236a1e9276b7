"""A user's own Sanskrit lines with their words: two-column TSV, or JSON lines with `input` and `gold`."""

import csv
import json
from pathlib import Path
from typing import NamedTuple

from ...errors import ScriptioError
from ...formats.text import read_text
from ...sanskrit.text.broken_words import LINE_BREAK

_HEADER_WORDS = frozenset({"input", "text", "source", "samhita", "saṃhitā", "sentence", "line"})


class Pair(NamedTuple):
    line: int
    input: str
    gold: str


def _json_fields(line: str) -> list[object]:
    try:
        row = json.loads(line)
        return [row["input"], row["gold"]]
    except (ValueError, KeyError, TypeError):
        return []


def _tsv_fields(line: str) -> list[object]:
    # Spreadsheets quote a cell that holds a quotation mark, and leave empty cells at the end of a row.
    cells = line.rstrip("\t ").split("\t")
    return [next(csv.reader([cell]))[0] if cell[:1] == cell[-1:] == '"' and len(cell) > 1 else cell for cell in cells]


def read_own_sanskrit(path: Path) -> list[Pair]:
    lines = [(n, line) for n, line in enumerate(LINE_BREAK.split(read_text(path))[::2], start=1) if line.strip()]
    if not lines:
        raise ScriptioError(f"{path} is empty")
    is_json = lines[0][1].lstrip().startswith("{")
    expected = "a JSON object with the texts `input` and `gold`" if is_json else "a text, a tab, and its words"
    pairs: list[Pair] = []
    for number, line in lines:
        fields = [field for field in (_json_fields if is_json else _tsv_fields)(line) if isinstance(field, str)]
        if len(fields) != 2 or not all(field.strip() for field in fields):
            raise ScriptioError(f"{path}, line {number}: expected {expected}")
        if pairs or fields[0].strip().lower() not in _HEADER_WORDS:
            pairs.append(Pair(number, *fields))
    return pairs
