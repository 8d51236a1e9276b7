"""The user's own dictionary: a word a row, as a spreadsheet saves it or as a plain list."""

import io
from collections.abc import Sequence
from pathlib import Path

from ..core.options import UserWord
from ..errors import ScriptioError
from ..formats.delimited import OPENING_ROWS, Row, delimiter_of, read_rows
from ..formats.text import read_text

COLUMNS = ("word", "lemma", "pos", "reading")  # A table without a header has these, or the first few of them.
MOST_WORDS = 200_000
_MOST_TITLE_ROWS = 10
_OTHER_NAMES = {
    **dict.fromkeys(
        ("form", "text", "term", "name", "surface", "語", "単語", "見出し", "表記", "表層形", "書字形"), "word"
    ),
    **dict.fromkeys(("stem", "語彙素", "基本形"), "lemma"),
    **dict.fromkeys(("part of speech", "upos", "xpos", "品詞"), "pos"),
    **dict.fromkeys(("読み", "よみ", "ふりがな"), "reading"),
    **dict.fromkeys(("活用", "活用型", "活用の種類", "ctype"), "conjugation"),
}


def _names(row: Row) -> list[str]:
    """A column goes by another name only if none has the usual one: `form` may also be a column of inflections."""
    names = [cell.strip().lower().replace("_", " ") for cell in row.cells]
    for number, name in enumerate(names):
        if name in _OTHER_NAMES and _OTHER_NAMES[name] not in names:
            names[number] = _OTHER_NAMES[name]
    return names


def _header(rows: Sequence[Row]) -> Row | None:
    return next((row for row in rows[:_MOST_TITLE_ROWS] if "word" in _names(row)), None)


def read_user_words(path: Path) -> list[UserWord]:
    lines = list(io.StringIO(read_text(path), newline=""))
    if len(lines) > MOST_WORDS:
        raise ScriptioError(f"{path}: a dictionary may have at most {MOST_WORDS:,} rows")
    try:
        rows = [row for row in read_rows(lines, delimiter_of(lines[:OPENING_ROWS])) if row.filled]
    except ScriptioError as error:
        raise ScriptioError(f"{path}: {error}") from error
    header = _header(rows)
    names, words = _names(header) if header else COLUMNS, []
    for row in (row for row in rows if (not header or row.line > header.line) and not row.cells[0].startswith("sep=")):
        details = {name: cell.strip() for name, cell in zip(names, row.cells, strict=False) if cell.strip()}
        if "word" not in details:
            raise ScriptioError(f"{path}, line {row.line}: expected a word in column {names.index('word') + 1}")
        words.append(UserWord(details.pop("word"), details, f"{path}, line {row.line}"))
    if not words:
        raise ScriptioError(f"{path} holds no words")
    return words
