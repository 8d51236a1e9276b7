"""Bashō's Oku no hosomichi. For validation only."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..corpus import Corpus, Row
from ..sources import Source
from .rows import COLUMNS, UNSCORED, punctuated_row

FILE = "奥の細道.txt"
_ENGLISH_NOTE = re.compile(r"[A-Za-z][^.。]*\.")


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    text = _ENGLISH_NOTE.sub(UNSCORED, (folders[0] / FILE).read_text(encoding="utf-8-sig"))
    text = re.sub(r"(?<=[。、「])\s+|[!-~]", "", text.replace("／＼", "〱").replace("／″＼", "〲"))
    row = punctuated_row("1", re.sub(rf"[\s{UNSCORED}]+", UNSCORED, text))
    tally["characters"] += len(row["input"])
    yield "validation", row


CORPUS = Corpus(
    name="oku",
    title="Oku no hosomichi, punctuated",
    language="ja",
    license="other",
    redistributable=False,
    description=f"""
The whole work in one row, without the source's English notes. The source runs its headings and hokku into the prose
with no mark, so a stop at their edges counts as wrong: scores here compare models, and understate them.
{COLUMNS}
There is only a validation split.
""",
    credit="A text file in the kanjiAnalyze repository, which states no terms.",
    sources=[Source("asdfhamiltonian/kanjiAnalyze", "b65fd40aa87c411f01c7443f2f39dbbd8d3000b6", files=[FILE])],
    read=_read,
)
