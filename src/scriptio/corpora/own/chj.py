"""A table of words from the Corpus of Historical Japanese or from Web茶まめ. Columns are found by name."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from ...errors import ScriptioError

Word = dict[str, str]  # a row by column name, with its written form as "surface"
# Column names without spaces and in NFKC, the likeliest first.
_SURFACE = ("書字形出現形", "書字形(=表層形)", "表層形", "キー", "書字形")
_SAMPLE = ("作品名", "サンプルID", "ファイル名")
_ORDER = ("連番", "開始位置")


def _header(text: str) -> tuple[str, list[str]]:
    header = text.partition("\n")[0]
    delimiter = "\t" if "\t" in header else ","
    return delimiter, [re.sub(r'[\s"]', "", unicodedata.normalize("NFKC", name)) for name in header.split(delimiter)]


def is_word_table(text: str) -> bool:
    return any(name in _SURFACE for name in _header(text)[1])


def starts_sentence(word: Word) -> bool:
    """By the table's own tags. These are a looser thing than stops, and only stand in where a text has none."""
    return word.get("文境界") == "B"


def read_samples(path: Path, text: str, needed: tuple[str, ...] = ()) -> dict[str, list[Word]]:
    """Each sample's words in order. `needed` names further columns that the table must have."""
    delimiter, names = _header(text)
    surface = next((name for name in _SURFACE if name in names), None)
    if surface is None:
        raise ScriptioError(f"{path}, line 1: no column is named {' or '.join(_SURFACE[:2])}")
    if missing := [name for name in needed if name not in names]:
        raise ScriptioError(f"{path}, line 1: no column is named {missing[0]}")
    order = next((name for name in _ORDER if name in names), None)
    is_quoted = delimiter == "," or text.startswith('"')
    lines = csv.reader(
        io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    )
    samples: dict[str, list[Word]] = defaultdict(list)
    try:
        next(lines)
        for fields in filter(any, lines):
            if len(fields) <= names.index(surface) or any(fields[len(names) :]):
                raise ValueError(f"expected {len(names)} columns, found {len(fields)}")
            row = dict(zip(names, fields, strict=False))
            if order and not row.get(order, "").strip().isdecimal():
                raise ValueError(f"{order} is not a number")
            sample = " ".join(row[name] for name in _SAMPLE if name in row) or path.stem
            kept = {name: row.get(name, "") for name in (*needed, *_ORDER, "文境界")}
            samples[sample].append(kept | {"surface": row[surface]})
    except (ValueError, csv.Error) as error:
        raise ScriptioError(f"{path}, line {lines.line_num}: {error}") from error
    return {name: sorted(words, key=lambda word: int(word[order]) if order else 0) for name, words in samples.items()}
