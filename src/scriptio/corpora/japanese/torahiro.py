"""Ōkura Torahiro's kyōgen plays of 1792, with their morphology."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from pathlib import Path

from ...errors import ScriptioError
from ...japanese.text.letters import plain_letter
from ..corpus import Corpus, Row
from ..sources import Source
from .rows import COLUMNS, punctuated_row, split_by_last_digit

# The Genji's columns, and this source's names for them.
_COLUMNS = {
    "surface": "key",
    "lemma": "lemma",
    "lemma_reading": "lForm",
    "pos": "pos",
    "conjugation": "cType",
    "form": "cForm",
    "pronunciation": "form",
}


def _play(path: Path) -> Row:
    with path.open(encoding="utf-8-sig", newline="") as file:
        table = csv.DictReader(file)
        if missing := {*_COLUMNS.values(), "boundary"}.difference(table.fieldnames or ()):
            raise ScriptioError(f"{path} has no column {min(missing)}")
        _, *tokens = table
    gold, words = "", []
    for token in dropwhile(lambda token: token["boundary"] != "B", tokens):  # The first sentence is the title.
        surface = token["key"].replace("〳〵", "〱").replace("〴〵", "〲")
        if surface in ("。", "、"):
            gold += "" if gold.endswith(("。", "、")) else surface
        elif surface and all(map(plain_letter, surface)):
            gold += surface
            words.append(token | {"key": surface})
    columns = {ours: [word[theirs] for word in words] for ours, theirs in _COLUMNS.items()}
    return punctuated_row(path.stem[-5:], gold) | columns


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for path in sorted(folders[0].glob("openchj/*_[0-9][0-9][0-9][0-9][0-9].csv")):
        if "_all_" not in path.name:
            row = _play(path)
            tally.update({"words": len(row["surface"]), "characters": len(row["input"])})
            yield split_by_last_digit(int(row["id"])), row


CORPUS = Corpus(
    name="torahiro",
    title="Ōkura Torahiro's kyōgen plays, punctuated, with morphology",
    language="ja",
    license="cc-by-4.0",
    redistributable=True,
    description=f"""
One row for each play, with its stage directions, and without its title, spaces and symbols. The text has no brackets.
{COLUMNS}
The other columns have one value for each UniDic short unit, marks aside: `{"`, `".join(_COLUMNS)}`.
The source's editors checked the morphology in full in three plays only.

Plays whose number ends in 5 are the test split, and those whose number ends in 8 the validation split.
""",
    credit="""
OpenCHJ-Torahiro, by Kitazaki, Watanabe and Murayama (CC BY 4.0), from Sasano Ken's edition (Iwanami, 1942–1945).
""",
    sources=[Source("yuho-k/OpenCHJ-Torahiro", "e2be94d6dda847261d59e91e1c1107d87b0a64fb")],
    read=_read,
)
