"""The readings that a text gives for its own kanji."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import regex

from .letters import TO_HIRAGANA, is_kana
from .reading import SEALED, Reading

_GLOSS = regex.compile("[《（(｜|]([ぁ-ゖァ-ヶーゝゞ]+)[》）)]")


class Ruby(NamedTuple):
    start: int  # These count letters.
    end: int
    kana: str


def ruby_of(text: str, reading: Reading) -> Iterator[Ruby]:
    for note in reading.left:
        if gloss := _GLOSS.fullmatch(text, note.start, note.end):
            end = int(np.searchsorted(reading.starts, note.start))
            start = end - 1
            while start > 0 and reading.gaps[start] & SEALED:
                start -= 1
            if end and not is_kana(reading.letters[end - 1]):
                yield Ruby(start, end, gloss[1].translate(TO_HIRAGANA))
