"""The edited Genji, with its morphology, and with what the raw transcription adds to it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np

from ..corpus import Corpus, Row
from .genji_alignment import Alignment, aligned_chapters
from .genji_sources import CREDIT, EDITION, SPLITS, TRANSCRIPTION, Transcription, Word
from .rows import COLUMNS, punctuated_row, split_by_last_digit

_FIELDS = ("surface", "lemma", "lemma_reading", "pos", "conjugation", "form", "pronunciation")


def _verse_numbers(words: Sequence[Word], transcription: Transcription, alignment: Alignment) -> list[int]:
    """For each word, the verse of a poem that it begins in, from 1 to 5, or 0 in prose."""
    sure = {index: edge for index, edge in enumerate(alignment.edges) if edge is not None}
    starts = np.interp(np.arange(len(words) + 1), list(sure), list(sure.values())).round().tolist()
    verses = [0] * len(words)
    for edges in transcription.poems:
        for index in range(bisect_left(starts, edges[0]), min(bisect_left(starts, edges[-1]), len(words))):
            verses[index] = min(bisect_left(edges, starts[index] + 0.5), 5)
    return verses


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for chapter, words, transcription, alignment in aligned_chapters(folders):
        verses = _verse_numbers(words, transcription, alignment)
        for section, group in groupby(range(len(words)), lambda index: words[index].section):  # noqa: B023
            indices = list(group)
            row_words, row_verses = [words[index] for index in indices], [verses[index] for index in indices]
            offsets = [0, *accumulate(len(word.surface) for word in row_words)]
            steps = list(enumerate(zip([0, *row_verses], [*row_verses, 0], strict=True)))
            starts = [offsets[at] for at, (last, verse) in steps if verse and (not last or verse < last)]
            ends = [offsets[at] for at, (last, verse) in steps if verse < last]
            gold = "".join(word.marks_before + word.surface + word.marks_after for word in row_words)
            row = punctuated_row(section, gold, zip(starts, ends, strict=True))
            row |= {field: [getattr(word, field) for word in row_words] for field in _FIELDS}
            row["verse"] = row_verses
            row["raw_spelling"] = [alignment.spelling(index, words[index]) for index in indices]
            tally.update({"words": len(row_words), "poems": len(starts)})
            yield split_by_last_digit(chapter), row


CORPUS = Corpus(
    name="genji",
    title="The Tale of Genji, punctuated, with morphology",
    language="ja",
    license="other",
    redistributable=False,
    description=f"""
One row for each section of Shibuya's edition.
{COLUMNS}
The other columns have one value for each UniDic short unit, marks aside: `{"`, `".join(_FIELDS)}`;
`verse`, from 1 to 5 inside a poem and otherwise 0; and `raw_spelling`, the word as the raw transcription writes
it, with dakuten added, or null. The poems and the last two columns come from an automatic alignment.

{SPLITS}
""",
    credit=CREDIT,
    sources=[EDITION, TRANSCRIPTION],
    read=_read,
)
