"""The Tosa Diary, edited. For testing only."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..corpus import Corpus, Row
from ..sources import Source
from .glossed_editions import DESCRIPTION, episode_rows, running_text

FILE = "tosa.json"


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for row in episode_rows(folders[0] / FILE, lambda paragraph: running_text(paragraph["koutei-yamagen"])):
        tally["poems"] += len(row["poems"])
        yield "test", row


CORPUS = Corpus(
    name="tosa",
    title="The Tosa Diary, punctuated",
    language="ja",
    license="mit",
    redistributable=True,
    description="The whole diary in one row, in the editor's revised text." + DESCRIPTION,
    credit="Hilofumi Yamamoto's tosa-translation (MIT License, copyright 2024 Hilofumi Yamamoto).",
    sources=[Source("yamagen/tosa-translation", "d6a64fc01d8da1f6ed20715171859ab46bdd6511", files=[FILE])],
    read=_read,
)
