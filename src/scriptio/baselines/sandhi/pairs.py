"""Lines with and without sandhi, in the paper's alphabet: its own pādas, and as much of the DCS."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...corpora.corpus import SPLITS, Row, read_split
from ...corpora.sanskrit.pada_notation import from_sounds
from ...sanskrit.notation.roman import word_sounds

TRAINING_CHARACTERS = 852_857  # The training pādas have so many, spaces and accents included.
LONGEST_SENTENCE = 50  # So many characters let in a śloka's half-verse, and the longest pāda has 43.


class Pair(NamedTuple):
    source: str
    target: str


Splits = dict[str, list[Pair]]


def pada_pairs(corpora: Path) -> Splits:
    return {
        split: [Pair(row["samhita"], row["padapatha"]) for row in read_split(corpora, "padas", split)]
        for split in SPLITS
    }


def _spelled(words: Iterable[str]) -> str:
    return " ".join("'".join(from_sounds(word_sounds(part)) for part in word.split("'")) for word in words)


def _classical(rows: list[Row], seen: set[str]) -> Iterator[Pair]:
    """Short Classical sentences in a random order, none of them twice. Compounds are divided, as in the DCS."""
    Random(0).shuffle(rows)
    for row in rows:
        if row["sandhied"] and not row["vedic"]:
            source = _spelled(row["text"].split())
            if len(source) <= LONGEST_SENTENCE and source not in seen:
                seen.add(source)
                yield Pair(source, _spelled(member for word in row["words"] for member in word.split("-")))


def dcs_pairs(corpora: Path) -> Splits:
    seen: set[str] = set()
    splits = {split: list(_classical(read_split(corpora, "dcs", split), seen)) for split in ("test", "validation")}
    training, size = [], 0
    for pair in _classical(read_split(corpora, "dcs", "train"), seen):
        if (size := size + len(pair.source)) > TRAINING_CHARACTERS:
            break
        training.append(pair)
    return splits | {"train": training}
