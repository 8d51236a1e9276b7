"""Sakamoto Ryōma's letters, in the epistolary style (sōrōbun)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import regex

from ..corpus import Corpus, Row
from ..sources import Source
from .aozora_files import COMMIT, CREDIT, REPOSITORY, body_lines, read_files, strip_markup
from .aozora_works import LETTER_FILES
from .rows import COLUMNS, punctuated_row, split_by_last_digit

_SMALL_ASIDE = regex.compile("［＃割り注］.*?［＃割り注終わり］")


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for card, text in read_files(folders[0], LETTER_FILES):
        lines = [strip_markup(_SMALL_ASIDE.sub("", line))[0] for line in body_lines(text)]
        kept = [line for line in lines if line.endswith(("。", "、", "。」"))]
        tally["lines dropped"] += sum(map(bool, lines)) - len(kept)
        if kept:
            row = punctuated_row(card, "".join(kept))
            tally["characters"] += len(row["input"])
            yield split_by_last_digit(int(card)), row


CORPUS = Corpus(
    name="ryoma",
    title="Sakamoto Ryōma's letters, punctuated",
    language="ja",
    license="other",
    redistributable=True,
    description=f"""
One row for each letter, whose `id` is its card number. Ruby, reading marks, asides in small script, and lines that
end in no mark, such as dates and names, are left out.
{COLUMNS}
Card numbers that end in 5 are the test split, and those that end in 8 the validation split.
""",
    credit=CREDIT,
    sources=[Source(REPOSITORY, COMMIT, files=LETTER_FILES)],
    read=_read,
)
