"""The raw transcription of the Genji, with the edition's marks carried over."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from ..corpus import Corpus, Row
from .genji_alignment import Alignment, aligned_chapters
from .genji_sources import CREDIT, EDITION, SPLITS, TRANSCRIPTION, Transcription, Word
from .rows import COLUMNS, UNSCORED, punctuated_row, split_by_last_digit

MAX_VARIANT = 12  # A stretch of more letters without a sure word boundary may hold marks that the edition lacks.
_GRAMMAR = ("lemma", "pos", "conjugation", "form")


def carry_marks(words: Sequence[Word], raw: Transcription, alignment: Alignment, tally: Counter[str]) -> str:
    """The transcription with its line breaks and the edition's marks."""
    closing: dict[int, str] = defaultdict(str)
    opening: dict[int, str] = defaultdict(str)
    unsure: set[int] = set()
    last_edge, lost = 0, False
    for index, edge in enumerate(alignment.edges):
        after = words[index - 1].marks_after if index else ""
        before = words[index].marks_before if index < len(words) else ""
        if edge is None or closing[edge] or opening[edge]:
            lost |= bool(after or before)
            tally["marks lost"] += len(after + before)
            continue
        if lost or edge - last_edge > MAX_VARIANT:
            unsure.update(range(last_edge + 1, edge))
        closing[edge], opening[edge] = after, before
        tally["marks carried over"] += len(after + before)
        last_edge, lost = edge, False
    tally.update({"letters": len(raw.text), "gaps unscored": len(unsure)})
    breaks = set(raw.line_ends[:-1]) - {0, len(raw.text)}
    return "".join(
        (UNSCORED if gap in unsure else closing[gap]) + "\n" * (gap in breaks) + opening[gap] + raw.text[gap : gap + 1]
        for gap in range(len(raw.text) + 1)
    )


def carry_words(words: Sequence[Word], raw: Transcription, alignment: Alignment) -> dict[str, list[str | None]]:
    """The columns of the transcription's words. A stretch that isn't surely one word of the edition has no grammar."""
    sure, reached = [(-1, 0)], 0  # Each pair is the number of a word and where it starts.
    for index, edge in enumerate(alignment.edges):
        if edge is not None and edge >= reached:
            sure.append((index, edge))
            reached = edge
    columns: dict[str, list[str | None]] = {name: [] for name in ("surface", *_GRAMMAR)}
    for (index, start), (following, end) in pairwise([*sure, (-1, len(raw.text))]):
        if start < end:
            columns["surface"].append(raw.text[start:end])
            is_word = index >= 0 and following == index + 1
            for name in _GRAMMAR:
                columns[name].append(getattr(words[index], name) if is_word else None)
    return columns


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for chapter, words, transcription, alignment in aligned_chapters(folders):
        row = punctuated_row(f"{chapter:02}", carry_marks(words, transcription, alignment, tally))
        offsets = np.flatnonzero([char != "\n" for char in row["input"]]).tolist()
        row["poems"] = [[offsets[edges[0]], offsets[edges[-1] - 1] + 1] for edges in transcription.poems]
        tally["poems"] += len(transcription.poems)
        yield split_by_last_digit(chapter), row | carry_words(words, transcription, alignment)


CORPUS = Corpus(
    name="genji-raw",
    title="The Tale of Genji as a raw transcription, with an edition's marks",
    language="ja",
    license="other",
    redistributable=False,
    description=f"""
One row for each chapter: mostly kana, without dakuten, with the transcription's line breaks. The marks are those
of Shibuya's edition, carried over by an automatic alignment. The poems are tagged in the transcription itself.
{COLUMNS}
`surface` divides the text into the edition's words, and `{"`, `".join(_GRAMMAR)}` are theirs, or null
for a stretch where the alignment is unsure.

{SPLITS}
""",
    credit=CREDIT,
    sources=[EDITION, TRANSCRIPTION],
    read=_read,
)
