"""The Tales of Ise, edited. For testing only."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..corpus import Corpus, Row
from ..sources import Source
from .glossed_editions import DESCRIPTION, episode_rows

FILE = "iseP.json"


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for row in episode_rows(folders[0] / FILE):
        tally["poems"] += len(row["poems"])
        yield "test", row


CORPUS = Corpus(
    name="ise",
    title="The Tales of Ise, punctuated",
    language="ja",
    license="cc-by-sa-4.0",
    redistributable=True,
    description="One row for each episode." + DESCRIPTION,
    credit="Hilofumi Yamamoto's ise-translation, with Nakagawa Satoshi's transcription (CC BY-SA 4.0).",
    sources=[Source("yamagen/ise-translation", "59dc9c27a9e99daedff45423489e81262b39f5ef", files=[FILE])],
    read=_read,
)
