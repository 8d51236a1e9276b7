"""The Tales of Ise as a raw transcription, with the edition's marks carried over. For testing only."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..corpus import Row
from . import ise
from .genji_alignment import find_gaps
from .glossed_editions import DESCRIPTION, Paragraph, edited_text, episode_rows, running_text
from .rows import UNSCORED, without_marks


def _with_marks_of(edition: str, raw: str) -> str:
    runs = list(re.finditer("[。、「」]+", edition))
    gaps = [len(without_marks(edition[: run.start()])) for run in runs]
    marks, last, lost = [""] * (len(raw) + 1), 0, False
    places = find_gaps(without_marks(edition), gaps, raw)
    for place, found in [*zip(places, (run[0] for run in runs), strict=True), (len(raw), "")]:
        if place is None:
            lost = True
            continue
        if lost:
            marks[last + 1 : place] = UNSCORED * len(marks[last + 1 : place])
        marks[place], last, lost = marks[place] or found, place, False
    return "".join(mark + raw[gap : gap + 1] for gap, mark in enumerate(marks))


def _transcribed(paragraph: Paragraph) -> str:
    """The marks come from the edition in kanji or from its kana reading, whichever aligns better."""
    raw = without_marks(running_text(paragraph.get("honkoku", "")))
    edition, kana = edited_text(paragraph), running_text(paragraph.get("kana", ""))
    same_marks = re.findall("[。、「」]", edition) == re.findall("[。、「」]", kana)
    tries = [_with_marks_of(text, raw) for text in [edition, kana][: 1 + same_marks]]
    return min(tries, key=lambda gold: gold.count(UNSCORED)) if raw else ""


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for row in episode_rows(folders[0] / ise.FILE, _transcribed):
        tally["poems"] += len(row["poems"])
        yield "test", row


CORPUS = replace(
    ise.CORPUS,
    name="ise-raw",
    title="The Tales of Ise as a raw transcription, with an edition's marks",
    description="One row for each episode. The marks were carried over by an automatic alignment." + DESCRIPTION,
    read=_read,
)
