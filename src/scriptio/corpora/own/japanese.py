"""A user's own punctuated Japanese: plain text, pairs, or a CHJ or Web茶まめ table."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...errors import ScriptioError
from ...formats.delimited import DELIMITERS, OPENING_ROWS
from ...formats.text import read_text
from ...japanese.text.document import Document
from ...japanese.text.letters import has_japanese
from ...japanese.text.reading import read
from ..corpus import Row
from ..japanese.rows import punctuated_row
from .chj import is_word_table, read_samples, starts_sentence
from .pairs import Pair, Pairing, filled_rows, is_json, json_pairs, table_pairs

_USUAL_MARKS = str.maketrans("，．､｡｢｣", "、。、。「」")
_LONGEST_LABEL = 12  # This counts letters.


def _is_same_text(text: str, gold: str) -> bool:
    return read(text).letters == read(gold).letters != ""


def _is_running_text(text: str) -> bool:
    return has_japanese(text) and len(read(text).letters) > _LONGEST_LABEL


def _mark_count(text: str) -> int:
    return len(re.findall("[。、「」]", text.translate(_USUAL_MARKS)))


def _is_example(text: str, gold: str) -> bool:
    is_pair = _is_same_text(text, gold) and (_mark_count(gold) > 0 or (text == gold and has_japanese(text)))
    return is_pair or (_is_running_text(text) and _is_running_text(gold))


_PAIRING = Pairing(
    "a text and the same text with its marks, in two columns", _is_same_text, _is_example, _is_running_text, _mark_count
)


def _checked(path: Path, pairs: Iterable[Pair]) -> Iterator[Row]:
    for pair in pairs:
        if read(pair.input).letters != read(pair.gold).letters:
            raise ScriptioError(f'{path}, line {pair.line}: "gold" differs from "input" by more than marks and dakuten')
        yield punctuated_row(pair.id or str(pair.line), pair.gold.translate(_USUAL_MARKS))


def _table(path: Path, text: str) -> Iterator[Row]:
    for sample, words in read_samples(path, text).items():
        gold = "".join(word["surface"] for word in words).translate(_USUAL_MARKS)
        if "。" not in gold:
            tagged = "".join("。" * starts_sentence(word) + word["surface"] for word in words).translate(_USUAL_MARKS)
            gold = re.sub("^。|(?<=[、「」])。", "", tagged)
        yield punctuated_row(sample, gold)


def _passages(text: str) -> Iterator[Row]:
    passage, count = "", 0
    for block in iter(Document([text]).next_block, None):
        passage += block.text if block.is_running_text else ""
        if passage and not block.goes_on:
            count += 1
            yield punctuated_row(str(count), passage.rstrip().translate(_USUAL_MARKS))
            passage = ""


def _has_columns(path: Path, text: str) -> bool:
    """Whether most lines have words in several cells. A number or a siglum before a tab leaves prose as prose."""
    for delimiter in DELIMITERS:
        rows = filled_rows(text, delimiter)[:OPENING_ROWS]
        wide = [row for row in rows if sum(len(read(cell).letters) > 1 for cell in row.cells) > 1]
        is_even = len(wide) > 1 and len({len(row.cells) for row in wide}) == 1  # Prose may have ASCII commas.
        if 2 * len(wide) > len(rows) and (delimiter == "\t" or is_even):
            return True
    return path.suffix.lower() in (".csv", ".tsv")


def _rows(path: Path, text: str) -> Iterator[Row]:
    if is_json(path, text):
        return _checked(path, json_pairs(path, text))
    if is_word_table(text):
        return _table(path, text)
    if (pairs := table_pairs(path, text, _PAIRING)) is not None:
        return _checked(path, pairs)
    if _has_columns(path, text):
        raise ScriptioError(
            f"{path} has columns, but no two hold the same text without and with its marks, "
            "and no column is named 書字形出現形 or key, as in a table of words"
        )
    return _passages(text)


def read_own_japanese(path: Path, encoding: str | None = None) -> list[Row]:
    """Rows with `id`, `input` and `gold`, as the Japanese corpora have. The kind of file is told by its content."""
    rows = _rows(path, re.sub("\r\n?", "\n", read_text(path, encoding)))
    found = [row for row in rows if has_japanese(row["input"])]
    if not any(re.search("[。、]", row["gold"]) for row in found):
        raise ScriptioError(f"{path} holds no Japanese text with 。 or 、")
    return found
