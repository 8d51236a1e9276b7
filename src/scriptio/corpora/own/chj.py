"""A table of words from the Corpus of Historical Japanese or from Web茶まめ. Columns are found by name."""

import io
import re
import unicodedata
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...errors import ScriptioError
from ...formats.delimited import DELIMITERS, read_rows

Word = dict[str, str]  # It is a row by column name, with its written form as "surface".
# Column names without spaces and in NFKC, the likeliest first.
_SURFACE = ("書字形出現形", "書字形(=表層形)", "表層形", "キー", "書字形")
_SAMPLE = ("作品名", "サンプルID", "ファイル名")
_ORDER = ("連番", "開始位置")
_OPEN_CHJ_NAMES = {
    "sample_id": "サンプルID",
    "start": "開始位置",
    "boundary": "文境界",
    "key": "キー",
    "pos": "品詞",
    "cType": "活用型",
    "cForm": "活用形",
}
# OpenCHJ's other layout has no header.
_UNNAMED_ROW = re.compile(r"[^\t]+\t[^\t]+\t\d+\t\d+\t[BI](?:\t[^\t]*){8}")
_UNNAMED_COLUMNS = (
    "ファイル名,サブコーパス名,開始位置,終了位置,文境界,書字形出現形,語彙素,語彙素読み,品詞,活用型,活用形,発音形,語種"
)
_MOST_TITLE_LINES = 10


class _Header(NamedTuple):
    line: int  # It is 0 if there is none in the file.
    delimiter: str
    names: list[str]


def _header(text: str) -> _Header | None:
    for number, line in enumerate(islice(io.StringIO(text), _MOST_TITLE_LINES), start=1):
        if number == 1 and _UNNAMED_ROW.fullmatch(line.rstrip("\r\n")):
            return _Header(0, "\t", _UNNAMED_COLUMNS.split(","))
        delimiter = max(DELIMITERS, key=line.count)
        names = [re.sub(r'[\s"]', "", unicodedata.normalize("NFKC", name)) for name in line.split(delimiter)]
        if "key" in names and len(_OPEN_CHJ_NAMES.keys() & names) > 2:  # By itself, "key" could head any table.
            names = [_OPEN_CHJ_NAMES.get(name, name) for name in names]
        if any(name in _SURFACE for name in names):
            return _Header(number, delimiter, names)
    return None


def is_word_table(text: str) -> bool:
    return _header(text) is not None


def starts_sentence(word: Word) -> bool:
    """By the table's own tags. These are a looser thing than stops, and only stand in where a text has none."""
    return word.get("文境界") == "B"


def read_samples(path: Path, text: str, needed: tuple[str, ...] = ()) -> dict[str, list[Word]]:
    """Each sample's words in order. `needed` names further columns that the table must have."""
    header = _header(text)
    if header is None:
        raise ScriptioError(f"{path}, line 1: no column is named {' or '.join(_SURFACE[:2])}")
    names = header.names
    if missing := [name for name in needed if name not in names]:
        raise ScriptioError(f"{path}, line {header.line}: no column is named {missing[0]}")
    surface = next(name for name in _SURFACE if name in names)
    order = next((name for name in _ORDER if name in names), None)
    samples: dict[str, list[Word]] = defaultdict(list)
    try:
        for line, cells, *_ in read_rows(io.StringIO(text), header.delimiter):
            if line <= header.line or not any(cells):
                continue
            if len(cells) <= names.index(surface) or any(cells[len(names) :]):
                raise ScriptioError(f"line {line}: expected {len(names)} columns, found {len(cells)}")
            row = dict(zip(names, cells, strict=False))
            if order and not row.get(order, "").strip().isdecimal():
                raise ScriptioError(f"line {line}: {order} is not a number")
            sample = " ".join(row[name] for name in _SAMPLE if name in row) or path.stem
            kept = {name: row.get(name, "") for name in (*needed, *_ORDER, "文境界")}
            samples[sample].append(kept | {"surface": row[surface]})
    except ScriptioError as error:
        raise ScriptioError(f"{path}, {error}") from error
    return {name: sorted(words, key=lambda word: int(word[order]) if order else 0) for name, words in samples.items()}
