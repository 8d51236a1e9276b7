"""A user's own punctuated Japanese: plain text, JSON Lines of corrections, or a CHJ or Web茶まめ table."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ...errors import ScriptioError
from ...formats.text import read_text
from ...japanese.text.document import Document
from ...japanese.text.letters import has_japanese
from ...japanese.text.reading import read
from ..corpus import Row
from ..japanese.rows import punctuated_row
from .chj import is_word_table, read_samples, starts_sentence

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


def _table(path: Path, text: str) -> Iterator[Row]:
    for sample, words in read_samples(path, text).items():
        gold = "".join(word["surface"] for word in words).translate(_USUAL_MARKS)
        if "。" not in gold:
            tagged = "".join("。" * starts_sentence(word) + word["surface"] for word in words).translate(_USUAL_MARKS)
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
    text = re.sub("\r\n?", "\n", read_text(path))
    if text.lstrip().startswith("{") or path.suffix == ".jsonl":
        rows = _corrections(path, text)
    elif "\t" in text.partition("\n")[0] and path.suffix in (".tsv", ".csv") and not is_word_table(text):
        rows = _pairs(path, text)
    elif is_word_table(text) or path.suffix == ".csv":
        rows = _table(path, text)
    else:
        rows = _passages(text)
    found = [row for row in rows if has_japanese(row["input"])]
    if not any(re.search("[。、]", row["gold"]) for row in found):
        raise ScriptioError(f"{path} holds no Japanese text with 。 or 、")
    return found
