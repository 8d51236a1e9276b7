"""A user's own punctuated Japanese: plain text, JSON Lines of corrections, or a CHJ or Web茶まめ table."""

import csv
import io
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..errors import ScriptioError
from ..files.text import read_text
from ..japanese.document import Document
from ..japanese.letters import has_japanese
from ..japanese.reading import read
from .corpus import Row
from .japanese_rows import punctuated_row

# Column names without spaces and in NFKC, the likeliest first.
_SURFACE = ("書字形出現形", "書字形(=表層形)", "表層形", "キー", "書字形")
_SAMPLE = ("作品名", "サンプルID", "ファイル名")
_ORDER = ("連番", "開始位置")
_BOUNDARY = "文境界"
_USUAL_MARKS = str.maketrans("，．､｡｢｣", "、。、。「」")


def _corrections(path: Path, text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except ValueError as error:
            raise ScriptioError(f"{path}, line {number}: not valid JSON") from error
        if not isinstance(record, dict) or not all(isinstance(record.get(key), str) for key in ("input", "gold")):
            raise ScriptioError(f'{path}, line {number}: expected an object with the texts "input" and "gold"')
        if read(record["input"]).letters != read(record["gold"]).letters:
            raise ScriptioError(f'{path}, line {number}: "gold" differs from "input" by more than marks and dakuten')
        yield punctuated_row(str(record.get("id", number)), record["gold"].translate(_USUAL_MARKS))


def _table(path: Path, text: str, delimiter: str, names: list[str]) -> Iterator[Row]:
    surface = next(name for name in _SURFACE if name in names)
    order = next((name for name in _ORDER if name in names), None)
    is_quoted = delimiter == "," or text.startswith('"')
    lines = csv.reader(
        io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    )
    samples: dict[str, list[tuple[int, str, bool]]] = defaultdict(list)
    try:
        next(lines)
        for fields in filter(any, lines):
            if len(fields) <= names.index(surface) or any(fields[len(names) :]):
                raise ValueError(f"expected {len(names)} columns, found {len(fields)}")
            word = dict(zip(names, fields, strict=False))
            if order and not word.get(order, "").strip().isdecimal():
                raise ValueError(f"{order} is not a number")
            sample = " ".join(word[name] for name in _SAMPLE if name in word) or path.stem
            samples[sample].append((int(word[order]) if order else 0, word[surface], word.get(_BOUNDARY) == "B"))
    except (ValueError, csv.Error) as error:
        raise ScriptioError(f"{path}, line {lines.line_num}: {error}") from error
    for sample, words in samples.items():
        words.sort(key=lambda word: word[0])
        gold = "".join(written for _, written, _ in words).translate(_USUAL_MARKS)
        if "。" not in gold:  # the boundary tags are a looser thing than stops, so they only stand in for them
            tagged = "".join("。" * starts + written for _, written, starts in words).translate(_USUAL_MARKS)
            gold = re.sub("^。|(?<=[、「」])。", "", tagged)
        yield punctuated_row(sample, gold)


def _pairs(path: Path, text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), start=1):
        fields = line.split("\t")
        if line.strip() and (len(fields) != 2 or read(fields[0]).letters != read(fields[1]).letters):
            raise ScriptioError(f"{path}, line {number}: expected a text, a tab, and the same text with its marks")
        yield punctuated_row(str(number), fields[-1].translate(_USUAL_MARKS))


def _passages(text: str) -> Iterator[Row]:
    passage, count = "", 0
    for block in iter(Document([text]).next_block, None):
        passage += block.text if block.is_running_text else ""
        if passage and not block.goes_on:
            count += 1
            yield punctuated_row(str(count), passage.rstrip().translate(_USUAL_MARKS))
            passage = ""


def read_own_japanese(path: Path) -> list[Row]:
    """Rows with `id`, `input` and `gold`, as the Japanese corpora have. The kind of file is told by its content."""
    text = read_text(path).replace("\r\n", "\n")
    header = text.partition("\n")[0]
    delimiter = "\t" if "\t" in header else ","
    names = [re.sub(r'[\s"]', "", unicodedata.normalize("NFKC", name)) for name in header.split(delimiter)]
    if text.lstrip().startswith("{") or path.suffix == ".jsonl":
        rows = _corrections(path, text)
    elif any(name in names for name in _SURFACE):
        rows = _table(path, text, delimiter, names)
    elif "\t" in header and path.suffix in (".tsv", ".csv"):
        rows = _pairs(path, text)
    elif path.suffix == ".csv":
        raise ScriptioError(f"{path}, line 1: no column is named {' or '.join(_SURFACE[:2])}")
    else:
        rows = _passages(text)
    found = [row for row in rows if has_japanese(row["input"])]
    if not any(re.search("[。、]", row["gold"]) for row in found):
        raise ScriptioError(f"{path} holds no Japanese text with 。 or 、")
    return found
